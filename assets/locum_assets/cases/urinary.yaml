- id: cystitis
  who: women 18-80
  weight: 4
  flags: phone
  chief: Painful urination
  complaints: |
    It *burns|stings|hurts* when I *pee|urinate*.
    It really *stings|burns|hurts* every time I *pee|urinate*.
    I keep running to *pee|urinate*, and it *burns|stings|hurts*.
    It *hurts|burns|stings* to *pee|urinate*, like razor blades.
    I dread having to *pee|urinate* because it *burns|stings|hurts*.
  story: |
    onset: 2-3 days
    How does the urine look? | My urine looks *cloudy* to me. | Cloudy urine
    tried: *cranberry* juice
    before: 2-4 years
  has: frequency, urgency
  denies: fever, flank-pain, vaginal-discharge, vomiting
  vitals: temp, pulse
  exam: |
    test: Your *urine* test shows *white cells* and bacteria. | Urine shows white cells and bacteria
    feel: There's no *tenderness* over your *kidneys*. | No kidney tenderness
  prescribe: nitrofurantoin, 100 mg, twice a day for five days | cephalexin, 500 mg, twice a day for seven days
  advice: |
    call-if: a *fever* or *back pain*
    fluids
    persists: three days
  asides: |
    question: How fast will it work? | Most people feel better in a day or two.
    why: Bacteria from the skin got up into the bladder.
    worry: Did I do something to cause it? | No, it's very common and it isn't about being clean.
- id: pyelonephritis
  who: women 18-55
  weight: 0.6
  chief: Flank pain and fever
  complaints: |
    I've got a *fever* and *pain* in my *{side}* side.
    There's a deep *pain* in my *{side}* flank, and I have a *fever*.
    I'm running a *fever*, with *pain* under my *{side}* back ribs.
    My *{side}* side is in *pain* and I'm shivering with *fever*.
    I woke with a *fever* and *pain* around my *{side}* kidney.
  story: |
    onset: 2-3 days
    severity: 5-7
    Can you keep fluids down? | I'm keeping *fluids* down all right. | Tolerating fluids
    Could you be pregnant? | I'm definitely not *pregnant* right now. | Denies pregnancy
  has: dysuria, frequency, nausea
  denies: vomiting, vaginal-discharge, confusion
  never: diabetes
  vitals: temp 100.8-102.0, pulse 88-99, bp
  exam: |
    feel: You're *tender* over the *{side}* kidney. | Tender over the {side} kidney
    test: Your *urine* test shows *white cells* and bacteria. | Urine shows white cells and bacteria
  prescribe: ciprofloxacin, 500 mg, twice a day for seven days | cefpodoxime, 200 mg, twice a day for ten days
  advice: |
    emergency-if: *vomiting* / *confusion*
    order: a urine *culture*
    follow-up: two days
    fluids
  asides: |
    why: The germs have climbed from the bladder up to the kidney.
    worry: Will it damage my kidney? | Treated promptly, it usually heals fully.
    question: When should the fever break? | Within two or three days.
- id: kidney-stone
  who: 22-65
  weight: 0.8
  chief: Flank pain
  complaints: |
    I'm getting waves of awful *pain* in my *{side}* side.
    A stabbing *pain* keeps hitting my *{side}* flank.
    I keep pacing with this *pain* in my *{side}* side.
    The *pain* in my *{side}* side comes on like a knife.
    I've got *pain* wrapping around my *{side}* flank.
  story: |
    onset: 8-20 hours
    Does it travel? | It shoots down toward my *groin*. | Radiates to the groin
    severity: 7-8
    Are you passing urine all right? | I'm still *peeing|urine* a *normal* amount. | Normal urine output
  has: nausea, blood-in-urine
  denies: fever, chills, vomiting, diarrhea
  never: kidney-disease, anticoagulant
  vitals: temp, pulse 82-98, bp 128-142 over 78-88
  exam: |
    test: The *urine* test shows *blood*. | Urine test shows blood
    feel: You're *tender* over the *{side}* kidney. | Tender over the {side} kidney
    belly
  assessment: suspected
  prescribe: ibuprofen, 600 mg, every six hours as needed | acetaminophen, 1000 mg, every eight hours as needed
  advice: |
    order: a *CT|scan* today
    emergency-if: a *fever* / nonstop *vomiting*
    Pee through a *strainer* to catch it. | Strain urine
    fluids
  asides: |
    why: The tube from the kidney cramps as it pushes the stone along.
    question: Will it pass by itself? | Small ones usually do, and the scan will show the size.
    worry: I can't take much more of this. | We'll get on top of the pain first.
- id: enlarged-prostate
  who: men 55-88
  weight: 2.5
  chief: Slow urine stream
  complaints: |
    My urine *stream* has gotten really slow.
    I stand there forever waiting for my *stream* to get going.
    My *stream* is down to a dribble.
    My *stream* stops and starts when I pee.
    I'm up all night, and my *stream* is just a trickle.
  story: |
    onset: 8-18 months
    Do you feel empty afterward? | It feels like there's still *some left* afterward. | Sense of incomplete emptying
    worsening
    affects: my *sleep* / long car *trips*
  has: nocturia, frequency
  denies: blood-in-urine, dysuria, fever, back-pain, weight-loss
  exam: |
    private: Your *prostate* is *large* but smooth. | Prostate large and smooth
    test: Your *urine* test is *clear|normal*. | Urine test clear
  prescribe: tamsulosin, 0.4 mg, every evening
  advice: |
    emergency-if: a complete *blockage* of urine
    *Stand* up *slowly*, since the pill can make you dizzy. | Stand slowly; may cause dizziness
    limit: *drinks* after dinner
    follow-up: 4-6 weeks
  asides: |
    why: The gland grows with age and squeezes the tube you pee through.
    worry: I was afraid it was something sinister. | It feels smooth, which is reassuring.
    question: How soon will the pill work? | Often within a week or two.
- id: overactive-bladder
  who: 45-90
  weight: 1.2
  flags: mild
  chief: Urinary urgency
  complaints: |
    When I need the *bathroom|bladder*, I need it that second.
    I'm always rushing to the *bathroom|bladder* to pee.
    My *bladder|bathroom* gives me almost no warning.
    I know where every *bathroom|bladder* in town is, I have to rush so often.
    My *bladder|bathroom* sends me running all day long.
  story: |
    onset: 6-14 months
    often: 10-12 times a day
    worse: *coffee* / running *water*
    affects: going *out* / *shopping*
  has: nocturia
  denies: dysuria, blood-in-urine, fever, thirst, back-pain
  never: enlarged-prostate, diabetes
  exam: |
    test: Your *urine* test is *clear|normal*. | Urine test clear
    belly
  advice: |
    try: stretching the *time* between trips
    limit: *caffeine|coffee*
    try: *pelvic floor* exercises
    follow-up: 6-8 weeks
  asides: |
    why: The bladder muscle squeezes before it's full, and it can be retrained.
    question: Should I just drink less? | Not too much less, since strong urine irritates it.
    worry: I assumed I just had to live with it. | You don't, and there's medicine if training falls short.
- id: stress-incontinence
  who: women 35-85
  weight: 1.2
  chief: Urine leakage
  complaints: |
    I *leak* urine when I laugh.
    I *leak* a little pee whenever I lift something.
    I've started wearing pads because I *leak* urine.
    It's embarrassing, but my bladder *leaks*.
    I *leak* urine if I jump or hurry.
  story: |
    onset: 2-4 years
    How many pads do you use? | I go through *two pads* a day. | Two pads a day
    Have you had children? | I had *two* vaginal *births|deliveries*. | Two vaginal births
    affects: *exercise* / my social *life*
  denies: dysuria, urgency, blood-in-urine, pelvic-pain, groin-numbness
  exam: |
    private: There's a small *leak* when you *bear down*. | Small leak on bearing down
    test: Your *urine* test is *clear|normal*. | Urine test clear
  advice: |
    Do *pelvic floor|Kegel* exercises *three times* a day. | Pelvic floor exercises three times a day
    refer: pelvic *physical therapy*
    follow-up: three months
  asides: |
    why: The muscles under the bladder have weakened, and they can be built back up.
    worry: I've never told anyone this. | I'm glad you did, because it's common and treatable.
    question: How long until I see a change? | Give it about three months.
- id: erectile-dysfunction
  who: men 42-75
  weight: 1.2
  flags: phone
  chief: Erection trouble
  complaints: |
    I've been having trouble with *erections*.
    This is hard to say, but my *erections* are a problem.
    I keep losing my *erection* during sex.
    My *erections* have gotten much softer.
    Things are tough in the bedroom, with *erections* I mean.
  story: |
    onset: 6-14 months
    Did it come on suddenly? | It came on *gradually|slowly* over time. | Gradual onset
    How's your sex drive? | My sex *drive* is still *normal|good*. | Normal libido
    Can you manage stairs all right? | I can climb *two flights* of stairs easily. | Climbs two flights easily
  denies: chest-pain, breathlessness, low-mood, calf-pain, numbness
  exam: |
    heart
    feel: The *pulses* in your legs are *strong*. | Strong leg pulses
  prescribe: sildenafil, 50 mg, an hour before sex as needed
  advice: |
    Never take it with *nitrate* heart medicine. | Never with nitrates
    emergency-if: an erection lasting *four hours*
    blood-test: *sugar* and cholesterol
  asides: |
    why: It's often about blood flow, so it's worth checking your general health.
    worry: I feel like less of a man. | It's a medical problem, and a very common one.
    question: Can I take a second one if it doesn't work? | No, just one in a day, and tell me how it goes.
- id: chlamydia
  who: men 18-40
  weight: 0.7
  chief: Penile discharge
  complaints: |
    I've got some *discharge|drip* from my penis.
    There's a clear *drip|discharge* from my penis in the morning.
    I noticed *discharge|drip* from my penis on my underwear.
    It's awkward, but my penis has a *discharge|drip*.
    I'm worried about a *discharge|drip* from my penis.
  story: |
    onset: 5-9 days
    Any new partners? | I had a *new partner* about a month ago. | New partner about a month ago
    Did you use protection? | We didn't use a *condom* that time. | No condom used
    Any pain in the testicles? | I have no *pain* in my *testicles*. | No testicular pain
  has: dysuria
  denies: fever, rash, joint-pain, sore-throat
  vitals: temp, bp
  exam: |
    result: The *urine* you dropped off is *positive* for *chlamydia*. | Urine positive for chlamydia
    private: I don't see any *sores* there. | No genital sores
  prescribe: doxycycline, 100 mg, twice a day for seven days
  advice: |
    No *sex* until you and your partners finish *treatment*. | No sex until patient and partners finish treatment
    Your recent *partners* need to be *treated* too. | Recent partners need treatment
    blood-test: *HIV* and *syphilis*
    We'll *retest|test* you in *three months*. | Retest in three months
  asides: |
    worry: Is this something I'll have forever? | No, it's completely curable.
    why: Many people carry it with no symptoms at all.
    question: Do I have to tell them myself? | The health department can do it without using your name.
- id: kidney-disease
  name: Kidney disease follow-up
  who: 58-92
  weight: 1.5
  flags: admin, phone
  chief: Kidney follow-up
  complaints: |
    I'm here to check on my *kidneys*.
    I came to go over my *kidney* numbers.
    It's time for my *kidney* follow-up.
    I'd like to know how my *kidneys* are holding up.
    You wanted to see me about my *kidney* tests.
  story: |
    adherent
    Do you take any store-bought painkillers? | I don't take any *painkillers* from the store. | No over-the-counter painkillers
    What's your pressure at home? | It runs about *128 over 76* at home. | Home pressure about 128/76
    Any change in your urine? | My *urine* seems the *same* as always. | Urine unchanged
  denies: ankle-swelling, breathlessness, nausea, itching, blood-in-urine
  history: kidney-disease, hypertension
  takes: lisinopril, 20 mg / 40 mg, once a day
  exam: |
    result: Your kidney *filtering* number is *52*, same as last time. | eGFR 52, unchanged
    legs
  assessment: Your *kidney disease* is *stable*. | Chronic kidney disease, stable
  prescribe: "refill: lisinopril"
  advice: |
    Don't take *anti-inflammatory* painkillers. | No anti-inflammatory painkillers
    order: a *urine* test for protein
    limit: *salt*
    follow-up: six months
  asides: |
    worry: Am I headed for dialysis? | Most people at your stage never need it.
    why: Keeping your pressure down is the best protection for the kidneys.
    question: Should I drink extra water? | Just drink when you're thirsty.
