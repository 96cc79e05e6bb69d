# Sounds that people make. docs/sounds.md describes the fields and the five models.
cough:
  at: mouth
  level_db: [6, 12]
  aliases: [cough]
  steps: {history: 1, examination: 1, assessment: 0.5, plan: 0.5}
  layers:  # the glottis bursts open, air rushes through it, and the folds catch as they close
    - {model: breath, repeats: [2, 4], every_s: [0.3, 0.42], uneven: 0.12, fade_db: [0, 2.5], length_s: [0.07, 0.1], formants_hz: [[260, 380], [520, 750], [1350, 1750], [2400, 2900], [3400, 4000]], bandwidth_hz: 130, voicing: {0: 6}, pitch_hz: [220, 320], glide: [0.7, 1], roughness: 0.35, envelope: {0: -22, 0.2: 0, 0.5: -2, 1: -24}, spectrum: {80: 2, 280: 6, 700: -4, 1600: -2, 4000: -9, 8000: -6}}
    - {model: breath, timing: with, at_s: 0.02, fade_db: [2, 6], length_s: [0.22, 0.3], level_db: [-15, -7], formants_hz: [[700, 950], [1300, 1750], [2200, 2700], [3300, 3900], [4900, 5800]], bandwidth_hz: 130, voicing: {0: -12, 0.4: 2, 1: -8}, pitch_hz: [380, 600], glide: [0.65, 0.9], roughness: 0.15, envelope: {0: -6, 0.15: 0, 0.7: -5, 1: -24}, spectrum: {200: -18, 600: -8, 1500: 0, 3500: -10, 8000: -16}}
    - {model: breath, timing: with, at_s: [0.15, 0.2], chance: 0.85, fade_db: [0, 4], vary_db: 4, length_s: [0.06, 0.11], level_db: [-9, 0], formants_hz: [[250, 400], [1300, 1700], [2400, 2900]], bandwidth_hz: 110, voicing: {0: 16}, pitch_hz: [180, 280], glide: [0.7, 0.9], roughness: 0.15, envelope: {0: -25, 0.4: 0, 1: -25}, spectrum: {300: 0, 900: -6, 2000: 0, 8000: -8}}
throat-clear:
  at: mouth
  level_db: [-1, 5]
  aliases: [clear throat, throat clear, ahem]
  steps: {greeting: 1, history: 2, assessment: 2, plan: 2}
  layers:  # a short rasp, then a longer voiced one, with the lips almost closed
    - {model: breath, length_s: [0.1, 0.2], level_db: [-6, 0], formants_hz: &closed [[230, 330], [480, 700], [1450, 1900], [2300, 2900]], bandwidth_hz: 140, voicing: {0: 2, 1: 8}, pitch_hz: [120, 180], glide: [0.9, 1.2], roughness: 0.35, envelope: {0: -25, 0.2: 0, 0.7: -2, 1: -28}, spectrum: &muffled {100: -3, 250: 2, 900: -9, 2000: -3, 3500: -10, 5000: -12, 8000: -12}}
    - {model: breath, at_s: [0.22, 0.36], length_s: [0.3, 0.5], formants_hz: *closed, bandwidth_hz: 140, voicing: {0: 0, 0.3: 8, 1: 18}, pitch_hz: [130, 190], glide: [0.65, 0.85], roughness: 0.25, envelope: {0: -22, 0.08: 0, 0.45: -2, 0.8: -10, 1: -32}, spectrum: *muffled}
laugh:
  at: mouth
  level_db: [0, 7]
  aliases: [laugh, laughter, chuckle, giggle]
  layers:  # about five calls a second on one breath, each an "h" and a vowel
    - {model: breath, repeats: [5, 11], every_s: [0.16, 0.21], uneven: 0.1, shrink: 1.015, fade_db: [0.8, 2.5], vary_db: 3, length_s: [0.09, 0.12], level_db: [-19, -12], formants_hz: [[800, 1100], [1400, 1800], [2400, 2900], [3500, 4200], [5200, 6200]], bandwidth_hz: 170, envelope: {0: -22, 0.5: 0, 1: -15}, spectrum: {300: -14, 1200: 0, 8000: -9}}
    - {model: breath, timing: with, at_s: [0.04, 0.06], fade_db: [0.6, 2.2], vary_db: 2, length_s: [0.08, 0.11], formants_hz: [[480, 720], [1000, 1450], [2200, 2700], [3300, 3900]], bandwidth_hz: 100, voicing: {0: 6, 0.35: 20, 1: 8}, pitch_hz: [170, 270], glide: [0.75, 0.95], roughness: 0.08, envelope: {0: -22, 0.3: 0, 0.6: -3, 1: -30}, spectrum: {100: 0, 250: 5, 500: 0, 1500: 0, 4000: -8, 8000: -3}}
    - {model: breath, timing: end, at_s: [0.06, 0.12], chance: 0.4, length_s: [0.25, 0.4], level_db: [-20, -12], formants_hz: [[800, 1000], [1500, 1900], [2600, 3000]], bandwidth_hz: 250, envelope: &swell {0: -30, 0.3: -2, 0.6: 0, 1: -30}}
sneeze:
  at: mouth
  level_db: [8, 14]
  aliases: [sneeze, achoo]
  steps: {history: 0.15, plan: 0.1}
  layers:
    - {model: breath, length_s: [0.3, 0.45], level_db: [-22, -15], formants_hz: [[700, 900], [1200, 1500], [2500, 2900]], voicing: {0: -20, 1: 3}, pitch_hz: [180, 240], glide: [1.1, 1.4], envelope: {0: -25, 0.85: 0, 1: -20}}
    - {model: breath, at_s: [0.55, 0.65], length_s: [0.18, 0.28], formants_hz: [[1700, 2100], [2700, 3300], [4200, 5200]], bandwidth_hz: 500, roughness: 0.2, envelope: {0: -20, 0.06: 0, 0.5: -4, 1: -25}}
    - {model: breath, timing: with, at_s: [0.08, 0.12], length_s: [0.18, 0.3], level_db: [-4, 0], formants_hz: [[350, 480], [900, 1300], [2200, 2600]], voicing: {0: 2, 0.4: 10, 1: 0}, pitch_hz: [260, 340], glide: [0.55, 0.75], envelope: {0: -15, 0.2: 0, 1: -32}}
sniff:
  at: mouth
  level_db: [-10, -4]
  aliases: [sniff, sniffle]
  steps: {history: 2, examination: 1, assessment: 1, plan: 1}
  layers:
    - {model: breath, repeats: [1, 2], every_s: [0.25, 0.35], length_s: [0.14, 0.26], formants_hz: [[1500, 1900], [2600, 3200], [4300, 5400]], bandwidth_hz: 420, envelope: {0: -28, 0.7: 0, 0.85: -2, 1: -28}}
sigh:
  at: mouth
  level_db: [-9, -3]
  aliases: [sigh, exhale]
  steps: {history: 1, assessment: 1.5, plan: 0.7}
  layers:
    - {model: breath, length_s: [0.7, 1.2], formants_hz: [[550, 720], [1100, 1350], [2300, 2700], [3400, 3800]], bandwidth_hz: 220, voicing: {0: 0, 0.3: -3, 0.6: -25}, pitch_hz: [120, 150], glide: [0.55, 0.7], envelope: {0: -25, 0.12: 0, 0.5: -6, 1: -32}, spectrum: {500: 0, 4000: -10, 8000: -14}}
deep-breath:
  at: mouth
  level_db: [-11, -5]
  aliases: [breath, breathe, inhale]
  steps: {examination: 1.5, assessment: 0.5}
  layers:
    - {model: breath, length_s: [0.8, 1.2], formants_hz: [[550, 750], [1500, 1900], [2500, 2900], [3700, 4300]], bandwidth_hz: 260, envelope: {0: -28, 0.4: -3, 0.8: 0, 1: -25}}
    - {model: breath, at_s: [1.3, 1.5], length_s: [0.9, 1.4], formants_hz: [[500, 700], [1000, 1300], [2300, 2600]], bandwidth_hz: 260, envelope: {0: -22, 0.15: 0, 1: -30}, spectrum: {600: 0, 5000: -12}}
wheeze:
  at: mouth
  level_db: [-10, -5]
  aliases: [wheeze]
  layers:
    - {model: breath, length_s: [1.0, 1.3], formants_hz: [[550, 750], [1300, 1700], [2400, 2800]], bandwidth_hz: 260, envelope: *swell}
    - {model: tone, at_s: 0.15, length_s: [0.8, 1.0], level_db: [-3, 2], pitch_hz: [380, 700], glide: [0.8, 1.15], partials: {1: 0, 1.37: -8, 2: -10, 3: -20}, envelope: *swell}
gasp:
  at: mouth
  level_db: [-4, 1]
  aliases: [gasp, wince]
  layers:
    - {model: breath, length_s: [0.22, 0.38], formants_hz: [[750, 950], [1400, 1800], [2600, 3000], [3700, 4200]], bandwidth_hz: 200, voicing: {0: -20, 0.7: -4, 1: -20}, pitch_hz: [220, 300], glide: [1.1, 1.3], envelope: {0: -20, 0.2: -2, 0.75: 0, 1: -25}}
groan:
  at: mouth
  level_db: [-4, 2]
  aliases: [groan, moan, grunt, pain grunt]
  layers:
    - {model: breath, length_s: [0.5, 0.95], formants_hz: [[380, 560], [850, 1200], [2200, 2600]], bandwidth_hz: 100, voicing: {0: 12, 0.3: 24, 1: 8}, pitch_hz: [105, 140], glide: [0.65, 0.85], roughness: 0.12, envelope: {0: -22, 0.15: 0, 0.6: -3, 1: -28}}
yawn:
  at: mouth
  level_db: [-8, -3]
  aliases: [yawn]
  layers:
    - {model: breath, length_s: [0.9, 1.2], level_db: -8, formants_hz: [[650, 800], [1100, 1400], [2500, 2900]], bandwidth_hz: 220, envelope: *swell}
    - {model: breath, at_s: [1.2, 1.4], length_s: [0.8, 1.2], formants_hz: [[550, 700], [900, 1100], [2400, 2800]], voicing: {0: 10, 0.6: 4, 1: -12}, pitch_hz: [190, 250], glide: [0.45, 0.6], roughness: 0.05, envelope: {0: -22, 0.2: 0, 1: -28}}
sob:
  at: mouth
  level_db: [-4, 2]
  aliases: [sob, cry, cries, weep]
  layers:
    - {model: breath, repeats: [3, 6], every_s: [0.2, 0.3], uneven: 0.25, fade_db: [0.5, 2], length_s: [0.14, 0.22], formants_hz: [[300, 420], [1500, 1900], [2500, 2900]], voicing: {0: -5, 0.4: 14, 1: 0}, pitch_hz: [230, 300], glide: [0.75, 0.9], envelope: *swell}
    - {model: breath, timing: after, at_s: [0.35, 0.5], repeats: [2, 3], every_s: 0.14, length_s: 0.12, level_db: -6, formants_hz: [[1400, 1800], [2600, 3100], [4000, 4800]], bandwidth_hz: 350, envelope: *swell}
nose-blow:
  at: mouth
  level_db: [0, 6]
  aliases: [blow nose]
  steps: {history: 0.1}
  layers:
    - {model: breath, repeats: [1, 2], every_s: [0.8, 1.0], length_s: [0.45, 0.7], formants_hz: [[250, 350], [900, 1300], [2200, 2900], [4000, 5000]], bandwidth_hz: 450, voicing: {0: -15, 0.5: 2, 1: -10}, pitch_hz: [50, 110], glide: [0.8, 1.5], roughness: 0.4, envelope: {0: -22, 0.15: -2, 0.7: 0, 1: -25}}
swallow:
  at: mouth
  level_db: [-14, -9]
  aliases: [swallow, gulp, sip]
  steps: {history: 0.5, assessment: 0.5}
  layers:
    - {model: impact, length_s: 0.02, level_db: -8, lowest_hz: [900, 1400], modes: 8, highest_hz: 4000}
    - {model: flow, at_s: [0.08, 0.14], length_s: [0.12, 0.2], bubbles_per_s: 40, bubble_hz: [180, 600], envelope: *swell, spectrum: {300: 0, 1500: -20, 6000: -40}}
clothes:
  at: patient
  level_db: [-17, -10]
  aliases: [clothes, clothing rustle, sleeve, shirt, coat, jacket, fidget]
  steps: {greeting: 3, history: 4, examination: 5, assessment: 3, plan: 3, goodbye: 3}
  layers:
    - {model: friction, repeats: [2, 4], every_s: [0.3, 0.5], uneven: 0.4, vary_db: 4, length_s: [0.4, 0.7], slips_hz: [150, 500], hiss: 0.55, envelope: *swell, spectrum: {100: 0, 400: -3, 1500: -10, 4000: -17, 8000: -25}}
zip:
  at: patient
  level_db: [-11, -5]
  aliases: [zip, zipper, unzip]
  steps: {greeting: 1, examination: 0.5, goodbye: 2}
  layers:
    - {model: friction, length_s: [0.35, 0.8], regular: true, slips_hz: [110, 220], glide: [1.3, 2.4], hiss: 0.15, envelope: {0: -18, 0.2: -3, 0.85: 0, 1: -18}, spectrum: {150: -3, 350: 0, 1500: -9, 4000: -9, 8000: -18}}
bag:
  at: patient
  level_db: [-12, -6]
  aliases: [bag, handbag, purse, rummage, bag handling]
  steps: {greeting: 2, history: 0.7, plan: 1, goodbye: 2}
  layers:
    - {model: friction, repeats: [3, 5], every_s: [0.25, 0.45], uneven: 0.4, vary_db: 4, length_s: [0.3, 0.5], slips_hz: [120, 350], ring_s: 0.012, hiss: 0.3, envelope: *swell, spectrum: {150: 0, 1200: -3, 8000: -14}}
    - {model: impact, at_s: [0.2, 0.6], repeats: [1, 3], every_s: 0.35, uneven: 0.5, length_s: 0.08, level_db: [-6, 0], lowest_hz: [200, 400], spectrum: {400: 0, 4000: -12}}
keys:
  at: desk
  level_db: [-4, 2]
  aliases: [keys, keys drop]
  steps: {greeting: 0.5, goodbye: 0.7}
  layers:  # small plates of metal land one after another on a table
    - {model: impact, repeats: [6, 12], every_s: [0.025, 0.045], uneven: 0.6, shrink: 0.95, fade_db: [0.5, 1.8], vary_db: 4, length_s: [0.05, 0.09], lowest_hz: [100, 300], modes: 50, noise: 0.4, damping: 0.25, spectrum: {100: -4, 1000: 0, 2200: 2, 4000: -2, 8000: -1}}
    - {model: impact, timing: with, vary_db: 4, length_s: [0.12, 0.25], level_db: [-12, -5], lowest_hz: [5500, 7000], modes: 4, damping: 0}
coins:
  at: desk
  level_db: [-8, -2]
  aliases: [coin]
  layers:
    - {model: impact, repeats: [5, 9], every_s: [0.09, 0.16], uneven: 0.3, shrink: 0.75, fade_db: [1, 2.5], length_s: [0.2, 0.4], lowest_hz: [3800, 5500], modes: 6, damping: 0.1}
footsteps:
  at: floor
  in_person: true
  level_db: [-7, -1]
  aliases: [footsteps, walk, enter, footsteps floor, footsteps hard]
  steps: {greeting: 1, examination: 1.5, goodbye: 2}
  layers:  # the heel, then the sole
    - {model: impact, repeats: [3, 5], every_s: [0.5, 0.62], uneven: 0.05, vary_db: 2.5, length_s: [0.1, 0.16], lowest_hz: [70, 120], modes: 50, noise: 0.4, spectrum: {150: 0, 1000: -7, 8000: -22}}
    - {model: friction, timing: with, at_s: [0.06, 0.1], length_s: [0.06, 0.11], level_db: [-14, -8], slips_hz: 900, hiss: 0.5, envelope: {0: -10, 0.15: 0, 1: -28}, spectrum: {300: 0, 2500: -4, 8000: -14}}
walking-frame:
  at: floor
  in_person: true
  level_db: [-7, -1]
  aliases: [walking frame, walker, cane, crutch, walking stick]
  layers:
    - {model: impact, repeats: [2, 4], every_s: [1.0, 1.3], length_s: [0.18, 0.28], lowest_hz: [280, 450], modes: 18, damping: 0.3, spectrum: {500: 0, 8000: -14}}
    - {model: friction, timing: with, at_s: [0.35, 0.45], length_s: [0.3, 0.45], level_db: -10, slips_hz: 700, hiss: 0.7, envelope: *swell, spectrum: {400: 0, 8000: -16}}
hearing-aid:
  at: patient
  level_db: [-18, -12]
  aliases: [hearing aid]
  layers:
    - {model: tone, length_s: [0.4, 1.0], pitch_hz: [2600, 3900], glide: [0.97, 1.05], partials: {1: 0, 2: -28}, envelope: {0: -35, 0.3: 0, 0.9: 0, 1: -35}}
baby:
  at: window
  level_db: [-7, -1]
  aliases: [baby, baby cry, baby cries]
  layers:
    - {model: breath, repeats: [2, 4], every_s: [1.0, 1.3], length_s: [0.6, 0.9], formants_hz: [[1000, 1300], [2600, 3100], [4200, 4900]], bandwidth_hz: 260, voicing: {0: 10, 0.3: 26, 1: 14}, pitch_hz: [400, 500], glide: [0.75, 0.95], roughness: 0.06, envelope: {0: -20, 0.15: 0, 0.7: -1, 1: -22}}
