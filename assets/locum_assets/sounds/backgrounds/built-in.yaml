# Steady noise. `spectrum` is decibels per hertz at each frequency.
ventilation:
  description: Air through a ceiling vent, with the hum of its fan.
  spectrum: {20: -30, 60: -4, 125: 0, 250: -5, 500: -11, 1000: -18, 2000: -26, 4000: -35, 8000: -45}
  hums: {100: -16, 147: -20, 294: -26}
ward:
  description: Ventilation, pumps and movement in a large shared room.
  spectrum: {20: -30, 80: -2, 250: 0, 500: -3, 1000: -9, 2000: -16, 4000: -25, 8000: -36}
  hums: {100: -18, 412: -24}
  swell_hz: 1.2
  swell_db: 1.5
murmur:
  description: Many people talking far off. It has the spectrum and pulse of speech, and no words.
  spectrum: {20: -40, 100: -10, 200: -1, 500: 0, 1000: -8, 2000: -16, 4000: -25, 8000: -38}
  swell_hz: 5
  swell_db: 2.5
traffic:
  description: A street through a closed window.
  spectrum: {20: -20, 63: 0, 125: -3, 250: -9, 1000: -17, 2000: -28, 8000: -50}
  swell_hz: 0.4
  swell_db: 3
household:
  description: A refrigerator and heating in a quiet home.
  spectrum: {20: -25, 63: 0, 250: -7, 1000: -20, 4000: -32, 8000: -40}
  hums: {50: -10, 100: -7, 150: -16, 300: -20}
computer:
  description: A small fan close to the microphone.
  spectrum: {20: -30, 150: -3, 500: 0, 1500: -5, 4000: -14, 8000: -26}
  hums: {620: -20, 1240: -26}
  swell_db: 0.2
line:
  description: The hiss of a telephone line.
  spectrum: {100: -30, 300: 0, 3400: -4, 4000: -30}
  swell_db: 0
