- id: diabetes
  who: 35-72
  weight: 2
  chief: Thirst
  complaints: |
    I'm *thirsty|thirst* all the time.
    I drink and drink and I'm still *thirsty|thirst*.
    I've got this *thirst|thirsty* that never lets up.
    I keep a jug by the bed because I'm so *thirsty|thirst*.
    My mouth's dry and I'm constantly *thirsty|thirst*.
  story: |
    onset: 2-3 months
    What do you usually drink? | I mostly drink *soda* and juice. | Mostly drinks soda and juice
    worsening
    affects: my *sleep*
  has: frequency, fatigue
  maybe: vision-change
  denies: vomiting, weight-loss, numbness, belly-pain
  family: "mother: *diabetes*"
  exam: |
    test: Your *A1C*, the sugar average, is *8.4*. | A1C 8.4
    test: Your *fingerstick* sugar is *236*. | Fingerstick sugar 236
    Close your eyes and tell me when you feel this. | The *feeling* in your feet is *normal*. | Normal foot sensation
  prescribe: metformin, 500 mg, once a day with dinner
  advice: |
    blood-test: your *kidneys* and cholesterol
    limit: *sugary* drinks
    refer: a diabetes *educator*
    follow-up: 2-4 weeks
  asides: |
    worry: Am I going to need shots? | Many people do well with pills and food changes.
    why: Extra sugar spills into the urine and pulls water with it.
    question: Does the pill have side effects? | It can loosen your stools at first, so we start low.
- id: diabetes-follow-up
  name: Diabetes follow-up
  diagnosis: diabetes
  who: 38-90
  weight: 6
  flags: admin, phone
  chief: Diabetes follow-up
  complaints: |
    I'm here for my *diabetes* check.
    It's time for my regular *diabetes* visit.
    I came to go over my *diabetes* numbers.
    I'm due for my *diabetes* follow-up.
    I want to see how my *diabetes* is doing.
  story: |
    What are your morning sugars? | My morning sugars run around *120*. | Morning sugars around 120
    adherent
    Have you had any lows? | I haven't had any *low* sugars at all. | No low sugars
    How's the eating going? | I've cut back on *bread* and *sweets*. | Has cut back on bread and sweets
  denies: numbness, vision-change, thirst, chest-pain, diarrhea
  history: diabetes, high-cholesterol
  takes: |
    metformin
    atorvastatin, 20 mg / 40 mg, every night
  exam: |
    result: Your *A1C* came back at *6.8*. | A1C 6.8
    Close your eyes and tell me when you feel this. | The *feeling* in your feet is *normal*. | Normal foot sensation
  assessment: Your *diabetes* is well *controlled|control*. | Diabetes, well controlled
  prescribe: "refill: metformin"
  advice: |
    refer: an *eye doctor* for your yearly check
    order: a *urine* test for protein
    follow-up: 4-6 months
  asides: |
    question: Can I ever have dessert? | Sure, a small one now and then.
    why: That number is your average sugar over three months.
    worry: I worry about my eyes and kidneys. | Numbers like yours are the best protection.
- id: diabetes-uncontrolled
  name: Diabetes above goal
  diagnosis: diabetes
  who: 38-75
  weight: 2.5
  flags: admin, phone
  chief: High blood sugars
  complaints: |
    My blood *sugars* have been running *high*.
    My meter keeps showing *high* *sugar* readings.
    My *sugar* is *high* even first thing in the morning.
    I've slipped, and my *sugars* are *high* again.
    Whatever I do, my *sugar* stays *high*.
  story: |
    What numbers are you seeing? | My morning sugars are around *180*. | Morning sugars around 180
    onset: 2-4 months
    adherent
    Has your eating changed? | I've been *snacking* a lot at night. | Snacking at night
  has: fatigue
  maybe: thirst
  denies: vomiting, weight-loss, numbness, dysuria, chest-pain
  history: diabetes
  takes: metformin, 1000 mg, twice a day
  exam: |
    result: Your *A1C* has gone up to *8.6*. | A1C up to 8.6
    Close your eyes and tell me when you feel this. | The *feeling* in your feet is *normal*. | Normal foot sensation
  assessment: Your *diabetes* is *above* our goal. | Diabetes, above goal
  prescribe: |
    empagliflozin, 10 mg, every morning
    refill: metformin
  advice: |
    *Skip* the new pill on days you're *vomiting* or too sick to eat. | Skip the new pill when vomiting or too sick to eat
    call-if: genital *itching* or pain
    refer: a *dietitian*
    follow-up: three months
  asides: |
    worry: I feel like I've failed. | You haven't, it tends to progress and we adjust.
    why: The new pill lets extra sugar leave in your urine.
    question: Will it make me go too low? | That's unlikely with this combination.
- id: prediabetes
  who: 30-72
  weight: 2
  flags: admin, phone
  chief: Borderline blood sugar
  complaints: |
    I was told my *sugar* is *borderline*.
    My labs showed *borderline* blood *sugar*.
    I'm here about my *borderline* *sugar* test.
    A screening found my *sugar* was *borderline* high.
    What does it mean that my *sugar* is *borderline*?
  story: |
    What's a normal day of eating? | I eat a lot of *rice* and *bread*. | Eats much rice and bread
    What do you drink? | I have *sweet tea* every day. | Sweet tea daily
    Has your weight changed over the years? | I'm up *fifteen pounds* in three years. | Up fifteen pounds in three years
    Has it been high before? | It's the *first* time it's been high. | First raised result
  denies: thirst, frequency, vision-change, numbness, chest-pain
  social: inactive
  family: "mother: *diabetes*"
  exam: |
    result: Your *A1C*, the sugar average, is *6.1*. | A1C 6.1
    heart
  advice: |
    Aim to *walk* *thirty minutes*, five days a week. | Walk thirty minutes five days a week
    limit: *sweet* drinks
    We'll *repeat|recheck* the test in a *year*. | Repeat test in a year
  asides: |
    worry: Is it bound to get worse? | No, small changes cut the risk by more than half.
    why: Your body is working harder than it should to handle sugar.
    question: Is fruit okay? | Whole fruit is fine, just go easy on juice.
- id: hypothyroidism
  who: 28-58
  weight: 1.5
  flags: phone
  chief: Fatigue
  complaints: |
    I'm *tired|exhausted* all the time.
    I sleep nine hours and wake up *tired|exhausted*.
    I feel *exhausted|tired* and sluggish every day.
    I'm so *tired|exhausted*, it's like moving through mud.
    I've been dragging, just *tired|exhausted* to the bone.
  story: |
    onset: 4-8 months
    worsening
    affects: keeping up the *house*
    tried: *vitamins* / going to bed *earlier*
  has: feeling-cold, weight-gain, constipated
  maybe: dry-skin, hair-loss
  denies: snoring, chest-pain, swallowing-trouble
  never: coronary-disease
  vitals: pulse 56-66, bp
  exam: |
    result: Your *TSH*, the thyroid signal, is high at *fourteen*. | TSH high at 14
    neck: Your *thyroid* is slightly *enlarged*. | Thyroid slightly enlarged
  prescribe: levothyroxine, 50 mcg / 75 mcg, every morning
  advice: |
    Take it on an *empty stomach*, well before breakfast. | Take on an empty stomach before breakfast
    We'll *recheck|repeat* your level in *six weeks*. | Recheck level in six weeks
    call-if: a racing *heart*
  asides: |
    why: The thyroid sets your body's pace, and yours has slowed down.
    question: Is it for life? | Usually, but it just replaces what you're missing.
    worry: I thought I was just getting lazy. | No, there's a real reason for it.
- id: hyperthyroidism
  who: 22-55
  weight: 0.5
  chief: Weight loss
  complaints: |
    I'm *losing* *weight* even though I eat a ton.
    I keep *losing* *weight* without trying.
    My clothes hang on me, I'm *losing* so much *weight*.
    I feel wired and I'm *losing* *weight*.
    People keep asking why I'm *losing* *weight*.
  story: |
    onset: 2-4 months
    How much have you lost? | I'm down about *twelve pounds*. | Down about twelve pounds
    How's your appetite? | I'm *hungry* all the time. | Always hungry
    Do you take any diet products? | I don't take any diet *supplements*. | No diet supplements
  has: palpitations, heat-intolerance, tremor
  maybe: poor-sleep
  denies: chest-pain, fever, double-vision
  vitals: pulse 98-110, bp 124-138 over 64-76, temp
  never: inactive
  exam: |
    neck: Your *thyroid* is evenly *enlarged*. | Thyroid diffusely enlarged
    heart: Your heartbeat is *fast* but *regular*. | Heartbeat fast and regular
  assessment: suspected
  prescribe: atenolol, 25 mg, once a day
  advice: |
    blood-test: your *thyroid*
    emergency-if: a high *fever* with *confusion*
    follow-up: 5-7 days
  asides: |
    why: The pill calms your heart while we confirm the cause.
    worry: I was afraid it was something terrible. | If I'm right, it's very treatable.
    question: Should I keep working out? | Keep it light until your pulse comes down.
- id: iron-deficiency
  who: women 18-44
  weight: 1.6
  flags: phone
  chief: Low energy
  complaints: |
    My *energy* is at rock bottom.
    I run out of *energy* by lunchtime.
    I look pale and my *energy* is terrible.
    My *energy* has been so low lately.
    Even small chores drain all my *energy*.
  story: |
    onset: 3-6 months
    What are your periods like? | My *periods* are pretty *heavy*. | Heavy periods
    Any odd cravings? | I crave *ice* and chew it all day. | Craves and chews ice
    Do you eat meat? | I only *rarely* eat *meat*. | Rarely eats meat
  has: breathlessness
  maybe: dizziness, hair-loss
  denies: black-stools, blood-in-stool, chest-pain, weight-loss
  vitals: pulse 80-96, bp
  exam: |
    result: Your *hemoglobin* is low at *10.2*. | Hemoglobin low at 10.2
    result: Your *iron* stores are very *low*. | Iron stores very low
    look: The insides of your *eyelids* are *pale*. | Pale conjunctivae
  prescribe: ferrous sulfate, 325 mg, *every other day*
  advice: |
    We'll *recheck|repeat* your blood count in *four weeks*. | Recheck blood count in four weeks
    try: more *beans* and leafy greens
    Don't take it with *tea* or *milk*. | No tea or milk with the dose
  asides: |
    why: You're losing iron each month faster than you take it in.
    question: Does the iron have side effects? | It can darken your stools and slow your bowels.
    worry: Will I always feel like this? | No, most people perk up within a few weeks.
- id: b12-deficiency
  who: 45-85
  weight: 0.6
  chief: Tingling feet
  complaints: |
    I've got *pins and needles|tingling* in both *feet*.
    My *feet* keep *tingling|pins and needles*.
    There's a fizzy *tingling|pins and needles* in my *feet*.
    My *feet* have *pins and needles|tingling* even when I'm sitting.
    The *tingling|pins and needles* in my *feet* is always there.
  story: |
    onset: 3-7 months
    What's your diet like? | I've been *vegan* for many years. | Vegan for many years
    Do you take vitamins? | I don't take any *vitamins*. | No vitamins
    Has your tongue been sore? | My *tongue* has been *sore* too. | Sore tongue
  has: fatigue
  denies: weakness, falls, back-pain, forgetting, thirst
  never: diabetes
  exam: |
    result: Your *B12* level is low at *150*. | B12 low at 150
    Close your eyes and tell me when you feel this. | You feel *vibration* *less* in your toes. | Reduced vibration sense in the toes
  prescribe: cyanocobalamin, 1000 mcg, as a shot once a week for eight weeks
  advice: |
    try: *fortified* foods
    call-if: trouble *walking*
    follow-up: two months
  asides: |
    why: Nerves need this vitamin, and it comes mostly from animal foods.
    question: Do I have to eat meat? | No, a supplement does the job.
    worry: Is the damage permanent? | It often improves, though it can take months.
- id: obesity
  name: Weight management
  who: 22-68 obese
  weight: 3
  flags: admin, phone
  chief: Wants to lose weight
  complaints: |
    I'd like some help to *lose* *weight*.
    I've tried everything to *lose* *weight*.
    I want to *lose* *weight* and keep it off.
    Could those new shots help me *lose* *weight*?
    I'm ready to get serious and *lose* some *weight*.
  story: |
    tried: counting *calories* / a low *carb* diet
    What happens when you diet? | I lose some and then *regain|gain* it all. | Regains weight after diets
    When is it hardest? | I *snack* the most in the *evening*. | Snacks most in the evening
    Any trouble with your pancreas, ever? | I've never had *pancreas* trouble. | No pancreas problems
  maybe: joint-pain
  denies: snoring, low-mood, feeling-cold, belly-pain, chest-pain
  family: Any thyroid cancer in the family? | There's no thyroid *cancer* in my family. | No thyroid cancer in the family
  exam: |
    heart
    neck
  assessment: Your weight is in the *obesity* range, and it's treatable. | Obesity
  prescribe: semaglutide, 0.25 mg, injected once a week
  advice: |
    call-if: severe *belly* pain
    refer: a *dietitian*
    blood-test: *sugar* and cholesterol
    follow-up: four weeks
  asides: |
    worry: I feel like it's all my fault. | The body fights hard to regain, and that's biology.
    why: The shot turns down hunger, and we raise the dose slowly.
    question: Will it make me sick? | Some nausea is common at first, and small meals help.
- id: hypoglycemia
  who: 60-90
  weight: 0.6
  flags: phone
  chief: Shaky spells
  complaints: |
    I keep having *shaky* spells before lunch.
    I get *shaky* and sweaty out of the blue.
    I come over all *shaky* if a meal is late.
    These *shaky* spells are starting to scare me.
    I've been getting *shaky* and starving mid-morning.
  story: |
    onset: 3-5 weeks
    Have you checked your sugar during one? | My meter read *58* during one. | Meter read 58 during a spell
    better: orange *juice*
    Has your eating changed? | I've been eating *smaller* *meals* lately. | Smaller meals lately
  has: sweating, dizziness
  denies: fainting, seizure, chest-pain, falls
  history: diabetes
  takes: |
    glipizide
    metformin
  exam: |
    result: Your *A1C* is down to *6.1*. | A1C 6.1
    heart
  assessment: The *glipizide* is giving you *low blood sugar*. | Hypoglycemia from glipizide
  prescribe: "stop: glipizide"
  advice: |
    If you go low, drink half a cup of *juice* and *recheck*. | Half a cup of juice and recheck if low
    Always *check* your sugar before you *drive*. | Check sugar before driving
    follow-up: two weeks
  asides: |
    why: That pill pushes sugar down whether you've eaten or not.
    worry: Won't my sugar shoot up? | It may rise a little, and that's safer than these lows.
    question: Do I keep taking my other pills? | Yes, those stay the same.
