- id: depression
  who: 25-75
  weight: 4
  flags: phone
  chief: Low mood
  complaints: |
    I've been feeling really *down|low|sad*.
    I feel *low|down|sad* and empty most of the time.
    I'm *sad|down|low* all the time and I cry over nothing.
    My family says I seem *down|low|sad*, and they're right.
    I feel so *low|down|sad* that getting up is a struggle.
  story: |
    onset: 2-5 months
    Is it there most days? | It's there nearly *every day|daily*. | Present nearly every day
    affects: seeing my *friends* / keeping up the *house*
    first-time
  has: loss-of-interest, poor-sleep, fatigue
  maybe: poor-appetite, poor-focus
  denies: self-harm, mania, hallucinations
  exam: |
    questionnaire: Your mood *score* is *fourteen*, in the moderate range. | Mood score 14, moderate
    look: You seem *tearful* today. | Tearful
  prescribe: sertraline, 50 mg, once a day
  advice: |
    Call or text *988* if you ever feel unsafe. | Call or text 988 if feeling unsafe
    refer: a *therapist|counselor*
    follow-up: 2-3 weeks
    try: a short daily *walk*
  asides: |
    worry: I feel like I should just snap out of it. | It's an illness, not a weakness, and it's treatable.
    why: The medicine takes four to six weeks to work fully.
    question: Will it change who I am? | No, the aim is to feel like yourself again.
- id: depression-follow-up
  name: Depression follow-up
  diagnosis: depression
  who: 20-85
  weight: 2.5
  flags: phone, admin
  chief: Mood follow-up
  complaints: |
    I'm here to check in about my *mood*.
    This is my follow-up for the *mood* medicine.
    You wanted to see how my *mood* is coming along.
    I came back to talk about how my *mood* has been.
    It's time to review my *mood* treatment.
  story: |
    How have you been since we started? | I'm about *halfway* back to myself. | About halfway improved
    When did you start the medicine? | I started it *six weeks* ago. | Started medicine six weeks ago
    adherent
    tolerated
  has: fatigue
  maybe: poor-sleep
  denies: self-harm, mania, poor-appetite, hallucinations
  history: depression
  takes: sertraline, 50 mg, once a day
  exam: |
    questionnaire: Your *score* has dropped from sixteen to *ten*. | Score down from 16 to 10
    looks-well
  assessment: Your *depression* is *partly* better. | Depression, partly improved
  prescribe: "increase: sertraline, 100 mg, once a day"
  advice: |
    Call or text *988* if you ever feel unsafe. | Call or text 988 if feeling unsafe
    Don't *stop* the medicine *suddenly*. | No sudden stopping of the medicine
    follow-up: 4-6 weeks
  asides: |
    question: How long will I be on it? | At least six months after you feel well.
    worry: Does a higher dose mean I'm worse? | No, it means it's working and we want the rest.
    why: Recovery tends to come in steps, with a few flat days.
- id: anxiety
  who: 25-64
  weight: 3.5
  flags: phone
  chief: Worry
  complaints: |
    I *worry|anxious* about everything, all the time.
    I feel *anxious|worry* from the minute I wake up.
    My mind races with one *worry|anxious* after another.
    I'm so *anxious|worry* my stomach's always in knots.
    I lie awake and *worry|anxious* about every little thing.
  story: |
    onset: 7-14 months
    What do you worry about? | It's *money*, *health*, all sorts of things. | Worries about money, health and more
    affects: my *relationships* / making *decisions*
    tried: a *meditation* app
  has: poor-sleep, irritability, poor-focus
  denies: self-harm, mania, weight-loss, chest-pain
  exam: |
    questionnaire: Your anxiety *score* is *thirteen*, in the moderate range. | Anxiety score 13, moderate
    neck
  prescribe: escitalopram, 10 mg, once a day
  advice: |
    refer: a *therapist|counselor*
    call-if: darker *thoughts* / worse *agitation*
    limit: *caffeine|coffee*
    follow-up: 3-4 weeks
  asides: |
    question: Is that pill addictive? | No, though we'd taper it when you stop.
    why: You may feel a bit jittery the first week, before it helps.
    worry: I thought this was just my personality. | It can get a lot better with treatment.
- id: panic-disorder
  who: 18-42
  weight: 1.2
  chief: Attacks of fear
  complaints: |
    I keep having *attacks* where I feel like I'm dying.
    I get these *attacks* of pure terror.
    I had another one of my *attacks* of fear in the grocery store.
    Out of nowhere I get *attacks* of dread.
    I'm having *attacks* of panic and I dread the next one.
  story: |
    onset: 2-4 months
    lasts: 10-15 minutes
    often: 2-3 times a week
    Are you avoiding anything? | I've started *avoiding* *crowds*. | Avoids crowds
  has: palpitations, sweating, tingling
  denies: self-harm, fainting, weight-loss, wheeze
  never: anxiety, depression
  exam: |
    normal-ecg
    heart
    neck
  advice: |
    refer: cognitive behavioral *therapy*
    try: slow belly *breathing*
    blood-test: your *thyroid*
    follow-up: 3-4 weeks
  asides: |
    why: Your body's alarm is going off when there's no fire.
    worry: I feel like I'm losing my mind. | You're not, and this responds really well to treatment.
    question: Is there medicine too? | Yes, and we can add it if you'd like.
- id: insomnia
  who: 22-80
  weight: 2.5
  flags: phone, mild
  chief: Trouble sleeping
  complaints: |
    I'm having a terrible time getting to *sleep*.
    I lie awake for hours trying to *sleep*.
    My *sleep* has been awful.
    I'm desperate for a good night's *sleep*.
    I watch the clock all night, wishing I could *sleep*.
  story: |
    onset: 4-9 months
    How long does it take to drop off? | It takes me about *two hours* to drop off. | Takes about two hours to fall asleep
    What do you do in bed? | I scroll on my *phone* in bed. | Uses phone in bed
    often: 4-6 nights a week
  has: fatigue
  maybe: irritability
  denies: snoring, low-mood, self-harm, night-pain
  exam: |
    throat
    heart
  advice: |
    Get up at the *same time* every *morning|day*. | Same wake time every morning
    refer: a sleep *therapy* program
    Keep *screens|phone* out of the *bedroom*. | Screens out of the bedroom
    follow-up: 4-6 weeks
  asides: |
    question: Can't I just get a sleeping pill? | Retraining works better in the long run, with no hangover.
    why: Your brain has learned that bed is a place to be awake.
    worry: I'm scared of what it's doing to me. | It feels awful, but the body copes better than you'd think.
- id: grief
  name: Grief
  who: 35-100
  flags: phone
  chief: Grief after a death
  complaints: |
    My brother *died|passed*, and I'm struggling.
    I've been a wreck since my best friend *died|passed*.
    My cousin *passed|died* away, and I keep crying.
    Someone very close to me *died|passed*, and I feel lost.
    I've been in a fog since my oldest friend *passed|died*.
  story: |
    When was that? | It was about *five weeks* ago. | Loss about five weeks ago
    Is it constant, or does it come and go? | It comes over me in *waves*. | Comes in waves
    Do you have people to lean on? | My *neighbors* check on me a lot. | Neighbors check in often
    Are there any good moments? | I can still *laugh* at the good memories. | Can still laugh at good memories
  has: poor-sleep, low-mood
  maybe: poor-appetite
  denies: self-harm, hallucinations, chest-pain
  exam: |
    look: You seem *tearful* today. | Tearful
    heart
  assessment: What you're feeling is *normal* *grief*. | Normal grief
  advice: |
    refer: a grief *support group*
    Call or text *988* if you ever feel unsafe. | Call or text 988 if feeling unsafe
    try: keeping regular *meals*
    follow-up: 3-4 weeks
  asides: |
    worry: I feel I should be over it by now. | There's no timetable, and it's still very early.
    why: The waves usually get further apart with time.
    question: Do I need medicine? | Not now, but we'll keep an eye on things together.
- id: alcohol-use-disorder
  who: 25-64
  flags: phone
  chief: Concern about drinking
  complaints: |
    I think my *drinking* has gotten out of hand.
    I want help cutting down my *drinking*.
    My family sat me down about my *drinking*.
    I'm *drinking* more than I want to admit.
    My *drinking* is starting to scare me.
  story: |
    onset: 2-3 years
    Have you tried to cut back? | I've tried to *cut back* and always slip. | Repeated failed attempts to cut back
    What happens on a day without any? | I've never had *withdrawal* when I skip a few days. | No withdrawal on skipping days
    Do you use any opioids or other drugs? | I don't use *opioids* or other drugs. | No opioids or other drugs
  has: poor-sleep
  denies: seizure, tremor, self-harm, jaundice, black-stools
  social: heavy-drinker
  vitals: bp 130-142 over 80-88, pulse
  exam: |
    result: Your *liver* tests are only *slightly* raised. | Liver tests slightly raised
    belly
  prescribe: naltrexone, 50 mg, once a day
  advice: |
    Cut down *gradually* over a couple of weeks. | Cut down gradually
    emergency-if: bad *shaking* or *confusion*
    refer: an addiction *counselor*
    follow-up: two weeks
  asides: |
    worry: I'm so ashamed. | It took courage to say it, and it's a medical problem.
    why: The pill takes some of the pull out of alcohol.
    question: Will it make me sick if I drink? | No, that's a different medicine.
- id: adhd
  who: 18-42
  weight: 0.8
  flags: phone
  chief: Trouble focusing
  complaints: |
    I have a really hard time trying to *focus|concentrate*.
    I start ten things and lose *focus|concentrate* on all of them.
    It's a battle to *concentrate|focus* on anything.
    My *focus|concentrate* is so bad I miss deadlines.
    I drift off whenever I try to *concentrate|focus*.
  story: |
    How far back does it go? | I've been this way since *grade school|childhood*. | Present since grade school
    affects: paying *bills* on time
    Do you lose things? | I *lose* my *keys* almost daily. | Loses keys almost daily
    Do you use any drugs? | I don't use any street *drugs*. | No street drugs
  denies: low-mood, mania, snoring, palpitations, self-harm
  exam: |
    questionnaire: Your attention *screening* came out *positive*. | Attention screening positive
    heart
  assessment: suspected
  advice: |
    refer: a *psychologist* for testing
    try: phone *reminders* and lists
    follow-up: 4-6 weeks
  asides: |
    worry: I always figured I was just lazy. | This isn't about effort.
    question: Can I start medicine today? | Let's confirm it first, then go over the options.
    why: Other things can look the same, so a full evaluation matters.
- id: ptsd
  who: 20-70
  weight: 0.6
  flags: phone
  chief: Distress after a crash
  complaints: |
    I keep reliving my car *crash|accident*.
    I have nightmares about the *accident|crash* I was in.
    I've been so jumpy since my car *accident|crash*.
    The *crash|accident* keeps replaying in my head.
    I panic in cars ever since the *accident|crash*.
  story: |
    When was the crash? | It happened *four months* ago. | Crash four months ago
    Do you get flashbacks? | I get *flashbacks* when I hear brakes. | Flashbacks at the sound of brakes
    Are you avoiding anything? | I *avoid* the *road* where it happened. | Avoids the road where it happened
    affects: seeing my *friends*
  has: poor-sleep, irritability, low-mood
  denies: self-harm, hallucinations, headache
  exam: |
    questionnaire: Your trauma *screening* came out *positive*. | Trauma screening positive
    look: You seem *tense* and watchful. | Tense and watchful
  assessment: suspected
  advice: |
    refer: a trauma *therapist*
    Call or text *988* if you ever feel unsafe. | Call or text 988 if feeling unsafe
    follow-up: 3-4 weeks
  asides: |
    worry: Other people have been through worse. | It isn't a contest, and what you feel is real.
    why: Your brain hasn't filed the memory away as over yet.
    question: Will I have to talk about it? | At your own pace, with someone trained for it.
- id: burnout
  name: Work stress
  who: 22-64 working
  weight: 1.3
  flags: phone, mild
  chief: Work stress
  complaints: |
    I'm completely burned out from *work|job*.
    The stress at *work|job* is getting to me.
    I dread going to my *job|work* every morning.
    My *job|work* has me running on empty.
    I'm so stressed about *work|job* that I snap at people.
  story: |
    onset: 2-4 months
    after: some *layoffs* / a *schedule* change
    better: a few days *off*
    How many hours are you putting in? | I'm working about *sixty hours* a week. | Works about sixty hours a week
  has: fatigue, poor-sleep
  maybe: headache
  denies: self-harm, loss-of-interest, mania, weight-loss
  exam: |
    questionnaire: Your mood *score* is in the *mild* range. | Mood score in the mild range
    heart
  assessment: This is a *stress* reaction to being *overworked|work*. | Stress reaction to overwork
  advice: |
    refer: a *counselor|therapist*
    try: a firm *stopping* time each day
    follow-up: 4-6 weeks
  asides: |
    question: Will my boss hear about this? | Not from us, unless you ask.
    worry: Everyone else seems to cope. | More of them are struggling than you'd guess.
    why: Feeling better on days off tells me the load is the problem.
