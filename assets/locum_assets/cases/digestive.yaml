- id: reflux
  who: 22-58
  weight: 3.5
  flags: phone, mild
  chief: Heartburn
  complaints: |
    I've been getting terrible *heartburn|burning*.
    I get a *burning|heartburn* behind my breastbone after meals.
    I wake up with *heartburn|burning* and a sour taste.
    Everything I eat seems to give me *heartburn|burning*.
    I've got *burning|heartburn* that creeps up toward my throat.
  story: |
    onset: 2-4 months
    worse: *lying down* / *spicy* food / big *dinners*
    often: 3-5 times a week
    tried: *antacids*
  maybe: bloating, cough
  denies: swallowing-trouble, weight-loss, black-stools, vomiting, breathlessness
  exam: |
    belly
    heart
  prescribe: omeprazole, 20 mg, every morning for eight weeks
  advice: |
    Don't *eat* in the *three hours* before bed. | No eating within three hours of bed
    call-if: food *sticking* / *black* stools
    try: raising the *head* of your bed
    follow-up: eight weeks
  asides: |
    why: The valve at the top of your stomach lets acid splash up.
    question: Before or after breakfast? | About half an hour before works best.
    worry: I was afraid it was my heart. | The pattern points to your stomach, not your heart.
- id: gastroenteritis
  who: 18-64
  weight: 3
  flags: phone
  chief: Vomiting and diarrhea
  complaints: |
    I've been *throwing up|vomiting* and I have *diarrhea*.
    I've got *diarrhea* and I keep *vomiting|throwing up*.
    Between the *vomiting|throwing up* and *diarrhea*, I live in the bathroom.
    I was up all night with *diarrhea* and *vomiting|throwing up*.
    Something's given me awful *diarrhea*, and I'm *throwing up|vomiting*.
  story: |
    onset: 24-36 hours
    Can you keep fluids down? | I can keep small *sips* down. | Keeps small sips down
    contact
    Have you been abroad lately? | I haven't *traveled|travel* anywhere lately. | No recent travel
  has: nausea, belly-pain
  denies: blood-in-stool, fainting, confusion, dysuria
  never: diabetes, kidney-disease, hypertension
  vitals: temp 98.8-100.2, pulse 84-98, bp
  exam: |
    belly
    throat: Your *mouth* is a little *dry*. | Mouth slightly dry
  prescribe: ondansetron, 4 mg, every eight hours as needed
  advice: |
    try: small sips of a *rehydration* drink
    emergency-if: *blood* in your stool / severe *belly* pain
    wash-hands
    persists: three days
  asides: |
    why: The main risk is drying out, so fluids matter more than food.
    question: When can I eat again? | As soon as you feel like it, starting with plain food.
    worry: I feel so drained. | That's expected, and it usually turns around quickly.
- id: constipation
  who: 18-49
  weight: 2
  flags: phone, mild
  chief: Constipation
  complaints: |
    I've been really *constipated|backed up*.
    I'm so *backed up|constipated* it's uncomfortable.
    I'm *constipated|backed up*, and I have to strain every time.
    It's embarrassing, but I'm badly *constipated|backed up*.
    I feel *backed up|constipated* no matter what I eat.
  story: |
    onset: 4-8 weeks
    How often do you go? | I only go about *twice a week*. | Bowel movements about twice a week
    What's your diet like? | I live mostly on *fast food*. | Eats mostly fast food
    tried: *prunes*
  has: bloating
  denies: blood-in-stool, weight-loss, vomiting, feeling-cold, fever
  exam: |
    belly
    feel: I don't feel any *masses|lumps* in your belly. | No abdominal masses
  prescribe: polyethylene glycol, 17 grams, once a day
  advice: |
    try: more *fiber* in your meals
    call-if: *blood* in your stool / *vomiting*
    fluids
    persists: four weeks
  asides: |
    worry: Will my body get hooked on it? | No, this kind just holds water in the stool.
    why: It takes two or three days to start working.
    question: Am I supposed to go every day? | Not necessarily, comfort matters more.
- id: ibs
  who: 18-44
  weight: 1.5
  flags: phone
  chief: Abdominal cramps
  complaints: |
    I keep getting *cramps* in my *belly|stomach|gut*.
    My *stomach|belly|gut* *cramps* up and sends me running to the bathroom.
    My *gut|belly|stomach* is so unpredictable, with *cramps* all the time.
    I plan my day around these *stomach|belly|gut* *cramps*.
    I get *belly|stomach|gut* *cramps*, and my bowels are all over the place.
  story: |
    onset: 8-18 months
    better: a *bowel movement*
    worse: *stress*
    often: 2-4 days a week
    Does it wake you up? | It never *wakes* me at night. | No waking at night
  has: bloating, diarrhea
  denies: blood-in-stool, weight-loss, fever, vomiting
  exam: |
    belly
    looks-well
  assessment: suspected
  prescribe: psyllium, 1 teaspoon, once a day
  advice: |
    blood-test: a *gluten* reaction and inflammation
    try: keeping a food *diary*
    call-if: *blood* in your stool / *weight loss*
    follow-up: 4-6 weeks
  asides: |
    worry: People act like it's all in my head. | It's real, and the gut's nerves are just extra sensitive.
    why: It's uncomfortable, but it doesn't damage the bowel.
    question: Should I cut out bread now? | Wait until after the blood test, or it can throw off the result.
- id: hemorrhoids
  who: 22-44
  weight: 1.3
  chief: Rectal bleeding
  complaints: |
    I've been seeing *blood* when I *wipe*.
    There's bright red *blood* on the paper when I *wipe*.
    This is awkward, but I get *blood* when I *wipe*.
    I noticed some *blood* after I *wiped*, and it scared me.
    When I *wipe* there's a streak of *blood*.
  story: |
    onset: 2-4 weeks
    worse: *straining*
    Is it mixed into the stool? | It's not *mixed* in with the stool. | No blood mixed into stool
    tried: moist *wipes*
  has: constipated, itching
  denies: black-stools, weight-loss, belly-pain, dizziness
  family: Any bowel cancer in the family? | There's no bowel *cancer* in my family. | No bowel cancer in the family
  exam: |
    private: I can see a small swollen *vein* at the opening. | Small swollen vein at the anus
    belly
  prescribe: |
    psyllium, 1 tablespoon, once a day
    hydrocortisone, cream, twice a day for seven days
  advice: |
    If the bleeding lasts another *month*, we'll do a *colonoscopy*. | Colonoscopy if bleeding lasts another month
    try: warm *baths*
    limit: time on the *toilet*
  asides: |
    worry: I was so embarrassed to bring it up. | No need, I see this every week.
    why: Straining swells the veins, so softer stools are the real fix.
    question: Will I need surgery? | Very few people do.
- id: gallstones
  who: 28-72
  chief: Upper abdominal pain
  complaints: |
    I get attacks of *pain* under my *right* *ribs*.
    After dinner I get a bad *pain* below my *right* *ribs*.
    A gripping *pain* keeps hitting under my *right* *ribs*.
    I've had some nasty bouts of *pain* beneath my *right* *ribs*.
    The *pain* under my *right* *ribs* comes out of nowhere.
  story: |
    onset: 4-8 weeks
    worse: *greasy* food
    lasts: 2-3 hours
    Does it spread? | It goes through to my *shoulder blade*. | Radiates to the shoulder blade
  has: nausea
  maybe: bloating
  denies: fever, jaundice, breathlessness, black-stools
  vitals: temp, bp
  exam: |
    belly: You're a little *tender* under the *right* ribs. | Mild right upper abdominal tenderness
    look: The whites of your *eyes* look *clear*. | Sclerae clear
  assessment: suspected
  advice: |
    order: a belly *ultrasound*
    emergency-if: pain with a *fever* / *yellow* skin
    blood-test: your *liver*
    limit: *fatty* food
  asides: |
    why: The gallbladder squeezes after a meal, and a stone can block its way out.
    question: Would I need an operation? | If the scan confirms it, that's the usual fix.
    worry: Can I live without a gallbladder? | Yes, most people eat normally afterward.
- id: appendicitis
  who: 18-50
  weight: 0.3
  flags: urgent
  chief: Right lower abdominal pain
  complaints: |
    I've got a bad *pain* low on my *right* side.
    There's a sharp *pain* in my lower *right* belly.
    The *pain* down on my *right* side has me doubled over.
    Every bump in the road gave me *pain* in my lower *right* belly.
    My lower *right* belly is in so much *pain*.
  story: |
    onset: 14-24 hours
    Where did it begin? | It began around my *belly button* and then moved. | Began at the navel, then moved
    severity: 7-8
    worse: *walking* / *coughing*
  has: poor-appetite, nausea, fever
  denies: diarrhea, dysuria, blood-in-stool
  vitals: temp 100.4-101.2, pulse 94-108
  exam: |
    belly: You're very *tender* low on the *right*. | Marked right lower abdominal tenderness
    feel: Your belly hurts more when I *let go*. | Abdominal pain worse on release
  assessment: suspected
  advice: |
    emergency-room
    Don't *eat* or drink anything on the way. | No food or drink
    no-driving
  asides: |
    question: Will they operate? | Quite possibly, after a scan to be sure.
    why: If we wait, it could burst, and that's much harder to treat.
    worry: I've never had surgery. | It's a very routine operation, with small cuts.
- id: diverticulitis
  who: 48-75
  weight: 0.7
  chief: Left lower abdominal pain
  complaints: |
    I've got a steady *pain* low on my *left* side.
    There's a *pain* in my lower *left* belly.
    That *pain* in my lower *left* belly is back.
    My waistband presses on a *pain* low on the *left*.
    I have a nagging *pain* down in my *left* side.
  story: |
    onset: 2-3 days
    severity: 4-5
    Have you had this before? | A *scan* showed inflamed bowel *pouches* two years ago. | Inflamed diverticula on a scan two years ago
    Can you drink all right? | I'm keeping *fluids* down just fine. | Tolerating fluids
  has: constipated, bloating
  denies: vomiting, blood-in-stool, dysuria, chills
  never: diabetes, kidney-disease
  vitals: temp 99.0-99.9, pulse
  exam: |
    belly: You're *tender* low on the *left*, but the belly is soft. | Left lower tenderness, abdomen soft
    looks-well
  assessment: This looks like a *mild* bout of *diverticulitis*. | Mild diverticulitis
  prescribe: acetaminophen, 650 mg, every six hours as needed
  advice: |
    emergency-if: severe *pain* / a high *fever*
    Stick to clear *liquids* for *two days*. | Clear liquids for two days
    blood-test: your *white count*
    follow-up: 2-3 days
  asides: |
    question: Don't I need antibiotics? | Mild cases heal just as well without them.
    why: A little pouch in the bowel wall has gotten inflamed.
    worry: Was it the nuts I ate? | No, that old advice turned out to be wrong.
- id: gastritis
  who: 25-58
  flags: phone
  chief: Upper abdominal discomfort
  complaints: |
    I've got a gnawing in the pit of my *stomach*.
    The top of my *stomach* burns a lot.
    My upper *stomach* has been aching.
    My *stomach* feels raw, right under the breastbone.
    I get a sore, hollow feeling high in my *stomach*.
  story: |
    onset: 2-4 weeks
    after: taking *painkillers* daily for a sore knee
    worse: *coffee*
    severity: 3-5
  has: nausea
  denies: black-stools, vomiting, weight-loss, swallowing-trouble, chest-pain
  takes: ibuprofen, 600 mg, three times a day
  exam: |
    belly: You're mildly *tender* at the *top* of the belly. | Mild epigastric tenderness
    looks-well
  prescribe: |
    stop: ibuprofen
    omeprazole, 20 mg, every morning for four weeks
  advice: |
    emergency-if: *black* stools / vomiting *blood*
    Before you start the new pill, do a *stool* test for stomach *bacteria*. | Stool test for stomach bacteria before starting
    follow-up: four weeks
  asides: |
    why: That kind of painkiller thins the stomach's protective coating.
    worry: I figured it was safe, being over the counter. | Lots of people assume that, and this usually heals well.
    question: Would milk help? | Only for a few minutes.
- id: lactose-intolerance
  who: 18-50
  weight: 0.6
  flags: phone, mild
  chief: Gas and bloating
  complaints: |
    I get so *gassy|gas|bloated* after I eat.
    I'm *bloated|gas|gassy* and rumbling after some meals.
    I've had really embarrassing *gas|gassy|bloated*.
    I get so *bloated|gas|gassy* I have to undo my pants.
    My stomach gurgles and fills with *gas|gassy|bloated*.
  story: |
    onset: 5-12 months
    worse: *milk* / *ice cream*
    How soon after eating? | It starts about an *hour* after I eat. | Starts about an hour after eating
    often: 2-4 times a week
  has: diarrhea
  denies: blood-in-stool, weight-loss, fever, vomiting
  exam: |
    belly
    looks-well
  assessment: suspected
  advice: |
    Cut out *dairy* for *two weeks*, then try it again. | Two weeks off dairy, then retry
    try: *lactose-free* milk
    call-if: *weight loss* / *blood* in your stool
  asides: |
    why: Many adults make less of the enzyme that digests milk sugar.
    question: Is cheese out too? | Hard cheese and yogurt are often fine.
    worry: Am I harming my gut when I slip up? | No, it's just uncomfortable.
- id: inguinal-hernia
  who: men 25-85
  weight: 0.8
  chief: Groin lump
  complaints: |
    I've got a *bulge|lump* in my *{side}* *groin*.
    I found a *lump|bulge* in my *{side}* *groin* in the shower.
    A *bulge|lump* pops out in my *{side}* *groin* when I stand.
    There's a soft *lump|bulge* that comes and goes in my *{side}* *groin*.
    My *{side}* *groin* has a *bulge|lump* that aches a bit.
  story: |
    onset: 4-10 weeks
    after: moving heavy *furniture*
    Does it go back in? | It slips back *in|away* when I *lie down*. | Reduces on lying down
    feels: *dragging* / *heavy*
  denies: vomiting, constipated, fever, dysuria
  exam: |
    private: I feel a soft *bulge* there when you *strain*. | Soft bulge on straining
    belly
  advice: |
    refer: a *surgeon*
    emergency-if: a hard, *painful* lump
    limit: heavy *lifting*
  asides: |
    why: There's a weak spot in the muscle wall, and tissue pushes through.
    question: Can it heal by itself? | No, but it isn't urgent while it slides back in.
    worry: I can't be laid up for long. | Most people are up and about within two weeks.
- id: fatty-liver
  who: 32-68 obese
  flags: phone, admin
  chief: Abnormal liver tests
  complaints: |
    I was told my *liver* tests were off.
    I'm here about my high *liver* numbers.
    My blood work showed something wrong with my *liver*.
    I saw my *liver* results flagged in red online.
    You wanted to talk about my abnormal *liver* tests.
  story: |
    Has your weight changed over the years? | I've gained *thirty pounds* over five years. | Gained thirty pounds over five years
    What do you usually drink? | I drink *soda* with most meals. | Soda with most meals
    Do you take any herbal products? | I don't take any herbal *supplements*. | No herbal supplements
    Has this come up before? | It's the *first* time they've been high. | First abnormal result
  maybe: fatigue
  denies: jaundice, belly-pain, itching, black-stools, ankle-swelling
  social: non-drinker
  exam: |
    result: Your *ultrasound* shows extra *fat* in the liver. | Ultrasound shows liver fat
    result: Your *hepatitis* tests were *negative*. | Hepatitis tests negative
    belly
  advice: |
    Aim to lose about *ten percent* of your *weight*, slowly. | Lose about ten percent of weight gradually
    limit: *sugary* drinks
    We'll *repeat|recheck* the liver tests in *six months*. | Repeat liver tests in six months
  asides: |
    worry: I thought only drinkers got liver trouble. | It's very common in people who never drink.
    why: At this stage the liver can recover completely.
    question: Would a liver cleanse help? | No, and some of those can do harm.
