# The desk and its furniture.
typing:
  at: desk
  level_db: [-10, -4]
  aliases: [type, keyboard]
  steps: {greeting: 1, history: 7, assessment: 4, plan: 7, goodbye: 1}
  layers:  # each key strikes home and shakes the desk, then springs back
    - {model: impact, repeats: [9, 22], every_s: [0.1, 0.15], uneven: 0.4, vary_db: 4, length_s: [0.08, 0.12], lowest_hz: [180, 320], modes: 50, noise: 0.4, damping: 0.2, spectrum: &plastic {200: 0, 500: -4, 1000: 0, 3500: -1, 8000: -5}}
    - {model: impact, timing: with, at_s: [0.05, 0.08], vary_db: 4, length_s: [0.05, 0.08], level_db: [-8, -3], lowest_hz: [500, 800], modes: 50, noise: 0.4, damping: 0.2, spectrum: *plastic}
    - {model: impact, timing: with, vary_db: 3, length_s: [0.12, 0.2], level_db: [-16, -8], lowest_hz: [60, 100], highest_hz: 350, modes: 8}
mouse:
  at: desk
  level_db: [-17, -11]
  aliases: [mouse, click, mouse click]
  steps: {greeting: 1, history: 3, assessment: 3, plan: 4}
  layers:
    - {model: impact, repeats: [1, 3], every_s: [0.2, 0.8], uneven: 0.3, length_s: [0.02, 0.03], lowest_hz: [1500, 2400], modes: 20, damping: 0.2}
    - {model: impact, timing: with, at_s: [0.07, 0.11], length_s: 0.02, level_db: -5, lowest_hz: [2000, 3000], modes: 20, damping: 0.2}
paper:
  at: desk
  level_db: [-11, -5]
  aliases: [paper, page, page turn, leaflet, chart, hand prescription]
  steps: {greeting: 1, history: 3, assessment: 3, plan: 4, goodbye: 2}
  layers:  # the sheet slides up, flaps over, and pushes a gust of air ahead of it
    - {model: friction, length_s: [0.4, 0.9], level_db: [-15, -8], slips_hz: [40, 120], hiss: 0.7, envelope: {0: -16, 0.3: 0, 0.7: -1, 1: -10}, spectrum: {100: -10, 500: -8, 1600: 0, 4000: -3, 8000: -8}}
    - {model: friction, timing: end, repeats: [2, 4], every_s: [0.08, 0.16], uneven: 0.5, vary_db: 5, length_s: [0.1, 0.18], slips_hz: [100, 250], ring_s: 0.03, hiss: 0.3, envelope: &swell {0: -24, 0.3: -2, 0.6: 0, 1: -24}, spectrum: {100: 2, 300: -2, 1300: 0, 4000: -9, 8000: -17}}
    - {model: flow, at_s: [0.05, 0.2], length_s: [0.7, 1.1], level_db: [-8, -1], flutter_hz: 10, flutter_db: 5, envelope: {0: -22, 0.7: 0, 1: -12}, spectrum: {40: 0, 100: -6, 250: -24, 1000: -50}}
paper-tear:
  at: desk
  level_db: [-9, -4]
  aliases: [tear paper, rip paper, tear off]
  steps: {plan: 0.7}
  layers:
    - {model: friction, length_s: [0.35, 0.7], slips_hz: [600, 1200], glide: [1, 2], hiss: 0.1, envelope: {0: -15, 0.2: -3, 0.85: 0, 1: -22}, spectrum: {200: -10, 1500: 0, 8000: -7}}
pen:
  at: desk
  level_db: [-19, -13]
  aliases: [pen, write, scribble, jot, take notes, sign]
  steps: {history: 3, assessment: 1.5, plan: 3}
  layers:
    - {model: friction, repeats: [8, 16], every_s: [0.13, 0.19], uneven: 0.4, vary_db: 3, length_s: [0.1, 0.16], slips_hz: 1800, hiss: 0.7, envelope: *swell, spectrum: {150: -6, 800: 0, 3000: -7, 8000: -11}}
    - {model: impact, timing: with, vary_db: 6, length_s: 0.04, level_db: -6, lowest_hz: [180, 300], highest_hz: 2500, modes: 16}
pen-click:
  at: doctor
  level_db: [-17, -12]
  aliases: [click pen, pen click]
  steps: {history: 1, plan: 1.5}
  layers:
    - {model: impact, repeats: 2, every_s: [0.1, 0.17], length_s: [0.025, 0.04], lowest_hz: [2000, 3000], modes: 12, damping: 0.1}
stapler:
  at: desk
  level_db: [-6, 0]
  aliases: [staple, stapler]
  steps: {plan: 0.4}
  layers:
    - {model: impact, repeats: 2, every_s: [0.04, 0.07], length_s: [0.08, 0.12], lowest_hz: [220, 380], modes: 50, noise: 0.4, damping: 0.3}
    - {model: impact, at_s: [0.25, 0.35], length_s: 0.12, level_db: -10, lowest_hz: [1100, 1700], modes: 10, damping: 0.2}
stamp:
  at: desk
  level_db: [-5, 0]
  aliases: [stamp]
  steps: {plan: 0.2}
  layers:
    - {model: impact, repeats: [1, 2], every_s: [0.5, 0.7], length_s: [0.12, 0.18], lowest_hz: [90, 150], modes: 50, noise: 0.4, spectrum: {250: 0, 1500: -8, 8000: -22}}
folder:
  at: desk
  level_db: [-8, -2]
  aliases: [folder, clipboard, book, book handling]
  steps: {greeting: 1, history: 0.7, plan: 0.7, goodbye: 1}
  layers:
    - {model: friction, length_s: [0.25, 0.4], level_db: -10, slips_hz: 900, hiss: 0.7, envelope: *swell, spectrum: {400: 0, 8000: -12}}
    - {model: impact, at_s: [0.3, 0.45], length_s: [0.07, 0.11], lowest_hz: [100, 170], modes: 50, noise: 0.4, damping: 0.3, spectrum: {300: 0, 8000: -16}}
printer:
  at: desk
  level_db: [-11, -6]
  aliases: [print, printer]
  steps: {plan: 1}
  layers:  # the motor, the rollers' clutch, and the sheet coming out
    - {model: tone, length_s: [3.0, 3.8], level_db: -3, pitch_hz: [130, 190], partials: {1: -6, 2: 0, 3: -6, 5: -5, 8: -9, 13: -13, 21: -20}, envelope: &run {0: -30, 0.1: 0, 0.88: 0, 1: -30}}
    - {model: impact, at_s: 0.3, repeats: [3, 4], every_s: [0.6, 0.8], length_s: 0.07, lowest_hz: [350, 550], damping: 0.3}
    - {model: friction, at_s: 0.6, length_s: [2.2, 2.6], level_db: -3, regular: true, slips_hz: [25, 45], ring_s: 0.02, hiss: 0.65, envelope: *run, spectrum: {300: -2, 1500: 0, 8000: -12}}
phone:
  at: desk
  level_db: [-2, 4]
  aliases: [phone, telephone, phone ring]
  layers:  # a clapper beats between two gongs, at the 20 Hz of the ringing current
    - {model: impact, repeats: [18, 40], every_s: 0.05, uneven: 0.02, length_s: [0.7, 1.1], lowest_hz: [1000, 1700], modes: 9, damping: 0.15, spectrum: {1000: -4, 4000: 0}}
    - {model: impact, timing: with, at_s: 0.025, length_s: [0.7, 1.1], level_db: [-5, 0], lowest_hz: [1300, 2100], modes: 9, damping: 0.15, spectrum: {1000: -4, 4000: 0}}
    - {model: impact, timing: with, length_s: 0.09, level_db: [-20, -13], lowest_hz: [300, 500], modes: 50, noise: 0.4, damping: 0.1}
desk-phone:
  at: desk
  level_db: [-4, 2]
  aliases: [desk phone, intercom]
  layers:
    - {model: tone, repeats: 2, every_s: [0.6, 0.75], uneven: 0, vary_db: 0, length_s: [0.4, 0.5], pitch_hz: [750, 1150], warble_hz: [10, 18], warble: [1.2, 1.33], partials: {1: 0, 2: -14, 3: -8, 5: -14}, envelope: &gate {0: -35, 0.04: 0, 0.94: 0, 1: -35}}
mobile:
  at: patient
  level_db: [-6, 0]
  aliases: [mobile, cellphone, cell phone, mobile phone, ringtone]
  layers:
    - {model: tone, repeats: [6, 12], every_s: [0.14, 0.2], uneven: 0, length_s: 0.3, pitch_hz: [600, 900], melody: [1, 1.5, 1.26, 2, 1.68, 1.5], partials: {1: 0, 2: -16, 4: -12}, envelope: &pluck {0: -20, 0.02: 0, 1: -45}}
vibration:
  at: desk
  level_db: [-12, -6]
  aliases: [vibrate, buzz, phone buzz, phone vibrate]
  steps: {history: 0.3, plan: 0.2}
  layers:
    - {model: tone, repeats: 2, every_s: [0.55, 0.8], uneven: 0, length_s: [0.3, 0.42], pitch_hz: [150, 210], partials: {1: 0, 2: -4, 3: -9, 4: -12, 5: -16, 7: -22}, envelope: *run}
notification:
  at: desk
  level_db: [-14, -8]
  aliases: [notification, ping]
  layers:
    - {model: tone, repeats: 2, every_s: [0.1, 0.16], length_s: [0.4, 0.6], pitch_hz: [750, 1200], melody: [1, 1.335], partials: {1: 0, 2: -16, 3: -24}, envelope: *pluck}
handset:
  at: patient
  level_db: [-14, -8]
  aliases: [handset, receiver, hang up]
  layers:
    - {model: friction, length_s: [0.3, 0.7], slips_hz: [60, 160], ring_s: 0.02, hiss: 0.3, envelope: *swell, spectrum: {300: 0, 1200: -4, 8000: -25}}
drawer:
  at: desk
  level_db: [-4, 2]
  aliases: [drawer]
  steps: {examination: 1.5, plan: 0.7}
  layers:  # it rumbles along its runners and meets its stop
    - {model: friction, length_s: [0.5, 1.25], level_db: [-13, -5], slips_hz: [400, 1000], ring_s: 0.05, hiss: 0.3, envelope: {0: -18, 0.3: -1, 0.65: 0, 1: -12}, spectrum: {100: 0, 500: -2, 1200: -8, 3000: -20, 8000: -28}}
    - {model: impact, timing: end, repeats: [1, 2], every_s: [0.03, 0.06], fade_db: 4, length_s: [0.3, 0.45], lowest_hz: [80, 140], modes: 50, noise: 0.4, damping: 0.25, spectrum: {150: 0, 1000: -3, 3000: -12, 8000: -20}}
cupboard:
  at: sink
  in_person: true
  level_db: [-6, 0]
  aliases: [cupboard, cabinet]
  steps: {examination: 0.7}
  layers:
    - {model: impact, length_s: 0.05, level_db: -9, lowest_hz: [600, 900], damping: 0.3}
    - {model: impact, at_s: [0.9, 1.5], repeats: 2, every_s: [0.07, 0.11], fade_db: 11, length_s: [0.16, 0.25], lowest_hz: [110, 180], modes: 50, noise: 0.4, damping: 0.6, spectrum: {400: 0, 8000: -18}}
chair:
  at: patient
  level_db: [-11, -5]
  aliases: [chair, sit, take seat, stand up, lean, creak]
  steps: {greeting: 3, history: 3, examination: 2, assessment: 3, plan: 2, goodbye: 3}
  layers:
    - {model: friction, repeats: [1, 2], every_s: [0.4, 0.6], length_s: [0.25, 0.5], regular: true, slips_hz: [40, 130], glide: [0.5, 2], ring_s: 0.035, envelope: *swell, spectrum: {150: -6, 600: 0, 2000: -6, 8000: -24}}
    - {model: impact, at_s: [0, 0.3], chance: 0.6, length_s: [0.12, 0.2], level_db: [-6, 0], lowest_hz: [80, 130], spectrum: {150: 0, 1500: -16, 8000: -35}}
chair-scrape:
  at: floor
  in_person: true
  level_db: [-5, 1]
  aliases: [pull chair, chair scrape, push chair]
  steps: {greeting: 1, goodbye: 1.5}
  layers:
    - {model: friction, length_s: [0.3, 0.6], regular: true, slips_hz: [130, 280], glide: [0.8, 1.3], ring_s: 0.03, hiss: 0.2, envelope: *run, spectrum: {150: -3, 600: 0, 8000: -24}}
castors:
  at: floor
  level_db: [-11, -6]
  aliases: [stool, roll chair, swivel]
  steps: {history: 0.7, examination: 2, assessment: 1.5, plan: 0.7}
  layers:
    - {model: friction, length_s: [0.7, 1.3], slips_hz: [120, 260], glide: [0.5, 1], ring_s: 0.03, hiss: 0.3, envelope: *swell, spectrum: {120: 0, 700: -3, 8000: -28}}
cup:
  at: desk
  level_db: [-9, -3]
  aliases: [cup, mug]
  steps: {history: 0.4, plan: 0.3}
  layers:
    - {model: impact, repeats: 2, every_s: [0.03, 0.07], fade_db: [2, 7], length_s: [0.08, 0.12], lowest_hz: [160, 260], spectrum: {400: 0, 8000: -14}}
    - {model: impact, timing: with, length_s: [0.15, 0.3], level_db: -7, lowest_hz: [1500, 2400], modes: 5, damping: 0.3}
spoon:
  at: desk
  level_db: [-11, -5]
  aliases: [spoon, stir]
  layers:
    - {model: impact, repeats: [6, 11], every_s: [0.17, 0.24], uneven: 0.15, vary_db: 3, length_s: [0.18, 0.3], lowest_hz: [1700, 2600], modes: 7, damping: 0.2}
water-pour:
  at: desk
  level_db: [-11, -6]
  aliases: [pour]
  layers:
    - {model: flow, length_s: [1.4, 2.4], flutter_db: 3, bubbles_per_s: 70, bubble_hz: [350, 2200], envelope: *run, spectrum: {200: -6, 900: 0, 8000: -14}}
