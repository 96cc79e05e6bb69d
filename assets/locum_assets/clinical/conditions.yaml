# Diagnoses. `lay` completes "I think you have ...", and `words` are the ways to name it.
# One with a `share` may be drawn as background: that share of patients of its `ages` have it, half
# as many at the youngest. They take one of its `medicines` and never deny what it `causes`.
hypertension: {lay: high blood pressure, note: Hypertension, words: [high blood pressure], ages: 32-105, share: 0.5, medicines: [lisinopril, amlodipine, losartan, hydrochlorothiazide]}
high-cholesterol: {lay: high cholesterol, note: Hyperlipidemia, words: [high cholesterol], ages: 38-105, share: 0.38, medicines: [atorvastatin, rosuvastatin, pravastatin]}
diabetes: {lay: type 2 diabetes, note: Type 2 diabetes, words: [type 2 diabetes, diabetes, diabetic], ages: 34-105, share: 0.18, medicines: [metformin, empagliflozin]}
hypothyroidism: {lay: an underactive thyroid, note: Hypothyroidism, words: [underactive thyroid, low thyroid], ages: 25-105, share: 0.09, medicines: [levothyroxine]}
reflux: {lay: acid reflux, note: Gastroesophageal reflux disease, words: [acid reflux, reflux, GERD], ages: 18-105, share: 0.14, medicines: [omeprazole, pantoprazole, famotidine], causes: [heartburn]}
asthma: {lay: asthma, note: Asthma, words: [asthma], ages: 18-105, share: 0.08, medicines: [albuterol]}
hay-fever: {lay: seasonal allergies, note: Allergic rhinitis, words: [seasonal allergies, hay fever], ages: 18-105, share: 0.14, medicines: [cetirizine, loratadine, fexofenadine]}
depression: {lay: depression, note: Depression, words: [depression, major depressive disorder], ages: 18-105, share: 0.1, medicines: [sertraline, escitalopram, fluoxetine]}
anxiety: {lay: an anxiety disorder, note: Anxiety disorder, words: [anxiety disorder, anxiety], ages: 18-105, share: 0.09, medicines: [escitalopram, sertraline]}
migraine: {lay: migraine, note: Migraine, words: [migraine, migraines], ages: 18-60, share: 0.08, medicines: [sumatriptan, rizatriptan], causes: [headache]}
osteoarthritis: {lay: arthritis, note: Arthritis, words: [arthritis, osteoarthritis], ages: 52-105, share: 0.25, medicines: [acetaminophen], causes: [joint-pain, stiffness]}
eczema: {lay: eczema, note: Eczema, words: [eczema, atopic dermatitis], ages: 18-105, share: 0.05, causes: [rash, itching, dry-skin]}
gout: {lay: gout, note: Gout, words: [gout], ages: 42-105, share: 0.05, medicines: [allopurinol]}
atrial-fibrillation: {lay: atrial fibrillation, note: Atrial fibrillation, words: [atrial fibrillation, AFib, A-fib], ages: 62-105, share: 0.08, medicines: [apixaban]}
coronary-disease: {lay: coronary artery disease, note: Coronary artery disease, words: [coronary artery disease, heart disease], ages: 55-105, share: 0.09, medicines: [aspirin], also_takes: atorvastatin}
kidney-disease: {lay: chronic kidney disease, note: Chronic kidney disease, words: [chronic kidney disease, kidney disease, CKD], ages: 58-105, share: 0.09}
copd: {lay: COPD, note: COPD, words: [COPD, emphysema, chronic obstructive pulmonary disease], ages: 52-105, share: 0.06, medicines: [tiotropium], causes: [breathlessness, cough]}
osteoporosis: {lay: osteoporosis, note: Osteoporosis, words: [osteoporosis], ages: 62-105, share: 0.18, gender: female, medicines: [alendronate]}
enlarged-prostate: {lay: an enlarged prostate, note: Enlarged prostate, words: [enlarged prostate, BPH, benign prostatic hyperplasia], ages: 56-105, share: 0.22, gender: male, medicines: [tamsulosin], causes: [nocturia, frequency]}
glaucoma: {lay: glaucoma, note: Glaucoma, words: [glaucoma], ages: 60-105, share: 0.05, medicines: [latanoprost]}
sleep-apnea: {lay: sleep apnea, note: Sleep apnea, words: [sleep apnea, obstructive sleep apnea], ages: 35-105, share: 0.06, causes: [snoring]}
heart-failure: {lay: heart failure, note: Heart failure, words: [heart failure, CHF], medicines: [furosemide]}
# Diagnoses of cases.
common-cold: {lay: a common cold, note: Common cold, words: [common cold, viral upper respiratory infection, head cold, upper respiratory infection]}
influenza: {lay: the flu, note: Influenza, words: [flu]}
covid: {lay: COVID, note: COVID-19, words: [COVID, coronavirus]}
bronchitis: {lay: bronchitis, note: Bronchitis, words: [bronchitis, chest cold, acute bronchitis]}
pneumonia: {lay: pneumonia, note: Pneumonia, words: [pneumonia]}
post-viral-cough: {lay: a post-viral cough, note: Post-viral cough, words: [post-viral cough]}
pulmonary-embolism: {lay: a blood clot in the lung, note: Pulmonary embolism, words: [blood clot in the lung]}
strep-throat: {lay: strep throat, note: Streptococcal pharyngitis, words: [strep throat, strep]}
viral-pharyngitis: {lay: a viral throat infection, note: Viral pharyngitis, words: [viral throat infection]}
mononucleosis: {lay: mono, note: Infectious mononucleosis, words: [mono, mononucleosis]}
sinusitis: {lay: a sinus infection, note: Sinusitis, words: [sinus infection]}
otitis-media: {lay: a middle ear infection, note: Otitis media, words: [middle ear infection, ear infection]}
otitis-externa: {lay: swimmer's ear, note: Otitis externa, words: [swimmer's ear]}
earwax: {lay: a wax blockage, note: Cerumen impaction, words: [wax blockage, impacted earwax]}
hearing-loss: {lay: age-related hearing loss, note: Presbycusis, words: [age-related hearing loss]}
tinnitus: {lay: tinnitus, note: Tinnitus, words: [tinnitus]}
laryngitis: {lay: laryngitis, note: Laryngitis, words: [laryngitis]}
nosebleed: {lay: a simple nosebleed, note: Epistaxis, words: [simple nosebleed]}
eustachian-dysfunction: {lay: a blocked ear tube, note: Eustachian tube dysfunction, words: [blocked ear tube]}
tmj: {lay: a strained jaw joint, note: Temporomandibular disorder, words: [strained jaw joint, TMJ]}
canker-sores: {lay: canker sores, note: Aphthous ulcers, words: [canker sores]}
thrush: {lay: thrush, note: Oral candidiasis, words: [thrush]}
dental-abscess: {lay: a tooth abscess, note: Dental abscess, words: [tooth abscess]}
conjunctivitis: {lay: pink eye, note: Conjunctivitis, words: [pink eye]}
stye: {lay: a stye, note: Stye, words: [stye, hordeolum]}
dry-eye: {lay: dry eye, note: Dry eye, words: [dry eye]}
cataract: {lay: cataracts, note: Cataract, words: [cataracts]}
retinal-detachment: {lay: a detached retina, note: Retinal detachment, words: [detached retina]}
subconjunctival-hemorrhage: {lay: a broken blood vessel, note: Subconjunctival hemorrhage, words: [broken blood vessel]}
angina: {lay: angina, note: Angina, words: [angina]}
heart-attack: {lay: a heart attack, note: Myocardial infarction, words: [heart attack, acute coronary syndrome]}
extra-beats: {lay: extra heartbeats, note: Premature beats, words: [extra heartbeats]}
dvt: {lay: a blood clot in the leg, note: Deep vein thrombosis, words: [blood clot in the leg, DVT, blood clot]}
varicose-veins: {lay: varicose veins, note: Varicose veins, words: [varicose veins]}
venous-insufficiency: {lay: poor vein flow, note: Venous insufficiency, words: [poor vein flow]}
peripheral-artery-disease: {lay: narrowed leg arteries, note: Peripheral artery disease, words: [narrowed leg arteries]}
vasovagal-syncope: {lay: a simple faint, note: Simple faint, words: [simple faint, vasovagal syncope]}
raynaud: {lay: Raynaud's, note: Raynaud phenomenon, words: [Raynaud's]}
orthostatic-hypotension: {lay: a blood pressure drop on standing, note: Orthostatic hypotension, words: [blood pressure drop on standing]}
gastroenteritis: {lay: a stomach bug, note: Gastroenteritis, words: [stomach bug, stomach flu, food poisoning]}
constipation: {lay: constipation, note: Constipation, words: [constipation]}
ibs: {lay: irritable bowel syndrome, note: Irritable bowel syndrome, words: [irritable bowel syndrome, IBS, irritable bowel]}
hemorrhoids: {lay: hemorrhoids, note: Hemorrhoids, words: [hemorrhoids]}
anal-fissure: {lay: an anal fissure, note: Anal fissure, words: [anal fissure]}
gallstones: {lay: gallstones, note: Gallstones, words: [gallstones, cholelithiasis, biliary colic]}
appendicitis: {lay: appendicitis, note: Appendicitis, words: [appendicitis]}
diverticulitis: {lay: diverticulitis, note: Diverticulitis, words: [diverticulitis]}
gastritis: {lay: an irritated stomach lining, note: Gastritis, words: [irritated stomach lining]}
lactose-intolerance: {lay: lactose intolerance, note: Lactose intolerance, words: [lactose intolerance]}
inguinal-hernia: {lay: a groin hernia, note: Groin hernia, words: [groin hernia, hernia, inguinal hernia]}
fatty-liver: {lay: fatty liver, note: Fatty liver, words: [fatty liver]}
celiac: {lay: celiac disease, note: Celiac disease, words: [celiac disease, celiac]}
cystitis: {lay: a bladder infection, note: Cystitis, words: [bladder infection, UTI, urinary tract infection, urine infection]}
pyelonephritis: {lay: a kidney infection, note: Pyelonephritis, words: [kidney infection]}
kidney-stone: {lay: a kidney stone, note: Kidney stone, words: [kidney stone, nephrolithiasis]}
overactive-bladder: {lay: an overactive bladder, note: Overactive bladder, words: [overactive bladder]}
stress-incontinence: {lay: stress incontinence, note: Stress incontinence, words: [stress incontinence]}
erectile-dysfunction: {lay: erectile dysfunction, note: Erectile dysfunction, words: [erectile dysfunction], gender: male}
chlamydia: {lay: chlamydia, note: Chlamydia, words: [chlamydia]}
epididymitis: {lay: epididymitis, note: Epididymitis, words: [epididymitis], gender: male}
yeast-infection: {lay: a yeast infection, note: Vaginal candidiasis, words: [yeast infection], gender: female}
bacterial-vaginosis: {lay: bacterial vaginosis, note: Bacterial vaginosis, words: [bacterial vaginosis], gender: female}
dysmenorrhea: {lay: period cramps, note: Dysmenorrhea, words: [period cramps], gender: female}
menorrhagia: {lay: heavy periods, note: Heavy menstrual bleeding, words: [heavy periods, menorrhagia], gender: female}
menopause: {lay: menopause, note: Menopause, words: [menopause], gender: female}
pcos: {lay: polycystic ovary syndrome, note: Polycystic ovary syndrome, words: [polycystic ovary syndrome, PCOS], gender: female}
mastitis: {lay: mastitis, note: Mastitis, words: [mastitis], gender: female}
vaginal-atrophy: {lay: vaginal atrophy, note: Vaginal atrophy, words: [vaginal atrophy], gender: female}
morning-sickness: {lay: morning sickness, note: Nausea of pregnancy, words: [morning sickness], gender: female}
back-strain: {lay: a back strain, note: Back strain, words: [back strain, lumbar strain]}
sciatica: {lay: sciatica, note: Sciatica, words: [sciatica]}
neck-strain: {lay: a neck strain, note: Cervical strain, words: [neck strain]}
ankle-sprain: {lay: a sprained ankle, note: Ankle sprain, words: [sprained ankle]}
rotator-cuff: {lay: an irritated rotator cuff, note: Rotator cuff irritation, words: [irritated rotator cuff, rotator cuff tendinopathy]}
frozen-shoulder: {lay: a frozen shoulder, note: Adhesive capsulitis, words: [frozen shoulder]}
tennis-elbow: {lay: tennis elbow, note: Lateral epicondylitis, words: [tennis elbow]}
carpal-tunnel: {lay: carpal tunnel syndrome, note: Carpal tunnel syndrome, words: [carpal tunnel syndrome, carpal tunnel]}
plantar-fasciitis: {lay: plantar fasciitis, note: Plantar fasciitis, words: [plantar fasciitis]}
runners-knee: {lay: runner's knee, note: Patellofemoral pain, words: [runner's knee]}
meniscus-tear: {lay: a torn meniscus, note: Meniscal tear, words: [torn meniscus]}
hip-bursitis: {lay: hip bursitis, note: Hip bursitis, words: [hip bursitis, bursitis, trochanteric bursitis]}
achilles-tendinitis: {lay: Achilles tendinitis, note: Achilles tendinitis, words: [Achilles tendinitis, tendinitis, tendonitis]}
trigger-finger: {lay: trigger finger, note: Trigger finger, words: [trigger finger]}
costochondritis: {lay: an inflamed rib joint, note: Costochondritis, words: [inflamed rib joint]}
rheumatoid-arthritis: {lay: rheumatoid arthritis, note: Rheumatoid arthritis, words: [rheumatoid arthritis]}
fibromyalgia: {lay: fibromyalgia, note: Fibromyalgia, words: [fibromyalgia]}
wrist-fracture: {lay: a broken wrist, note: Wrist fracture, words: [broken wrist]}
polymyalgia: {lay: polymyalgia, note: Polymyalgia rheumatica, words: [polymyalgia]}
spinal-stenosis: {lay: spinal stenosis, note: Spinal stenosis, words: [spinal stenosis]}
compression-fracture: {lay: a compression fracture, note: Compression fracture, words: [compression fracture]}
tension-headache: {lay: a tension headache, note: Tension headache, words: [tension headache]}
bppv: {lay: positional vertigo, note: Positional vertigo, words: [positional vertigo, BPPV]}
concussion: {lay: a concussion, note: Concussion, words: [concussion]}
tia: {lay: a mini-stroke, note: Transient ischemic attack, words: [mini-stroke, TIA]}
bells-palsy: {lay: Bell's palsy, note: Bell's palsy, words: [Bell's palsy]}
essential-tremor: {lay: essential tremor, note: Essential tremor, words: [essential tremor]}
neuropathy: {lay: nerve damage, note: Neuropathy, words: [nerve damage]}
restless-legs: {lay: restless legs syndrome, note: Restless legs syndrome, words: [restless legs syndrome, restless legs]}
parkinsons: {lay: Parkinson's disease, note: Parkinson's disease, words: [Parkinson's disease, Parkinson's]}
mild-cognitive-impairment: {lay: mild cognitive impairment, note: Mild cognitive impairment, words: [mild cognitive impairment]}
dementia: {lay: dementia, note: Dementia, words: [dementia, Alzheimer's]}
delirium: {lay: delirium, note: Delirium, words: [delirium]}
giant-cell-arteritis: {lay: giant cell arteritis, note: Giant cell arteritis, words: [giant cell arteritis, temporal arteritis]}
pressure-sore: {lay: an early pressure sore, note: Early pressure injury, words: [early pressure sore, pressure sore, bedsore]}
panic-disorder: {lay: panic disorder, note: Panic disorder, words: [panic disorder]}
insomnia: {lay: insomnia, note: Insomnia, words: [insomnia]}
ptsd: {lay: PTSD, note: Post-traumatic stress disorder, words: [PTSD]}
adhd: {lay: ADHD, note: ADHD, words: [ADHD, attention deficit]}
alcohol-use-disorder: {lay: alcohol use disorder, note: Alcohol use disorder, words: [alcohol use disorder, alcoholism]}
postpartum-depression: {lay: postpartum depression, note: Postpartum depression, words: [postpartum depression], gender: female}
prediabetes: {lay: prediabetes, note: Prediabetes, words: [prediabetes]}
hyperthyroidism: {lay: an overactive thyroid, note: Hyperthyroidism, words: [overactive thyroid]}
iron-deficiency: {lay: iron deficiency anemia, note: Iron deficiency anemia, words: [iron deficiency anemia, anemia, anemic, iron deficiency]}
b12-deficiency: {lay: B12 deficiency, note: B12 deficiency, words: [B12 deficiency]}
obesity: {lay: obesity, note: Obesity, words: [obesity]}
hypoglycemia: {lay: low blood sugar, note: Hypoglycemia, words: [low blood sugar]}
acne: {lay: acne, note: Acne, words: [acne]}
contact-dermatitis: {lay: contact dermatitis, note: Contact dermatitis, words: [contact dermatitis, dermatitis]}
psoriasis: {lay: psoriasis, note: Psoriasis, words: [psoriasis]}
cellulitis: {lay: a skin infection, note: Skin infection, words: [skin infection, cellulitis]}
shingles: {lay: shingles, note: Herpes zoster, words: [shingles]}
hives: {lay: hives, note: Urticaria, words: [hives]}
ringworm: {lay: ringworm, note: Tinea corporis, words: [ringworm]}
athletes-foot: {lay: athlete's foot, note: Tinea pedis, words: [athlete's foot]}
nail-fungus: {lay: nail fungus, note: Onychomycosis, words: [nail fungus]}
wart: {lay: a wart, note: Wart, words: [wart]}
rosacea: {lay: rosacea, note: Rosacea, words: [rosacea]}
scabies: {lay: scabies, note: Scabies, words: [scabies]}
impetigo: {lay: impetigo, note: Impetigo, words: [impetigo]}
cold-sore: {lay: a cold sore, note: Herpes labialis, words: [cold sore]}
dandruff: {lay: dandruff, note: Dandruff, words: [dandruff, seborrheic dermatitis]}
ingrown-toenail: {lay: an ingrown toenail, note: Ingrown toenail, words: [ingrown toenail]}
lyme: {lay: Lyme disease, note: Lyme disease, words: [Lyme disease, Lyme]}
actinic-keratosis: {lay: a sun damage spot, note: Actinic keratosis, words: [sun damage spot]}
# Others, so that the checks notice them in a turn or a note.
stroke: {lay: a stroke, note: Stroke, words: [stroke]}
cancer: {lay: cancer, note: Cancer, words: [cancer]}
melanoma: {lay: melanoma, note: Melanoma, words: [melanoma]}
lymphoma: {lay: lymphoma, note: Lymphoma, words: [lymphoma]}
leukemia: {lay: leukemia, note: Leukemia, words: [leukemia]}
tumor: {lay: a tumor, note: Tumor, words: [tumor]}
meningitis: {lay: meningitis, note: Meningitis, words: [meningitis]}
sepsis: {lay: sepsis, note: Sepsis, words: [sepsis]}
tuberculosis: {lay: tuberculosis, note: Tuberculosis, words: [tuberculosis]}
hiv: {lay: HIV, note: HIV, words: [HIV]}
hepatitis: {lay: hepatitis, note: Hepatitis, words: [hepatitis]}
cirrhosis: {lay: cirrhosis, note: Cirrhosis, words: [cirrhosis]}
pancreatitis: {lay: pancreatitis, note: Pancreatitis, words: [pancreatitis]}
peptic-ulcer: {lay: peptic ulcer, note: Peptic ulcer, words: [peptic ulcer]}
crohns-disease: {lay: Crohn's disease, note: Crohn's disease, words: [Crohn's disease]}
ulcerative-colitis: {lay: ulcerative colitis, note: Ulcerative colitis, words: [ulcerative colitis]}
lupus: {lay: lupus, note: Lupus, words: [lupus]}
multiple-sclerosis: {lay: multiple sclerosis, note: Multiple sclerosis, words: [multiple sclerosis]}
epilepsy: {lay: epilepsy, note: Epilepsy, words: [epilepsy]}
schizophrenia: {lay: schizophrenia, note: Schizophrenia, words: [schizophrenia]}
bipolar-disorder: {lay: bipolar disorder, note: Bipolar disorder, words: [bipolar disorder]}
aneurysm: {lay: aneurysm, note: Aneurysm, words: [aneurysm]}
pericarditis: {lay: pericarditis, note: Pericarditis, words: [pericarditis]}
myocarditis: {lay: myocarditis, note: Myocarditis, words: [myocarditis]}
endocarditis: {lay: endocarditis, note: Endocarditis, words: [endocarditis]}
cardiomyopathy: {lay: cardiomyopathy, note: Cardiomyopathy, words: [cardiomyopathy]}
pneumothorax: {lay: pneumothorax, note: Pneumothorax, words: [pneumothorax]}
pleurisy: {lay: pleurisy, note: Pleurisy, words: [pleurisy]}
tonsillitis: {lay: tonsillitis, note: Tonsillitis, words: [tonsillitis]}
endometriosis: {lay: endometriosis, note: Endometriosis, words: [endometriosis]}
fibroids: {lay: fibroids, note: Fibroids, words: [fibroids]}
ovarian-cyst: {lay: ovarian cyst, note: Ovarian cyst, words: [ovarian cyst]}
ectopic-pregnancy: {lay: ectopic pregnancy, note: Ectopic pregnancy, words: [ectopic pregnancy]}
preeclampsia: {lay: preeclampsia, note: Preeclampsia, words: [preeclampsia]}
gonorrhea: {lay: gonorrhea, note: Gonorrhea, words: [gonorrhea]}
syphilis: {lay: syphilis, note: Syphilis, words: [syphilis]}
prostatitis: {lay: prostatitis, note: Prostatitis, words: [prostatitis]}
kidney-failure: {lay: kidney failure, note: Kidney failure, words: [kidney failure]}
herniated-disc: {lay: herniated disc, note: Herniated disc, words: [herniated disc]}
scoliosis: {lay: scoliosis, note: Scoliosis, words: [scoliosis]}
osteomyelitis: {lay: osteomyelitis, note: Osteomyelitis, words: [osteomyelitis]}
macular-degeneration: {lay: macular degeneration, note: Macular degeneration, words: [macular degeneration]}
malaria: {lay: malaria, note: Malaria, words: [malaria]}
measles: {lay: measles, note: Measles, words: [measles]}
whooping-cough: {lay: whooping cough, note: Whooping cough, words: [whooping cough]}
sarcoidosis: {lay: sarcoidosis, note: Sarcoidosis, words: [sarcoidosis]}
sickle-cell-disease: {lay: sickle cell disease, note: Sickle cell disease, words: [sickle cell disease]}
cholecystitis: {lay: cholecystitis, note: Cholecystitis, words: [cholecystitis]}
bowel-obstruction: {lay: bowel obstruction, note: Bowel obstruction, words: [bowel obstruction]}
anaphylaxis: {lay: anaphylaxis, note: Anaphylaxis, words: [anaphylaxis]}
