# The context that decides between two readings of one notation. Entries are in lower case.
# Units, abbreviations and symbols are in wording.yaml, whose entries take precedence.

# Symbols of one or more characters. One that neither file lists is read by its Unicode name.
symbols:
  {"+/-": plus or minus, "+-": plus or minus, "+/−": plus or minus, "-/+": minus or plus,
   "-/-": minus minus,
   "->": to, "-->": to, "—>": to, "–>": to, "=>": to, "==>": to, "→": to, "⇒": to, "⟶": to,
   "➔": to, "➜": to, "←": from, "<=": less than or equal to, "=<": less than or equal to,
   "</=": less than or equal to, ">=": more than or equal to, ">/=": more than or equal to,
   "⩽": at most, "⩾": at least, "≦": at most, "≧": at least, "≠": not equal to,
   "=/=": not equal to, "≈": about, "∼": about, "−": minus, "÷": divided by, "‰": per thousand,
   "↑": increased, "↓": decreased, "↔": unchanged, "∴": therefore, "^": caret, "$": dollars,
   "£": pounds, "€": euros, "♀": female, "♂": male, "✓": check, "✔": check, "✗": cross,
   "⊕": positive, "⊖": negative, "Δ": delta, "∆": delta, "δ": delta, "κ": kappa, "λ": lambda,
   "μ": micro, "ω": omega}

# A number after these is a label, and may be a Roman numeral: "stage IV", "factor V".
label_words: [type, types, stage, stages, grade, grades, class, classes, phase, phases, factor,
  factors, level, levels, lead, leads, nerve, nerves, cn, nyha, asa, schedule, tier, category, zone,
  part, step, group, axis, dsm, war, figo, gold, tanner, killip, mallampati, hurley, fitzpatrick,
  harris, garden, clark, rads, birads, mobitz, chiari, billroth, cin, ckd, score,
  bosniak, schatzker, gustilo, forrest, fontaine, rutherford, hinchey, fort, bethesda, lown]
# After "stage I", these words show that "I" is a numeral. So does the name of a condition.
numeral_followers: [cancer, carcinoma, tumor, tumour, melanoma, lymphoma, disease, ulcer, sprain,
  strain, tear, injury, fracture, murmur, trial, study, block, heart, kidney, breast, lung, colon,
  prostate, ovarian, cervical, pressure, obesity, hypersensitivity, reaction, deficiency, diastolic,
  systolic, hemorrhoids, haemorrhoids, malformation, drug, is, has, means, and, or, but, with, in,
  at, which, versus]
# A number after these is not the thousands of the next one: "day 3 500 mL".
index_words: [day, week, month, age, aged, at, number, room, bed, omega]
# A spaced dash after one of these and a colon is a minus sign: "balance: - 500 mL".
signed_words: [change, balance, excess, station, difference]

# A number before these, or their plurals, is an amount: "10-10-12 drops" is no date.
counted_nouns: [tablet, capsule, pill, puff, drop, spray, dose, unit, teaspoon, tablespoon, cup,
  scoop, pack, packet, bag, glass, inch, foot, feet, mile, pound, ounce, gram, milligram, microgram,
  liter, litre, milliliter, millilitre, centimeter, centimetre, second, minute, hour, day, night,
  week, month, year, time]
# These show that 10-10-12 is a series of doses. So does the name of a drug.
dosing_words: [take, takes, taking, took, give, inject, injects, injecting, use, uses, using, dose,
  doses, dosing, units, insulin, regimen, taper, titrate, reps, readings, sugars, scores]
# Directly before it, these show that it is a date.
date_words: ["on", since, from, until, till, dated, date, born, dob, birth, lmp]
# These show that 1:10 is a ratio and not a time. Each is the start of a word.
ratio_stems: [dilut, ratio, titer, titre, mix, odds, chance, concentrat, solution, rpr, vdrl,
  antinuclear, antibod, epinephrine, adrenaline, bleach, incidence, prevalence, staffing]
ratio_words: [ana, anca, risk, strength]
time_prepositions: [at, by, until, till, before, after, around, since, from]

# A hyphen after these is a negative result, and not a word that is cut off: "strep-".
markers: [hiv, hcv, hbv, hpv, hsv, her2, er, pr, rh, rhd, rhesus, ana, anca, rf, gbs, mrsa, hbsag,
  hbeag, hcg, brca, brca1, brca2, b27, igg, igm, covid, strep, flu, gram, node, receptor, antigen,
  antibody, culture, nitrite, nitrites, leukocytes, leucocytes, ketones, troponin, guaiac, pylori,
  coombs, monospot,
  cd, protein, glucose, bilirubin, chlamydia, syphilis, malaria, toxin, smear]
# After these, or before those below, a hyphen after any initialism is a negative result.
result_verbs: [is, was, are, were, "s", re, am, m, be, been, tested, remains, still, back]
result_followers: [and, but, or, with, "on", at, in, since, status]
# Before these, a hyphen cuts a word off.
restart_words: [i, um, uh, er, sorry, "no", well, like, it, the, a, you, we, they, he, she]

directions:
  # Added to direction_stems in wording.yaml. A stem matches its inflections, not longer words.
  stems: [adjusts, approaches, auscultat, barks, buzzes, checks, clicks, crosses, dials, enters,
    exits, fiddl, flinch, fumbl, grabs, hands over, hands him, hands her, hands the, hangs up,
    hiccup, hums, leaves, lies, lifts, mutter, murmurs, palpat, percuss, picks up, places, pulls,
    puts, raises, reaches, reads, removes, rings bell, bell ring, rolls, rummag, scribbl, scrolls,
    shifts, shouts, shows, shuts, slams, speaking, squint, stares, takes, tears up, turns, vibrat,
    walks, washes, waves, weep, wipes, blinks, breathes, scoff, screams, sobbing, clapping,
    shaking head, looking, sitting down, standing up, writing, checking, listening, holding,
    hesitant, nervously, angrily, sadly, loudly, firmly, tearful, sarcastic, anxiously, weakly,
    reluctantly, to patient, to the patient, to doctor, to nurse, to self, aside, footsteps, siren,
    thinking, voice break, voice crack, voice trembl]
  # These also describe symptoms or give instructions: "(coughs at night)", "(takes a statin)".
  # They mark a direction only if every other word is in `vocabulary`.
  ambiguous_stems: [cough, wheezes, sneez, swallows, breathes, breathing deep, cries, crying, inhal,
    exhal, deep breath, looks, looking, takes, takes a, opens, closes, clears, clearing, holds,
    holding, thinks, thinking, checks, checking, leaves, lies, lifts, places, puts, pulls, raises,
    reaches, reads, removes, rolls, shifts, shows, turns, walks, washes, weep, hiccup, murmurs,
    speaking, squint, crosses, enters, shakes, scratches, rubs, rubbing, writing, listening,
    sitting down, standing up, tearful, aside, unclear, indicat, interrupt, types, snort, grunt,
    blows, firmly, buzzes, clicks, stutter, stammer, door, waves, wipes, gasp, pause, pausing,
    stands, sits]
  # A transcriber's remarks, which mark a direction wherever they stand in the brackets.
  annotations: [inaudible, unintelligible, indistinct, indiscernible, crosstalk, overlapping,
    laughter, applause, music, chatter, sic, redacted, silence]
  # These do so only in square, curly or angle brackets. A phrase is the whole text.
  tags: [noise, noises, sound, sounds, audio, static, background, foreign, phonetic, ph, sp, beat,
    ring, ringing, name, unknown, patient, doctor, nurse, address, date, location, no response,
    no answer, no reply, no speech, no audio, no sound, not audible, not clear, does not answer,
    does not respond,
    thud, bang, crash, click, clatter, interruption,
    hesitation]
  # What can stand before an action: "(long pause)", but not "(both legs shaking)".
  subjects: [a, the, he, she, they, both, all, patient, "patient's", doctor, nurse, clinician,
    daughter, son, wife, husband, mother, father, baby, child, someone, dog, phone, door, monitor,
    computer, printer, paper, papers, chair, clock, mouse, pen, long, short, brief, slight, small,
    big, deep, soft, loud, heavy, nervous, awkward, uncomfortable, slowly, gently, briefly, is, are,
    starts, begins, continues, stops, sound, of, background]
  # What an action is done to, and how.
  vocabulary: [a, an, the, his, her, their, its, own, at, to, into, in, "on", "off", up, down, out,
    over, back, away, around, through, with, from, of, and, then, while, as, again, both, all,
    forward, toward, towards, for, few, little, bit, once, twice, several, times, deeply, heavily,
    slowly, slightly, briefly, gently, hard, harshly, sharply, repeatedly, violently, audibly, head,
    eye, eyes, eyebrow, eyebrows, ear, ears, nose, mouth, throat, face, forehead, temple, temples,
    chin, neck, shoulder, shoulders, arm, arms, elbow, wrist, hand, hands, finger, fingers, chest,
    heart, lungs, stomach, belly, abdomen, hip, leg, legs, knee, ankle, foot, side, left, right,
    breath, breaths, air, tears, sip, water, seat, moment, look, note, notes, chart, file, folder,
    paper, papers, page, pen, leaflet, prescription, screen, computer, keyboard, monitor, phone,
    bell, watch, clock, chair, couch, table, bed, desk, floor, window, drawer, curtain, room, bag,
    bottle, cup, tissue, gloves, glasses, sleeve, shirt, coat, jacket, shoe, cuff, stethoscope,
    thermometer, pulse, blood, pressure, temperature, background, noise, sound, sounds, audio,
    voice, foreign, language, worried, confused, surprised, concerned, relieved, embarrassed,
    puzzled, fit, think, thought, tone]
  # Brackets with one of these hold speech. So do those with a number or a clinical term.
  speech_words: [i, you, your, we, my, me, our, "no", not, never, none, without, only, except,
    unless, if, "don't", avoid, stop, daily, nightly, weekly, monthly, left, right, bilateral,
    negative, positive, normal, abnormal, mild, moderate, severe, oral, topical, fasting, urgent,
    half, one, two, three, four, five, six, seven, eight, nine, ten, alcohol, food, meals, tablet,
    tablets, capsules, pills, dose, allergy, allergic, pregnant, "yes", once, twice, causes, helps,
    means, contains, needs, may, can, should, must,
    night, often, always, sometimes, usually, every]
  # The Japanese and Korean directions. Each is the whole text in the brackets.
  other_languages: [笑, 笑い, 笑う, 笑い声, 笑いながら, 苦笑, 苦笑い, 微笑, 微笑む, 爆笑, 泣, 泣く, 涙,
    咳, せき, 咳払い, 咳込む, 咳き込む, 咳をする, ため息, ため息をつく, 溜息, 沈黙, 間, 無言, 頷く,
    うなずく, うなずき, くしゃみ, 拍手, 雑音, 音楽, 汗, ノック, 聞き取り不能, 웃음, 웃으며, 기침,
    헛기침, 한숨, 침묵, 울음, 재채기, 끄덕임, 박수, 잡음, 음악, 노크]

# The words for signs in Japanese and Korean. {0} and {1} are the numbers, in written order.
signs:
  ja: {minus: マイナス, range: から, mixed: と, fraction: "{1}分の{0}", ratio: "{0}の{1}",
    power: "の{0}乗", "<": "{0}未満", ">": "{0}超", "≤": "{0}以下", "≦": "{0}以下", "≥": "{0}以上",
    "≧": "{0}以上", "±": プラスマイナス, "+": プラス, negative: 陰性, positive: 陽性}
  ko: {minus: " 마이너스 ", range: "에서 ", mixed: "과 ", fraction: "{1}분의 {0}",
    ratio: "{0}에 {1}", power: "의 {0}승", "<": "{0} 미만", ">": "{0} 초과", "≤": "{0} 이하",
    "≦": "{0} 이하", "≥": "{0} 이상", "≧": "{0} 이상", "±": " 플러스 마이너스 ", "+": " 플러스 ",
    negative: " 음성", positive: " 양성"}
