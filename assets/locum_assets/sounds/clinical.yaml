# Instruments and equipment.
cuff:
  at: patient
  in_person: true
  level_db: [-7, -2]
  aliases: [cuff, blood pressure]
  layers:  # the bulb is squeezed, the air leaks out, and the fastening is torn open
    - {model: flow, repeats: [4, 6], every_s: [0.38, 0.48], length_s: [0.2, 0.26], level_db: -4, envelope: &swell {0: -30, 0.3: -2, 0.6: 0, 1: -30}, spectrum: {200: -14, 900: 0, 2500: -2, 8000: -14}}
    - {model: flow, timing: after, at_s: 0.4, length_s: [1.6, 1.9], level_db: -12, envelope: {0: -15, 0.05: 0, 0.9: -6, 1: -25}, spectrum: {500: -25, 3500: 0, 8000: -3}}
    - {model: friction, timing: after, at_s: [2.0, 2.2], length_s: [0.35, 0.55], slips_hz: [900, 1600], envelope: &rip {0: -15, 0.2: 0, 0.85: -1, 1: -22}, spectrum: &hooks {200: -10, 1500: 0, 8000: -7}}
velcro:
  at: patient
  in_person: true
  level_db: [-6, 0]
  aliases: [velcro, splint]
  layers:
    - {model: friction, length_s: [0.3, 0.7], slips_hz: [800, 1600], glide: [0.7, 1.6], envelope: *rip, spectrum: *hooks}
stethoscope:
  at: doctor
  in_person: true
  level_db: [-15, -10]
  aliases: [stethoscope, listen chest, listen heart, listen lungs, auscultate]
  layers:  # its metal tubes click, and the chest piece is moved over cloth
    - {model: impact, repeats: [1, 3], every_s: [0.1, 0.2], uneven: 0.4, length_s: [0.08, 0.14], lowest_hz: [1500, 2300], modes: 9, damping: 0.2}
    - {model: friction, at_s: [0.6, 0.8], repeats: [2, 3], every_s: [0.8, 1.1], length_s: [0.2, 0.35], level_db: -4, slips_hz: 700, hiss: 0.6, envelope: *swell, spectrum: {150: 0, 1200: -7, 8000: -18}}
gloves:
  at: doctor
  in_person: true
  level_db: [-7, -1]
  aliases: [glove]
  steps: {examination: 1}
  layers:  # the rubber stretches, then snaps at each wrist
    - {model: friction, repeats: 2, every_s: [1.0, 1.4], length_s: [0.6, 0.8], level_db: -9, slips_hz: [150, 350], ring_s: 0.007, hiss: 0.25, envelope: *swell, spectrum: {200: -8, 1800: 0, 8000: -7}}
    - {model: impact, timing: with, at_s: [0.7, 0.85], length_s: [0.035, 0.06], lowest_hz: [350, 600], modes: 50, noise: 0.4, damping: 0.2}
thermometer:
  at: patient
  in_person: true
  level_db: [-12, -7]
  aliases: [thermometer, temperature]
  layers:
    - &click {model: impact, length_s: [0.02, 0.035], level_db: -5, lowest_hz: [900, 1600], modes: 30, damping: 0.2}
    - {model: tone, at_s: [0.9, 1.3], repeats: [2, 3], every_s: [0.2, 0.26], uneven: 0, vary_db: 0, length_s: [0.09, 0.13], pitch_hz: [3600, 4200], envelope: &gate {0: -35, 0.04: 0, 0.94: 0, 1: -35}}
oximeter:
  at: patient
  in_person: true
  level_db: [-14, -9]
  aliases: [oximeter, oxygen level, pulse]
  layers:
    - *click
    - {model: tone, at_s: [0.6, 0.9], repeats: [3, 4], every_s: [0.68, 0.92], uneven: 0.02, vary_db: 0, length_s: [0.07, 0.1], pitch_hz: [750, 950], partials: {1: 0, 2: -14, 3: -16}, envelope: *gate}
otoscope:
  at: doctor
  in_person: true
  level_db: [-14, -9]
  aliases: [otoscope, look ear, penlight, torch]
  layers:  # a tip is twisted on, and the light is switched on
    - {model: friction, length_s: [0.15, 0.25], level_db: -5, slips_hz: [150, 300], ring_s: 0.008, envelope: *swell, spectrum: {400: -10, 2500: 0, 8000: -6}}
    - {model: impact, at_s: [0.4, 0.7], repeats: 2, every_s: [0.06, 0.1], fade_db: 5, length_s: [0.03, 0.05], lowest_hz: [1400, 2200], modes: 14, damping: 0.2}
tongue-depressor:
  at: doctor
  in_person: true
  level_db: [-13, -8]
  aliases: [tongue depressor, look throat]
  layers:  # its paper sleeve is torn, and the wood slides out
    - {model: friction, length_s: [0.2, 0.35], slips_hz: [500, 900], hiss: 0.15, envelope: *rip, spectrum: {300: -14, 2500: 0, 8000: -4}}
    - {model: friction, at_s: [0.5, 0.7], length_s: [0.2, 0.3], level_db: -8, slips_hz: 1500, hiss: 0.8, envelope: *swell, spectrum: {500: -12, 3000: 0, 8000: -5}}
reflex-hammer:
  at: patient
  in_person: true
  level_db: [-10, -5]
  aliases: [reflex, hammer]
  layers:
    - {model: impact, repeats: [2, 4], every_s: [0.6, 0.9], uneven: 0.2, length_s: [0.06, 0.09], lowest_hz: [100, 160], modes: 25, highest_hz: 2500, spectrum: {200: 0, 2000: -20}}
percussion:
  at: patient
  in_person: true
  level_db: [-10, -5]
  aliases: [percuss, percussion, tap chest]
  layers:
    - {model: impact, repeats: [2, 4], every_s: [0.8, 1.0], length_s: [0.09, 0.13], lowest_hz: [130, 190], modes: 14, highest_hz: 2000, spectrum: &chest {250: 0, 2000: -15}}
    - {model: impact, timing: with, at_s: [0.17, 0.22], length_s: [0.09, 0.13], lowest_hz: [130, 190], modes: 14, highest_hz: 2000, spectrum: *chest}
tuning-fork:
  at: doctor
  in_person: true
  level_db: [-14, -9]
  aliases: [tuning fork]
  layers:  # a clamped bar's second mode is 6.27 times its first
    - {model: tone, length_s: [2.0, 3.0], pitch_hz: 512, envelope: {0: 0, 0.9: -16, 1: -45}}
    - {model: tone, length_s: [0.25, 0.5], level_db: [-8, -2], pitch_hz: 3210, envelope: {0: 0, 1: -50}}
peak-flow:
  at: mouth
  in_person: true
  level_db: [-1, 4]
  aliases: [peak flow, spirometer]
  layers:
    - {model: flow, length_s: [0.4, 0.6], flutter_hz: 60, envelope: {0: -20, 0.06: 0, 1: -32}, spectrum: {150: -4, 800: 0, 3000: -5, 8000: -14}}
inhaler:
  at: mouth
  level_db: [-6, -1]
  aliases: [inhaler, puffer]
  layers:
    - {model: flow, length_s: [0.16, 0.24], envelope: {0: -15, 0.05: 0, 1: -22}, spectrum: {400: -20, 3500: 0, 8000: 0}}
    - {model: breath, at_s: 0.1, length_s: [0.9, 1.3], level_db: -8, formants_hz: [[700, 900], [1700, 2100], [2800, 3200]], bandwidth_hz: 300, envelope: *swell}
scale:
  at: floor
  in_person: true
  level_db: [-8, -3]
  aliases: [scale, weigh]
  layers:
    - {model: impact, repeats: 2, every_s: [0.5, 0.7], length_s: [0.18, 0.28], lowest_hz: [110, 170], modes: 40, damping: 0.35, spectrum: {200: 0, 1500: -6, 8000: -20}}
    - {model: tone, timing: after, at_s: [1.1, 1.6], length_s: [0.15, 0.25], level_db: -5, pitch_hz: [2000, 2800], envelope: *gate}
couch:
  at: couch
  in_person: true
  level_db: [-8, -2]
  aliases: [couch, lie down, lies down, exam table, examination table]
  steps: {examination: 2}
  layers:  # its paper cover crumples, and its frame takes the weight
    - {model: friction, repeats: [2, 3], every_s: [0.5, 0.8], uneven: 0.3, vary_db: 3, length_s: [0.6, 0.9], slips_hz: [200, 500], hiss: 0.15, envelope: *swell, spectrum: {200: -8, 1800: 0, 8000: -6}}
    - {model: friction, at_s: [0.2, 0.6], length_s: [0.3, 0.5], level_db: [-9, -3], regular: true, slips_hz: [35, 80], glide: [0.7, 1.6], ring_s: 0.03, envelope: *swell, spectrum: {150: -4, 450: 0, 3000: -20}}
curtain:
  at: couch
  in_person: true
  level_db: [-7, -1]
  aliases: [curtain]
  steps: {examination: 0.5}
  layers:
    - {model: friction, length_s: [0.7, 1.2], slips_hz: [150, 350], glide: [0.6, 1.5], ring_s: 0.025, hiss: 0.3, envelope: *swell, spectrum: {300: -14, 2500: 0, 8000: -3}}
tray:
  at: couch
  in_person: true
  level_db: [-6, 0]
  aliases: [tray, instruments, metal click]
  steps: {examination: 1}
  layers:
    - {model: impact, repeats: [2, 4], every_s: [0.08, 0.16], uneven: 0.4, shrink: 0.7, fade_db: [3, 6], length_s: [0.4, 0.7], lowest_hz: [450, 800], modes: 35, damping: 0.25}
wrapper:
  at: doctor
  in_person: true
  level_db: [-13, -7]
  aliases: [wrapper, unwrap, packet, swab, dressing]
  steps: {examination: 1.5}
  layers:
    - {model: friction, repeats: [2, 4], every_s: [0.25, 0.4], uneven: 0.4, vary_db: 3, length_s: [0.25, 0.45], slips_hz: [120, 320], ring_s: 0.003, envelope: *swell, spectrum: {400: -16, 3500: 0, 8000: 0}}
tape:
  at: doctor
  in_person: true
  level_db: [-11, -6]
  aliases: [tape, bandage, plaster]
  layers:
    - {model: friction, length_s: [0.35, 0.7], regular: true, slips_hz: [350, 700], glide: [0.8, 1.8], hiss: 0.45, envelope: *rip, spectrum: {300: -12, 2000: 0, 8000: -5}}
scissors:
  at: doctor
  in_person: true
  level_db: [-12, -6]
  aliases: [scissors, snip]
  layers:
    - {model: friction, repeats: [2, 4], every_s: [0.35, 0.5], length_s: 0.13, level_db: -6, slips_hz: 1800, ring_s: 0.015, hiss: 0.4, envelope: {0: -20, 0.9: 0, 1: -15}, spectrum: {600: -18, 4500: 0}}
    - {model: impact, timing: with, at_s: 0.12, length_s: [0.05, 0.09], lowest_hz: [1300, 2000], modes: 16, damping: 0.2}
sanitiser:
  at: doctor
  in_person: true
  level_db: [-14, -9]
  aliases: [sanitiser, sanitizer, sanitise, sanitize, rub hands]
  steps: {greeting: 1, examination: 2, goodbye: 1}
  layers:
    - {model: impact, length_s: 0.07, lowest_hz: [300, 500], spectrum: {600: 0, 8000: -12}}
    - {model: friction, at_s: [0.5, 0.7], repeats: [6, 10], every_s: [0.17, 0.24], length_s: 0.2, level_db: -3, slips_hz: 1200, hiss: 0.75, envelope: *swell, spectrum: {300: -10, 2000: 0, 8000: -6}}
spray:
  at: doctor
  in_person: true
  level_db: [-11, -6]
  aliases: [spray]
  layers:
    - {model: flow, repeats: [1, 3], every_s: [0.4, 0.6], length_s: [0.18, 0.3], envelope: {0: -20, 0.12: 0, 0.6: -3, 1: -28}, spectrum: {500: -26, 4500: 0, 8000: 1}}
tap:
  at: sink
  in_person: true
  level_db: [-9, -4]
  aliases: [wash hands, faucet, running water, sink, turn tap]
  steps: {examination: 0.7}
  layers:
    - {model: flow, length_s: [2.5, 4.0], flutter_db: 2, bubbles_per_s: 160, bubble_hz: [500, 5000], envelope: {0: -25, 0.06: 0, 0.92: 0, 1: -28}, spectrum: {150: -8, 1200: 0, 8000: -3}}
drip:
  at: sink
  level_db: [-17, -12]
  aliases: [drip]
  layers:
    - {model: tone, repeats: [2, 4], every_s: [0.7, 1.2], uneven: 0.05, length_s: [0.04, 0.06], pitch_hz: [900, 1700], glide: [1.3, 1.7], envelope: {0: 0, 1: -45}}
paper-towel:
  at: sink
  in_person: true
  level_db: [-10, -5]
  aliases: [towel, tissue, dry hands, dries hands]
  steps: {examination: 0.7, assessment: 0.5}
  layers:
    - {model: friction, length_s: [0.25, 0.35], slips_hz: 1400, hiss: 0.6, envelope: *swell, spectrum: &tissue {200: -8, 1500: 0, 8000: -7}}
    - {model: friction, at_s: 0.5, repeats: [4, 6], every_s: [0.22, 0.3], uneven: 0.25, length_s: 0.3, level_db: -4, slips_hz: 450, hiss: 0.35, envelope: *swell, spectrum: *tissue}
bin:
  at: sink
  in_person: true
  level_db: [-4, 2]
  aliases: [bin, trash]
  steps: {examination: 1, assessment: 0.5}
  layers:  # the pedal, then the lid
    - {model: impact, length_s: 0.12, level_db: -9, lowest_hz: [200, 320], spectrum: {400: 0, 8000: -12}}
    - {model: impact, at_s: [0.6, 1.0], repeats: 2, every_s: [0.06, 0.1], fade_db: 9, length_s: [0.35, 0.55], lowest_hz: [140, 230], modes: 50, noise: 0.4, damping: 0.35, spectrum: {500: 0, 8000: -14}}
pill-bottle:
  at: patient
  level_db: [-9, -3]
  aliases: [pill, pill bottle, tablets]
  steps: {history: 0.3, plan: 0.4}
  layers:
    - {model: friction, repeats: [3, 6], every_s: [0.14, 0.22], uneven: 0.2, vary_db: 3, length_s: [0.1, 0.14], slips_hz: [250, 450], ring_s: 0.014, envelope: {0: -12, 0.15: 0, 1: -22}, spectrum: {400: -18, 1800: -2, 3500: 0, 8000: -6}}
blister-pack:
  at: patient
  level_db: [-13, -7]
  aliases: [blister]
  steps: {plan: 0.2}
  layers:
    - {model: friction, repeats: [1, 2], every_s: [0.5, 0.8], length_s: [0.2, 0.35], slips_hz: [50, 110], ring_s: 0.008, envelope: *swell, spectrum: {500: -14, 3000: 0, 8000: -2}}
monitor:
  at: couch
  level_db: [-12, -6]
  aliases: [monitor, beep]
  layers:
    - {model: tone, repeats: [4, 7], every_s: [0.65, 0.95], uneven: 0.02, vary_db: 0, length_s: [0.1, 0.14], pitch_hz: [850, 1050], partials: {1: 0, 2: -12, 3: -10, 4: -22}, envelope: *gate}
infusion-alarm:
  at: couch
  level_db: [-8, -2]
  aliases: [alarm, infusion]
  layers:
    - {model: tone, repeats: 3, every_s: [0.26, 0.34], uneven: 0, vary_db: 0, length_s: [0.16, 0.2], pitch_hz: [480, 560], melody: [1, 1.26, 1.5], partials: {1: 0, 2: -4, 3: -6, 4: -9, 5: -12}, envelope: *gate}
oxygen:
  at: couch
  level_db: [-16, -11]
  aliases: [oxygen mask, nebuliser, nebulizer]
  layers:
    - {model: flow, length_s: [2.5, 4.0], flutter_db: 0.3, envelope: {0: -25, 0.08: 0, 0.9: 0, 1: -25}, spectrum: {300: -18, 2500: 0, 8000: -2}}
bed-motor:
  at: couch
  in_person: true
  level_db: [-12, -7]
  aliases: [raise bed, lower bed, machine hum]
  layers:
    - {model: tone, length_s: [1.8, 3.2], pitch_hz: [95, 135], glide: [0.96, 1.04], partials: {1: -4, 2: 0, 3: -5, 4: -6, 6: -10, 9: -12, 14: -16, 23: -22}, envelope: *gate}
pager:
  at: doctor
  level_db: [-7, -2]
  aliases: [pager, bleep]
  layers:
    - {model: tone, repeats: [4, 8], every_s: [0.16, 0.22], uneven: 0, vary_db: 0, length_s: [0.09, 0.12], pitch_hz: [2400, 3000], partials: {1: 0, 2: -18}, envelope: *gate}
