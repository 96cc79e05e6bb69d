- id: annual-physical
  name: Annual physical
  who: 18-64
  weight: 8
  flags: admin
  chief: Routine physical
  complaints: |
    I'm here for my yearly *physical|checkup*.
    I'm just due for a *checkup|physical*.
    It's been a while, so I booked a *physical|checkup*.
    My family nagged me into a *checkup|physical*.
    I feel fine, I just want a general *checkup|physical*.
    I figured it was time for a routine *physical|checkup*.
  story: |
    How's your diet? | I *cook* at *home* most nights. | Cooks at home most nights
    How much do you sleep? | I sleep about *seven hours* a night. | Sleeps about seven hours
    When was your last tetanus shot? | My last *tetanus* shot was over *ten years* ago. | Last tetanus shot over ten years ago
    Do you see a dentist? | I see the *dentist* *twice a year*. | Sees dentist twice a year
  denies: chest-pain, low-mood, breathlessness, blood-in-stool, weight-loss
  exam: |
    heart
    lungs
    belly
  assessment: Your *checkup|exam* today is *normal*. | Normal checkup
  advice: |
    We'll give you a *tetanus* *booster|shot* today. | Tetanus booster today
    blood-test: *cholesterol* and *sugar*
    follow-up: twelve months
  asides: |
    question: Should I be taking vitamins? | With a varied diet, most people don't need them.
    question: Do I need to fast for the labs? | No, not for these.
    why: Sleep, movement and food do more than anything I can prescribe.
- id: cervical-screening
  name: Pap test
  who: women 25-64
  weight: 3
  flags: admin
  chief: Pap test
  complaints: |
    I'm here for my *Pap* test.
    I got a reminder that my *Pap* is due.
    I'm overdue for a *Pap* smear.
    I've been putting off my *Pap*, but here I am.
    It's time for my routine *Pap* smear.
  story: |
    When was your last one? | My last one was *four years* ago. | Last Pap four years ago
    Have you ever had an abnormal result? | I've never had an *abnormal* result. | No abnormal results
    Any new partners? | I haven't had any *new partners*. | No new partners
    Any pain with sex? | I have no *pain* with *sex*. | No pain with sex
  denies: vaginal-bleeding, vaginal-discharge, pelvic-pain, nipple-discharge
  exam: |
    private: Your *cervix* looks *healthy|normal*. | Cervix appears healthy
    belly
  assessment: This was a *normal* screening *exam*. | Normal screening exam
  advice: |
    The *results* should be back in *two weeks*. | Results in two weeks
    A little *spotting* today is normal. | Light spotting today is normal
    call-if: heavy *bleeding*
  asides: |
    worry: I always find this uncomfortable. | Lots of people find it uncomfortable, and you can stop me any time.
    why: It finds cell changes years before they could cause trouble.
    question: Don't I need one every year? | No, every three to five years is enough.
- id: colon-screening
  name: Colon screening discussion
  who: 45-74
  weight: 1.5
  flags: admin, phone
  chief: Colon screening
  complaints: |
    I got a letter about *colon* *screening*.
    I guess I'm due for *colon* *screening*.
    I want to know my options for *colon* *screening*.
    A friend talked me into asking about *colon* *screening*.
    I've been dodging *colon* *screening* long enough.
  story: |
    Have you been screened before? | I've never been *screened* for it. | No previous screening
    Any change in your bowel habits? | My *bowels* are as *regular* as ever. | Bowels regular
    Which test appeals to you? | I'd prefer a test I can do at *home*. | Prefers a home test
    What's held you back? | I dread the *prep* for a colonoscopy. | Dreads colonoscopy prep
  denies: blood-in-stool, weight-loss, belly-pain, black-stools
  family: Any bowel cancer in the family? | There's no bowel *cancer* in my family. | No bowel cancer in the family
  exam: |
    belly
    looks-well
  assessment: You're at *average* *risk* and due for screening. | Average risk, screening due
  advice: |
    order: a home *stool* test
    If it's positive, you'll need a *colonoscopy*. | Colonoscopy if positive
    *Repeat* the stool test every *year*. | Repeat stool test yearly
  asides: |
    why: The best test is the one that actually gets done.
    question: Do I change my diet first? | No, not for this kind.
    worry: I'm scared of what it might find. | Most are normal, and things found early are very treatable.
- id: pre-op
  name: Check before surgery
  who: 35-80
  weight: 1.5
  flags: admin
  vary: {operation: "knee, shoulder, sinus, foot"}
  chief: Check before surgery
  complaints: |
    I need to be cleared for {operation} *surgery*.
    My surgeon wants a checkup before my {operation} *surgery*.
    I've got {operation} *surgery* coming up and need a form signed.
    I'm here for the exam before my {operation} *surgery*.
    They need your okay for my {operation} *surgery*.
  story: |
    When is it scheduled? | The surgery's set for *three weeks* from now. | Surgery in three weeks
    Any trouble with anesthesia before? | I've never had *trouble* with *anesthesia*. | No past anesthesia problems
    Can you climb stairs? | I can climb *two flights* without stopping. | Climbs two flights without stopping
    Do you bleed easily? | I don't *bleed* easily at all. | No easy bleeding
  denies: chest-pain, breathlessness, palpitations, fainting, fever
  never: coronary-disease, anticoagulant, diabetes, copd, kidney-disease
  exam: |
    heart
    lungs
  assessment: You're at *low risk* for this *surgery*. | Low risk for the surgery
  advice: |
    I'll send my *note* to your *surgeon* today. | Note to surgeon today
    Follow their instructions about *fasting* the night before. | Follow fasting instructions
    call-if: a *fever* before the surgery
  asides: |
    worry: I'm nervous about being put under. | It's very safe for someone in your shape.
    why: Managing stairs tells me your heart can handle it.
    question: Will I need a ride home? | Yes, so line that up now.
- id: work-physical
  name: Physical for a job
  who: 18-60 working
  weight: 1.2
  flags: admin
  chief: Physical for work
  complaints: |
    I need a *physical* for my new *job|work*.
    My *work|job* wants a *physical* form filled out.
    I have to get a *physical* before I start the *job|work*.
    Human resources sent me for a *work|job* *physical*.
    I brought a *physical* form from my *job|work*.
  story: |
    When is the form due? | They need it by next *Monday*. | Form due next Monday
    Does it involve lifting? | I'll have to *lift* up to *thirty pounds*. | Must lift up to thirty pounds
    Ever been hurt on the job? | I've never had a work *injury*. | No work injuries
    Are your shots up to date? | My *shots|vaccines* are all *up to date*. | Shots up to date
  denies: back-pain, seizure, fainting, chest-pain, vision-change
  exam: |
    test: Your *vision* is *20/20*. | Vision 20/20
    heart
    strength
  assessment: You're *fit* for the *job|work*. | Fit for the job
  advice: |
    I'll *sign* the *form* before you leave. | Form to be signed today
    try: lifting with your *legs*
    follow-up: twelve months
  asides: |
    question: Will they see my whole chart? | No, only what's on this form.
    worry: I was afraid I'd fail somehow. | There's nothing here to hold you back.
    why: The form only asks whether you can do the work safely.
- id: return-to-work
  name: Note to return to work
  who: 18-66 working
  flags: admin, phone
  chief: Note for work
  complaints: |
    I need a *note* to go back to *work*.
    My boss wants a doctor's *note* before I return to *work*.
    I was out sick and *work* needs a *note*.
    I'm better now, I just need a *note* for *work*.
    Could you write me a *note* clearing me for *work*?
  story: |
    What were you out with? | I was out with a *stomach bug*. | Was out with a stomach bug
    How long were you off? | I missed *four days* of work. | Missed four days
    When did it stop? | I've felt *fine|well* for *two days* now. | Well for two days
    Are you eating again? | I'm *eating* *normally* again. | Eating normally
  denies: fever, dizziness, blood-in-stool, belly-pain
  vitals: temp, bp
  exam: |
    belly
    looks-well
  assessment: You've *recovered* from that stomach bug. | Recovered from gastroenteritis
  advice: |
    I'll write that you can *return|go back* *tomorrow*. | May return to work tomorrow
    wash-hands
    call-if: a return of the *symptoms*
  asides: |
    question: Does the note say what I had? | No, just the dates.
    worry: I don't want to get anyone sick. | After two clear days the risk is much lower.
    why: Your energy may lag for a few more days.
- id: travel-advice
  name: Advice before travel
  who: 20-72
  flags: admin, phone
  vary: {country: "Kenya, Ghana, Tanzania, Uganda"}
  chief: Advice before travel
  complaints: |
    I'm going to *{country}* and need travel advice.
    What shots do I need for my trip to *{country}*?
    I've booked a trip to *{country}* and want to be prepared.
    I'm visiting friends in *{country}* soon.
    I want to stay healthy on my trip to *{country}*.
  story: |
    When do you leave? | I leave in *six weeks*. | Leaves in six weeks
    How long will you stay? | I'll be there for *fourteen days*. | Staying fourteen days
    Cities or countryside? | I'll spend some nights in *rural* areas. | Some nights in rural areas
    Have you had travel shots before? | I've never had travel *shots|vaccines*. | No previous travel shots
  denies: fever, diarrhea, chest-pain, breathlessness
  never: kidney-disease, anticoagulant
  exam: |
    looks-well
    heart
  assessment: You're *fit* to travel, but you'll need *malaria* protection. | Fit to travel; needs malaria prevention
  prescribe: atovaquone-proguanil, 1 tablet, once a day
  advice: |
    Start the pills *two days* before, and finish a *week* after you leave there. | Pills from two days before until a week after leaving
    refer: a *travel clinic* for vaccines
    emergency-if: a *fever* during or after the trip
    try: mosquito *repellent* and a bed net
  asides: |
    question: Can I drink the tap water? | Stick to bottled or boiled.
    why: No pill is perfect, so avoiding bites matters too.
    worry: I'm nervous about getting sick far from home. | Travel insurance is worth having for that.
- id: vaccines
  name: Vaccine catch-up
  who: 50-90
  weight: 1.5
  flags: admin
  chief: Vaccines
  complaints: |
    I want to get caught up on my *shots|vaccines*.
    I'd like to know which *vaccines|shots* I need.
    The pharmacy says I'm behind on my *shots|vaccines*.
    There's a new baby in the family, so I need my *shots|vaccines*.
    I've lost track of which *vaccines|shots* I've had.
  story: |
    Have you ever reacted badly to one? | I've never had a bad *reaction* to a vaccine. | No vaccine reactions
    When was your last tetanus shot? | My last *tetanus* shot was *twelve years* ago. | Last tetanus shot twelve years ago
    Have you had the shingles vaccine? | I haven't had the *shingles* vaccine. | No shingles vaccine yet
    How are you feeling today? | I feel perfectly *well|fine* today. | Feels well today
  denies: fever, cough, fainting, rash
  vitals: temp, bp
  exam: |
    looks-well
    lungs
  assessment: You're *due* for *two* vaccines today. | Due for two vaccines
  advice: |
    We'll give the *tetanus* and *shingles* vaccines today. | Tetanus and shingles vaccines today
    Come back for the *second* shingles dose in *two months*. | Second shingles dose in two months
    emergency-if: trouble *breathing* afterward
  asides: |
    question: Is it safe to get both at once? | Yes, we'll use one arm for each.
    why: You may feel achy and tired for a day or two.
    worry: I really hate needles. | Look away and breathe out, it's over in a second.
- id: thyroid-refill
  name: Thyroid medicine refill
  diagnosis: hypothyroidism
  who: 28-100
  weight: 2.5
  flags: admin, phone
  chief: Thyroid medicine refill
  complaints: |
    I need a *refill* of my *thyroid* pill.
    I'm almost out of *thyroid* medicine and need a *refill*.
    The pharmacy wants a visit before my *thyroid* *refill*.
    I'm just here to *refill* my *thyroid* prescription.
    My *thyroid* pills are on their last *refill*.
  story: |
    adherent
    When do you take it? | I take it an *hour* before *breakfast*. | Takes it an hour before breakfast
    How many do you have left? | I've got about a *week* of pills left. | About a week of pills left
    tolerated
  denies: fatigue, palpitations, feeling-cold, weight-gain, tremor
  history: hypothyroidism
  exam: |
    result: Your *thyroid* level is right in *range|normal*. | Thyroid level in range
    neck
  assessment: Your *underactive thyroid* is well *controlled|control*. | Hypothyroidism, well controlled
  prescribe: "refill: levothyroxine"
  advice: |
    We'll *recheck|repeat* your level in a *year*. | Recheck level in a year
    Keep *calcium* and *iron* four hours apart from it. | Keep calcium and iron four hours apart from it
    call-if: a racing *heart*
  asides: |
    question: Can I get ninety days at a time? | Yes, I'll write it that way.
    why: Needs can drift over time, so we check once a year.
    worry: What if I miss a day? | One missed day won't hurt.
- id: warfarin-check
  name: Warfarin check
  diagnosis: atrial-fibrillation
  who: 66-100
  flags: admin, phone
  chief: Blood thinner check
  complaints: |
    I'm here for my *blood thinner* check.
    It's time to test my *blood thinner* level.
    I came to see if my *blood thinner* dose is right.
    This is my monthly *blood thinner* visit.
    I had my *blood thinner* test and want the result.
  story: |
    adherent
    Any change in your diet? | My *diet* has stayed the *same*. | Diet unchanged
    Any new medicines? | I haven't started any *new* *medicines*. | No new medicines
    Any bleeding from your gums or nose? | I haven't had any *bleeding* there. | No gum or nose bleeding
  maybe: bruising
  denies: black-stools, blood-in-urine, falls, headache, slurred-speech
  history: atrial-fibrillation
  takes: warfarin
  exam: |
    result: Your *INR* is *2.4*, right where we want it. | INR 2.4, at target
    heart: Your heart *rhythm* is *irregular*, as usual. | Heart rhythm irregular, as usual
  assessment: Your blood thinner is in the right *range* for your *AFib|atrial fibrillation*. | Anticoagulation in range for atrial fibrillation
  prescribe: "refill: warfarin"
  advice: |
    We'll *recheck|repeat* the level in *four weeks*. | Recheck level in four weeks
    emergency-if: a knock to the *head* / *black* stools
    *Call* us before you start any *new* medicine. | Call before any new medicine
  asides: |
    question: Do I have to give up salad? | No, just eat about the same amount each week.
    why: Too little risks a clot and too much risks bleeding.
    worry: I get nervous about every little cut. | Firm pressure for ten minutes handles most of them.
- id: hospital-follow-up
  name: Follow-up after a hospital stay
  diagnosis: pneumonia
  who: 55-100
  weight: 1.8
  flags: admin
  chief: Follow-up after hospital
  complaints: |
    I just got out of the *hospital*.
    The *hospital* told me to follow up with you.
    I'm here for a check after my *hospital* stay.
    I was in the *hospital*, and I brought my papers.
    I came home from the *hospital* and they said to see you.
  story: |
    What were you in for? | I was in for *four days* with *pneumonia*. | Admitted four days with pneumonia
    When did you get home? | I came home a *week* ago. | Came home a week ago
    Did you finish the antibiotics? | I *finished* all the *antibiotics*. | Finished antibiotics
    How's it going now? | I'm a little *better|stronger* each day. | Improving daily
  has: fatigue, cough
  denies: fever, chest-pain, diarrhea, confusion, calf-pain
  vitals: oxygen 95-98, temp, bp
  exam: |
    lungs
    legs
  assessment: You're *recovering* well from the *pneumonia*. | Pneumonia, recovering well
  advice: |
    We'll repeat the chest *X-ray* in *six weeks*. | Repeat chest X-ray in six weeks
    call-if: a *fever* / *shortness of breath*
    try: short daily *walks*
  asides: |
    worry: I thought I'd be back to normal by now. | It often takes a month or two to get your strength back.
    why: A few days in bed costs a surprising amount of muscle.
    question: Can I have visitors? | Yes, as long as they're well.
- id: sti-screening
  name: Sexual health screening
  who: 18-55 unmarried
  weight: 1.3
  flags: admin, phone
  chief: Wants STI testing
  complaints: |
    I'd like to get *tested|testing* for *STDs|STIs*.
    I'm seeing someone new and want *STD|STI* *testing|tested*.
    I want a full round of *STI|STD* *testing|tested*.
    It's been a while since I was *tested|testing* for *STDs|STIs*.
    My partner and I agreed to get *tested|testing* for *STIs|STDs*.
  story: |
    How many partners this past year? | I've had *two partners* this year. | Two partners this year
    Do you use condoms? | I use *condoms* *most* of the time. | Uses condoms most of the time
    When were you last tested? | I was last tested *two years* ago. | Last tested two years ago
    Any sores or discharge? | I haven't noticed any *sores* or discharge. | No sores or discharge
  denies: dysuria, rash, fever, sore-throat, swollen-glands
  exam: |
    looks-well
    throat
  assessment: You're *due* for routine *screening|testing*. | Due for routine screening
  advice: |
    blood-test: *HIV* and *syphilis*
    order: a *urine* test for *chlamydia* and gonorrhea
    try: *condoms* every time
  asides: |
    question: Who sees the results? | They go in your private chart, and I'll message you.
    why: Many of these cause no symptoms, so testing is the only way to know.
    worry: I feel awkward even asking. | It's a responsible thing to do.
- id: parking-permit
  name: Disabled parking form
  diagnosis: osteoarthritis
  who: 62-105
  flags: admin
  chief: Parking permit form
  complaints: |
    I need a form signed for a disabled *parking* permit.
    I'd like to apply for a handicap *parking* tag.
    I brought the paperwork for a *parking* placard.
    Could you help me get a disabled *parking* pass?
    My *parking* placard is up for renewal.
  story: |
    How far can you walk? | I have to rest after about a *hundred feet*. | Must rest after about a hundred feet
    What stops you? | The pain in *both* *knees* stops me. | Limited by pain in both knees
    Do you use anything to walk? | I use a *cane* whenever I go out. | Uses a cane outdoors
    affects: grocery *shopping*
  has: stiffness
  denies: falls, chest-pain, breathlessness, numbness
  history: osteoarthritis
  social: inactive
  exam: |
    gait: You walk *slowly*, with a *limp*. | Slow gait with a limp
    move: I feel *grinding* in *both* knees. | Crepitus in both knees
  assessment: Your *arthritis* limits you enough to *qualify*. | Arthritis; qualifies for permit
  advice: |
    I'll *sign* the *form* today. | Form to be signed today
    refer: *physical therapy*
    follow-up: 4-6 months
  asides: |
    worry: I feel like others need it more. | It's meant for exactly your situation.
    question: Can I use it in a friend's car? | Yes, as long as you're riding along.
    why: If it gets you out more, it's good for your health.
