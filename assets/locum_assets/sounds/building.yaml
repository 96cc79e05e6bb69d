# Doors, the corridor, the home and the street.
knock:
  at: door
  in_person: true
  level_db: [0, 7]
  aliases: [knock, knock door, door knock]
  layers:  # a knuckle is soft, so it barely excites the door above a kilohertz
    - {model: impact, repeats: [3, 5], every_s: [0.15, 0.22], uneven: 0.05, length_s: [0.35, 0.55], lowest_hz: [60, 100], highest_hz: 5000, modes: 50, noise: 0.4, damping: 0.55, spectrum: {100: 0, 500: 1, 1000: -8, 2000: -22, 4000: -40, 8000: -50}}
door-open:
  at: door
  in_person: true
  level_db: [-4, 2]
  aliases: [open door, door open]
  layers:  # the handle and latch, then the hinge
    - {model: impact, repeats: [2, 3], every_s: [0.09, 0.17], uneven: 0.4, vary_db: 3, length_s: [0.1, 0.16], lowest_hz: [220, 380], modes: 50, noise: 0.4, damping: 0.3, spectrum: {500: 0, 2500: -2, 8000: -10}}
    - {model: flow, at_s: 0.25, length_s: [0.5, 0.7], level_db: -16, envelope: &swell {0: -28, 0.3: -2, 0.6: 0, 1: -28}, spectrum: {80: 0, 600: -14, 8000: -35}}
    - &hinge {model: friction, at_s: [0.3, 0.4], chance: 0.4, length_s: [0.4, 0.8], level_db: [-14, -7], regular: true, slips_hz: [180, 450], glide: [0.6, 1.8], ring_s: 0.02, envelope: *swell, spectrum: {300: -8, 1400: 0, 8000: -18}}
door-close:
  at: door
  in_person: true
  level_db: [3, 10]
  aliases: [close door, door close, shut door, slam door, door slam]
  layers:  # the latch rides over its plate, and the leaf meets the frame
    - {model: impact, length_s: [0.08, 0.12], level_db: [-24, -14], lowest_hz: [300, 500], modes: 50, noise: 0.4, damping: 0.2}
    - {model: impact, at_s: [0.05, 0.13], length_s: [0.45, 0.7], lowest_hz: [45, 70], highest_hz: 2500, modes: 50, noise: 0.4, damping: 0.6, spectrum: {70: 0, 250: -6, 1000: -18, 2500: -28}}
    - {model: impact, timing: after, repeats: [2, 4], every_s: [0.03, 0.06], uneven: 0.5, fade_db: [2, 7], length_s: [0.1, 0.17], level_db: [-12, -5], lowest_hz: [200, 350], modes: 50, noise: 0.4, damping: 0.2, spectrum: {300: 0, 1000: -4, 8000: -7}}
door-creak:
  at: door
  level_db: [-10, -4]
  aliases: [door creak, hinge]
  layers:
    - {<<: *hinge, length_s: [0.7, 1.4]}
distant-door:
  at: door
  level_db: [-12, -6]
  aliases: [distant door]
  layers:
    - {model: impact, length_s: [0.6, 0.9], lowest_hz: [55, 85], highest_hz: 2000, modes: 50, noise: 0.4, damping: 0.25, spectrum: {120: 0, 500: -9, 2000: -26, 8000: -50}}
corridor-steps:
  at: door
  level_db: [-15, -10]
  aliases: [corridor, hallway]
  layers:
    - {model: impact, repeats: [5, 8], every_s: [0.46, 0.58], uneven: 0.04, fade_db: [-1, 2], length_s: [0.3, 0.45], lowest_hz: [90, 140], highest_hz: 3000, modes: 50, noise: 0.4, damping: 0.15, spectrum: {250: 0, 900: -6, 3000: -22}}
trolley:
  at: door
  level_db: [-12, -6]
  aliases: [trolley, cart, wheelchair]
  layers:
    - {model: friction, length_s: [2.8, 4.0], slips_hz: [60, 120], ring_s: 0.06, hiss: 0.25, envelope: *swell, spectrum: {120: 0, 900: -4, 8000: -26}}
    - {model: tone, at_s: 0.8, chance: 0.5, repeats: [3, 5], every_s: [0.35, 0.45], uneven: 0.02, length_s: 0.1, level_db: -10, pitch_hz: [1600, 2400], glide: [1.05, 1.2], envelope: *swell}
light-switch:
  at: door
  level_db: [-12, -6]
  aliases: [switch, light switch]
  steps: {examination: 0.3}
  layers:
    - {model: impact, repeats: 2, every_s: [0.012, 0.025], length_s: [0.04, 0.06], lowest_hz: [500, 900], damping: 0.2}
call-bell:
  at: door
  level_db: [-10, -4]
  aliases: [call bell, buzzer]
  layers:
    - {model: tone, repeats: [2, 3], every_s: [1.0, 1.3], uneven: 0, vary_db: 0, length_s: [0.7, 0.9], pitch_hz: [650, 900], partials: {1: 0, 2: -12, 3: -14}, envelope: &strike {0: -20, 0.01: 0, 1: -42}}
chime:
  at: desk
  level_db: [-5, 0]
  aliases: [chime]
  layers:
    - {model: tone, repeats: 3, every_s: [0.35, 0.45], uneven: 0, length_s: 1.2, pitch_hz: [480, 620], melody: [1, 1.26, 1.5], partials: {1: 0, 2: -14, 4: -20}, envelope: *strike}
doorbell:
  at: door
  level_db: [-3, 3]
  aliases: [doorbell]
  layers:  # a free bar's modes are at 1, 2.76 and 5.40 times its pitch
    - {model: tone, repeats: 2, every_s: [0.45, 0.65], length_s: [1.4, 1.9], pitch_hz: [620, 760], melody: [1, 0.794], partials: {1: 0, 2.76: -12, 5.4: -22}, envelope: *strike}
clock:
  at: window
  level_db: [-18, -13]
  aliases: [clock, tick, clock tick]
  layers:
    - {model: impact, repeats: [4, 6], every_s: 1, uneven: 0, length_s: [0.04, 0.07], lowest_hz: [700, 1300], modes: 20, damping: 0.3}
blinds:
  at: window
  level_db: [-11, -5]
  aliases: [blinds]
  layers:
    - {model: friction, length_s: [0.6, 1.1], slips_hz: [60, 130], ring_s: 0.03, hiss: 0.1, envelope: *swell, spectrum: {300: -10, 2000: 0, 8000: -8}}
window:
  at: window
  level_db: [-5, 1]
  aliases: [open window, close window]
  layers:
    - {model: friction, length_s: [0.5, 0.7], level_db: -7, slips_hz: [300, 600], ring_s: 0.02, hiss: 0.5, envelope: *swell, spectrum: {200: 0, 1500: -3, 8000: -18}}
    - {model: impact, timing: end, length_s: [0.2, 0.3], lowest_hz: [100, 160], modes: 50, noise: 0.4, damping: 0.3, spectrum: {250: 0, 8000: -16}}
kettle:
  at: door
  level_db: [-14, -9]
  aliases: [kettle]
  layers:
    - {model: flow, length_s: [3.6, 4.0], flutter_db: 2, bubbles_per_s: 90, bubble_hz: [200, 1200], envelope: {0: -20, 0.3: -4, 0.85: 0, 1: -22}, spectrum: {150: -3, 700: 0, 8000: -22}}
    - {model: impact, at_s: 3.3, length_s: 0.05, lowest_hz: [700, 1100], damping: 0.2}
car:
  at: window
  level_db: [-12, -6]
  aliases: [car, traffic]
  layers:
    - {model: flow, length_s: [3.0, 4.5], envelope: {0: -26, 0.5: 0, 1: -26}, spectrum: {80: 0, 300: -6, 1000: -8, 3000: -24, 8000: -42}}
    - {model: tone, length_s: [3.0, 4.5], level_db: -6, pitch_hz: [55, 90], glide: [0.85, 0.92], partials: {1: 0, 2: -3, 3: -9, 4: -14}, envelope: {0: -26, 0.5: 0, 1: -26}}
siren:
  at: window
  level_db: [-14, -8]
  aliases: [siren, ambulance]
  layers:
    - {model: tone, length_s: [3.5, 5.0], pitch_hz: [620, 760], glide: [0.9, 0.96], warble_hz: [0.8, 1.1], warble: 1.333, partials: {1: 0, 2: -12, 3: -16}, envelope: *swell}
rain:
  at: window
  level_db: [-16, -11]
  aliases: [rain]
  layers:
    - {model: friction, length_s: [3.5, 5.0], slips_hz: [150, 400], ring_s: 0.008, hiss: 0.45, envelope: *swell, spectrum: {200: -4, 1500: 0, 8000: -10}}
birds:
  at: window
  level_db: [-18, -12]
  aliases: [bird]
  layers:
    - {model: tone, repeats: [4, 9], every_s: [0.12, 0.22], uneven: 0.3, vary_db: 3, length_s: [0.05, 0.1], pitch_hz: [2800, 4200], melody: [1, 1.12, 0.94], glide: [0.65, 1.4], envelope: *swell}
dog:
  at: window
  level_db: [-8, -1]
  aliases: [dog, bark]
  layers:
    - {model: breath, repeats: [2, 4], every_s: [0.35, 0.55], uneven: 0.25, length_s: [0.15, 0.22], formants_hz: [[450, 700], [900, 1300], [1800, 2400]], bandwidth_hz: 180, voicing: {0: 2, 0.3: 12, 1: 2}, pitch_hz: [300, 480], glide: [0.6, 0.8], roughness: 0.25, envelope: {0: -18, 0.2: 0, 0.5: -3, 1: -30}, spectrum: {800: 0, 8000: -24}}
