- id: common-cold
  weight: 6
  flags: phone, mild
  chief: Cold symptoms
  complaints: |
    I think I've caught a *cold*, and I feel lousy.
    I've got a *cold* that's making me miserable.
    I came down with a *cold* and wanted it checked.
    This *cold* has my nose running like a faucet.
    I'm all stuffed up with a *cold*.
  story: |
    onset: 3-5 days
    contact
    steady
    tried: hot *tea* / *lozenges* / *steam*
  has: runny-nose, sore-throat, cough
  maybe: sneezing, headache
  denies: breathlessness, fever, ear-pain
  vitals: temp, oxygen
  exam: |
    lungs
    throat: Your *throat* is just a little *red*. | Throat mildly red
    ears
  advice: |
    fluids
    call-if: a high *fever* / *shortness of breath*
    try: *saline|salt water* rinses for your nose
    persists: ten days
  asides: |
    question: Don't I need an antibiotic? | No, antibiotics do nothing for this kind of bug.
    why: It usually peaks around now and then fades over a week.
    worry: I'm worried it'll settle in my chest. | That's uncommon, and nothing so far points that way.
- id: influenza
  who: 18-80
  weight: 2
  flags: phone
  chief: Fever and body aches
  complaints: |
    I've got a *fever* and I *ache|achy* all over.
    I feel like a truck hit me, with a *fever* and *aches|achy*.
    I woke up with a *fever* and every muscle *aching|achy*.
    I'm burning up with *fever* and my whole body *aches|achy*.
    This *fever* and these *aches|achy* have knocked me flat.
  story: |
    When did it start? | It hit me all at once *yesterday*. | Sudden onset yesterday
    Did you do a home test? | My home test was *positive* for *flu*. | Home flu test positive
    contact
    Did you get your shot this season? | I didn't get the flu *shot|vaccine* this year. | No flu shot this year
  has: cough, chills, fatigue
  maybe: headache, sore-throat
  denies: breathlessness, chest-pain, stiff-neck
  vitals: temp 101.0-102.8, pulse 90-104, oxygen
  exam: |
    lungs
    throat: The back of your *throat* is a bit *red*. | Throat slightly red
  prescribe: oseltamivir, 75 mg, twice a day for five days
  advice: |
    emergency-if: trouble *breathing* / *chest pain*
    Stay *home* until the fever's been gone a full day. | Stay home until the fever has been gone a full day
    fluids
    rest
  asides: |
    why: The medicine works best in the first two days, so start it right away.
    question: How long will I feel this bad? | The worst is usually over in four or five days.
    worry: I'm scared of giving it to someone. | Keeping your distance and covering coughs helps a lot.
- id: covid
  who: 18-49
  weight: 2
  flags: phone
  chief: Positive home COVID test
  complaints: |
    I tested *positive* for *COVID* at home.
    My home *COVID* test came up *positive*.
    I felt sick, and the *COVID* test was *positive*.
    I got a *positive* *COVID* test and wondered what to do.
    The *COVID* swab I did at home turned *positive* right away.
  story: |
    onset: 2-4 days
    contact
    Have you been vaccinated? | I had a *booster* last *fall*. | Booster last fall
    steady
  has: cough, sore-throat, fatigue
  maybe: smell-loss, body-aches
  denies: breathlessness, chest-pain, confusion
  never: asthma, diabetes, hypertension, depression, smoker
  vitals: temp 99.0-100.2, oxygen
  exam: |
    lungs
    heart
  assessment: You have a *mild* case of *COVID*. | Mild COVID
  prescribe: acetaminophen, 650 mg, every six hours as needed
  advice: |
    emergency-if: trouble *breathing* / *chest pain*
    Stay *home* until you've been improving for a full day. | Stay home until improving for a day
    Wear a *mask* around others for *five days* after you go back out. | Mask for five days after going back out
    fluids
  asides: |
    why: Most people your age get over this at home in a week or so.
    question: Do I need to keep testing? | No, go by how you feel.
    worry: I'm worried it'll drag on for months. | That can happen, but most people recover fully.
- id: bronchitis
  who: 18-75
  weight: 4
  flags: phone
  chief: Cough
  complaints: |
    I've got a *cough* that just won't quit.
    My cold went to my chest and now I keep *coughing*.
    I've been *coughing* so much my ribs are sore.
    I have this deep, rattly *cough*.
    People keep telling me to get this *cough* checked.
  story: |
    onset: 7-12 days
    after: a *cold*
    worse: *lying down* / cold *air* / *talking*
    tried: cough *drops* / *honey* / a *humidifier*
  has: phlegm
  maybe: fatigue, sore-throat
  denies: fever, breathlessness, coughing-blood, weight-loss
  never: copd, asthma, ace inhibitor
  vitals: temp, oxygen, pulse
  exam: |
    lungs: I hear a few *rattles* that clear when you cough. | Scattered rattles that clear with cough
    throat
  prescribe: benzonatate, 100 mg, three times a day as needed
  advice: |
    call-if: a *fever* / *shortness of breath*
    try: a spoonful of *honey* at night
    persists: three weeks
  asides: |
    question: Would an antibiotic speed it up? | No, for this you'd only get the side effects.
    why: The airways stay irritated for a few weeks after the bug is gone.
    worry: The color of what I bring up worries me. | The color alone doesn't tell us much.
- id: pneumonia
  who: 25-64
  weight: 1.5
  chief: Cough and fever
  complaints: |
    I've got a bad *cough* and a *fever* that keeps coming back.
    I'm *coughing* up thick stuff and running a *fever*.
    This *cough* and *fever* have really wiped me out.
    I thought it was a cold, but the *cough* and *fever* got bad.
    I've been in bed with a *fever* and a heavy *cough*.
  story: |
    onset: 4-6 days
    worsening
    Does it hurt to breathe? | My *{side}* side hurts when I take a deep *breath*. | Pain on the {side} side with deep breaths
    tried: *acetaminophen|Tylenol*
  has: phlegm, breathlessness, chills
  maybe: poor-appetite
  denies: confusion, coughing-blood, calf-pain
  never: diabetes, copd, coronary-disease, kidney-disease, asthma
  vitals: temp 100.8-102.4, oxygen 94-96, pulse 88-100
  exam: |
    lungs: I hear *crackles* at the bottom of your *{side}* lung. | Crackles at the {side} lung base
    heart
  prescribe: amoxicillin, 1000 mg, three times a day for five days | doxycycline, 100 mg, twice a day for five days
  advice: |
    order: a chest *X-ray*
    emergency-if: worse *breathing* / *confusion*
    follow-up: 2-3 days
    fluids
  asides: |
    worry: Am I going to end up in the hospital? | I don't expect so, you're well enough to treat at home.
    why: The fever should break in a couple of days, but tiredness can linger.
    question: Can I stop the pills once I feel better? | Please finish the course I've given you.
- id: asthma-flare
  name: Asthma flare
  diagnosis: asthma
  who: 18-65
  weight: 2
  chief: Wheezing
  complaints: |
    I've been *wheezing|wheezy* a lot more than usual.
    My inhaler barely helps, and I keep *wheezing|wheezy*.
    I can hear myself *wheeze|wheezy* when I breathe out.
    My chest is tight and I'm *wheezy|wheezing* all day.
    I keep waking up *wheezing|wheezy* and reaching for my inhaler.
  story: |
    onset: 3-6 days
    after: a *cold* / cleaning a *dusty* room / being around a *cat*
    How often are you using your inhaler? | I'm using my inhaler *four times* a day. | Using inhaler four times a day
    Have you ever been admitted for it? | I've never been in the *hospital* for my breathing. | No hospital stays for breathing
  has: cough, breathlessness, chest-tightness
  denies: fever, coughing-blood, calf-pain
  history: asthma
  vitals: oxygen 95-97, pulse 84-98, temp
  exam: |
    lungs: I hear *wheezing* in *both* lungs. | Wheeze in both lungs
    look: You're able to talk in full *sentences*. | Speaks in full sentences
  assessment: You're having a *flare|flare-up* of your *asthma*. | Asthma flare
  prescribe: |
    prednisone, 40 mg, every morning for five days
    budesonide-formoterol, 2 puffs, twice a day
  advice: |
    emergency-if: blue *lips* / a struggle to *talk*
    *Rinse* your mouth after using the new inhaler. | Rinse mouth after the new inhaler
    follow-up: 5-7 days
  asides: |
    why: Your rescue inhaler opens the airways, but it doesn't calm the swelling.
    worry: Steroids make me nervous. | A few days' worth is very different from taking them for months.
    question: Do I still carry my old inhaler? | Yes, keep it with you all the time.
- id: copd-flare
  name: COPD flare
  diagnosis: copd
  who: 55-88
  weight: 2
  chief: Shortness of breath
  complaints: |
    I'm a lot more *short of breath|winded|out of breath* than I usually am.
    I get *winded|short of breath|out of breath* just crossing the kitchen now.
    My lungs are acting up and I'm *short of breath|winded|out of breath*.
    I'm *out of breath|short of breath|winded* just getting dressed.
    I've been coughing more and getting *short of breath|winded|out of breath*.
  story: |
    onset: 3-6 days
    Has your phlegm changed? | My phlegm has turned thick and *green*. | Sputum thick and green
    after: a *cold*
    before: 10-14 months
  has: wheeze, cough
  maybe: fatigue
  denies: chest-pain, fever, ankle-swelling, coughing-blood
  history: copd
  takes: |
    tiotropium
    albuterol
  social: ex-smoker
  vitals: oxygen 92-94, pulse 84-98, temp
  exam: |
    lungs: There's *wheezing* all through your *lungs*. | Wheeze throughout the lungs
    legs
  assessment: This is a *flare|flare-up* of your *COPD*. | COPD exacerbation
  prescribe: |
    prednisone, 40 mg, every morning for five days
    doxycycline, 100 mg, twice a day for five days
  advice: |
    emergency-if: a struggle to *breathe* at rest / *confusion*
    follow-up: 5-7 days
    try: slow breathing through pursed *lips*
  asides: |
    worry: I'm afraid I'll end up on oxygen. | You don't need it today, and treating this early helps.
    why: One pill calms the airways and the other treats the infection.
    question: Will the steroid keep me awake? | It can, which is why you take it early in the day.
- id: post-viral-cough
  who: 18-70
  weight: 1.5
  flags: phone, mild
  chief: Lingering cough
  complaints: |
    I'm over my cold, but the *cough* is *still|lingering* here.
    I *still|lingering* have a dry *cough* from a bug I had.
    There's a *lingering|still* tickly *cough* that drives me nuts.
    I feel fine, except I'm *still|lingering* *coughing*.
    Everything cleared up but this *lingering|still* *cough*.
  story: |
    onset: 3-5 weeks
    worse: *talking* / *laughing* / cold *air*
    Is it changing at all? | It's slowly getting *better|improving*. | Slowly improving
    tried: *lozenges* / *honey*
  denies: fever, coughing-blood, breathlessness, weight-loss, heartburn, wheeze
  never: ace inhibitor, asthma, copd, smoker
  vitals: oxygen, temp
  exam: |
    lungs
    throat
  advice: |
    try: warm drinks with *honey*
    call-if: coughing up *blood* / *shortness of breath*
    persists: three weeks
  asides: |
    why: The cough reflex stays jumpy for weeks after you've been sick.
    question: Am I still contagious? | No, that passed a while ago.
    worry: I keep thinking it's something worse. | Nothing you've told me points that way.
- id: sleep-apnea
  who: 30-72 obese
  weight: 2
  flags: phone
  chief: Snoring
  complaints: |
    I'm told I *snore* like a chainsaw.
    I *snore* so loudly that I wake myself up.
    My *snoring* is bad, and I wake up worn out.
    I recorded myself *snoring*, and it scared me.
    My family won't share a hotel room because I *snore*.
  story: |
    onset: 2-4 years
    Has anyone seen your breathing pause? | I've been told my *breathing* *pauses* at night. | Witnessed breathing pauses at night
    worse: sleeping on my *back*
    Do you ever doze off at the wheel? | I've never *dozed off|fallen asleep* while *driving*. | No dozing while driving
  has: sleepiness, headache
  maybe: nocturia, poor-focus
  denies: chest-pain, low-mood, ankle-swelling
  vitals: bp 128-138 over 80-88, oxygen
  exam: |
    throat: The space at the back of your *throat* is *narrow*. | Narrow space at back of throat
    heart
  assessment: suspected
  advice: |
    order: a home *sleep study|sleep test*
    Please don't *drive* when you feel sleepy. | No driving when sleepy
    try: sleeping on your *side*
    follow-up: 4-6 weeks
  asides: |
    why: Your airway sags shut in your sleep, and your brain keeps waking you to open it.
    worry: I can't picture sleeping in one of those masks. | They're smaller now, and there are other options too.
    question: Would losing weight help? | Yes, it often makes a real difference.
- id: pulmonary-embolism
  who: 30-80
  weight: 0.25
  flags: urgent
  chief: Shortness of breath
  complaints: |
    I got *short of breath|winded|out of breath* out of nowhere.
    I'm *short of breath|winded|out of breath*, and it hurts to breathe in.
    All of a sudden I'm *winded|short of breath|out of breath* just walking.
    Something's wrong, I'm *out of breath|short of breath|winded* sitting still.
    Ever since my trip I've been *short of breath|winded|out of breath*.
  story: |
    onset: 5-12 hours
    Have you traveled lately? | I just got back from a long *flight*. | Recent long flight
    worse: a deep *breath*
    first-time
  has: chest-pain, calf-pain
  maybe: dizziness
  denies: fever, fainting, wheeze
  never: anticoagulant
  vitals: oxygen 90-93, pulse 106-120, bp
  exam: |
    lungs
    legs: Your *{side}* *calf* is swollen. | Swollen {side} calf
  assessment: I'm worried this could be a blood *clot* in the *lung*. | Suspected pulmonary embolism
  advice: |
    We're calling an *ambulance* to take you to the hospital. | Ambulance to hospital
    We'll give you *oxygen* while we wait. | Oxygen while waiting
    They'll do a *scan|CT* of your chest there. | Chest scan at the hospital
  asides: |
    why: Sitting for hours can let a clot form in the leg and travel.
    worry: Is this going to kill me? | It's serious, but it's very treatable when it's caught.
    question: Can I stop at home first? | No, this can't wait.
- id: smoking-cessation
  name: Help to stop smoking
  who: 25-75
  weight: 1.5
  flags: phone, admin
  chief: Wants to quit smoking
  complaints: |
    I've decided it's time to *quit* *smoking*.
    I need some help to *quit* *smoking*.
    I promised my family I'd *quit* *smoking* this year.
    Cigarettes cost a fortune, so I want to *quit* *smoking*.
    I'm ready to *quit* *smoking* for good this time.
  story: |
    How soon after waking do you light up? | I have my first cigarette within *ten minutes* of waking. | First cigarette within ten minutes of waking
    Have you tried before? | I once quit for *three months*. | Once quit for three months
    tried: nicotine *gum* / going *cold turkey*
    When are the cravings strongest? | The cravings are worst with my *coffee*. | Cravings worst with coffee
  maybe: cough
  denies: coughing-blood, weight-loss, chest-pain, low-mood, seizure
  social: "smoker: *a pack|one pack*"
  never: kidney-disease
  vitals: bp, oxygen
  exam: |
    lungs
    heart
  assessment: You're *dependent|hooked* on *nicotine*, and you're ready to quit. | Nicotine dependence, ready to quit
  prescribe: varenicline, 0.5 mg, once a day to begin with
  advice: |
    Follow the starter *pack*, which builds the dose up over a week. | Build dose over a week per starter pack
    Set your *quit date* for a week after you start. | Quit date a week after starting
    call-if: changes in your *mood*
    follow-up: 2-4 weeks
  asides: |
    worry: I'm afraid I'll fail again. | Most people need several tries, and each one teaches you something.
    why: The pill dulls the cravings and makes cigarettes less rewarding.
    question: Will I gain weight? | Maybe a few pounds, but quitting is still well worth it.
- id: strep-throat
  who: 18-50
  weight: 3
  chief: Sore throat
  complaints: |
    I've got a really bad *sore throat|throat*.
    My *throat* feels like I swallowed glass.
    My *throat* is killing me.
    It hurts my *throat* every time I swallow.
    I woke up with my *throat* on fire.
  story: |
    onset: 2-3 days
    severity: 6-8
    worse: *swallowing*
    contact
  has: fever, swollen-glands
  maybe: headache
  denies: cough, drooling, breathlessness, rash, runny-nose
  vitals: temp 100.6-102.2, pulse 82-98
  exam: |
    throat: Your *tonsils* are swollen, with *white* patches. | Swollen tonsils with white patches
    test: Your rapid *strep* test is *positive*. | Rapid strep test positive
    neck: The *glands* in your neck are *tender*. | Tender neck glands
  prescribe: amoxicillin, 500 mg, twice a day for ten days | azithromycin, 500 mg, once a day for five days
  advice: |
    emergency-if: trouble *breathing* / *drooling*
    try: *gargling* with salt water
    Stay *home* until you've had a full day of the antibiotic. | Stay home for the first day of antibiotic
    persists: three days
  asides: |
    why: Finishing the whole course keeps it from coming back.
    question: How soon will it stop hurting? | Most people feel much better in two days.
    worry: Will I need my tonsils out? | Not for one infection, no.
