# Symptoms. `lay` completes "Have you had ...?", `words` are other ways to name it, `implies` is
# another symptom that it cannot be without, and one of `details` may follow when it is present.
# A typed reason that states an `urgent` one and matches no case is sent on to the hospital.
fever:
  lay: a fever
  note: fever
  words: [fever, feverish, fevers, febrile]
  details: |
    When is the fever worst? | The fever's worst in the *evening*. | Fever worst in the evening
    Is the fever there all the time? | The fever *comes and goes|on and off*. | Intermittent fever
chills: {lay: chills, note: chills, words: [chills, shivers, shivering, rigors]}
night-sweats: {lay: night sweats, note: night sweats, words: [night sweats, sweating at night]}
sweating: {lay: sweating, note: sweating, words: [sweating, sweaty, clammy]}
fatigue:
  lay: tiredness
  note: fatigue
  words: [tiredness, tired, exhausted, worn out, wiped out]
  details: |
    When are you most tired? | I'm most tired in the *afternoon*. | Fatigue worst in the afternoon
    Are you needing to lie down? | I get so tired I need a *nap* most days. | Naps most days for fatigue
weight-loss:
  lay: weight loss
  note: weight loss
  words: [weight loss, lost weight, losing weight]
  details: |
    How much weight have you lost? | I've lost about *eight pounds*. | Lost about eight pounds
    How much are you down? | I'm down about *twelve pounds*. | Lost about twelve pounds
weight-gain:
  lay: weight gain
  note: weight gain
  words: [weight gain, gained weight, gaining weight, put on weight]
  details: |
    How much have you gained? | I've gained about *six pounds*. | Gained about six pounds
poor-appetite:
  lay: loss of appetite
  note: loss of appetite
  words: [loss of appetite, poor appetite, lost my appetite]
  details: |
    How much are you eating? | I'm eating about *half* of what I used to. | Eating about half of usual
body-aches:
  lay: body aches
  note: body aches
  words: [body aches, achy, muscle aches, myalgia, aching all over]
  details: |
    Where do you ache the most? | The aches are worst in my *legs*. | Aches worst in the legs
    Where are the aches worst? | I ache most across my *shoulders*. | Aches worst in the shoulders
swollen-glands: {lay: swollen glands, note: swollen glands, words: [swollen glands, swollen lymph nodes]}
headache:
  lay: a headache
  note: headache
  words: [headache, headaches, head hurts]
  details: |
    Where do you feel the headache? | The headache's across my *forehead*. | Frontal headache
    What's the headache like? | The headache is a *dull* sort of ache. | Dull headache
dizziness:
  lay: dizziness
  note: dizziness
  words: [dizziness, dizzy, lightheaded, lightheadedness, woozy]
  details: |
    When do you get dizzy? | I get dizzy when I *stand* up fast. | Dizzy on standing quickly
fainting: {lay: fainting spells, note: syncope, words: [fainting spells, fainted, fainting, passed out, blacked out]}
confusion: {lay: confusion, note: confusion, words: [confusion, confused, disoriented]}
numbness: {lay: numbness, note: numbness, words: [numbness, numb]}
tingling:
  lay: tingling
  note: tingling
  words: [tingling, pins and needles, tingly, paresthesia]
  details: |
    Is the tingling always there? | The tingling *comes and goes|on and off*. | Intermittent tingling
weakness: {lay: weakness, note: weakness, words: [weakness, weak]}
slurred-speech: {lay: slurred speech, note: slurred speech, words: [slurred speech, slurring, slurred], urgent: true}
tremor: {lay: shaking, note: tremor, words: [shaking, shaky, trembling]}
seizure: {lay: a seizure, note: seizure, words: [seizure, seizures, convulsions], urgent: true}
falls: {lay: falls, note: falls, words: [falls, fallen, falling down]}
unsteadiness: {lay: trouble with balance, note: unsteadiness, words: [trouble with balance, unsteady, off balance, wobbly]}
forgetting: {lay: memory trouble, note: memory trouble, words: [memory trouble, forgetful, forgetting, memory loss, memory problems]}
stiff-neck: {lay: a stiff neck, note: neck stiffness, words: [stiff neck, neck is stiff]}
light-sensitivity: {lay: sensitivity to light, note: photophobia, words: [sensitivity to light, light sensitivity, sensitive to light]}
vision-change: {lay: changes in vision, note: vision changes, words: [changes in vision, blurry, blurred vision, vision loss, blurry vision]}
double-vision: {lay: double vision, note: double vision, words: [double vision, seeing double, diplopia]}
eye-pain: {lay: eye pain, note: eye pain, words: [eye pain, eye hurts]}
itchy-eyes: {lay: itchy eyes, note: itchy eyes, words: [itchy eyes, eyes itch]}
watery-eyes: {lay: watery eyes, note: watery eyes, words: [watery eyes, eyes water]}
ear-pain: {lay: ear pain, note: ear pain, words: [ear pain, earache, ear hurts, otalgia]}
ear-discharge: {lay: ear drainage, note: ear drainage, words: [ear drainage, ear discharge]}
hearing-trouble: {lay: trouble hearing, note: trouble hearing, words: [trouble hearing, muffled, hard of hearing]}
ringing: {lay: ringing in the ears, note: ringing in the ears, words: [ringing in the ears, ringing]}
runny-nose: {lay: a runny nose, note: runny nose, words: [runny nose, rhinorrhea, nose is running]}
congestion:
  lay: a stuffy nose
  note: nasal congestion
  words: [stuffy nose, congested, congestion, stuffed up, blocked nose]
  details: |
    When is your nose most stuffy? | My nose is stuffiest in the *morning*. | Nose stuffiest in the morning
sneezing: {lay: sneezing, note: sneezing, words: [sneezing, sneeze]}
sore-throat:
  lay: a sore throat
  note: sore throat
  words: [sore throat, throat hurts, throat is sore, throat pain]
  details: |
    When is your throat worst? | My sore throat's worst in the *morning*. | Sore throat worst in the morning
hoarseness: {lay: a hoarse voice, note: hoarseness, words: [hoarse voice, hoarse, raspy]}
swallowing-trouble: {lay: trouble swallowing, note: dysphagia, words: [trouble swallowing, difficulty swallowing, food sticking]}
drooling: {lay: drooling, note: drooling, words: [drooling, drool]}
lip-swelling: {lay: lip or tongue swelling, note: lip or tongue swelling, words: [lip or tongue swelling, tongue swelling, lip swelling, swollen lips], urgent: true}
smell-loss: {lay: loss of smell, note: loss of smell, words: [loss of smell, anosmia, lost my smell]}
jaw-pain: {lay: jaw pain, note: jaw pain, words: [jaw pain, jaw hurts, jaw aches]}
snoring: {lay: snoring, note: snoring, words: [snoring, snore]}
cough:
  lay: a cough
  note: cough
  words: [cough, coughing]
  details: |
    When do you cough the most? | The cough's worst at *night*. | Cough worst at night
    Does the cough come in fits? | The cough comes in *fits|bouts*, then settles. | Cough in fits
phlegm: {lay: phlegm, note: sputum, words: [phlegm, mucus], implies: cough}
coughing-blood: {lay: bloody phlegm, note: hemoptysis, words: [bloody phlegm, coughing up blood, coughed up blood], implies: cough, urgent: true}
wheeze:
  lay: wheezing
  note: wheezing
  words: [wheezing, wheeze, wheezy]
  details: |
    When do you hear the wheeze? | I wheeze most when I'm in *bed*. | Wheeze mostly in bed
breathlessness:
  lay: shortness of breath
  note: shortness of breath
  words: [shortness of breath, short of breath, out of breath, winded, breathless, dyspnea, trouble breathing]
  details: |
    When do you get short of breath? | I get short of breath on the *stairs*. | Short of breath on stairs
    What makes you short of breath? | I get winded when I *walk* fast. | Short of breath on walking fast
orthopnea: {lay: trouble lying flat, note: trouble lying flat, words: [trouble lying flat, orthopnea]}
chest-pain: {lay: chest pain, note: chest pain, words: [chest pain, chest hurts, pain in my chest, chest pressure], urgent: true}
chest-tightness: {lay: chest tightness, note: chest tightness, words: [chest tightness, tight chest, chest feels tight]}
palpitations: {lay: a racing heart, note: palpitations, words: [racing heart, heart racing, heart races, fluttering, heart pounding]}
ankle-swelling: {lay: ankle swelling, note: ankle swelling, words: [ankle swelling, swollen ankles, ankles swell, edema]}
calf-pain: {lay: calf pain, note: calf pain, words: [calf pain, calf hurts]}
nausea:
  lay: nausea
  note: nausea
  words: [nausea, nauseous, nauseated, queasy, sick to my stomach]
  details: |
    When is the nausea worst? | The nausea's worst after I *eat|meals*. | Nausea worst after eating
    Is the nausea steady? | The nausea comes in *waves*. | Nausea in waves
vomiting:
  lay: vomiting
  note: vomiting
  words: [vomiting, throwing up, threw up, thrown up, vomit]
  details: |
    How many times have you thrown up? | I've thrown up *twice|two times* so far. | Vomited twice
diarrhea: {lay: diarrhea, note: diarrhea, words: [diarrhea, loose stools, watery stools]}
constipated: {lay: hard stools, note: hard stools, words: [hard stools, constipated]}
belly-pain: {lay: belly pain, note: abdominal pain, words: [belly pain, stomach pain, stomach hurts, stomachache, belly hurts, stomach cramps]}
bloating:
  lay: bloating
  note: bloating
  words: [bloating, bloated, gassy]
  details: |
    When do you feel bloated? | I'm most bloated after *dinner*. | Bloating worst after dinner
heartburn: {lay: heartburn, note: heartburn, words: [heartburn, indigestion]}
blood-in-stool: {lay: blood in the stool, note: blood in the stool, words: [blood in the stool, bloody stool, rectal bleeding, blood in my stool]}
black-stools: {lay: black stools, note: black stools, words: [black stools, melena, tarry stools], urgent: true}
jaundice: {lay: yellowing of the skin, note: jaundice, words: [yellowing of the skin, yellow skin, yellowing]}
dysuria: {lay: burning with urination, note: dysuria, words: [burning with urination, burns when I pee, burning when I pee, painful urination]}
frequency: {lay: frequent urination, note: urinary frequency, words: [frequent urination, peeing a lot, peeing more]}
urgency: {lay: sudden urges to pee, note: urinary urgency, words: [sudden urges to pee, sudden urges]}
nocturia:
  lay: nighttime bathroom trips
  note: nocturia
  words: [nighttime bathroom trips, peeing at night, bathroom trips]
  details: |
    How often do you get up to pee? | I get up to pee *three times* a night. | Nocturia three times a night
blood-in-urine: {lay: blood in the urine, note: hematuria, words: [blood in the urine, blood in my urine, bloody urine]}
flank-pain: {lay: pain over the kidneys, note: flank pain, words: [pain over the kidneys, kidney pain]}
incontinence: {lay: loss of bladder control, note: loss of bladder control, words: [loss of bladder control, bladder control, leaking urine]}
groin-numbness: {lay: numbness in the groin, note: saddle numbness, words: [numbness in the groin, groin numbness], implies: numbness, urgent: true}
vaginal-discharge: {lay: vaginal discharge, note: vaginal discharge, words: [vaginal discharge], gender: female}
vaginal-bleeding: {lay: unusual vaginal bleeding, note: unusual vaginal bleeding, words: [unusual vaginal bleeding, vaginal bleeding, spotting], gender: female}
pelvic-pain: {lay: pelvic pain, note: pelvic pain, words: [pelvic pain, pelvic cramps]}
breast-tenderness: {lay: sore breasts, note: breast tenderness, words: [sore breasts, tender breasts]}
nipple-discharge: {lay: nipple discharge, note: nipple discharge, words: [nipple discharge]}
hot-flashes: {lay: hot flashes, note: hot flashes, words: [hot flashes, hot flushes], gender: female}
thirst: {lay: extra thirst, note: increased thirst, words: [extra thirst, thirsty, thirst]}
feeling-cold: {lay: trouble staying warm, note: cold intolerance, words: [trouble staying warm, always cold]}
heat-intolerance: {lay: trouble with the heat, note: heat intolerance, words: [trouble with the heat, always hot]}
back-pain: {lay: back pain, note: back pain, words: [back pain, back hurts, backache]}
neck-pain: {lay: neck pain, note: neck pain, words: [neck pain, neck hurts]}
joint-pain: {lay: joint pain, note: joint pain, words: [joint pain, joints hurt, joints ache, arthralgia]}
joint-swelling: {lay: joint swelling, note: joint swelling, words: [joint swelling, swollen joints]}
stiffness:
  lay: morning stiffness
  note: morning stiffness
  words: [morning stiffness, stiff in the morning]
  details: |
    What helps the stiffness? | A hot *shower* helps the stiffness. | Stiffness eased by a hot shower
locking: {lay: joint locking, note: joint locking, words: [joint locking, locking, locks up]}
night-pain: {lay: pain at night, note: night pain, words: [pain at night, hurts at night]}
bruising: {lay: bruising, note: bruising, words: [bruising, bruise, bruised]}
rash: {lay: a rash, note: rash, words: [rash, rashes]}
itching:
  lay: itching
  note: itching
  words: [itching, itchy, itch, pruritus]
  details: |
    When does it itch the most? | The itching's worst at *night*. | Itch worst at night
dry-skin: {lay: dry skin, note: dry skin, words: [dry skin, skin is dry]}
pus: {lay: pus, note: pus, words: [pus, oozing]}
hair-loss: {lay: hair loss, note: hair loss, words: [hair loss, losing hair, hair is falling out]}
poor-sleep:
  lay: trouble sleeping
  note: trouble sleeping
  words: [trouble sleeping, poor sleep, sleeping badly]
  details: |
    How much sleep are you getting? | I sleep about *five hours* a night. | Sleeps about five hours a night
    How often do you wake up? | I wake up about *three times* a night. | Wakes about three times a night
sleepiness: {lay: daytime sleepiness, note: daytime sleepiness, words: [daytime sleepiness, sleepy, drowsy, nodding off]}
low-mood: {lay: low mood, note: low mood, words: [low mood, feeling down, feel down, sad, depressed]}
loss-of-interest: {lay: loss of interest, note: loss of interest, words: [loss of interest, lost interest, anhedonia]}
worrying: {lay: constant worry, note: constant worry, words: [constant worry, anxious, on edge]}
irritability: {lay: a short temper, note: irritability, words: [short temper, irritable]}
poor-focus: {lay: trouble focusing, note: poor concentration, words: [trouble focusing, trouble concentrating]}
self-harm: {lay: thoughts of suicide, note: suicidal thoughts, words: [thoughts of suicide, suicidal, suicide, hurting myself, self-harm], urgent: true}
hallucinations: {lay: hallucinations, note: hallucinations, words: [hallucinations, hearing voices, seeing things]}
mania: {lay: spells of extreme energy, note: spells of extreme energy, words: [spells of extreme energy, manic, extreme energy]}
