- id: yeast-infection
  who: women 18-52
  weight: 2
  chief: Vaginal itching
  complaints: |
    I've got terrible *vaginal* *itching|itchy*.
    I'm so *itchy|itching* in the *vaginal* area.
    The *vaginal* *itching|itchy* is driving me crazy.
    I have *vaginal* *itching|itchy* and it feels raw.
    It's embarrassing, but I have a *vaginal* *itch|itchy*.
  story: |
    onset: 3-5 days
    Is there any discharge? | There's a thick, *white* *discharge*. | Thick white discharge
    after: a course of *antibiotics*
    Could you be pregnant? | I'm definitely not *pregnant* right now. | Denies pregnancy
  denies: pelvic-pain, fever, vaginal-bleeding, frequency
  vitals: temp, bp
  exam: |
    private: The skin is *red*, with a clumpy white discharge. | Red skin with clumpy white discharge
    test: I can see *yeast* under the *microscope*. | Yeast on microscopy
  prescribe: fluconazole, 150 mg, just once | clotrimazole, vaginal cream, every night for seven days
  advice: |
    limit: scented *soaps*
    try: loose *cotton* underwear
    persists: a week
  asides: |
    why: Antibiotics knock out the good bacteria that keep yeast in check.
    question: Did I catch it from someone? | No, it's an overgrowth of something already there.
    worry: What if it keeps coming back? | Then we'd look into it and treat for longer.
- id: bacterial-vaginosis
  who: women 18-48
  chief: Vaginal discharge
  complaints: |
    I've got a vaginal *discharge* with a bad smell.
    My vaginal *discharge* has a fishy odor.
    I've noticed a thin, gray vaginal *discharge*.
    My vaginal *discharge* is different than usual.
    I'm self-conscious about a vaginal *discharge*.
  story: |
    onset: 7-14 days
    Any new partners? | I haven't had any *new partners*. | No new partners
    tried: *douching*
    last-period
  denies: pelvic-pain, fever, itching, dysuria, vaginal-bleeding
  vitals: temp, bp
  exam: |
    private: There's a thin, *gray* *discharge*. | Thin gray discharge
    test: The *swab* shows an overgrowth of *bacteria*. | Swab shows bacterial overgrowth
  prescribe: metronidazole, 500 mg, twice a day for seven days
  advice: |
    Please don't *douche*, it upsets the balance. | No douching
    call-if: *pelvic pain* / a *fever*
    persists: two weeks
  asides: |
    why: The normal mix of bacteria has gotten out of balance.
    worry: I feel so unclean. | It has nothing to do with hygiene.
    question: Does the pill have side effects? | It can leave a metal taste, so take it with food.
- id: dysmenorrhea
  who: women 18-32
  weight: 1.3
  flags: phone, mild
  chief: Painful periods
  complaints: |
    My *period* *cramps|pain* are unbearable.
    I get such bad *cramps|pain* with my *period*.
    Every *period* the *pain|cramps* puts me in bed.
    I lose a day each month to *period* *pain|cramps*.
    I dread my *period* because of the *cramps|pain*.
  story: |
    When did this begin? | They've hurt ever since I was a *teenager*. | Since teenage years
    lasts: two days
    severity: 6-8
    Does it hurt between periods? | I have no *pain* *between* periods. | No pain between periods
    last-period
  maybe: nausea
  denies: vaginal-discharge, fever, vaginal-bleeding, dysuria
  never: reflux, asthma
  exam: |
    belly
    looks-well
  prescribe: naproxen, 500 mg, twice a day on period days
  advice: |
    Take it with *food*, at the very first sign. | Take with food at the first sign
    heat
    follow-up: three months
  asides: |
    why: The medicine blocks the chemical that makes the womb cramp.
    worry: Does this mean I can't have kids? | Ordinary cramps don't affect that.
    question: What if it isn't enough? | Then hormonal birth control is a good next step.
- id: menorrhagia
  who: women 28-44
  chief: Heavy periods
  complaints: |
    My *periods* have gotten really *heavy*.
    My *period* is so *heavy* I soak through my clothes.
    I'm having *heavy* *periods* with clots.
    I stay home for my *period* because it's so *heavy*.
    My *periods* are much *heavier|heavy* than they used to be.
  story: |
    onset: 6-12 months
    How often do you change pads? | On bad days I change every *two hours*. | Changes pads every two hours on bad days
    lasts: 7-8 days
    Any bleeding between periods? | I don't *bleed* *between* periods. | No bleeding between periods
  has: fatigue
  denies: fainting, bruising, pelvic-pain, breathlessness
  never: smoker
  exam: |
    test: Your *pregnancy* test is *negative*. | Pregnancy test negative
    private: Your *uterus|womb* feels a *normal* size. | Uterus normal in size
  prescribe: tranexamic acid, 1300 mg, three times a day on up to five heavy days
  advice: |
    blood-test: your *iron* and blood count
    order: a pelvic *ultrasound*
    emergency-if: a soaked pad every *hour*
    follow-up: 6-8 weeks
  asides: |
    why: Losing that much each month can drain your iron.
    worry: Will I need a hysterectomy? | There are lots of things to try long before that.
    question: Would an IUD help? | The hormonal kind often helps a great deal.
- id: menopause
  who: women 48-56
  weight: 3
  flags: phone, mild
  chief: Hot flashes
  complaints: |
    These *hot flashes* are making me miserable.
    I get *hot flashes* that leave me drenched.
    I keep having *hot flashes* at the worst moments.
    I'm throwing off the covers all night with *hot flashes*.
    I need something for my *hot flashes*.
  story: |
    onset: 6-12 months
    last-period: 13-18 months
    often: 6-10 times a day
    How do you feel about hormones? | I'd rather not take *hormones*. | No wish to take hormones
  has: night-sweats, poor-sleep
  maybe: irritability
  denies: vaginal-bleeding, weight-loss, fever, palpitations
  exam: |
    neck
    heart
  prescribe: venlafaxine, 37.5 mg, once a day
  advice: |
    call-if: any vaginal *bleeding*
    try: dressing in *layers*
    follow-up: 4-6 weeks
  asides: |
    question: Isn't that pill for mood? | It is, but low doses also calm hot flashes.
    why: Falling hormones make your inner thermostat touchy.
    worry: Will this go on forever? | It can last some years, but it does fade.
- id: pcos
  who: women 18-35
  weight: 0.8
  chief: Irregular periods
  complaints: |
    My *periods* are really irregular.
    I skip my *period* for months at a time.
    My *periods* come whenever they feel like it.
    I only get a handful of *periods* a year.
    My *period* is all over the calendar.
  story: |
    onset: 3-5 years
    last-period: 8-11 weeks
    Any extra hair growth? | I get dark *hairs* on my *chin*. | Dark chin hair
    Are you hoping for a baby soon? | I'm not *trying* for a *baby* right now. | No current plans to conceive
  has: weight-gain
  denies: nipple-discharge, hot-flashes, headache, vision-change, pelvic-pain
  exam: |
    test: Your *pregnancy* test is *negative*. | Pregnancy test negative
    look: There's some coarse *hair* along the *jaw*. | Coarse hair along the jaw
    neck
  assessment: suspected
  advice: |
    blood-test: *hormones* and *sugar*
    try: *tracking* your periods
    follow-up: 2-3 weeks
  asides: |
    why: A hormone imbalance can keep the ovaries from releasing an egg each month.
    worry: Will I be able to have children? | Most women with this can, sometimes with a little help.
    question: Can I still get pregnant by accident? | Yes, so keep using protection.
- id: early-pregnancy
  name: Early pregnancy
  who: women 19-41 pregnant
  weight: 1.3
  flags: admin
  chief: Positive pregnancy test
  complaints: |
    My home *pregnancy test* was *positive*.
    I took a *pregnancy test*, and it's *positive*.
    I've got news, I had a *positive* *pregnancy test*.
    I missed my period and the *pregnancy test* was *positive*.
    I did three *pregnancy tests*, all *positive*.
  story: |
    last-period: 6-8 weeks
    How are you feeling about it? | I'm *happy* about the pregnancy, and a bit nervous. | Happy about the pregnancy, a bit nervous
    Is this your first? | Yes, this is my *first* pregnancy. | First pregnancy
    Do you feel safe at home? | Yes, I feel *safe* at home. | Feels safe at home
  has: breast-tenderness, fatigue
  maybe: nausea
  denies: vaginal-bleeding, pelvic-pain, fever
  social: non-drinker
  never: smoker, hypertension, diabetes, hypothyroidism
  exam: |
    test: Our pregnancy *test* here is *positive* too. | Office pregnancy test positive
    belly
  assessment: You're in the *early* weeks of *pregnancy*. | Early pregnancy
  prescribe: folic acid, 400 mcg, once a day
  advice: |
    emergency-if: heavy *bleeding* / sharp *belly* pain
    refer: an *obstetrician|OB*
    Don't eat *raw* fish or undercooked meat. | No raw fish or undercooked meat
  asides: |
    question: Can I still have coffee? | One cup a day is fine.
    worry: I'm scared something will go wrong. | That's natural, and everything so far is as it should be.
    why: The vitamin helps the baby's spine form properly.
- id: morning-sickness
  who: women 19-41 pregnant
  weight: 0.6
  flags: phone
  chief: Nausea in pregnancy
  complaints: |
    I'm *pregnant* and I feel *nauseous|sick|queasy* all day.
    Since I got *pregnant* I've been so *queasy|sick|nauseous*.
    I'm *pregnant*, and every smell makes me *sick|nauseous|queasy*.
    Being *pregnant* has me too *nauseous|sick|queasy* to cook.
    I'm newly *pregnant* and *queasy|sick|nauseous* from morning to night.
  story: |
    last-period: 8-10 weeks
    onset: 2-3 weeks
    Can you keep fluids down? | I can keep *fluids* down most of the time. | Keeps fluids down most of the time
    better: dry *crackers*
  has: vomiting, fatigue
  denies: vaginal-bleeding, belly-pain, weight-loss, fever, dysuria
  takes: folic acid, 400 mcg, once a day
  social: non-drinker
  never: smoker, hypertension, diabetes
  exam: |
    throat: Your *mouth* is nice and *moist*. | Mouth moist
    belly
  prescribe: |
    pyridoxine, 25 mg, three times a day
    doxylamine, 12.5 mg, at bedtime
  advice: |
    call-if: a whole day of *vomiting*
    try: small, frequent *meals*
    try: *ginger* tea
  asides: |
    worry: Is the baby getting enough? | Yes, the baby needs very little right now.
    question: Are those safe for the baby? | Yes, they're among the best studied.
    why: It usually eases by about fourteen weeks.
- id: mastitis
  who: women 20-42
  weight: 0.4
  chief: Breast pain
  complaints: |
    My *{side}* *breast* is hot and really painful.
    I'm nursing, and my *{side}* *breast* is killing me.
    There's a sore red patch on my *{side}* *breast*.
    My *{side}* *breast* throbs and I feel awful.
    Feeding the baby on my *{side}* *breast* really hurts.
  story: |
    onset: two days
    How old is your baby? | I'm *breastfeeding|nursing*, and the baby's *five weeks* old. | Breastfeeding a five-week-old
    after: a missed *feeding*
    severity: 5-7
  has: fever, body-aches
  denies: pus, vomiting, breathlessness, low-mood
  social: |
    non-drinker
    with-roommate: my *partner* and the *baby*
  never: statin, hypertension, diabetes
  vitals: temp 100.6-101.8, pulse 84-98
  exam: |
    private: There's a *red*, warm wedge on that breast. | Red, warm wedge on the breast
    feel: I don't feel a *pocket* of fluid. | No fluid pocket
  prescribe: cephalexin, 500 mg, four times a day for ten days
  advice: |
    Keep *nursing|breastfeeding* from *both* sides. | Keep nursing from both sides
    try: *cold* packs after feeds
    persists: two days
  asides: |
    worry: Will my milk make the baby sick? | No, your milk is safe.
    why: Milk backed up, and the tissue got inflamed and infected.
    question: Is the antibiotic okay while nursing? | Yes, it's one we use all the time.
- id: contraception
  name: Starting birth control
  who: women 18-34
  weight: 2.5
  flags: admin
  chief: Wants birth control
  complaints: |
    I'd like to go on *birth control*.
    I want to start some kind of *birth control*.
    I'm hoping to get a prescription for *birth control*.
    I need more reliable *birth control*.
    Can we talk about getting me on *birth control*?
  story: |
    What are you using now? | Right now we just use *condoms*. | Uses condoms
    last-period: 3-5 days
    Is there a method you prefer? | I'd prefer a daily *pill*. | Prefers a daily pill
    Have you ever had a clot? | I've never had a *clot* of any kind. | No history of clots
  denies: headache, vision-change, vaginal-bleeding, calf-pain, chest-pain
  exam: |
    test: Your *pregnancy* test is *negative*. | Pregnancy test negative
    heart
  assessment: You're a good *candidate|fit* for the birth control *pill*. | Good candidate for the birth control pill
  prescribe: norgestimate-ethinyl estradiol, 1 tablet, once a day
  advice: |
    emergency-if: a swollen *leg* / *chest pain*
    Keep using *condoms* to protect against infections. | Condoms for infection protection
    follow-up: three months
  asides: |
    question: What if I miss one? | Take it as soon as you remember, and carry on.
    worry: Will it make me gain weight? | Most people don't gain on it.
    why: A little spotting is common for the first few months.
- id: breast-lump
  name: Breast lump
  who: women 32-75
  weight: 0.8
  chief: Breast lump
  complaints: |
    I found a *lump* in my *{side}* *breast*.
    I felt a *lump* in my *{side}* *breast* in the shower.
    There's a little *lump* in my *{side}* *breast*.
    I'm frightened about a *lump* in my *{side}* *breast*.
    My *{side}* *breast* has a *lump* that's new.
  story: |
    onset: 2-4 weeks
    steady
    Does it hurt? | It doesn't *hurt|painful* at all. | No pain
    no-injury
  denies: nipple-discharge, weight-loss, fever, swollen-glands, rash
  family: Any breast cancer in the family? | There's no breast *cancer* in my family. | No breast cancer in the family
  exam: |
    private: I feel a *smooth*, *movable|moves* lump the size of a grape. | Smooth, mobile, grape-sized lump
    feel: I don't feel any *glands* in your *armpit*. | No armpit nodes
  assessment: This is a new *lump* that needs *imaging|pictures* to identify. | New breast lump, needs imaging
  advice: |
    order: a *mammogram* and *ultrasound*
    If the pictures are unclear, they'll take a needle *biopsy|sample*. | Needle biopsy if imaging is unclear
    follow-up: two weeks
  asides: |
    worry: I keep thinking the worst. | Most lumps turn out harmless, but we always check.
    why: Nobody can tell for certain by feel alone.
    question: How soon will I know? | Usually within a few days of the pictures.
- id: vaginal-atrophy
  who: women 55-82
  weight: 0.8
  chief: Vaginal dryness
  complaints: |
    I've got a lot of *vaginal* *dryness|dry*.
    *Vaginal* *dryness|dry* has made sex painful.
    I feel so *dry|dryness* and irritated in the *vaginal* area.
    I've been putting off asking about *vaginal* *dryness|dry*.
    The *vaginal* *dryness|dry* bothers me every day now.
  story: |
    onset: 2-3 years
    When did your periods end? | My periods *ended|stopped* when I was *fifty*. | Periods ended at fifty
    tried: a *lubricant*
    Have you ever had breast cancer? | I've never had breast *cancer*. | No history of breast cancer
  maybe: urgency
  denies: vaginal-bleeding, vaginal-discharge, pelvic-pain, dysuria
  exam: |
    private: The tissue looks *thin* and *pale*. | Vaginal tissue thin and pale
    belly
  prescribe: estradiol, vaginal cream, twice a week
  advice: |
    call-if: any vaginal *bleeding*
    try: a vaginal *moisturizer*
    follow-up: three months
  asides: |
    worry: I'm wary of hormones. | Very little of this cream gets into the rest of your body.
    why: The tissue thins when hormone levels fall.
    question: How long until it helps? | Usually a month or two.
