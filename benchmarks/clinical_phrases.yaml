# Sentences with numbers and units, written by a language model. Each is filled four times.
# A pair is the sentence as a clinician would write it and, if that differs, what it means in
# plain digits and words. Heard text is compared with the meaning, never with Locum's spoken form.
units:  # each as it may be written after Whisper's normalisation, the longer forms first
  mg_dl: (mg|milligrams?) per (dl|decilit(er|re))
  mmol_l: (mmol|millimoles?) per (l|lit(er|re))
  mmhg: mmhg|(mm|millimet(er|re)s?) of mercury
  mg: mg|milligrams?
  mcg: mcg|micrograms?
  ml: ml|millilit(er|re)s?
  kg: kg|kilograms?
  lb: lbs
  cm: cm|centimet(er|re)s?
  celsius: (degrees )?(c|celsius)
  fahrenheit: (degrees )?(f|fahrenheit)
  bpm: bpm|beats per minute
  percent: "%"
  iu: iu|international units?
  unit: units?
  tablet: tablets?
  minute: minutes?
  hour: hours?
  day: days?
  week: weeks?
  daily: times a day
values:
  dose: [5, 10, 15, 20, 25, 40, 50, 75, 80, 100, 150, 250, 300, 400, 500, 600, 850, 875]
  small: ["0.5", "1.5", "2.5", "3.125", "6.25", "7.5", "12.5", "0.25", "37.5"]
  micro: [25, 50, 75, 88, 100, 112, 125, 137, 150]
  top: [98, 104, 110, 118, 120, 126, 132, 140, 148, 155, 162, 170, 184]
  bottom: [58, 60, 64, 70, 72, 76, 80, 84, 88, 90, 95, 102]
  celsius: ["36.4", "36.8", "37.1", "37.6", "38.2", "38.9", "39.4"]
  fahrenheit: ["97.9", "98.6", "99.5", "100.4", "101.2", "102.7"]
  pulse: [52, 60, 68, 72, 84, 96, 104, 118]
  saturation: [88, 91, 93, 94, 96, 97, 98, 99]
  hours: [4, 6, 8, 12]
  days: [3, 5, 7, 10, 14, 28]
  low: [1, 2, 3]
  high: [4, 5, 6]
  score: [2, 3, 4, 5, 6, 7, 8, 9]
  lab: ["5.4", "6.1", "6.8", "7.2", "8.5", "9.3", "10.6"]
  level: [92, 108, 126, 145, 187, 213, 240]
  weight: [54, 62, 70, 78, 85, 93, 116]
  volume: [5, 10, 15, 20, 30]
  thousands: ["1,000", "2,000", "5,000", "50,000"]
phrases:
  - ["Take {dose} mg every morning."]
  - ["We will start with {small} mg at night."]
  - ["Your thyroid dose is now {micro} mcg.", "Your thyroid dose is now {micro} micrograms."]
  - ["Your BP is {top}/{bottom} today."]
  - ["Last time it was {top}/{bottom} mmHg.", "It was {top}/{bottom} millimeters of mercury."]
  - ["Your temperature is {celsius}°C.", "Your temperature is {celsius} degrees Celsius."]
  - ["I had a fever of {fahrenheit} F.", "I had a fever of {fahrenheit} degrees Fahrenheit."]
  - ["Your pulse is {pulse} bpm.", "Your pulse is {pulse} beats per minute."]
  - ["Oxygen is {saturation}% on room air."]
  - ["Take {dose}mg q{hours}h prn.", "Take {dose} mg every {hours} hours as needed."]
  - ["Keep taking it x{days} days.", "Keep taking it for {days} days."]
  - ["You can have {low}-{high} tablets.", "You can have {low} to {high} tablets."]
  - ["It should settle in {low}-{high} wks.", "It should settle in {low} to {high} weeks."]
  - ["The pain is about {score}/10.", "The pain is about {score} out of 10."]
  - ["Your last result was {lab}%."]
  - ["Glucose came back at {level} mg/dL.", "It came at {level} milligrams per deciliter."]
  - ["The fasting level was {lab} mmol/L.", "The level was {lab} millimoles per liter."]
  - ["You weigh {weight} kg now."]
  - ["I have lost {volume} lbs since then.", "I have lost {volume} pounds since then."]
  - ["Give her {volume} mL with food."]
  - ["The vitamin comes as {thousands} IU.", "It comes as {thousands} international units."]
  - ["Inject {volume} U before dinner.", "Inject {volume} units before dinner."]
  - ["The lump measures {small} cm across."]
  - ["Walk for {volume} min after lunch.", "Walk for {volume} minutes after lunch."]
  - ["Use {dose} mg t.i.d. with meals.", "Use {dose} mg three times a day with meals."]
