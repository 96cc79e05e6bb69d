- id: hypertension
  who: 32-78
  weight: 4
  chief: High blood pressure readings
  complaints: |
    My *blood pressure* was high at the drugstore.
    The dentist said my *blood pressure* was up.
    I've been getting high *blood pressure* numbers at home.
    I was told to get my high *blood pressure* reading looked at.
    A health fair found my *blood pressure* was too high.
  story: |
    What have the readings been since? | At home the top number's been around *150*. | Home systolic around 150
    How long has it been running high? | It's been high for about *two months*. | High for about two months
    How much salt do you eat? | I eat a lot of *salty* takeout. | Eats much salty takeout
    Have you ever been treated for it? | I've never been *treated* for it. | No previous treatment
  denies: chest-pain, headache, vision-change, breathlessness, ankle-swelling, snoring
  family: "father: *high blood pressure*"
  vitals: bp 146-158 over 90-98, pulse
  exam: |
    heart
    legs
  prescribe: amlodipine, 5 mg, once a day
  advice: |
    blood-test: your *kidneys* and salts
    limit: *salt*
    follow-up: 3-4 weeks
    Keep a *log* of your readings at *home*. | Keep a home log of readings
  asides: |
    question: Why treat it if I feel fine? | It does its damage quietly, over many years.
    worry: I hate the idea of pills for life. | If habits bring it down, we can try cutting back.
    why: This pill relaxes the blood vessels, and it can puff the ankles a bit.
- id: hypertension-follow-up
  name: Blood pressure follow-up
  diagnosis: hypertension
  who: 35-100
  weight: 8
  flags: admin
  chief: Blood pressure follow-up
  complaints: |
    I'm here for my *blood pressure* check.
    It's time for my regular *blood pressure* visit.
    I came to see how my *blood pressure* is doing.
    You asked me to come back about my *blood pressure*.
    I'm just following up on my *blood pressure*.
  story: |
    What are your readings at home? | At home it's about *125 over 75*. | Home readings about 125/75
    adherent
    tolerated
    How are you doing with salt? | I've cut way *back|down* on *salt*. | Has cut back on salt
  denies: chest-pain, dizziness, headache, breathlessness, ankle-swelling, cough
  history: hypertension
  takes: losartan, 50 mg / 100 mg, once a day
  exam: |
    heart
    legs
  assessment: Your high *blood pressure* is well *controlled|control*. | Hypertension, well controlled
  prescribe: "refill: losartan"
  advice: |
    blood-test: your *kidneys* and potassium
    follow-up: 4-6 months
    call-if: *dizziness* when you stand
  asides: |
    question: Since it's good, can I stop the pill? | It's good because of the pill, so let's stay the course.
    why: Steady numbers like these protect your heart and kidneys.
    worry: It jumps around from day to day. | That's normal, and it's the average that matters.
- id: hypertension-uncontrolled
  name: Blood pressure above goal
  diagnosis: hypertension
  who: 38-85
  weight: 3
  flags: admin, phone
  chief: Blood pressure still high
  complaints: |
    My *blood pressure* is still running high.
    Even with the pill, my *blood pressure* stays up.
    My *blood pressure* has been creeping up again.
    I keep getting high *blood pressure* readings despite my medicine.
    My home cuff says my *blood pressure* is still too high.
  story: |
    What numbers are you getting? | I'm getting around *150 over 90*. | Home readings around 150/90
    onset: 4-8 weeks
    adherent
    tolerated
  denies: chest-pain, vision-change, breathlessness, cough, snoring
  maybe: headache
  history: hypertension
  takes: lisinopril, 10 mg, once a day
  vitals: bp 146-158 over 88-96, pulse
  exam: |
    heart
    legs
  assessment: Your high *blood pressure* is still *above* our goal. | Hypertension, above goal
  prescribe: "increase: lisinopril, 20 mg, once a day"
  advice: |
    We'll check your *kidneys* and *potassium* in *two weeks*. | Check kidney function and potassium in two weeks
    emergency-if: *chest pain* / a severe *headache*
    limit: *salt*
    follow-up: 3-4 weeks
  asides: |
    worry: I feel like I'm doing something wrong. | You're not, it often takes a few adjustments.
    why: You were on a low dose, so there's room to go up.
    question: When should I measure it? | Morning and evening, after sitting for five minutes.
- id: ace-cough
  name: Cough from blood pressure medicine
  who: 38-88
  weight: 0.8
  flags: phone
  chief: Dry cough
  complaints: |
    I've got a *dry* *cough* that never lets up.
    There's a tickle that gives me a *dry* *cough* all day.
    I feel well, but I have this annoying *dry* *cough*.
    My *dry*, hacking *cough* is getting embarrassing.
    I've developed a nagging *dry* *cough*.
  story: |
    onset: 4-8 weeks
    after: starting my new pressure *pill*
    tried: cough *drops*
    steady
  denies: lip-swelling, fever, breathlessness, heartburn, weight-loss, wheeze
  history: hypertension
  takes: lisinopril, 10 mg / 20 mg, once a day
  never: copd, asthma
  vitals: bp, oxygen
  exam: |
    lungs
    throat
  assessment: The cough is most likely a *side effect* of the *lisinopril*. | Cough, likely a side effect of lisinopril
  prescribe: |
    stop: lisinopril
    losartan, 50 mg, once a day
  advice: |
    emergency-if: *swelling* of the lips or tongue
    blood-test: your *kidneys* and potassium
    follow-up: 3-4 weeks
  asides: |
    why: About one in ten people get a cough from that pill.
    question: How soon will it go? | Usually within a month of stopping.
    worry: Has it hurt my lungs? | No, it's a nuisance but it does no damage.
- id: high-cholesterol
  who: 48-75
  weight: 3
  flags: phone, admin
  chief: High cholesterol result
  complaints: |
    I got a message that my *cholesterol* is high.
    I'm here to go over my high *cholesterol* result.
    My labs showed high *cholesterol*, and I have questions.
    Apparently my *cholesterol* came back too high.
    The nurse called and said my *cholesterol* is way up.
  story: |
    What's your diet like? | I eat a lot of *red meat* and cheese. | Eats much red meat and cheese
    tried: eating more *oatmeal* / cutting out *fried* food
    Have you ever taken medicine for it? | I've never taken *medicine* for it. | No previous medicine for it
    Were you fasting for the test? | Yes, I *fasted* overnight for the test. | Fasted for the test
  denies: chest-pain, breathlessness, calf-pain, body-aches, jaundice
  family: "father: a *heart attack*"
  exam: |
    result: Your *LDL*, the bad cholesterol, is *192*. | LDL 192
    heart
  prescribe: atorvastatin, 40 mg, every night
  advice: |
    We'll *recheck|repeat* your levels in *two months*. | Recheck levels in two months
    call-if: bad *muscle* aches
    limit: *fatty* meats
  asides: |
    worry: I've heard bad things about those pills. | Most people feel nothing at all, and we can switch if you do.
    why: At this level, diet alone is unlikely to be enough.
    question: Can I still eat eggs? | Yes, in moderation.
- id: angina
  who: 50-82
  weight: 0.7
  chief: Chest discomfort on exertion
  complaints: |
    My *chest* gets tight when I *walk* uphill.
    I get a squeezing in my *chest* when I *walk* fast.
    When I *walk* far, there's a weight on my *chest*.
    I have to stop when I *walk* because my *chest* aches.
    A brisk *walk* gives me pressure in my *chest*.
  story: |
    onset: 2-4 months
    better: *resting*
    lasts: 3-5 minutes
    Does it ever come when you're sitting still? | It never happens at *rest*. | No symptoms at rest
    steady
  has: breathlessness
  denies: fainting, palpitations, ankle-swelling, black-stools
  never: coronary-disease, atrial-fibrillation
  vitals: bp 128-142 over 76-86, pulse 72-88
  exam: |
    normal-ecg
    heart
    lungs
  assessment: suspected
  prescribe: |
    nitroglycerin, 0.4 mg, under the tongue as needed
    aspirin, 81 mg, once a day
  advice: |
    Call *911* if it lasts over *five minutes* or comes at rest. | Call 911 if over five minutes or at rest
    refer: a *cardiologist|heart doctor* this week
    order: a *stress test*
    limit: heavy *exertion*
  asides: |
    why: The heart muscle may be running short of blood when it works hard.
    worry: Am I about to drop dead? | The pattern's been stable, and we're acting on it now.
    question: Should I sit down to use that little pill? | Yes, it can make you lightheaded.
- id: heart-attack
  who: 45-90
  weight: 0.25
  flags: urgent
  chief: Chest pain
  complaints: |
    I've got a crushing *pain* in my *chest*.
    There's a heavy *pain* in my *chest*, like someone's sitting on it.
    My *chest* is in real *pain* and I feel awful.
    I thought it was gas, but this *chest* *pain* is bad.
    I'm having *chest* *pain* right now.
  story: |
    onset: 40-50 minutes
    Does it spread anywhere? | It goes down my *left* *arm*. | Radiates to left arm
    severity: 7-9
    What were you doing when it began? | I was just *sitting* there when it began. | Began while sitting
  has: sweating, breathlessness, nausea
  denies: back-pain, fainting, black-stools
  never: anticoagulant, antiplatelet
  vitals: bp 142-164 over 86-96, pulse 92-108, oxygen 94-97
  exam: |
    normal-ecg: Your *EKG|tracing* shows the heart is short of *blood*. | EKG shows ischemia
    look: You look *pale* and *sweaty*. | Pale and sweaty
  assessment: suspected
  prescribe: aspirin, 324 mg, chewed just once
  advice: |
    We're calling *911* for an *ambulance* right now. | 911 called for ambulance
    Stay *seated|sitting* and keep as still as you can. | Stay seated and still
  asides: |
    why: An artery to your heart may be blocked, and they can open it.
    question: Can't someone just drive me? | No, the crew can treat you on the way.
    worry: I'm really scared. | I know, and I'm staying right here with you.
- id: extra-beats
  who: 22-60
  weight: 1.2
  chief: Palpitations
  complaints: |
    My *heart* keeps *skipping|fluttering* a beat.
    I get this *fluttering|skipping* in my *heart*.
    My *heart* *skips|flutters* and then gives a big thump.
    When I lie down I feel my *heart* *skipping|fluttering*.
    My *heart* does a little *flutter|skip* now and then.
  story: |
    onset: 3-6 weeks
    lasts: 2-3 seconds
    How much caffeine do you have? | I drink about *five cups* of *coffee* a day. | About five cups of coffee a day
    Does it happen when you exert yourself? | It never happens with *exercise*. | No symptoms with exercise
  maybe: poor-sleep
  denies: fainting, chest-pain, breathlessness, dizziness, weight-loss
  family: Has any relative died suddenly when young? | There's been no *sudden death* in my family. | No sudden death in the family
  never: inactive
  exam: |
    normal-ecg
    heart
    neck
  assessment: These sound like harmless *extra* *heartbeats|beats*. | Likely benign premature beats
  advice: |
    limit: *caffeine|coffee*
    blood-test: your *thyroid* and salts
    emergency-if: *fainting* / *chest pain*
    order: a heart *monitor* to wear
  asides: |
    why: One beat comes early, and the next one feels like a thump.
    worry: It feels like my heart's going to stop. | It's unsettling, but it picks right back up.
    question: Can I keep exercising? | Yes, as long as you feel well doing it.
- id: atrial-fibrillation
  who: 75-92
  weight: 1.2
  chief: Irregular heartbeat
  complaints: |
    My *heartbeat|heart|pulse* feels all over the place.
    My watch keeps saying my *pulse|heart|heartbeat* is irregular.
    My *heart|heartbeat|pulse* is flopping around unevenly.
    I can feel my *heart|heartbeat|pulse* beating out of rhythm.
    My *pulse|heart|heartbeat* seems fast and uneven.
  story: |
    onset: 2-3 weeks
    worse: climbing *stairs*
    first-time
    Have you ever had serious bleeding? | I've never had any serious *bleeding*. | No history of serious bleeding
  has: fatigue
  denies: chest-pain, fainting, slurred-speech, ankle-swelling, black-stools
  never: kidney-disease
  vitals: pulse 98-110, bp 122-138 over 72-84
  exam: |
    heart: Your heart *rhythm* is *irregular*. | Heart rhythm irregular
    normal-ecg: The *EKG|tracing* shows the top chambers *quivering*. | EKG shows fibrillating atria
    lungs
  prescribe: |
    apixaban, 5 mg, twice a day
    metoprolol, 25 mg, twice a day
  advice: |
    emergency-if: a drooping *face* / *bleeding* that keeps going
    refer: a *cardiologist|heart doctor*
    blood-test: your *thyroid* and kidneys
    order: a heart *ultrasound|echo*
  asides: |
    why: One pill slows the heart, and the other keeps clots from forming.
    worry: Blood thinners frighten me. | There's some risk, but for you the protection is much greater.
    question: Will it go back to normal? | It may, and the specialist has ways to help it along.
- id: heart-failure
  name: Heart failure with fluid gain
  who: 62-98
  weight: 1.5
  chief: Leg swelling
  complaints: |
    My *legs|ankles* have *swollen|swelling* up again.
    My *ankles|legs* are so *swollen|swelling* my shoes are tight.
    The *swelling|swollen* in my *legs|ankles* is back.
    My socks leave deep dents in my *swollen|swelling* *ankles|legs*.
    I'm holding water, and my *legs|ankles* are *swollen|swelling*.
  story: |
    onset: 6-10 days
    Have you been weighing yourself? | I'm up *five pounds* on my scale. | Up five pounds at home
    after: some *salty* meals
    adherent
  has: breathlessness, orthopnea, fatigue
  denies: chest-pain, fainting, fever, calf-pain
  history: heart-failure
  takes: |
    furosemide, 20 mg, every morning
    carvedilol
    losartan, 50 mg, once a day
  vitals: bp, oxygen 94-96, pulse
  exam: |
    legs: There's *swelling* halfway up *both* shins. | Swelling halfway up both shins
    lungs: I hear a few *crackles* at the bottom of the lungs. | A few basal crackles
  assessment: Your *heart failure* is making you hold extra *fluid*. | Heart failure with fluid overload
  prescribe: "increase: furosemide, 40 mg, every morning"
  advice: |
    emergency-if: trouble *breathing* at rest
    *Weigh* yourself every *morning* and write it down. | Weigh every morning and record
    blood-test: your *kidneys* and potassium
    follow-up: 3-5 days
  asides: |
    why: Salt makes you hold water, and the heart has trouble moving the extra.
    worry: I dread going back to the hospital. | Catching it now is how we keep you home.
    question: Will I be in the bathroom all day? | Mostly for the first six hours after the pill.
- id: dvt
  who: 30-88
  weight: 0.4
  flags: urgent
  chief: Swollen calf
  complaints: |
    My *{side}* *calf* is swollen and sore.
    My *{side}* *calf* has puffed up and feels tight.
    One leg's bigger, my *{side}* *calf* is all swollen.
    My swollen *{side}* *calf* aches like a cramp.
    My *{side}* *calf* is warm and swollen.
  story: |
    onset: 2-4 days
    after: a long *car* trip / a week sick in *bed*
    no-injury
    worse: *standing*
  denies: breathlessness, chest-pain, coughing-blood, fever, fainting
  never: anticoagulant
  vitals: pulse, oxygen, bp
  exam: |
    legs: The *{side}* calf is *two inches* bigger around. | {side} calf two inches larger
    feel: It's *tender* deep in the *calf*. | Deep calf tenderness
    lungs
  assessment: suspected
  advice: |
    You need an *ultrasound* of that leg at the hospital *today*. | Leg ultrasound at the hospital today
    Call *911* if you get short of *breath*. | Call 911 for shortness of breath
    Please don't *rub|massage* the leg. | No rubbing the leg
  asides: |
    why: Blood can pool when the legs stay still for a long time.
    question: What happens if they find one? | You'd start a blood thinner straight away.
    worry: Could it travel somewhere? | It could, and that's why we check today.
- id: varicose-veins
  who: 35-80
  flags: mild
  chief: Leg veins
  complaints: |
    The *veins* in my *legs* are bulging and they ache.
    I've got ropey *veins* on both *legs*.
    My *legs* feel heavy, and the *veins* stick out.
    These lumpy *veins* on my *legs* are bothering me.
    The *veins* on my *legs* throb by evening.
  story: |
    onset: 2-5 years
    worse: long *standing*
    better: putting my *feet* up
    Have they ever bled? | They've never *bled|bleed* on me. | No bleeding from the veins
  maybe: ankle-swelling, itching
  denies: breathlessness, chest-pain, fever, numbness
  exam: |
    legs: There are soft, twisted *veins* on *both* calves. | Soft twisted veins on both calves
    feel: The *pulses* in your feet are *strong*. | Strong foot pulses
  advice: |
    try: compression *stockings|socks*
    call-if: a hard, *red* vein / a *sore* on the ankle
    persists: three months
  asides: |
    why: Little valves in the veins get leaky, so blood pools.
    question: Did crossing my legs cause it? | No, that's a myth.
    worry: Are they dangerous? | Rarely, they're mostly a comfort problem.
- id: peripheral-artery-disease
  who: 55-85
  weight: 0.6
  chief: Calf pain on walking
  complaints: |
    My *{side}* *calf* cramps when I *walk*.
    I *walk* a bit and my *{side}* *calf* seizes up.
    My *{side}* *calf* aches every time I *walk* any distance.
    I have to stop when I *walk* because my *{side}* *calf* hurts.
    A short *walk* makes my *{side}* *calf* burn.
  story: |
    onset: 4-9 months
    How far can you go? | It starts after about *two blocks*. | Starts after about two blocks
    better: *standing* still
    Any sores on your feet? | I don't have any *sores* on my feet. | No foot sores
  denies: night-pain, chest-pain, back-pain, numbness, black-stools
  social: smoker
  exam: |
    feel: The *pulse* in your *{side}* foot is *faint*. | Faint {side} foot pulse
    test: The *pressure* at that *ankle* is lower than in your arm. | Ankle pressure lower than arm pressure
  prescribe: |
    atorvastatin, 40 mg, every night
    aspirin, 81 mg, once a day | clopidogrel, 75 mg, once a day
  advice: |
    Quitting *smoking* is the best thing you can do for this. | Advised to quit smoking
    emergency-if: a cold, *pale* foot
    refer: a supervised *walking* program
    follow-up: 6-8 weeks
  asides: |
    why: The muscle cramps because it's running short of blood.
    worry: Could I lose my leg? | That's rare, especially if you quit smoking.
    question: Isn't walking bad if it hurts? | No, it actually trains the circulation.
- id: vasovagal-syncope
  who: 18-40
  weight: 0.7
  chief: Fainting
  complaints: |
    I *fainted|passed out|blacked out* the other day.
    I *passed out|fainted|blacked out* in front of everybody.
    I *blacked out|fainted|passed out* and woke up on the floor.
    My friends made me come because I *fainted|passed out|blacked out*.
    I *passed out|fainted|blacked out*, and I want to know why.
  story: |
    What were you doing at the time? | I'd been *standing* a long time in a *hot* room. | Occurred after long standing in a hot room
    Did you get any warning? | I felt *warm* and things went *gray* first. | Warmth and graying vision beforehand
    How long were you out? | They say I was out for *twenty seconds*. | Unconscious for twenty seconds
    Did you hit your head? | I didn't *hit* my *head*. | No head strike
  denies: chest-pain, palpitations, seizure, confusion, breathlessness, black-stools
  family: Has any relative died suddenly when young? | There's been no *sudden death* in my family. | No sudden death in the family
  exam: |
    normal-ecg
    heart
    strength
  advice: |
    If you feel it coming, *lie down* with your legs up. | Lie down with legs up at warning signs
    emergency-if: fainting during *exercise*
    fluids
  asides: |
    why: Your blood pressure dipped for a moment, and lying flat fixed it.
    worry: I thought it was my heart. | Your story and your tracing are both reassuring.
    question: Will it happen again? | It might, but now you know the warning signs.
- id: raynaud
  who: 18-38
  weight: 0.4
  flags: phone, mild
  chief: Color change in fingers
  complaints: |
    My *fingers* turn *white* in the cold.
    My *fingers* go *white* and then blue.
    Holding a cold drink makes my *fingers* go *white*.
    My *fingers* get dead *white* when I'm chilly.
    The tips of my *fingers* keep turning *white*.
  story: |
    onset: 2-3 years
    lasts: 10-20 minutes
    better: warm *water*
    Is it one hand or both? | It's *both* hands the same. | Both hands equally
  has: tingling
  denies: joint-swelling, rash, swallowing-trouble, weight-loss
  exam: |
    look: The skin on your *fingertips* looks *healthy*. | Fingertip skin healthy
    feel: The *pulses* at both wrists are *strong*. | Strong wrist pulses
  advice: |
    try: *mittens* and warm layers
    call-if: *sores* on your fingertips
    limit: *caffeine*
  asides: |
    why: The small vessels overreact to cold and clamp shut.
    worry: Could I lose a finger? | Not with this mild kind.
    question: Is there medicine for it? | There is, if keeping warm isn't enough.
