- id: viral-pharyngitis
  who: 18-70
  weight: 3
  flags: phone, mild
  chief: Sore throat
  complaints: |
    I've got a scratchy, *sore throat|throat*.
    My *throat* feels raw and I want it looked at.
    I have a *sore throat|throat* that's been bugging me.
    My *throat* has been sore and dry.
    I keep sipping water because my *throat* hurts.
  story: |
    onset: 2-4 days
    severity: 3-5
    better: warm *drinks* / *popsicles*
    contact
  has: runny-nose, cough
  maybe: hoarseness
  denies: fever, drooling, breathlessness, rash
  vitals: temp, pulse
  exam: |
    throat: Your *throat* is *red*, but the tonsils look clean. | Throat red, tonsils clean
    neck
  prescribe: acetaminophen, 650 mg, every six hours as needed
  advice: |
    try: *gargling* with salt water
    call-if: a high *fever* / trouble *swallowing*
    persists: a week
  asides: |
    question: Shouldn't you swab it? | With a cough and a runny nose, a swab isn't needed.
    why: Your body clears this on its own, usually within a week.
    worry: I'm afraid I'll lose my voice. | It may get raspy, but it'll come right back.
- id: mononucleosis
  who: 18-26
  chief: Sore throat and fatigue
  complaints: |
    My *throat* hurts and I'm *exhausted|tired* all the time.
    I've had a sore *throat*, and I'm so *tired|exhausted* I sleep all day.
    I'm *tired|exhausted* like never before, and my *throat* is awful.
    This sore *throat* drags on, and I'm totally *exhausted|tired*.
    My *throat* is swollen and I'm too *tired|exhausted* to do anything.
  story: |
    onset: 8-14 days
    severity: 5-7
    affects: getting out of *bed* / my whole *routine*
    tried: *lozenges* / *acetaminophen|Tylenol*
  has: fever, swollen-glands, poor-appetite
  denies: belly-pain, breathlessness, jaundice, rash
  social: non-drinker
  vitals: temp 99.6-101.2, pulse
  exam: |
    neck: The *glands* at the back of your neck are *swollen*. | Swollen posterior neck glands
    test: The rapid *mono* test is *positive*. | Rapid mono test positive
    throat: Your *tonsils* are big and *red*. | Tonsils enlarged and red
  advice: |
    No contact *sports* for at least *four weeks*. | No contact sports for at least four weeks
    emergency-if: sudden *belly* pain
    rest
    follow-up: 2-3 weeks
  asides: |
    why: Your spleen can swell with this, and a hard hit could tear it.
    question: How long will I be this tired? | Often a few weeks, sometimes a couple of months.
    worry: I'm going to fall so far behind. | I'll write a note so you get some slack.
- id: sinusitis
  who: 18-80
  weight: 3.5
  flags: phone
  chief: Facial pressure
  complaints: |
    I've got awful *pressure* in my *face|cheeks|sinuses*.
    My *sinuses|face|cheeks* are so full of *pressure* it hurts.
    There's a heavy *pressure* behind my *cheeks|face|sinuses*.
    My cold turned into this *pressure* in my *face|cheeks|sinuses*.
    The *pressure* in my *sinuses|face|cheeks* makes my teeth ache.
  story: |
    onset: 11-16 days
    Did it ever start to improve? | I got *better*, and then it came back *worse*. | Improved, then worsened
    What comes out when you blow your nose? | The discharge from my nose is thick and *yellow*. | Thick yellow nasal discharge
    worse: *bending* over
  has: congestion, headache
  maybe: cough, smell-loss
  denies: vision-change, stiff-neck, confusion
  vitals: temp 99.0-100.2, bp
  exam: |
    feel: You're *tender* over the *{side}* cheek. | Tender over the {side} cheek
    ears
    lungs
  prescribe: amoxicillin-clavulanate, 875 mg, twice a day for seven days | doxycycline, 100 mg, twice a day for seven days
  advice: |
    emergency-if: swelling around an *eye*
    try: *saline|salt water* rinses
    persists: five days
  asides: |
    why: When it lasts this long and rebounds, bacteria are the likely cause.
    question: Do I need a scan? | Not unless it keeps coming back.
    worry: Antibiotics always upset my stomach. | Taking them with a meal usually helps.
- id: hay-fever
  who: 18-70
  weight: 3
  flags: phone, mild
  chief: Sneezing
  complaints: |
    I'm *sneezing* my head off lately.
    Whenever I go outside I start *sneezing*.
    I go through a box of tissues a day with all this *sneezing*.
    My nose itches and I keep *sneezing*.
    I wake up *sneezing* ten times in a row.
  story: |
    onset: 2-5 weeks
    worse: being *outdoors* / cut *grass* / *windy* days
    Does it come at a certain time of year? | It comes around the same *season|time* every *year*. | Recurs in the same season each year
    tried: *saline* spray / an air *filter*
  has: itchy-eyes, runny-nose, congestion
  denies: fever, wheeze, breathlessness, ear-pain
  never: glaucoma
  exam: |
    Let me look inside your nose. | The lining of your *nose* is *pale* and puffy. | Pale, swollen nasal lining
    lungs
  prescribe: |
    fluticasone, 2 sprays, in each nostril once a day
    loratadine, 10 mg, once a day
  advice: |
    try: keeping the *windows* shut
    try: *showering* after you've been outside
    persists: four weeks
  asides: |
    why: The spray takes a week or two to reach full strength.
    question: Should I get tested? | Only if the treatment doesn't do the job.
    worry: I've heard nose sprays are habit forming. | That's a different kind, and this one isn't.
- id: otitis-media
  who: 18-65
  weight: 1.5
  chief: Ear pain
  complaints: |
    My *{side}* *ear* is throbbing.
    I've got a terrible ache in my *{side}* *ear*.
    The pain in my *{side}* *ear* kept me up last night.
    My *{side}* *ear* hurts deep inside.
    It feels like my *{side}* *ear* is going to burst.
  story: |
    onset: 2-3 days
    severity: 5-8
    after: a *cold*
    worse: *lying down*
  has: hearing-trouble, congestion
  maybe: fever
  denies: ear-discharge, dizziness, stiff-neck
  vitals: temp 99.0-100.2, pulse
  exam: |
    ears: Your *{side}* *eardrum* is red and *bulging*. | {side} eardrum red and bulging
    feel: There's no *tenderness* on the bone behind the ear. | No mastoid tenderness
  prescribe: amoxicillin-clavulanate, 875 mg, twice a day for seven days | doxycycline, 100 mg, twice a day for seven days
  advice: |
    call-if: *swelling* behind the ear
    try: a warm *cloth* on the ear
    persists: three days
  asides: |
    why: Fluid got trapped behind the eardrum, and germs grew in it.
    worry: Will my hearing come back? | It should, though it can stay dull for a few weeks.
    question: Isn't this something kids get? | Mostly, but adults get it too.
- id: otitis-externa
  who: 18-65
  flags: mild
  chief: Ear pain
  complaints: |
    My *{side}* *ear* hurts whenever I touch it.
    My *{side}* *ear* was itchy, and now it's really sore.
    I can hardly lie on my *{side}* *ear*, it's so tender.
    My *{side}* *ear* feels swollen shut and it hurts.
    Even an earbud hurts my *{side}* *ear*.
  story: |
    onset: 2-5 days
    after: a day of *swimming* / using cotton *swabs*
    severity: 4-7
    worse: *chewing*
  has: ear-discharge
  maybe: hearing-trouble
  denies: fever, dizziness, sore-throat
  never: diabetes
  vitals: temp, bp
  exam: |
    ears: The *{side}* ear *canal* is red and swollen. | {side} ear canal red and swollen
    feel: It's *tender* when I *tug* on the ear. | Tender on tugging the ear
  prescribe: ofloxacin, 10 drops, in that ear once a day for seven days
  advice: |
    Keep that ear *dry* for the next *week*. | Keep the ear dry for a week
    Don't put *swabs* or earbuds in there. | No swabs or earbuds
    persists: three days
  asides: |
    why: The skin of the canal got irritated, and germs moved in.
    question: How do I get the drops in? | Lie on your side and stay there five minutes.
    worry: Could it harm my hearing? | No, that clears as the swelling goes down.
- id: earwax
  weight: 2
  flags: mild
  chief: Blocked ear
  complaints: |
    My *{side}* *ear* feels completely plugged.
    Everything sounds muffled in my *{side}* *ear*.
    It's like there's cotton stuffed in my *{side}* *ear*.
    My *{side}* *ear* is blocked and it's driving me nuts.
    I have to switch the phone from my *{side}* *ear*, it's so clogged.
  story: |
    onset: 2-3 weeks
    worse: *showering*
    tried: cotton *swabs*
    Have you ever had ear surgery? | I've never had *surgery* on my ears. | No ear surgery
  maybe: ringing
  denies: ear-pain, ear-discharge, dizziness, fever
  exam: |
    ears: The *{side}* ear canal is packed with *wax*. | {side} ear canal packed with wax
    neck
  prescribe: carbamide peroxide, 5 drops, in that ear twice a day for four days
  advice: |
    If it's still blocked after that, we'll *rinse|flush* it out here. | Office irrigation if still blocked
    Please don't put cotton *swabs* in your ears. | No cotton swabs
    call-if: *pain* or drainage
  asides: |
    why: Swabs tend to pack the wax in deeper.
    worry: I thought I was going deaf. | It should come right back once the wax is out.
    question: Do those ear candles work? | No, and they can burn you.
- id: tinnitus
  who: 35-85
  flags: mild
  chief: Noise in the ears
  complaints: |
    I've got a *ringing|buzzing|hissing* in both my ears.
    There's a constant *hissing|ringing|buzzing* in my ears.
    My ears keep *ringing|buzzing|hissing* when it's quiet.
    I hear a high *buzzing|ringing|hissing* that nobody else hears.
    The *ringing|buzzing|hissing* in my ears is wearing on me.
  story: |
    onset: 4-10 months
    Does it beat along with your heart? | It doesn't *pulse|beat* with my heart. | No pulsing
    Have you been around loud noise? | I spent years going to loud *concerts*. | Years of loud concerts
    better: a *fan* running
  maybe: poor-sleep
  denies: dizziness, ear-pain, ear-discharge, headache, low-mood
  exam: |
    ears
    neck
  advice: |
    order: a *hearing test*
    try: soft background *sound* at night
    try: *earplugs* in loud places
    call-if: a sudden drop in *hearing*
  asides: |
    why: The brain turns up the volume when the ear sends it less sound.
    worry: I'm scared it'll never stop. | It may stay, but most people notice it less and less.
    question: Is there a pill for it? | None that works well, so save your money.
- id: laryngitis
  who: 18-70
  flags: phone, mild
  chief: Hoarse voice
  complaints: |
    I've just about lost my *voice*.
    My *voice* has gone all hoarse.
    My *voice* keeps cracking and fading out.
    I woke up and my *voice* was a croak.
    People ask me to repeat things, my *voice* is so raspy.
  story: |
    onset: 3-6 days
    after: a *cold* / *shouting* at a game
    worse: *talking* a lot
    tried: *tea* with honey
  maybe: cough, sore-throat
  denies: breathlessness, swallowing-trouble, fever, coughing-blood, weight-loss
  vitals: temp, oxygen
  exam: |
    throat
    neck
  advice: |
    *Rest* your *voice* as much as you can. | Voice rest
    try: a *humidifier* at night
    persists: two weeks
    fluids
  asides: |
    question: Is it okay if I whisper? | Whispering strains it too, so just speak softly.
    why: Your vocal cords are swollen, so they don't vibrate cleanly.
    worry: What if it stays like this? | It nearly always clears in a week or two.
- id: nosebleed
  who: 18-85
  weight: 0.7
  flags: mild
  chief: Nosebleeds
  complaints: |
    I keep getting *nosebleeds|nose*.
    My *nose|nosebleeds* has been bleeding on and off.
    I woke up with blood on the pillow from my *nose|nosebleeds*.
    My *nose|nosebleeds* starts bleeding for no good reason.
    I've had one *nosebleed|nose* after another.
  story: |
    onset: 2-3 weeks
    lasts: 5-10 minutes
    Which side does it come from? | It's always the *{side}* nostril. | From the {side} nostril
    worse: dry *air*
  denies: bruising, dizziness, black-stools, headache
  never: anticoagulant, antiplatelet
  exam: |
    Let me look inside your nose. | There's a dry, *crusted* spot just inside the *{side}* nostril. | Dry crusted spot inside the {side} nostril
    throat
  assessment: These are simple *nosebleeds* from a *dry* lining. | Simple epistaxis from dry nasal lining
  advice: |
    When it bleeds, lean forward and *pinch* for *ten minutes*. | Lean forward and pinch for ten minutes
    emergency-if: bleeding for over *thirty minutes*
    try: *saline* gel in your nose
  asides: |
    question: Shouldn't I tip my head back? | No, that just sends the blood down your throat.
    why: Tiny vessels sit right at the surface there, and they crack when dry.
    worry: It looks like so much blood. | A little goes a long way on a tissue.
- id: eustachian-dysfunction
  who: 18-70
  flags: mild
  chief: Ear fullness
  complaints: |
    My *ears* feel *full|plugged*, like I'm underwater.
    My *ears* are *plugged|full* and I keep trying to pop them.
    I've got this *full|plugged*, crackly feeling in my *ears*.
    My *ears* feel *plugged|full*, like going up a mountain.
    My own voice echoes because my *ears* are so *full|plugged*.
  story: |
    onset: 8-14 days
    after: a *flight* / a *cold*
    better: *yawning* / chewing *gum*
    steady
  has: congestion
  denies: fever, ear-discharge, dizziness, ringing, ear-pain
  vitals: temp, bp
  exam: |
    ears: Your *eardrums* are pulled *inward* a little. | Eardrums slightly retracted
    throat
  advice: |
    try: gently *popping* your ears
    try: *saline|salt water* nose rinses
    persists: four weeks
  asides: |
    why: A small tube evens out the pressure in your ear, and yours is swollen.
    question: Can I fly like this? | You can, but chew and swallow a lot on the way down.
    worry: I'm afraid my eardrum will burst. | That's very unlikely.
- id: tmj
  who: 18-48
  flags: mild
  chief: Jaw pain
  complaints: |
    My *jaw* aches on the *{side}* side.
    My *jaw* clicks and hurts on the *{side}*.
    It hurts in my *{side}* *jaw* when I chew.
    I wake up with the *{side}* side of my *jaw* sore.
    My *{side}* *jaw* hurts when I yawn.
  story: |
    onset: 4-8 weeks
    Do you clench or grind your teeth? | I *clench|grind* my teeth when I'm stressed. | Clenches teeth under stress
    worse: *chewy* food
    no-injury
  maybe: headache
  denies: fever, locking, hearing-trouble, vision-change
  exam: |
    feel: The *{side}* jaw joint *clicks* when you open. | {side} jaw joint clicks on opening
    ears
  prescribe: ibuprofen, 400 mg, three times a day for seven days | acetaminophen, 650 mg, every six hours as needed
  advice: |
    try: *soft* foods for a while
    Ask your dentist about a night *guard*. | Ask dentist about a night guard
    heat
  asides: |
    why: Clenching overworks the chewing muscles, like any other muscle.
    worry: Will I need surgery? | Almost nobody does.
    question: Is chewing gum okay? | Skip it for now and let the joint rest.
- id: canker-sores
  who: 18-45
  weight: 0.6
  flags: mild
  chief: Mouth sores
  complaints: |
    I've got painful *sores* in my *mouth*.
    These *sores* inside my *mouth* make eating a chore.
    I have a couple of little white *sores* in my *mouth*.
    The *sores* in my *mouth* sting like crazy.
    My *mouth* has broken out in *sores* again.
  story: |
    onset: 3-5 days
    worse: *orange juice* / *spicy* food
    before: 4-8 months
    after: a *stressful* week
  denies: fever, diarrhea, weight-loss, joint-pain, rash
  vitals: temp, bp
  exam: |
    throat: I see *two* small, shallow *sores* inside your lip. | Two small shallow sores inside the lip
    neck
  prescribe: triamcinolone, dental paste, twice a day
  advice: |
    try: salt water *rinses*
    limit: *acidic* foods
    persists: two weeks
  asides: |
    question: Can I pass these on? | No, they aren't contagious.
    why: Stress and little nicks from brushing often set them off.
    worry: Does it mean something's wrong with me? | A few now and then is very common.
- id: dental-abscess
  who: 20-75
  weight: 0.6
  chief: Toothache
  complaints: |
    I've got a *tooth|toothache* that's throbbing like mad.
    My *tooth|toothache* hurts and my cheek is puffy.
    I have a terrible *toothache|tooth*, and my dentist is booked up.
    A back *tooth|toothache* has been keeping me up all night.
    It hurts so much to bite down on one *tooth|toothache*.
  story: |
    onset: 3-5 days
    where: in a lower *{side}* *molar*
    severity: 7-9
    worse: *hot* drinks / *chewing*
  has: fever, swollen-glands
  denies: swallowing-trouble, breathlessness, drooling, vision-change
  vitals: temp 100.4-101.0, pulse
  exam: |
    throat: The *gum* around that tooth is red and *swollen*. | Gum around the tooth red and swollen
    feel: Under your *tongue* it's nice and *soft*. | Floor of mouth soft
  prescribe: |
    amoxicillin, 500 mg, three times a day for five days | clindamycin, 300 mg, four times a day for five days
    ibuprofen, 400 mg, every six hours as needed | acetaminophen, 650 mg, every six hours as needed
  advice: |
    refer: a *dentist* within a day
    emergency-if: *swelling* in your neck
    try: warm salt water *rinses*
  asides: |
    why: The antibiotic only buys time, and the tooth itself has to be treated.
    worry: I'm terrified of the dentist. | Tell them that, they have good ways to keep you comfortable.
    question: Will I lose the tooth? | Often it can be saved, but they'll have to see it.
