- id: mild-cognitive-impairment
  who: 65-92
  weight: 3
  chief: Memory concerns
  complaints: |
    My *memory|forgetting* has been slipping.
    I keep *forgetting|memory* conversations I've just had.
    My family says my *memory|forgetting* is getting bad.
    I've been *forgetting|memory* appointments, and that's new for me.
    I'm worried about my *memory|forgetting*.
    I keep *forgetting|memory* words in the middle of a sentence.
  story: |
    onset: 10-18 months
    Do you still manage your own affairs? | I still handle my own *bills* and *cooking*. | Manages own bills and cooking
    Have you ever gotten lost? | I've never gotten *lost* anywhere. | No episodes of getting lost
    worsening
    How do you cope with it? | I write *lists|notes* for everything now. | Relies on lists
  denies: low-mood, hallucinations, falls, tremor, snoring, headache
  exam: |
    questionnaire: You scored *twenty-three* out of *thirty* on the memory test. | Memory test 23 of 30
    questionnaire: You recalled *two* of the *five* words. | Recalled two of five words
    strength
  assessment: suspected
  advice: |
    blood-test: *B12* and *thyroid*
    order: a brain *MRI|scan*
    try: regular *walks* and time with *friends*
    follow-up: 4-6 weeks
  asides: |
    worry: Am I going to lose my mind? | Many people stay at this level for years, and some improve.
    why: It's more than normal aging, but you're still managing daily life.
    question: Do those brain supplements work? | There's no good evidence for them.
- id: dementia
  who: 74-100 retired
  weight: 2
  chief: Memory loss
  complaints: |
    They tell me my *memory|forget* is bad, so here I am.
    My family brought up my *memory|forget* again.
    I *forget|memory* things, I suppose, more than I did.
    I left the stove on, and everyone's fussing about my *memory|forget*.
    I'm told I *forget|memory* and ask the same thing over and over.
    My *memory|forget* seems to have holes in it.
  story: |
    How long have others noticed it? | They say it's been about *two years*. | Noticed by others for about two years
    Who handles the bills? | My *family* took over the *bills*. | Family has taken over the bills
    Have you ever gotten lost? | I got *lost* coming home from the *store*. | Got lost coming home from the store
    Can you wash and dress yourself? | I still *wash* and *dress* myself. | Washes and dresses independently
  maybe: poor-sleep
  denies: hallucinations, falls, low-mood, incontinence, fainting
  never: alone, regular-drinker
  vitals: pulse 66-84, bp
  exam: |
    questionnaire: You scored *seventeen* out of *thirty* on the memory test. | Memory test 17 of 30
    result: Your brain *scan* shows some *shrinkage* in the memory areas. | Brain scan shows shrinkage in memory areas
    normal-labs
  assessment: I believe this is an *early* stage of *dementia*. | Early dementia
  prescribe: donepezil, 5 mg, at bedtime
  advice: |
    Please don't *drive* until you've had a driving evaluation. | No driving until evaluated
    Have a family member *manage* your *pills*. | Family to manage pills
    refer: a *memory clinic*
    follow-up: 4-6 weeks
  asides: |
    worry: I don't want to be put in a home. | The goal is to keep you safe where you are.
    why: The pill isn't a cure, but it may help your thinking for a while.
    question: What should we be planning for? | It's a good time to choose who'd speak for you.
- id: normal-memory
  name: Normal age-related forgetfulness
  who: 58-85
  weight: 1.5
  chief: Forgetfulness
  complaints: |
    I keep *forgetting|memory* people's names.
    I walk into a room and *forget|memory* why.
    I'd like my *memory|forget* checked, just to be safe.
    I'm always *forgetting|memory* where I put my glasses.
    My *memory|forget* is slower than it used to be.
  story: |
    onset: 2-3 years
    Does it come back to you? | It always *comes back* to me *later*. | Recalls it later
    Has anyone else been concerned? | My family hasn't *noticed* anything. | No concerns noticed by family
    Do you still manage your own affairs? | I handle my own *bills* and *shopping*. | Manages own bills and shopping
  denies: low-mood, confusion, falls, hearing-trouble, poor-sleep
  exam: |
    questionnaire: You scored *twenty-nine* out of *thirty* on the memory test. | Memory test 29 of 30
    strength
  assessment: This is *normal* forgetfulness for your *age|aging*. | Normal age-related forgetfulness
  advice: |
    try: staying *active* and *social*
    call-if: trouble finding your *way* / trouble with *bills*
    follow-up: twelve months
  asides: |
    worry: I watched a friend fade away, and it haunts me. | I understand, and your testing today is reassuring.
    why: Recall slows with age, but the memories are still there.
    question: Do crosswords help? | They can't hurt, and exercise helps even more.
- id: sedative-fog
  name: Memory trouble from a sleep aid
  who: 68-92
  chief: Foggy thinking
  complaints: |
    My head feels *foggy|fog* every morning.
    I'm in a *fog|foggy* and I forget things.
    My thinking has gotten so *foggy|fog*.
    I feel *foggy|fog* until about noon.
    There's a *fog|foggy* over my memory lately.
  story: |
    onset: 2-3 months
    after: starting a drugstore *sleep aid*
    Is your mouth dry? | My *mouth* is terribly *dry*. | Very dry mouth
    Do you still manage your own affairs? | I still handle my own *bills*. | Manages own bills
  has: sleepiness, constipated
  denies: falls, hallucinations, fever, weakness, low-mood
  takes: diphenhydramine, 50 mg, at bedtime
  exam: |
    questionnaire: You scored *twenty-five* out of *thirty* on the memory test. | Memory test 25 of 30
    strength
  assessment: The fog is most likely a *side effect* of the *diphenhydramine*. | Likely side effect of diphenhydramine
  prescribe: "stop: diphenhydramine"
  advice: |
    Don't take anything with *PM* on the label. | No products labeled PM
    try: a regular *bedtime*
    We'll *repeat* the memory test in *six weeks*. | Repeat memory test in six weeks
  asides: |
    why: That medicine blocks a brain chemical that memory depends on.
    worry: I thought I was going senile. | There's a good chance this clears once it's out of your system.
    question: How will I sleep? | It may be rough for a week, and then it settles.
- id: delirium
  who: 78-105 retired
  weight: 0.5
  flags: urgent
  chief: New confusion
  complaints: |
    They say I've been *confused|muddled*.
    I feel all *muddled|confused* in my head.
    I got *confused|muddled* and thought it was morning at midnight.
    Everything's *muddled|confused*, and my family is worried.
    I'm told I was *confused|muddled* and talking nonsense.
  story: |
    onset: two days
    Is it there all the time? | They say it *comes and goes*. | Fluctuates
    How were you before this? | I was *sharp* as anything last *week*. | Mentally sharp last week
    Are you drinking enough? | I've had very *little* to *drink*. | Very little to drink
  has: dysuria, sleepiness
  denies: falls, chest-pain, slurred-speech, cough
  vitals: temp 100.4-101.4, pulse 98-112, bp 98-108 over 56-64
  exam: |
    questionnaire: You lost track saying the *months* *backward*. | Lost track reciting months backward
    throat: Your *mouth* is very *dry*. | Mouth very dry
  assessment: This looks like *delirium*, probably from an *infection*. | Delirium, probably from infection
  advice: |
    emergency-room
    Someone should *stay* with you the whole time. | Someone to stay with the patient
    Bring all your pill *bottles* along. | Bring all pill bottles
  asides: |
    why: At your age an infection can cloud the mind very quickly.
    worry: Will I stay like this? | It usually clears as the cause is treated.
    question: What will they do there? | They'll run tests and give you fluids and treatment.
- id: falls
  name: Repeated falls
  who: 72-105
  weight: 3
  chief: Falls
  complaints: |
    I've had a couple of *falls|fell* at home.
    I *fell|falls* again the other day.
    I keep tripping, and last week I *fell|falls*.
    My family's upset because I *fell|falls* in the hallway.
    I've had some *falls|fell*, and I've lost my confidence.
  story: |
    How many times has it happened? | I've fallen *twice|two times* in *three months*. | Two falls in three months
    What happened the last time? | I caught my foot on a *rug*. | Caught foot on a rug
    Did you hit your head? | I didn't *hit* my *head*. | No head strike
    Do you use a cane or walker? | I don't use a *cane* or walker. | No cane or walker
  has: unsteadiness
  denies: fainting, dizziness, palpitations, numbness, vision-change
  social: inactive
  exam: |
    gait: You need your *arms* to push up from the *chair*. | Needs arms to rise from a chair
    feel: There's no *tenderness* over your *hips*. | No hip tenderness
  assessment: Weak *legs* and poor *balance* are behind these falls. | Falls from leg weakness and poor balance
  advice: |
    refer: *physical therapy* for balance
    Take up the loose *rugs* and add *grab bars*. | Remove loose rugs, add grab bars
    emergency-if: a knock to the *head*
    order: a *bone density* scan
  asides: |
    worry: I'm afraid to go out now. | That's natural, but sitting still makes the legs weaker.
    why: Balance can be trained at any age.
    question: Should I get one of those alert buttons? | Yes, that's a very good idea.
- id: orthostatic-hypotension
  who: 68-100
  weight: 1.6
  chief: Lightheaded on standing
  complaints: |
    I get *lightheaded|dizzy|woozy* when I *stand* up.
    When I *stand*, I go all *woozy|dizzy|lightheaded*.
    I'm *dizzy|lightheaded|woozy* every time I *stand* from my chair.
    I hold the wall when I *stand* because I'm so *lightheaded|dizzy|woozy*.
    If I *stand* too fast I feel *dizzy|lightheaded|woozy*.
  story: |
    onset: 3-6 weeks
    lasts: 20-40 seconds
    better: *sitting* back down
    How much do you drink in a day? | I only drink about *two glasses* of water a day. | About two glasses of water a day
  denies: fainting, falls, chest-pain, black-stools, palpitations
  history: hypertension
  takes: hydrochlorothiazide, 25 mg, every morning
  vitals: bp 116-124 over 66-72, pulse
  exam: |
    gait: Your *pressure* drops *twenty-five* points when you stand. | Pressure drops 25 points on standing
    heart
  prescribe: "stop: hydrochlorothiazide"
  advice: |
    *Sit* on the edge of the *bed* a minute before you stand. | Sit on the bed a minute before standing
    blood-test: your *salts* and blood count
    fluids
    follow-up: two weeks
  asides: |
    why: The water pill is leaving you a bit too dry.
    worry: Won't my pressure go up? | We'll watch it, and right now a fall is the bigger risk.
    question: How much should I drink? | Aim for about six glasses a day.
- id: hearing-loss
  who: 62-105
  weight: 2.5
  flags: mild
  chief: Trouble hearing
  complaints: |
    My *hearing|hear* has gone downhill.
    I struggle to *hear|hearing* in restaurants.
    I need the TV very loud to *hear|hearing* it.
    Everyone mumbles, or else it's my *hearing|hear*.
    It's hard for me to *hear|hearing* on the phone.
  story: |
    onset: 2-5 years
    Is it one ear or both? | It's *both* ears about the same. | Both ears equally
    worse: background *noise*
    affects: family *dinners*
  maybe: ringing
  denies: ear-pain, ear-discharge, dizziness, headache
  exam: |
    ears
    test: You missed my *whisper* on *both* sides. | Whisper test failed on both sides
  advice: |
    refer: an *audiologist|hearing specialist*
    Ask people to *face* you when they talk. | Ask people to face the patient when talking
    call-if: a sudden drop in one *ear*
  asides: |
    worry: Hearing aids will make me look old. | The new ones are tiny, and most people wish they'd started sooner.
    why: The high notes go first, so words sound blurred.
    question: Are the store-bought aids any good? | They can be, for milder loss.
- id: osteoporosis
  who: women 65-90
  weight: 2
  flags: admin, phone
  chief: Bone density result
  complaints: |
    I'm here about my *bone* density *scan|test*.
    I was told to come in about my *bone* *test|scan*.
    I'd like to hear what my *bone* *scan|test* showed.
    The nurse said my *bone* *scan|test* needs discussing.
    I had that *bone* *test|scan*, and I'm anxious for the result.
  story: |
    Have you ever broken a bone? | I've never *broken* a bone. | No past broken bones
    Have you lost any height? | I'm about an *inch* *shorter* than I was. | About an inch of height lost
    Do you get much dairy? | I have very *little* *dairy*. | Very little dairy
    Any dental work coming up? | I have no *dental* work planned. | No dental work planned
  denies: back-pain, falls, swallowing-trouble, heartburn
  exam: |
    result: The scan shows *thin* bone at the *hip*. | Scan shows low bone density at the hip
    normal-labs
    feel: There's no *tenderness* along your *spine*. | No spinal tenderness
  prescribe: |
    alendronate, 70 mg, once a week
    cholecalciferol, 1000 units, once a day
  advice: |
    Take the weekly pill *fasting*, and stay *upright* for *thirty minutes*. | Weekly pill fasting; upright for thirty minutes
    try: more *calcium* in your meals
    call-if: pain with *swallowing*
  asides: |
    worry: I've read it can harm the jaw. | That's very rare, and a broken hip is far more likely.
    why: Thin bones don't hurt, so we treat to prevent a break.
    question: How long will I take it? | Usually about five years, then we reassess.
- id: parkinsons
  who: 60-88
  weight: 0.7
  chief: Tremor in one hand
  complaints: |
    My *{side}* *hand* shakes when it's just resting.
    I've got a tremor in my *{side}* *hand*.
    My *{side}* *hand* trembles while I watch TV.
    I keep my *{side}* *hand* in my pocket to hide the shaking.
    My *{side}* *hand* has started shaking by itself.
  story: |
    onset: 8-16 months
    Have you slowed down? | I'm much *slower* with *buttons* now. | Slower with buttons
    Has your writing changed? | My *handwriting* has gotten *tiny|small*. | Handwriting has become tiny
    better: *using* the hand
  has: smell-loss, constipated
  denies: falls, hallucinations, swallowing-trouble, forgetting
  exam: |
    move: Your *{side}* arm is *stiff* when I bend it. | {side} arm rigidity
    gait: That arm *swings* *less* when you walk. | Reduced arm swing on that side
  assessment: suspected
  advice: |
    refer: a *neurologist*
    try: daily *exercise*
    call-if: any *falls*
    follow-up: 6-8 weeks
  asides: |
    worry: Will I end up in a wheelchair? | It usually moves slowly, and treatment helps for many years.
    question: Is there a test for it? | It's mainly diagnosed by a specialist's exam.
    why: The brain may be short of a chemical that smooths movement.
- id: polymyalgia
  who: 62-90
  weight: 0.6
  chief: Stiff shoulders
  complaints: |
    *Both* my *shoulders* are terribly stiff and sore.
    I ache across *both* *shoulders* and my hips.
    *Both* *shoulders* are so stiff I struggle to comb my hair.
    I aged ten years overnight, *both* *shoulders* are so stiff.
    Turning in bed is agony with *both* *shoulders* this stiff.
  story: |
    onset: 3-6 weeks
    How long are you stiff in the morning? | I'm *stiff* for *two hours* every morning. | Morning stiffness for two hours
    affects: getting *dressed*
    no-injury
  has: fatigue
  denies: headache, jaw-pain, vision-change, fever
  never: statin
  exam: |
    result: Your *inflammation* markers are very *high*. | Inflammatory markers very high
    move: *Raising* your arms is slow and *painful*. | Arm elevation slow and painful
  prescribe: prednisone, 15 mg, every morning
  advice: |
    emergency-if: a new *headache* or *vision* change
    Don't *stop* the pills *suddenly*. | No sudden stopping of the pills
    order: a *bone density* scan
    follow-up: 7-10 days
  asides: |
    why: If I'm right, you'll feel dramatically better within days.
    question: How long will I take it? | Often a year or more, lowering it slowly.
    worry: I thought this was just old age. | No, it's inflammation, and we can treat it.
- id: giant-cell-arteritis
  who: 65-92
  weight: 0.2
  flags: urgent
  chief: Temple pain
  complaints: |
    I've got a new pain in my *{side}* *temple*.
    My *{side}* *temple* aches and it hurts to brush my hair.
    There's a headache boring into my *{side}* *temple*.
    My *{side}* *temple* is too sore for my glasses.
    I've had a throbbing at my *{side}* *temple*.
  story: |
    onset: 7-12 days
    Does chewing bother you? | My *jaw* aches when I *chew*. | Jaw aches with chewing
    Has your sight been affected? | That eye went *dim* for a minute *yesterday*. | Eye went dim for a minute yesterday
    first-time
  has: fatigue, stiffness
  denies: weakness, slurred-speech, rash
  exam: |
    feel: The *artery* at that temple is *tender* and thick. | Temporal artery tender and thickened
    pupils
  assessment: suspected
  prescribe: prednisone, 60 mg, right now, just once
  advice: |
    emergency-room
    no-driving
  asides: |
    why: An inflamed artery can cut off blood to the eye.
    worry: Could I lose my sight? | That's the risk, and fast treatment usually prevents it.
    question: Shouldn't we test first? | They'll test there, but treatment can't wait for that.
- id: spinal-stenosis
  who: 64-92
  weight: 1.2
  chief: Leg heaviness on walking
  complaints: |
    My *legs* get heavy and achy when I *walk*.
    I *walk* a block and both *legs* start to ache.
    I lean on the cart to *walk*, or my *legs* ache.
    My *legs* turn to lead when I *walk* for long.
    I have to sit when I *walk* because my *legs* ache.
  story: |
    onset: 10-20 months
    better: *leaning* forward
    worse: *standing* upright
    affects: *shopping*
  has: back-pain, tingling
  denies: incontinence, groin-numbness, weight-loss, fever
  social: inactive
  exam: |
    feel: The *pulses* in your feet are *strong*. | Strong foot pulses
    strength
  assessment: suspected
  advice: |
    refer: *physical therapy*
    emergency-if: leg *weakness* / loss of *bladder* control
    try: a stationary *bike*
    follow-up: 6-8 weeks
  asides: |
    why: The canal in your spine has narrowed, and bending opens it up.
    worry: Will I be paralyzed? | That's extremely rare with this.
    question: Am I too old for surgery? | Not necessarily, but we'd try other things first.
- id: frailty
  name: Weight loss in old age
  who: 80-105 retired
  weight: 2
  chief: Poor appetite
  complaints: |
    My *appetite* has dwindled to almost nothing.
    I pick at my food, my *appetite* is so poor.
    My *appetite* is poor and my clothes are loose.
    I've lost my *appetite* for just about everything.
    My family frets about my tiny *appetite*.
  story: |
    onset: 4-7 months
    How much weight have you lost? | I'm down about *nine pounds*. | Down about nine pounds
    What do you eat in a day? | It's mostly *tea* and *toast*. | Mostly tea and toast
    Any trouble chewing? | My *dentures* are *loose* these days. | Loose dentures
  has: fatigue
  denies: swallowing-trouble, belly-pain, black-stools, low-mood, night-sweats
  social: inactive
  exam: |
    gait: Your *walk* is *slow* but steady. | Gait slow but steady
    belly
    neck
  assessment: You're becoming *frail* from *eating* too little. | Frailty from poor intake
  advice: |
    blood-test: your blood *count* and *thyroid*
    try: a *protein* drink between meals
    Have the *dentist* refit your *dentures*. | Dentist to refit dentures
    follow-up: four weeks
  asides: |
    why: When weight drops at your age, it's mostly muscle that goes.
    question: Aren't I supposed to avoid rich food? | Not anymore, eat whatever you enjoy.
    worry: I don't want to be a burden. | Accepting a little help is how you stay independent.
- id: venous-insufficiency
  who: 62-105
  weight: 1.8
  flags: mild
  chief: Ankle swelling
  complaints: |
    My *ankles* *swell|swollen|puffy* up by evening.
    Both my *ankles* are *puffy|swell|swollen* at the end of the day.
    My shoes get tight because my *ankles* *swell|swollen|puffy*.
    I've had *swollen|swell|puffy* *ankles* for a good while.
    My *ankles* *swell|swollen|puffy* right over my slippers.
  story: |
    onset: 6-18 months
    Is it there when you wake up? | It goes *down* *overnight*. | Resolves overnight
    worse: long *sitting*
    steady
  maybe: itching
  denies: breathlessness, orthopnea, chest-pain, calf-pain, weight-gain
  never: amlodipine, kidney-disease, heart-failure
  exam: |
    legs: There's mild *swelling* at *both* ankles. | Mild swelling of both ankles
    feel: The *pulses* in your feet are *strong*. | Strong foot pulses
    lungs
  advice: |
    try: compression *stockings|socks*
    try: putting your *feet* up
    call-if: *shortness of breath* / a *sore* on the ankle
    blood-test: your *kidneys* and liver
  asides: |
    question: Do I need a water pill? | They don't help much with this kind of swelling.
    why: The veins have trouble pushing blood back uphill.
    worry: I was afraid it was my heart. | Your breathing is fine, which is reassuring.
- id: medication-review
  name: Medicine review in old age
  who: 75-105
  weight: 2.5
  flags: admin, phone
  chief: Medicine review
  complaints: |
    I'd like to go over all my *pills|medicines*.
    I feel like I take too many *pills|medicines*.
    Do I really still need all these *medicines|pills*?
    The pharmacist said to have my *medicines|pills* reviewed.
    I'm hoping to cut down on my *pills|medicines*.
  story: |
    How do you keep track of them? | I use a weekly *pill box*. | Uses a weekly pill box
    Do you ever miss any? | I *miss* a dose about *once a week*. | Misses a dose about once a week
    Have you ever had a heart attack or stroke? | I've never had a *heart attack* or stroke. | No heart attack or stroke
    Do you take any supplements? | I don't take any *supplements*. | No supplements
  has: bruising
  denies: black-stools, dizziness, falls, chest-pain, confusion
  history: hypertension, high-cholesterol
  takes: |
    aspirin, 81 mg, once a day
    amlodipine
    pravastatin
  never: coronary-disease
  exam: |
    normal-labs
    heart
  assessment: For you, the *aspirin* now brings more *risk* than benefit. | Aspirin risk now exceeds benefit
  prescribe: "stop: aspirin"
  advice: |
    Keep taking your *other* *pills|medicines* as before. | Continue other medicines
    Carry an up-to-date medicine *list* with you. | Carry a current medicine list
    follow-up: 3-4 months
  asides: |
    worry: I've taken that for twenty years. | The advice has changed as we've learned about bleeding.
    why: What made sense at sixty doesn't always make sense now.
    question: Can the pharmacy sort them for me? | Yes, many will pack them by day.
- id: advance-care-planning
  name: Advance care planning
  who: 70-105
  weight: 1.2
  flags: admin, phone
  chief: Planning future care
  complaints: |
    I want to put my *wishes* for the end of life in writing.
    I'd like to talk about my *wishes* if I get very sick.
    My family should know my *wishes*, in case something happens.
    I want a living will that spells out my *wishes*.
    It's time I made my medical *wishes* clear.
  story: |
    What got you thinking about it? | A *friend* spent weeks in *intensive care*. | Prompted by a friend's stay in intensive care
    What matters most to you? | Staying in my own *home* matters most. | Staying at home matters most
    Who would you want to speak for you? | I'd want my *niece* to speak for me. | Wants niece as proxy
    How do you feel about life support? | I don't want long-term *life support*. | No long-term life support wanted
  denies: low-mood, forgetting, self-harm, falls
  exam: |
    looks-well
    heart
  assessment: You *understand* your *choices* and can make them yourself. | Understands choices and has capacity
  advice: |
    Fill out the *advance directive* and sign it with witnesses. | Complete and sign advance directive with witnesses
    Give a *copy* to your niece and one to us. | Copies to niece and clinic
    follow-up: 2-3 months
  asides: |
    question: Can I change my mind later? | Yes, at any time.
    worry: Will doctors give up on me? | No, it only guides us if you can't speak for yourself.
    why: This spares your family from having to guess.
- id: medicare-wellness
  name: Yearly wellness visit in old age
  who: 66-105
  weight: 5
  flags: admin
  chief: Yearly wellness visit
  complaints: |
    I'm here for my yearly *wellness* visit.
    I got a letter saying my *wellness* check is due.
    It's just my annual *wellness* appointment.
    I came for that *wellness* visit you do each year.
    Another year, another *wellness* check.
  story: |
    Do you need help with daily tasks? | I *bathe* and *dress* on my own. | Bathes and dresses independently
    Any hospital stays this year? | I haven't been in the *hospital* this year. | No hospital stays this year
    When did you last have your eyes checked? | I had my *eyes* checked last *spring*. | Eyes checked last spring
    Do you see people regularly? | I see *friends* every *week*. | Sees friends weekly
  maybe: hearing-trouble
  denies: falls, forgetting, low-mood, incontinence, weight-loss
  exam: |
    questionnaire: You recalled all *three* *words*. | Recalled all three words
    gait: Your *walk* is nice and *steady*. | Gait steady
    lungs
  assessment: You're doing *well* for your *age*. | Doing well for age
  advice: |
    You're due for the *pneumonia* *vaccine|shot*. | Pneumonia vaccine due
    try: daily *balance* exercises
    follow-up: twelve months
  asides: |
    why: This visit is about heading off trouble before it starts.
    question: Am I too old to bother with shots? | Not at all, they matter more with age.
    worry: I keep waiting for something to go wrong. | Nothing today gives me that feeling.
