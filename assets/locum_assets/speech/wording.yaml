# How written forms are said. Every value is a plain English phrase.

# Which comes first in a date such as 03/05/2024, when it could be either: month or day.
dates_start_with: month

# After a number. Letter case is ignored. "(s)" is dropped after "one"; "|" parts the singular
# from an irregular plural.
units:
  mg: milligram(s)
  mgs: milligram(s)
  mcg: microgram(s)
  ug: microgram(s)
  μg: microgram(s)
  ng: nanogram(s)
  pg: picogram(s)
  g: gram(s)
  gm: gram(s)
  kg: kilogram(s)
  kgs: kilogram(s)
  lb: pound(s)
  lbs: pound(s)
  oz: ounce(s)
  fl oz: fluid ounce(s)
  ml: milliliter(s)
  mls: milliliter(s)
  dl: deciliter(s)
  l: liter(s)
  μl: microliter(s)
  fl: femtoliter(s)
  cc: CC
  tsp: teaspoon(s)
  tbsp: tablespoon(s)
  tab: tablet(s)
  tabs: tablet(s)
  caps: capsule(s)
  iu: international unit(s)
  miu: milli-international unit(s)
  mu: milliunit(s)
  u: unit(s)
  unit: unit(s)
  units: unit(s)
  meq: milliequivalent(s)
  mol: mole(s)
  mmol: millimole(s)
  umol: micromole(s)
  μmol: micromole(s)
  nmol: nanomole(s)
  pmol: picomole(s)
  mmhg: millimeter(s) of mercury
  mm hg: millimeter(s) of mercury
  kpa: kilopascal(s)
  mm: millimeter(s)
  cm: centimeter(s)
  m: meter(s)
  m2: square meter(s)
  km: kilometer(s)
  ft: foot|feet
  kcal: calorie(s)
  bpm: beat(s) per minute
  db: decibel(s)
  hz: hertz
  ppd: pack(s) a day
  ms: millisecond(s)
  sec: second(s)
  secs: second(s)
  min: minute(s)
  mins: minute(s)
  h: hour(s)
  hr: hour(s)
  hrs: hour(s)
  d: day(s)
  wk: week(s)
  wks: week(s)
  mo: month(s)
  mos: month(s)
  yr: year(s)
  yrs: year(s)
  yo: year old
  y/o: year old
  "%": percent
  °: degree(s)
  °c: degree(s) Celsius
  ° c: degree(s) Celsius
  degrees c: degree(s) Celsius
  °f: degree(s) Fahrenheit
  ° f: degree(s) Fahrenheit
  degrees f: degree(s) Fahrenheit

# A unit stays singular before these: "a ten milligram tablet".
things_measured: [tablet, capsule, pill, dose, patch, injection, inhaler, vial, bottle, syringe,
  lump, mass, nodule, lesion, cut, laceration, stone, cream, ointment, gel, solution, weight]

# Anywhere. Letter case counts, except that a lower-case entry also matches in capitals, with or
# without full stops, unless it is listed under ordinary_words.
abbreviations:
  Dr: Doctor
  dr: Doctor
  Mr: Mister
  mr: Mister
  Mrs: Missus
  mrs: Missus
  Ms: Miz
  Prof: Professor
  Jr: Junior
  Sr: Senior
  OK: okay
  ok: okay
  qd: once a day
  qod: every other day
  bid: twice a day
  bd: twice a day
  tid: three times a day
  tds: three times a day
  qid: four times a day
  qds: four times a day
  qam: every morning
  qpm: every evening
  qhs: at bedtime
  prn: as needed
  po: by mouth
  npo: nothing by mouth
  SL: under the tongue
  SQ: subcutaneously
  subq: subcutaneously
  otc: over the counter
  bp: blood pressure
  RR: respiratory rate
  SOB: shortness of breath
  nkda: no known drug allergies
  wnl: within normal limits
  abx: antibiotics
  hx: history
  dx: diagnosis
  tx: treatment
  rx: prescription
  sx: symptoms
  fx: fracture
  pt: patient
  appt: appointment
  approx: approximately
  etc: et cetera
  eg: for example
  ie: that is
  vs: versus
  asap: as soon as possible
  htn: hypertension
  T1DM: type one diabetes
  T2DM: type two diabetes
  RLQ: right lower quadrant
  RUQ: right upper quadrant
  LLQ: left lower quadrant
  LUQ: left upper quadrant
  f/u: follow up
  h/o: history of
  c/o: complains of
  r/o: rule out
  s/p: status post
  n/v: nausea and vomiting
  w/o: without
  w/: with
  and/or: and or
  HbA1c: HB A one C
  A1c: A one C
  a1c: A one C
  SpO2: SP O two

# These are also words, names or other abbreviations, so they are expanded only as written here or
# with full stops (b.i.d.), never in another letter case.
ordinary_words: [mr, dr, pt]

symbols:
  "&": and
  "+": plus
  "=": equals
  "@": at
  "%": percent
  "<": less than
  ">": more than
  "≤": at most
  "≥": at least
  "~": about
  "±": plus or minus
  "×": times
  °: degrees
  α: alpha
  β: beta
  γ: gamma

# Words in (round brackets) or *stars* are spoken, unless they describe one of these actions, which
# makes them a stage direction. A stem matches its inflections: "nod" matches "nodding", but not
# "nodule". notation.yaml lists more.
direction_stems: [beep, blows, breathes, breathing deep, chuckl, clears, clearing, closes, cough,
  cries, crosstalk, crying, deep breath, door, examin, exhal, fidget, frown, gasp, gestur, giggl,
  glanc, grimac, grin, groan, grunt, gulp, hesitat, holds, inaudible, indicat, inhal, interrupt,
  knock, laugh, leans, listens, looks, moan, mumbl, nod, opens, pause, pausing, phone ring, points,
  pointing, presses, quietly, rubs, rubbing, rustl, scratches, shakes, shrug, sigh, silence, sits,
  smil, sneez, sniff, snort, sobs, softly, stammer, stands, stutter, swallows, takes a, taps,
  thinks, touches, trails off, types, typing, unclear, unintelligible, wheezes, whisper, winc,
  writes, yawn]
