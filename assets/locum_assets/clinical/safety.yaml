# What may not be drawn together. This keeps cases sensible; it is no prescribing reference.
# Each name is a drug, a class of drugs, a condition, a shared line, or "pregnant".
avoid:
  nsaid: hypertension, kidney-disease, heart-failure, coronary-disease, anticoagulant, antiplatelet, steroid, nsaid gel, reflux, gastritis, asthma, lithium, heavy-drinker, pregnant
  estradiol: dvt, pregnant
  nsaid gel: kidney-disease, anticoagulant, pregnant
  anticoagulant: antiplatelet, fluconazole, tranexamic acid
  warfarin: sulfa, metronidazole, macrolide, quinolone
  ace inhibitor: arb, sulfa, pregnant
  arb: sulfa, pregnant
  sulfa: kidney-disease, methotrexate, pregnant
  nitrofurantoin: kidney-disease
  metformin: kidney-disease
  valacyclovir: kidney-disease
  oseltamivir: kidney-disease
  gabapentinoid: kidney-disease, opioid, sedative, copd
  colchicine: kidney-disease, clarithromycin, statin
  bone drug: kidney-disease, reflux, pregnant
  nirmatrelvir: kidney-disease, statin, anticoagulant, alpha blocker, amlodipine, erection drug, clopidogrel
  statin: clarithromycin, pregnant
  tetracycline: ferrous sulfate, pregnant
  quinolone: steroid, escitalopram, citalopram, sulfonylurea, pregnant
  macrolide: escitalopram, citalopram
  ondansetron: escitalopram, citalopram, macrolide, quinolone, heart-failure
  fluconazole: escitalopram, citalopram, statin, pregnant
  triptan: coronary-disease, hypertension, tia, stroke, angina, peripheral-artery-disease, pregnant
  beta blocker: asthma, copd, raynaud
  thiazide: gout, orthostatic-hypotension
  sglt2 inhibitor: cystitis, pyelonephritis, yeast-infection, gastroenteritis, pregnant
  erection drug: nitrate, alpha blocker, coronary-disease
  estrogen: migraine, hypertension, smoker, dvt, coronary-disease, anticoagulant, pregnant
  tranexamic acid: estrogen, dvt, kidney-disease
  steroid: diabetes
  muscle relaxant: antidepressant, sedative, opioid, heart-failure, glaucoma
  dicyclomine: glaucoma, enlarged-prostate, reflux
  mirabegron: hypertension
  naltrexone: opioid
  acetaminophen: heavy-drinker
  asthma: copd
  diabetes: prediabetes
  hypothyroidism: hyperthyroidism
  never-smoked: copd
  pregnant: adapalene, salicylic acid, primidone, clobetasol, betamethasone, alpha blocker, latanoprost
  anticonvulsant: anticoagulant, estrogen
  heart: atrial-fibrillation
  legs: venous-insufficiency
  ears: earwax, otitis-externa, otitis-media, eustachian-dysfunction
  throat: viral-pharyngitis, common-cold, canker-sores
  normal-ecg: atrial-fibrillation, coronary-disease
  normal-labs: kidney-disease, diabetes
  light-drinker: pregnant, warfarin, metronidazole, gout
  regular-drinker: pregnant, anticoagulant, metronidazole, sedative, gabapentinoid, muscle relaxant, gout, gastritis, fatty-liver, terbinafine
  active: heart-failure, copd, angina, peripheral-artery-disease, obesity
# The oldest age at which each is started.
oldest: {nsaid: 69, muscle relaxant: 64, dicyclomine: 64, triptan: 64, sedative: 64, diphenhydramine: 64}
# Classes that are only groupings: two of their drugs may be taken together.
mixed_classes: supplement, other antibiotic, other skin drug, other gut drug, other hormone, other heart drug, eye or ear drug, antiviral
# Allergies to draw. `covers` is what the patient then never takes or is given.
allergies:
  penicillin: {share: 0.1, covers: [penicillin]}
  sulfa: {share: 0.05, covers: [sulfa]}
  codeine: {share: 0.03, covers: [opioid]}
  aspirin: {share: 0.015, covers: [aspirin, nsaid, nsaid gel]}
  ibuprofen: {share: 0.015, covers: [aspirin, nsaid, nsaid gel]}
  erythromycin: {share: 0.015, covers: [macrolide]}
  ciprofloxacin: {share: 0.01, covers: [quinolone, ofloxacin]}
