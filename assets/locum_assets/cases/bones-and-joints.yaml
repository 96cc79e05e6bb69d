- id: back-strain
  who: 18-64
  weight: 5
  flags: phone, mild
  chief: Low back pain
  complaints: |
    I threw out my lower *back*.
    My lower *back* is killing me.
    My lower *back* seized up and I can barely bend.
    I tweaked my lower *back* and it really hurts.
    Putting on socks is agony with my lower *back*.
  story: |
    onset: 2-6 days
    after: *lifting* a heavy box / *yard* work / moving a *couch*
    Does it go down your legs? | It doesn't *spread|go* down my *legs*. | No radiation to the legs
    severity: 5-7
    worse: *bending* / *twisting*
  denies: incontinence, groin-numbness, weakness, fever, weight-loss
  exam: |
    feel: The *muscles* beside your spine are *tight*. | Tight paraspinal muscles
    strength
  prescribe: naproxen, 500 mg, twice a day for seven days | acetaminophen, 1000 mg, three times a day as needed
  advice: |
    Keep *moving|active* gently, since bed rest slows things down. | Stay gently active
    emergency-if: leg *weakness* / loss of *bladder* control
    heat
    persists: four weeks
  asides: |
    question: Do I need an MRI? | No, it wouldn't change what we do.
    worry: I'm afraid I've done real damage. | Hurting doesn't mean harm, and backs heal well.
    why: Most people are much better within two or three weeks.
- id: sciatica
  who: 28-65
  weight: 2
  chief: Leg pain from the back
  complaints: |
    I've got pain shooting from my back down my *{side}* *leg*.
    An electric pain runs from my back into my *{side}* *leg*.
    My back is sending a burning pain down my *{side}* *leg*.
    The pain goes from my low back right down my *{side}* *leg*.
    Sitting sends a jolt from my back down my *{side}* *leg*.
  story: |
    onset: 2-3 weeks
    severity: 5-8
    worse: *sitting* / *bending*
    better: slow *walking*
  has: tingling
  denies: incontinence, groin-numbness, weakness, fever, weight-loss
  exam: |
    move: *Raising* your straight *{side}* leg brings on the pain. | Straight leg raise positive on the {side}
    strength
  prescribe: naproxen, 500 mg, twice a day for ten days | acetaminophen, 1000 mg, three times a day as needed
  advice: |
    emergency-if: leg *weakness* / loss of *bladder* control
    refer: *physical therapy*
    follow-up: 4-6 weeks
  asides: |
    why: A nerve is being pinched where it leaves the spine.
    worry: I don't want back surgery. | Most people get better without it.
    question: When would you scan it? | If it's no better in six weeks, or you lose strength.
- id: neck-strain
  who: 18-65
  weight: 2
  flags: phone, mild
  chief: Neck pain
  complaints: |
    I've got a painful crick in my *neck*.
    My *neck* hurts when I turn my head.
    My *neck* is so sore I turn my whole body.
    There's a painful knot on one side of my *neck*.
    My *neck* has been aching something awful.
  story: |
    onset: 3-8 days
    after: *sleeping* on the couch / *painting* a ceiling
    severity: 4-6
    better: a hot *shower*
  denies: numbness, weakness, fever, unsteadiness, vision-change
  exam: |
    feel: The *muscle* on the *{side}* of your neck is tight. | Tight {side} neck muscle
    strength
  prescribe: ibuprofen, 400 mg, three times a day for five days | acetaminophen, 650 mg, every six hours as needed
  advice: |
    try: gentle neck *stretches*
    call-if: *numbness* in your arms
    heat
    persists: three weeks
  asides: |
    question: Should I wear a collar? | No, keeping it moving works better.
    why: The muscle is in spasm, and that lets go over a week or two.
    worry: Could it be a pinched nerve? | You'd usually feel that in your arm.
- id: ankle-sprain
  who: 18-54
  weight: 2
  chief: Ankle injury
  complaints: |
    I rolled my *{side}* *ankle*.
    I twisted my *{side}* *ankle* pretty badly.
    My *{side}* *ankle* turned under me, and now I'm limping.
    I hurt my *{side}* *ankle* and it's all puffed up.
    I came down wrong on my *{side}* *ankle*.
  story: |
    onset: 2-3 days
    after: stepping off a *curb* / a *basketball* game / missing a *stair*
    Could you walk on it afterward? | I could *walk* on it right after. | Able to walk right after
    severity: 4-6
  has: bruising
  denies: numbness, calf-pain, locking, dizziness
  never: inactive
  exam: |
    look: There's *swelling* on the *outside* of the ankle. | Lateral ankle swelling
    feel: There's no *tenderness* over the *bones*. | No bony tenderness
    gait: You can take *four steps* on it. | Bears weight for four steps
  prescribe: ibuprofen, 400 mg, three times a day for five days | acetaminophen, 650 mg, every six hours as needed
  advice: |
    try: a lace-up *brace*
    ice
    try: keeping it *raised|elevated*
    persists: two weeks
  asides: |
    question: Shouldn't we X-ray it? | You can walk and the bones aren't sore, so there's no need.
    why: You've stretched the ligaments on the outer side.
    worry: The color looks alarming. | That drifts down and fades over a couple of weeks.
- id: osteoarthritis
  name: Knee osteoarthritis
  who: 52-95
  weight: 4
  flags: mild
  chief: Knee pain
  complaints: |
    My *{side}* *knee* aches all the time.
    My *{side}* *knee* creaks and hurts on the stairs.
    Getting out of a chair hurts my *{side}* *knee*.
    My *{side}* *knee* is slowing me down, it's so sore.
    By evening my *{side}* *knee* is really throbbing.
  story: |
    onset: 2-4 years
    worse: *stairs* / long *walks*
    Is it stiff when you get up? | It's *stiff* for about *ten minutes* each morning. | Stiff about ten minutes each morning
    no-injury
    severity: 4-6
  denies: locking, fever, night-pain, falls, calf-pain
  exam: |
    move: I feel some *grinding* as the knee bends. | Crepitus on bending the knee
    feel: There's no *warmth* in the joint. | No joint warmth
  prescribe: diclofenac, gel, four times a day | acetaminophen, 650 mg, three times a day as needed
  advice: |
    refer: *physical therapy*
    try: exercise in a *pool*
    follow-up: 2-3 months
  asides: |
    worry: Won't exercise wear it out faster? | No, stronger muscles take load off the joint.
    question: Will I need a new knee? | Many people never do.
    why: The cushion in the joint has thinned over the years.
- id: rotator-cuff
  who: 35-75
  weight: 2
  flags: mild
  chief: Shoulder pain
  complaints: |
    My *{side}* *shoulder* hurts when I reach up.
    Putting on a coat hurts my *{side}* *shoulder*.
    My *{side}* *shoulder* aches when I lie on it.
    I get a sharp catch in my *{side}* *shoulder*.
    Reaching the top shelf is murder on my *{side}* *shoulder*.
  story: |
    onset: 4-10 weeks
    after: *painting* a room / trimming *hedges*
    severity: 4-6
    affects: my *sleep* / getting *dressed*
  denies: weakness, numbness, neck-pain, chest-pain, fever
  exam: |
    move: It hurts *halfway* up as you *raise|lift* the arm. | Painful arc on raising the arm
    strength
  prescribe: naproxen, 500 mg, twice a day for ten days | acetaminophen, 650 mg, three times a day as needed
  advice: |
    refer: *physical therapy*
    limit: *overhead* lifting
    follow-up: six weeks
  asides: |
    worry: Do you think it's torn? | Your strength is good, so a big tear is unlikely.
    why: A tendon is getting pinched when the arm goes up.
    question: Should I use a sling? | No, that would only stiffen it.
- id: frozen-shoulder
  who: 45-65
  weight: 0.6
  chief: Stiff shoulder
  complaints: |
    My *{side}* *shoulder* is so stiff it barely moves.
    My *{side}* *shoulder* feels stuck in place.
    My *{side}* *shoulder* is too stiff to reach my back pocket.
    I'm losing motion in my *{side}* *shoulder*.
    My *{side}* *shoulder* gets stiffer every week.
  story: |
    onset: 3-5 months
    no-injury
    affects: washing my *hair* / getting *dressed*
    severity: 4-7
  has: night-pain
  denies: numbness, fever, neck-pain, weight-loss
  exam: |
    move: The *motion* is *limited* even when I move it for you. | Passive motion limited
    feel: There's no *warmth* in the joint. | No joint warmth
  advice: |
    refer: *physical therapy*
    order: a shoulder *X-ray*
    We can do a steroid *shot|injection* if the pain stays bad. | Steroid injection if pain stays bad
    follow-up: six weeks
  asides: |
    why: The sleeve around the joint has thickened and tightened.
    question: How long does it take? | Often a year or more, but it does loosen.
    worry: What if I never get it back? | Most people regain nearly all their motion.
- id: tennis-elbow
  who: 30-62
  flags: phone, mild
  chief: Elbow pain
  complaints: |
    The outside of my *{side}* *elbow* hurts.
    Lifting a coffee mug hurts my *{side}* *elbow*.
    My *{side}* *elbow* twinges when I shake hands.
    Turning a doorknob sends pain through my *{side}* *elbow*.
    I've got a sore spot on my *{side}* *elbow*.
  story: |
    onset: 4-10 weeks
    after: a lot of *gardening* / taking up *pickleball*
    worse: *gripping*
    severity: 3-6
  denies: numbness, joint-swelling, neck-pain, locking, fever
  never: inactive
  exam: |
    feel: You're *tender* on the *outer* bump of the elbow. | Tender lateral epicondyle
    move: Pushing your *wrist* up against me brings on the *pain*. | Pain on resisted wrist extension
  prescribe: diclofenac, gel, four times a day | acetaminophen, 650 mg, three times a day as needed
  advice: |
    try: a forearm *strap*
    try: slow wrist *exercises*
    persists: eight weeks
  asides: |
    question: How can it be that if I don't play tennis? | Any repeated gripping can do it.
    why: Tendons heal slowly, so think months and not days.
    worry: Am I making it worse by using it? | A mild ache is fine, just back off from sharp pain.
- id: carpal-tunnel
  who: 28-75
  weight: 1.4
  flags: mild
  chief: Hand numbness
  complaints: |
    My *{side}* *hand* keeps going numb.
    I wake up with my *{side}* *hand* asleep.
    My *{side}* *hand* goes numb when I hold the phone.
    I get pins and needles and a numb *{side}* *hand*.
    The fingers of my *{side}* *hand* feel numb and fuzzy.
  story: |
    onset: 2-6 months
    where: in my *thumb* and first two *fingers*
    better: *shaking* it out
    worse: *typing* / holding a *book*
  has: tingling
  denies: weakness, neck-pain, joint-swelling, slurred-speech
  exam: |
    feel: *Tapping* on your wrist sets off the *tingling*. | Tingling on tapping the wrist
    strength
  advice: |
    Wear a wrist *splint|brace* every *night*. | Wrist splint every night
    call-if: *weakness* in your thumb
    follow-up: 6-8 weeks
  asides: |
    why: A nerve is being squeezed where it passes through the wrist.
    question: Why is it worse at night? | We curl our wrists in our sleep.
    worry: Will I need an operation? | Only if simple things fail, and it's a small one.
- id: plantar-fasciitis
  who: 28-70
  weight: 1.6
  flags: phone, mild
  chief: Heel pain
  complaints: |
    My *{side}* *heel* is killing me.
    It's like stepping on a nail with my *{side}* *heel*.
    I hobble out of bed because of my *{side}* *heel*.
    There's a stabbing pain under my *{side}* *heel*.
    My *{side}* *heel* feels like there's a stone in my shoe.
  story: |
    onset: 4-12 weeks
    worse: my first *steps* in the morning
    no-injury
    tried: new *shoes* / *ice*
  denies: numbness, night-pain, joint-swelling, fever
  exam: |
    feel: You're *tender* at the front of the *heel* pad. | Tender at the front of the heel pad
    move: Your *calf* muscle is quite *tight*. | Tight calf muscle
  advice: |
    *Stretch* your calf and arch *three times* a day. | Stretch calf and arch three times a day
    try: cushioned heel *inserts*
    limit: going *barefoot*
    persists: eight weeks
  asides: |
    why: The band under your foot tightens overnight and pulls when you stand.
    question: Is it a bone spur? | Spurs are common, but they're rarely what hurts.
    worry: Will I be limping forever? | No, nearly everyone gets better with time.
- id: runners-knee
  who: 18-51
  flags: mild
  chief: Knee pain
  complaints: |
    The front of my *{side}* *knee* hurts.
    My *{side}* *knee* aches around the kneecap.
    My *{side}* *knee* hurts going down stairs.
    I had to stop running because of my *{side}* *knee*.
    After a long sit my *{side}* *knee* really aches.
  story: |
    onset: 3-8 weeks
    after: upping my *running*
    worse: *squatting*
    no-injury
  denies: locking, joint-swelling, night-pain, fever
  social: "active: *running*"
  never: inactive
  exam: |
    feel: It's *tender* around the *kneecap*. | Tender around the kneecap
    move: The *ligaments* all feel *stable*. | Ligaments stable
  advice: |
    try: hip and thigh *strengthening*
    limit: *running* on hills
    ice
    persists: six weeks
  asides: |
    why: The kneecap got more load than it was ready for.
    question: Do I have to stop completely? | No, just cut back to what's comfortable.
    worry: Am I wrecking my knee? | No, this doesn't cause lasting damage.
- id: gout
  who: 38-80
  weight: 1.5
  chief: Big toe pain
  complaints: |
    My *{side}* big *toe* is on fire.
    I woke up with my *{side}* big *toe* in agony.
    Even the bedsheet hurts my *{side}* big *toe*.
    My *{side}* big *toe* is red and throbbing.
    My *{side}* big *toe* hurts too much for a shoe.
  story: |
    onset: 24-36 hours
    severity: 8-9
    after: a big *steak* dinner / a *seafood* feast
    no-injury
    before: 10-18 months
  has: joint-swelling
  denies: fever, chills, rash, flank-pain
  vitals: temp, bp
  exam: |
    look: The big toe joint is *red*, hot and *swollen*. | Big toe joint red, hot and swollen
    feel: There's no *break* in the *skin*. | No break in the skin
  prescribe: naproxen, 500 mg, twice a day for five days | prednisone, 40 mg, every morning for five days
  advice: |
    call-if: a *fever* / spreading *redness*
    We'll check your *uric acid* once this settles. | Check uric acid after the flare
    limit: red *meat* and shellfish
    ice
  asides: |
    why: Tiny sharp crystals have formed inside the joint.
    question: Can I keep it from coming back? | Yes, there's a daily pill if it keeps happening.
    worry: I can't stand another night of this. | You should feel a real difference within a day.
- id: hip-bursitis
  who: 45-82
  flags: mild
  chief: Hip pain
  complaints: |
    The outside of my *{side}* *hip* is sore.
    It hurts to sleep on my *{side}* *hip*.
    My *{side}* *hip* aches when I climb stairs.
    There's a tender spot on my *{side}* *hip*.
    My *{side}* *hip* hurts getting out of the car.
  story: |
    onset: 5-12 weeks
    worse: *lying* on that side
    no-injury
    severity: 4-6
  denies: numbness, fever, weakness, weight-loss, falls
  exam: |
    feel: You're *tender* on the bony *point* of the hip. | Tender over the greater trochanter
    move: The hip *joint* itself moves *freely*. | Hip joint moves freely
  prescribe: acetaminophen, 650 mg, three times a day as needed
  advice: |
    refer: *physical therapy*
    try: a *pillow* between your knees
    persists: eight weeks
  asides: |
    worry: Do I need a new hip? | No, this is outside the joint.
    why: The soft tissue over the bone has gotten irritated.
    question: Would a shot help? | It can, if the exercises aren't enough.
- id: trigger-finger
  who: 42-80
  weight: 0.6
  flags: mild
  chief: Catching finger
  complaints: |
    My *{side}* ring *finger* keeps catching.
    My *{side}* ring *finger* gets stuck bent.
    I have to pry my *{side}* ring *finger* straight.
    My *{side}* ring *finger* snaps when I open my hand.
    There's a painful click in my *{side}* ring *finger*.
  story: |
    onset: 2-4 months
    worse: *gripping*
    no-injury
    affects: *cooking* / opening *jars*
  denies: numbness, fever, joint-swelling, rash
  exam: |
    feel: There's a tender little *lump|knot* in your *palm*. | Tender nodule in the palm
    move: The finger *catches* as it straightens. | Finger catches on straightening
  advice: |
    Wear a finger *splint* at night for *six weeks*. | Night finger splint for six weeks
    limit: tight *gripping*
    If the splint fails, a steroid *shot|injection* usually works. | Steroid injection if splinting fails
  asides: |
    why: The tendon has a thick spot that snags in its tunnel.
    worry: What if it sticks for good? | That's uncommon, and it can be released.
    question: Did cracking my knuckles do it? | No, that's not related.
- id: costochondritis
  who: 18-39
  chief: Chest wall pain
  complaints: |
    I've got a sharp *pain* beside my *breastbone|chest*.
    There's a *pain* in my *chest|breastbone* when I press on it.
    I get a *pain* in my *chest|breastbone* when I twist.
    A jabbing *pain* in my *chest|breastbone* has me worried.
    I've got one spot of *pain* on my *chest|breastbone*.
  story: |
    onset: 4-9 days
    after: a hard *workout* / moving *boxes*
    Does walking bring it on? | I get no *pain* with *walking*. | No pain with walking
    severity: 3-5
  denies: breathlessness, palpitations, calf-pain, fever, sweating, fainting
  vitals: pulse, oxygen, bp
  never: inactive
  exam: |
    feel: *Pressing* by the breastbone brings on the *same* pain. | Pain reproduced by pressing beside the sternum
    normal-ecg
    lungs
  prescribe: ibuprofen, 400 mg, three times a day for seven days | acetaminophen, 650 mg, every six hours as needed
  advice: |
    emergency-if: *shortness of breath* / crushing *pressure*
    heat
    limit: heavy *lifting*
  asides: |
    worry: I was sure it was my heart. | I understand, but everything points to the chest wall.
    why: The cartilage that joins the ribs to the breastbone is sore.
    question: How long will it last? | Usually a few weeks.
- id: rheumatoid-arthritis
  who: 28-65
  weight: 0.5
  chief: Hand joint pain
  complaints: |
    The joints in *both* my *hands* are swollen and sore.
    *Both* *hands* ache so much I struggle with buttons.
    My knuckles hurt on *both* *hands*.
    *Both* my *hands* are so sore that my rings barely fit.
    Making a fist hurts in *both* *hands*.
  story: |
    onset: 7-12 weeks
    Are they stiff in the morning? | They're *stiff* for about *two hours* every morning. | Morning stiffness about two hours
    better: *moving* around
    affects: opening *jars*
  has: fatigue, joint-swelling
  denies: rash, fever, diarrhea, eye-pain
  never: osteoarthritis
  exam: |
    feel: The *knuckles* on both hands are *swollen* and tender. | Knuckles swollen and tender in both hands
    move: Your *grip* is *reduced* on both sides. | Grip reduced bilaterally
  assessment: suspected
  prescribe: naproxen, 500 mg, twice a day | acetaminophen, 650 mg, three times a day as needed
  advice: |
    refer: a *rheumatologist|joint specialist*
    blood-test: *inflammation* and *antibodies*
    order: hand *X-rays*
  asides: |
    why: The immune system may be attacking the lining of the joints.
    worry: Will my hands end up twisted? | With early treatment, that's now uncommon.
    question: Did I overuse them? | No, nothing you did caused this.
