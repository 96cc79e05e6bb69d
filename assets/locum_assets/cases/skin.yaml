- id: acne
  who: 18-32
  weight: 2
  flags: mild
  chief: Facial breakouts
  complaints: |
    My *face* keeps *breaking out|pimples*.
    I've got *pimples|breaking out* all over my *face*.
    I thought I'd outgrow the *pimples|breaking out* on my *face*.
    My *face* is *breaking out|pimples* worse than in high school.
    I hide from photos because of the *pimples|breaking out* on my *face*.
  story: |
    onset: 8-18 months
    tried: face *scrubs*
    worse: *stress*
    affects: my *confidence* / going *out*
  denies: fever, joint-pain, low-mood, hair-loss
  exam: |
    look: There are *blackheads* and small red *bumps* on your cheeks. | Comedones and papules on the cheeks
    feel: I don't find any *scars* or deep lumps. | No scars or nodules
  prescribe: |
    adapalene, gel, every night
    benzoyl peroxide, wash, every morning
  advice: |
    try: an oil-free *sunscreen*
    Try not to *pick|squeeze* at the spots. | No picking
    follow-up: three months
  asides: |
    why: It takes two or three months, and it may look worse at first.
    question: Is it because I don't wash enough? | No, and scrubbing makes it angrier.
    worry: I'm afraid it'll scar. | Treating it now is the best way to prevent that.
- id: eczema
  who: 18-70
  weight: 2
  flags: mild
  chief: Itchy patches
  complaints: |
    I've got dry, *itchy|itch* patches inside my elbows.
    The backs of my knees *itch|itchy* like crazy.
    I scratch my *itchy|itch* arms raw in my sleep.
    My skin's rough and *itchy|itch* in the creases.
    These *itchy|itch* patches on my arms keep flaring.
  story: |
    onset: 3-8 weeks
    worse: hot *showers* / *wool* / dry *air*
    Did you have this as a child? | I had the same thing as a *child|kid*. | Same in childhood
    tried: *lotion*
  has: dry-skin
  denies: fever, pus, joint-swelling, lip-swelling
  exam: |
    look: There are dry, *scaly* patches in the elbow and knee *creases*. | Dry scaly patches in elbow and knee creases
    feel: I don't see any *crusting* there. | No crusting
  prescribe: triamcinolone, ointment, twice a day for two weeks
  advice: |
    try: a thick *moisturizer* every day
    Don't use the ointment on your *face*. | No ointment on the face
    call-if: yellow *crusts*
  asides: |
    why: Your skin's barrier leaks moisture, so it gets irritated easily.
    worry: Won't the ointment thin my skin? | Not in short courses like this.
    question: Is it something I'm eating? | In adults, it rarely is.
- id: contact-dermatitis
  who: 18-80
  weight: 1.6
  flags: mild
  chief: Itchy rash
  complaints: |
    I've got an itchy *rash* on my *{side}* *arm*.
    A blistery *rash* came up on my *{side}* *arm*.
    I think poison ivy gave me this *rash* on my *{side}* *arm*.
    There's a streaky *rash* on my *{side}* *arm*.
    The *rash* on my *{side}* *arm* is driving me wild.
  story: |
    onset: 3-5 days
    after: pulling *weeds* / a walk in the *woods*
    Is it anywhere else? | It's not on my *face* or anywhere else. | No spread to face or elsewhere
    tried: *calamine* / cold *cloths*
  has: itching
  denies: fever, lip-swelling, breathlessness, pus
  vitals: temp, bp
  exam: |
    look: There are *lines* of small *blisters* on the forearm. | Lines of small blisters on the forearm
    feel: There's no *warmth* spreading around it. | No spreading warmth
  prescribe: clobetasol, cream, twice a day for two weeks
  advice: |
    *Wash* the *clothes* you wore that day. | Wash the clothes worn that day
    try: cool *compresses*
    call-if: spread to your *face*
  asides: |
    question: Can the blister fluid spread it? | No, only the plant's oil does that.
    why: It's a delayed reaction, so new spots can appear for a few days.
    worry: Will it leave marks? | They should fade completely.
- id: psoriasis
  who: 20-72
  weight: 0.8
  flags: mild
  chief: Scaly patches
  complaints: |
    I've got thick, *scaly|flaky* patches on my elbows.
    My knees and elbows have *flaky|scaly* patches.
    These *scaly|flaky* patches leave flakes everywhere.
    I wear long sleeves to hide my *scaly|flaky* elbows.
    I have silvery, *scaly|flaky* spots that never clear.
  story: |
    onset: 6-18 months
    worse: *stress* / cold *weather*
    better: *sunshine*
    tried: *moisturizer*
  maybe: itching
  denies: joint-swelling, stiffness, fever, eye-pain
  family: "father: *psoriasis*"
  exam: |
    look: There are thick, *silvery* patches on the *elbows* and knees. | Thick silvery plaques on elbows and knees
    look: Your *nails* have tiny *pits*. | Nail pitting
  prescribe: betamethasone, ointment, once a day for four weeks
  advice: |
    call-if: swollen *joints*
    try: a thick *moisturizer*
    follow-up: 4-6 weeks
  asides: |
    worry: People think it's catching. | It isn't, not even a little.
    why: Your skin cells are turning over much too fast.
    question: Can it be cured? | Not cured, but it can be kept very quiet.
- id: cellulitis
  who: 25-85
  weight: 1.5
  chief: Red leg
  complaints: |
    My *{side}* *shin|leg* is *red* and hot.
    There's a *red* patch spreading on my *{side}* *leg|shin*.
    My lower *{side}* *leg|shin* has turned *red* and sore.
    A scratch on my *{side}* *shin|leg* has gone all *red*.
    My *{side}* *leg|shin* looks angry and *red*.
  story: |
    onset: 2-3 days
    after: a *scratch* in the garden
    worsening
    When was your last tetanus shot? | I had a *tetanus* shot *three years* ago. | Tetanus shot three years ago
  denies: fever, pus, calf-pain, breathlessness, vomiting
  vitals: temp 98.8-99.8, pulse
  exam: |
    legs: There's a warm, *red* patch about *four inches* across. | Warm red patch about four inches across
    feel: I don't feel a *pocket* of fluid. | No fluid pocket
  prescribe: cephalexin, 500 mg, four times a day for five days
  advice: |
    emergency-if: fast-spreading *redness* / a high *fever*
    I'll *mark* the *edge* with a pen so you can track it. | Edge marked for tracking
    try: keeping the leg *raised|elevated*
    follow-up: 2-3 days
  asides: |
    why: It can look a bit worse for a day before it turns around.
    question: Is it contagious? | No, it's deep in the skin.
    worry: Could it get into my blood? | That's uncommon once you're on treatment.
- id: shingles
  who: 50-92
  weight: 1.3
  chief: Painful rash
  complaints: |
    I've got a painful *rash* on my *{side}* side.
    A burning *rash* broke out along my *{side}* ribs.
    There's a stripe of sore *rash* around my *{side}* side.
    Even my shirt hurts this *rash* on my *{side}* side.
    I have a stinging, blistery *rash* on my *{side}* ribs.
  story: |
    onset: two days
    Did you feel anything before it showed? | The skin *tingled* for days *before* the rash. | Tingling for days before the rash
    severity: 5-7
    Did you ever have chickenpox? | I had *chickenpox* as a child. | Chickenpox in childhood
  maybe: fatigue
  denies: eye-pain, fever, weakness, vision-change
  vitals: temp, bp
  exam: |
    look: There's a *band* of *blisters* that stops at the midline. | Band of blisters stopping at the midline
    feel: I don't see any *pus* there. | No pus
  prescribe: |
    valacyclovir, 1000 mg, three times a day for seven days
    acetaminophen, 650 mg, every six hours as needed
  advice: |
    Keep it *covered* until it has *crusted* over. | Keep covered until crusted
    Stay away from *newborns* and anyone *pregnant*. | Stay away from newborns and pregnant people
    call-if: spots near your *eye*
  asides: |
    why: The old chickenpox germ has woken up along one nerve.
    worry: I've heard the pain can last. | It can, but most people's fades within weeks.
    question: Should I still get the vaccine? | Yes, once this has healed.
- id: hives
  who: 18-65
  flags: mild
  chief: Itchy welts
  complaints: |
    I've broken out in itchy *welts|hives*.
    I'm covered in *hives|welts*.
    These *welts|hives* pop up and then move around.
    I woke up with raised *welts|hives* all over.
    I keep getting *hives|welts* and I have no idea why.
  story: |
    onset: 2-4 days
    How long does each spot stay? | Each spot *fades* within a few *hours*. | Each spot fades within hours
    Any new foods or pills? | I haven't had any *new* *foods* or pills. | No new foods or pills
    worse: hot *showers*
  has: itching
  denies: lip-swelling, breathlessness, wheeze, fainting, fever
  exam: |
    look: There are raised *welts* on your arms and *trunk*. | Wheals on arms and trunk
    throat
    lungs
  prescribe: cetirizine, 10 mg, once a day
  advice: |
    emergency-if: *swelling* of the lips or tongue
    try: cool *showers*
    persists: two weeks
  asides: |
    question: What's causing it? | Often we never find out, and it goes away anyway.
    why: Skin cells are releasing the same chemical as in a mosquito bite.
    worry: Could my throat close up? | That's unlikely when it's only been on the skin.
- id: ringworm
  who: 18-60
  weight: 0.8
  flags: mild
  chief: Ring-shaped rash
  complaints: |
    I've got a *ring|circle* of rash on my arm.
    There's an itchy *circle|ring* on my forearm.
    A scaly *ring|circle* on my arm keeps growing.
    I have a rash on my arm in a perfect *circle|ring*.
    This flaky *ring|circle* showed up on my arm.
  story: |
    onset: 2-3 weeks
    after: adopting a *kitten* / using *gym* mats
    Any tick bites? | I haven't had any *tick* bites. | No tick bites
    tried: *lotion*
  has: itching
  denies: fever, joint-pain, hair-loss, pus
  never: inactive
  exam: |
    look: It has a *scaly* *edge* and a clear center. | Scaly edge with central clearing
    look: Your *scalp* looks *clear*. | Scalp clear
  prescribe: clotrimazole, cream, twice a day for four weeks
  advice: |
    Don't share *towels* until it clears. | No sharing of towels
    try: keeping the area *dry*
    persists: four weeks
  asides: |
    worry: Is there really a worm in there? | No, it's just a fungus with a bad name.
    why: Keep going with the cream even after it looks gone.
    question: Should I cover it? | A loose sleeve is enough.
- id: athletes-foot
  who: 18-80
  flags: phone, mild
  chief: Itchy toes
  complaints: |
    It *itches|itchy* like mad between my *toes*.
    The skin between my *toes* is peeling and *itchy|itches*.
    My *toes* are cracked and *itchy|itches*.
    My *toes* *itch|itchy* the second my shoes come off.
    I've got soggy, *itchy|itches* skin between my *toes*.
  story: |
    onset: 3-8 weeks
    worse: wearing *boots* all day
    tried: foot *powder*
    before: 2-3 years
  denies: fever, pus, numbness, ankle-swelling
  exam: |
    look: The skin between the toes is *white* and *peeling*. | White peeling skin between the toes
    look: The *nails* look *healthy*. | Nails healthy
  prescribe: clotrimazole, cream, twice a day for four weeks
  advice: |
    *Dry* well between your *toes* after bathing. | Dry between toes after bathing
    try: *sandals* in shared showers
    call-if: spreading *redness*
  asides: |
    why: The fungus loves warm, damp places.
    question: Do I have to toss my shoes? | No, just let them dry out between wears.
    worry: Does it mean my feet are dirty? | Not at all, anyone can pick it up.
- id: nail-fungus
  who: 40-90
  flags: mild
  chief: Thick toenail
  complaints: |
    My big *toenail* has turned thick and yellow.
    My *toenails* are thick and crumbly.
    My *toenail* is so thick it's hard to cut.
    I hide my thick, ugly *toenails* in socks.
    One *toenail* has gone thick and chalky.
  story: |
    onset: 2-3 years
    Does it hurt? | It doesn't *hurt|painful* at all. | No pain
    tried: *vinegar* soaks / tea tree *oil*
    no-injury
  denies: numbness, pus, rash, jaundice
  exam: |
    look: The big toenail is *thick* and *yellow*. | Big toenail thick and yellow
    feel: The *pulses* in your feet are *strong*. | Strong foot pulses
  assessment: suspected
  advice: |
    I'll send a nail *clipping* to the *lab*. | Nail clipping to the lab
    If it's confirmed, we'll talk about *pills*. | Discuss pills if confirmed
    try: keeping the nails *short*
  asides: |
    why: Other things can look the same, so I test before treating.
    question: How long until it looks normal? | A toenail takes about a year to grow out.
    worry: Can it spread inside me? | No, it stays in the nail and skin.
- id: wart
  who: 18-55
  weight: 0.8
  flags: mild
  chief: Bump on finger
  complaints: |
    I've got a rough *bump|wart* on my *finger*.
    I think I have a *wart|bump* on my *finger*.
    This hard little *bump|wart* on my *finger* snags on things.
    There's a *wart|bump* on my *finger* that I want gone.
    A grainy *bump|wart* has grown on my *finger*.
  story: |
    onset: 4-10 months
    tried: duct *tape*
    Does it bleed? | It has never *bled|bleed* on me. | No bleeding
    steady
  denies: pus, itching, fever, numbness
  exam: |
    look: It's a *rough* bump with tiny black *dots*. | Rough papule with black dots
    feel: There's no *tenderness* around it. | No tenderness
  prescribe: salicylic acid, liquid, every night for twelve weeks
  advice: |
    *Soak* it and *file* it down first. | Soak and file before applying
    We can *freeze* it if that fails. | Freeze if that fails
    Try not to *pick* at it. | No picking
  asides: |
    question: Are those dots the roots? | No, they're tiny blood vessels.
    why: It takes patience, a thin layer at a time.
    worry: Will I get more? | You might, but most go away in time.
- id: rosacea
  who: 30-68
  weight: 0.7
  flags: mild
  chief: Facial redness
  complaints: |
    My *cheeks|face* are *red* all the time.
    My *face|cheeks* flushes *red* at the drop of a hat.
    I've got *red*, bumpy *cheeks|face*.
    People ask if I'm sunburned, my *face|cheeks* is so *red*.
    My nose and *cheeks|face* stay *red* and sting.
  story: |
    onset: 10-20 months
    worse: *spicy* food / hot *drinks* / *sun*
    tried: a gentle *cleanser*
    worsening
  denies: eye-pain, joint-pain, fever, vision-change
  exam: |
    look: There's *redness* with small *bumps* across the cheeks. | Redness and papules across the cheeks
    look: I don't see any *blackheads*. | No comedones
  prescribe: azelaic acid, gel, twice a day
  advice: |
    try: daily *sunscreen*
    call-if: sore, gritty *eyes*
    follow-up: 2-3 months
  asides: |
    worry: People assume I drink too much. | That's an old myth about this condition.
    why: The small vessels in your face are extra reactive.
    question: Will it go away? | It comes and goes, but we can keep it calm.
- id: scabies
  who: 18-85
  weight: 0.4
  chief: Itching at night
  complaints: |
    I *itch|itchy* all over at *night*.
    The *itching|itchy* at *night* is unbearable.
    My wrists and waist get so *itchy|itch* at *night*.
    I'm up all *night* *itching|itchy*.
    Every *night* I *itch|itchy* until I bleed.
  story: |
    onset: 3-4 weeks
    Is anyone else itching? | A *friend* I stayed with is *itching* too. | A friend they stayed with also itches
    Any new soaps? | I haven't changed *soaps* or detergent. | No change of soap or detergent
    tried: *lotion*
  has: rash
  denies: fever, jaundice, pus, weight-loss
  exam: |
    look: I see tiny *tracks|burrows* between your *fingers*. | Burrows between the fingers
    look: There are *scratch* marks around your *waist*. | Scratch marks around the waist
  prescribe: permethrin, cream, from the *neck down* overnight
  advice: |
    *Repeat* the cream in *seven days*. | Repeat cream in seven days
    Close *contacts* need treating the *same day*. | Treat close contacts the same day
    Wash *bedding* and clothes in *hot* water. | Wash bedding and clothes in hot water
  asides: |
    worry: I feel so dirty. | Anyone can catch it, however clean they are.
    why: The itch can last a few weeks after the mites are dead.
    question: Could it be from a pet? | No, this kind passes between people.
- id: cold-sore
  who: 18-60
  weight: 0.7
  flags: phone, mild
  chief: Lip blisters
  complaints: |
    I've got *blisters|sore* coming up on my *lip*.
    Another *sore|blisters* is starting on my *lip*.
    My *lip* is tingling with little *blisters|sore*.
    There's a cluster of *blisters|sore* on my *lip*.
    I have a *sore|blisters* on my *lip* right before a big event.
  story: |
    When did it start? | It started just this *morning*. | Started this morning
    after: a day in the *sun* / a *stressful* week
    often: 3-4 times a year
    tried: lip *balm*
  denies: eye-pain, fever, swallowing-trouble, vision-change
  exam: |
    look: There's a small *cluster* of *blisters* at the lip's edge. | Cluster of vesicles at the lip border
    throat
  prescribe: valacyclovir, 2000 mg, twice a day for one day
  advice: |
    No *kissing* until it has healed. | No kissing until healed
    call-if: a red, painful *eye*
    try: lip balm with *sunscreen*
  asides: |
    why: The pills work best at the very first tingle.
    worry: I feel like everyone's staring. | It's very common, and it heals in about a week.
    question: Why does it keep returning? | It sleeps in a nerve and wakes when you're run down.
- id: changing-mole
  name: Changing mole
  who: 28-85
  weight: 1.2
  chief: Changing mole
  complaints: |
    I have a *mole* that's been *changing|changed*.
    A *mole* on my shoulder has *changed|changing* color.
    My friend noticed that a *mole* of mine has *changed|changing*.
    This *mole* has *changed|changing* shape on me.
    I'm uneasy about a *mole* that keeps *changing|changed*.
  story: |
    onset: 3-6 months
    where: on my *{side}* *shoulder*
    Has it bled? | It has never *bled|bleed* on me. | No bleeding
    Have you had a lot of sun? | I had some bad *sunburns* when I was young. | Bad sunburns in youth
  maybe: itching
  denies: weight-loss, swollen-glands, night-sweats, pus
  exam: |
    look: It has an *uneven* *border* and two colors. | Uneven border and two colors
    look: It measures about *seven millimeters* across. | About seven millimeters across
    neck
  assessment: This mole looks *unusual|atypical* enough to need a *biopsy*. | Atypical mole, needs biopsy
  advice: |
    refer: a *dermatologist|skin doctor* within two weeks
    *Call* us in a *week* if you're still waiting for a date. | Call in a week if still waiting for a date
    try: *sunscreen* and a hat
  asides: |
    worry: Is it the bad kind? | Most aren't, but only the lab can say for sure.
    why: Any mole that changes deserves a closer look.
    question: Will the biopsy hurt? | Just a pinch when they numb it.
- id: lyme
  who: 18-80
  weight: 0.5
  chief: Rash after a tick bite
  complaints: |
    I've got a *rash* where a *tick* bit me.
    There's a bull's-eye *rash* around an old *tick* bite.
    I pulled off a *tick*, and now there's a *rash*.
    My *tick* bite has turned into a big round *rash*.
    A *rash* keeps spreading out from a *tick* bite.
  story: |
    When was the bite? | I found the tick *ten days* ago. | Tick found ten days ago
    after: a *camping* trip / clearing *brush*
    where: on my *{side}* *thigh*
    Does it hurt? | It doesn't *hurt|painful* at all. | No pain
  has: fatigue, body-aches
  denies: palpitations, stiff-neck, joint-swelling, fainting
  vitals: temp 98.6-99.9, pulse
  exam: |
    look: It's a flat *ring* about *four inches* across. | Flat ring about four inches across
    heart
  prescribe: doxycycline, 100 mg, twice a day for ten days
  advice: |
    call-if: a drooping *face* / *fainting*
    The pills make you burn easily, so *cover* up in the *sun*. | Cover up in the sun while on treatment
    try: tick *checks* after being outdoors
  asides: |
    question: Don't I need a blood test? | It's often negative this early, so we go by the rash.
    worry: I've heard it never goes away. | Treated this early, nearly everyone recovers fully.
    why: Take each dose with a full glass of water, sitting up.
- id: ingrown-toenail
  who: 18-55
  weight: 0.6
  flags: mild
  chief: Sore toenail
  complaints: |
    My *{side}* big *toenail* is digging into the skin.
    The corner of my *{side}* big *toenail* really hurts.
    It's sore alongside my *{side}* big *toenail*.
    My shoe presses on my sore *{side}* big *toenail*.
    I cut my *{side}* big *toenail* too short and now it hurts.
  story: |
    onset: 6-12 days
    worse: tight *shoes*
    severity: 3-5
    tried: *digging* the corner out
  denies: pus, fever, numbness, chills
  never: diabetes
  exam: |
    look: The skin at the nail's *edge* is a bit *swollen*. | Nail fold slightly swollen
    feel: There's no *redness* spreading up the toe. | No spreading redness
  advice: |
    *Soak* it in warm water *twice a day*. | Warm soaks twice a day
    Cut your nails *straight* across from now on. | Cut nails straight across
    call-if: *pus* or spreading redness
  asides: |
    question: Will the nail have to come off? | At most a thin strip, and only if soaking fails.
    why: A sharp corner of nail is acting like a splinter.
    worry: Is it infected? | Not at the moment, just irritated.
