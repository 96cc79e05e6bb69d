- id: migraine
  who: 18-49
  weight: 3
  flags: phone
  chief: Headaches
  complaints: |
    I keep getting pounding *headaches*.
    I get *headaches* that put me in a dark room.
    These *headaches* wipe out my whole day.
    I've been having awful one-sided *headaches*.
    My *headaches* get so bad I have to cancel plans.
  story: |
    onset: 2-4 years
    often: 2-3 times a month
    lasts: 6-12 hours
    feels: *throbbing* / *pulsing*
    worse: *stress* / skipped *meals*
  has: nausea, light-sensitivity
  denies: weakness, fever, vision-change, stiff-neck, slurred-speech
  never: antidepressant
  exam: |
    strength
    pupils
  prescribe: sumatriptan, 50 mg, at the first sign as needed
  advice: |
    emergency-if: a sudden, *explosive* headache
    Use it on *two days* a *week* at most. | Use at most two days a week
    try: a headache *diary*
    follow-up: 6-8 weeks
  asides: |
    question: Do I need a brain scan? | Not with such a typical, steady pattern.
    why: The pill works best if you take it early.
    worry: People think I'm exaggerating. | You're not, these can be truly disabling.
- id: tension-headache
  who: 18-49
  weight: 2.5
  flags: phone, mild
  chief: Headaches
  complaints: |
    I get *headaches* like a tight band around my head.
    I've been getting dull *headaches* in the afternoon.
    My *headaches* feel like my head's in a vise.
    I keep ending the day with a *headache*.
    I've had a lot of nagging *headaches* lately.
  story: |
    onset: 2-4 months
    often: 2-3 times a week
    worse: *stress* / long hours at a *screen*
    severity: 3-5
  maybe: neck-pain
  denies: nausea, vision-change, weakness, fever, light-sensitivity
  never: migraine
  exam: |
    feel: The *muscles* at the base of your skull are *tight*. | Tight muscles at the skull base
    pupils
  prescribe: ibuprofen, 400 mg, up to two days a week as needed | acetaminophen, 1000 mg, up to two days a week as needed
  advice: |
    try: regular *stretch* breaks
    emergency-if: a sudden, *explosive* headache
    persists: six weeks
  asides: |
    why: Painkillers taken too often can cause headaches of their own.
    worry: I keep imagining something's growing in there. | Nothing you've described suggests that.
    question: Could it be my eyes? | It's worth an eye test if you're due.
- id: bppv
  who: 40-90
  weight: 2
  chief: Spinning sensation
  complaints: |
    The room *spins* when I roll over in bed.
    Everything starts *spinning* when I look up.
    I get these short bursts of *spinning*.
    I lay down and the ceiling began to *spin*.
    My head *spins* when I bend to tie my shoes.
  story: |
    onset: 3-8 days
    lasts: 20-30 seconds
    better: keeping my head *still*
    first-time
  has: nausea
  denies: slurred-speech, weakness, double-vision, hearing-trouble, headache
  exam: |
    I'm going to lie you back and turn your head. | Tipping you back to the *{side}* makes your *eyes* flicker. | Nystagmus on tipping back to the {side}
    strength
    ears
  advice: |
    I'll show you a head *maneuver* to repeat at *home*. | Head maneuver to repeat at home
    emergency-if: *slurred* speech / sudden *weakness*
    Stay off *ladders* until it settles. | Stay off ladders until settled
    persists: two weeks
  asides: |
    why: Tiny crystals in your inner ear have drifted out of place.
    worry: I thought it was my brain. | It's frightening, but this comes from the ear.
    question: Is there a pill for it? | The maneuver works much better than pills.
- id: concussion
  who: 18-50
  weight: 0.7
  chief: Head injury
  complaints: |
    I *hit|banged|knocked* my *head* and I've felt foggy since.
    I *banged|hit|knocked* my *head* hard the other day.
    I *knocked|hit|banged* my *head*, and I still feel off.
    Ever since I *hit|banged|knocked* my *head* I've been slow.
    My family wants me checked because I *hit|banged|knocked* my *head*.
  story: |
    onset: 2-3 days
    after: a *soccer* game / walking into a *beam*
    Did you black out? | I didn't *black out|lose consciousness|pass out* at all. | No loss of consciousness
    worse: *screens*
  has: headache, poor-focus, light-sensitivity
  denies: vomiting, seizure, weakness, neck-pain
  never: inactive, anticoagulant
  exam: |
    pupils
    strength
    gait: Your *balance* is *steady|good*. | Balance steady
  prescribe: acetaminophen, 650 mg, every six hours as needed
  advice: |
    emergency-if: repeated *vomiting* / a worsening *headache*
    No *sports* until I've cleared you. | No sports until cleared
    try: easing back into light *activity*
    follow-up: 5-7 days
  asides: |
    question: Is it safe to sleep? | Yes, sleep is good for it.
    why: The brain got shaken and needs a couple of weeks to recover.
    worry: Shouldn't I have a scan? | You have none of the warning signs that call for one.
- id: tia
  who: 58-92
  weight: 0.4
  flags: urgent, phone
  chief: Brief arm weakness
  complaints: |
    My *{side}* *arm* went *weak* for a little while.
    I dropped my cup when my *{side}* *arm* went *weak*.
    I had a funny spell where my *{side}* *arm* was *weak*.
    My *{side}* *arm* turned *weak* and heavy, then came back.
    Out of the blue my *{side}* *arm* got *weak*.
  story: |
    When was this? | It happened about *three hours* ago. | Occurred about three hours ago
    How long did it last? | It cleared up after *twenty minutes*. | Resolved after twenty minutes
    first-time
    How do you feel now? | I feel back to *normal* now. | Feels normal now
  has: slurred-speech
  denies: headache, chest-pain, seizure, fainting
  vitals: bp 148-172 over 84-96, pulse
  exam: |
    strength
    look: Your *smile* is *even* on both sides. | Smile symmetric
  assessment: suspected
  advice: |
    We're calling an *ambulance* to take you to the hospital. | Ambulance to hospital
    They'll do a brain *scan* there today. | Brain scan at the hospital today
    no-driving
  asides: |
    question: Why go if I feel fine now? | It's a warning, and the risk is highest in the next two days.
    why: Blood flow to part of the brain was likely blocked for a short time.
    worry: I don't want to lose my independence. | Acting today is the best way to protect it.
- id: bells-palsy
  who: 20-60
  weight: 0.3
  chief: Facial droop
  complaints: |
    The *{side}* side of my *face* is drooping.
    I woke up with the *{side}* half of my *face* sagging.
    My smile's crooked, and my *{side}* *face* hangs down.
    Water dribbles out because my *face* droops on the *{side}*.
    My *face* has gone slack on the *{side}*.
  story: |
    When did it start? | It came on over the course of *yesterday*. | Came on over the course of yesterday
    Can you close that eye? | That *eye* only *closes* partway. | Eye closes only partway
    Are your arms and legs all right? | My *arms* and *legs* work just fine. | Arms and legs unaffected
    Any tick bites lately? | I haven't had any *tick* bites. | No tick bites
  denies: rash, double-vision, headache, fever, unsteadiness
  exam: |
    look: The whole *{side}* side droops, including the *forehead*. | {side} facial droop including the forehead
    strength: Your *arms* and *legs* are fully *strong*. | Full limb strength
    ears
  prescribe: prednisone, 60 mg, every morning for seven days
  advice: |
    Use eye *drops* by day and *tape* the lid shut at night. | Eye drops by day, tape lid at night
    emergency-if: arm or leg *weakness*
    follow-up: 5-7 days
  asides: |
    worry: I thought it was my brain. | With the forehead involved, it points to the face nerve.
    question: Will my face go back to normal? | Most people recover fully within a few months.
    why: The nerve is swollen, and the medicine brings that down.
- id: essential-tremor
  who: 50-88
  weight: 0.8
  flags: mild
  chief: Hand tremor
  complaints: |
    My *hands* *shake|shaky|tremble* when I hold a cup.
    My *hands* are so *shaky|shake|tremble* my writing is a mess.
    I spill my soup because my *hands* *shake|shaky|tremble*.
    People have noticed that my *hands* *tremble|shake|shaky*.
    My *hands* *shake|shaky|tremble* whenever I do fine work.
  story: |
    onset: 3-6 years
    Do they shake when they're resting? | They're *still|quiet* when they *rest* in my lap. | Still at rest
    worse: *coffee* / *stress*
    affects: *eating* out
  denies: falls, weight-loss, palpitations, weakness, stiffness
  family: "father: *shaky* hands"
  vitals: pulse 70-86, bp 122-136 over 72-82
  exam: |
    move: *Both* hands *shake|tremor* when you hold them out. | Postural tremor of both hands
    gait: Your *walk* looks *normal*. | Gait normal
  prescribe: propranolol, 20 mg, twice a day | primidone, 25 mg, at bedtime
  advice: |
    blood-test: your *thyroid*
    limit: *caffeine|coffee*
    follow-up: 4-6 weeks
  asides: |
    worry: I'm afraid it's a brain disease. | This kind is common and changes very slowly.
    why: It often runs in families.
    question: Will the pill stop it completely? | It usually cuts it by about half.
- id: neuropathy
  name: Diabetic neuropathy
  who: 50-80
  chief: Burning feet
  complaints: |
    My *feet* *burn|tingle* at night.
    Both my *feet* *tingle|burn* all the time.
    My *feet* *burn|tingle* like I'm on hot sand.
    The soles of my *feet* prickle and *burn|tingle*.
    Even the sheets make my *feet* *burn|tingle*.
  story: |
    onset: 6-14 months
    worsening
    severity: 4-7
    Any sores on your feet? | I haven't seen any *sores* on my feet. | No foot sores noticed
  has: numbness, poor-sleep
  denies: weakness, back-pain, falls, calf-pain
  history: diabetes
  takes: metformin, 1000 mg, twice a day
  exam: |
    Close your eyes and tell me when you feel this. | The *feeling* is *reduced* in the toes of both feet. | Reduced sensation in the toes of both feet
    feel: The *pulses* in your feet are *strong*. | Strong foot pulses
  assessment: This is *nerve damage* from your *diabetes*. | Diabetic neuropathy
  prescribe: gabapentin, 100 mg / 300 mg, at bedtime
  advice: |
    *Check* your *feet* every day for cuts. | Check feet daily for cuts
    blood-test: *B12* and your *sugar* average
    follow-up: 4-6 weeks
  asides: |
    why: High sugar wears on the longest nerves first.
    worry: I'm scared of losing a foot. | Daily checks and good shoes make that very unlikely.
    question: Will the pill make me sleepy? | It can, so we start low and at night.
- id: restless-legs
  who: 28-78
  weight: 0.6
  flags: phone, mild
  chief: Restless legs at night
  complaints: |
    I have to keep moving my *legs* at *night*.
    My *legs* get a creepy-crawly feeling at *night*.
    At *night* my *legs* just want to run.
    I pace the floor at *night* to settle my *legs*.
    My *legs* get so jumpy every *night*.
  story: |
    onset: 5-12 months
    better: *walking* around
    often: 3-5 nights a week
    worse: *sitting* still
  has: poor-sleep
  denies: numbness, calf-pain, back-pain, black-stools, snoring
  exam: |
    strength
    legs
  advice: |
    blood-test: your *iron*
    limit: *caffeine|coffee*
    try: *stretching* before bed
    follow-up: 3-4 weeks
  asides: |
    why: Low iron stores are a common trigger, and easy to fix.
    worry: It sounds silly when I say it. | It's a real condition, and a common one.
    question: Is there medicine for it? | Yes, if the simple things aren't enough.
