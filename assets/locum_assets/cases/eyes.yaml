- id: conjunctivitis
  who: 18-80
  weight: 2
  flags: mild
  chief: Red eye
  complaints: |
    My *{side}* *eye* is red and goopy.
    I woke up with my *{side}* *eye* red and glued shut.
    My *{side}* *eye* is all red and crusty.
    There's gunk coming out of my *{side}* *eye*, and it's red.
    My *{side}* *eye* is bloodshot and sticky.
  story: |
    onset: 2-3 days
    What's the drainage like? | The drainage is thick and *yellow*. | Thick yellow discharge
    Do you wear contacts? | I don't wear *contacts|contact lenses* at all. | No contact lenses
    feels: *gritty*
  denies: vision-change, eye-pain, light-sensitivity, fever
  vitals: temp, bp
  exam: |
    look: The white of the *{side}* eye is *red*, with pus on the lashes. | {side} eye red with pus on the lashes
    pupils
  prescribe: polymyxin, 1 drop, in that eye four times a day for seven days
  advice: |
    call-if: *eye pain* / a change in your *vision*
    wash-hands
    Don't share *towels* or pillows for now. | No sharing of towels or pillows
  asides: |
    question: Will it spread to the other eye? | It can, so try not to rub.
    why: It's only on the surface, and it should clear in a few days.
    worry: Could it hurt my sight? | This kind almost never harms your sight.
- id: stye
  flags: mild
  chief: Eyelid bump
  complaints: |
    I've got a sore bump on my *{side}* *eyelid*.
    There's something like a pimple on my *{side}* *eyelid*.
    My *{side}* *eyelid* has a tender little lump.
    A red bump popped up on my *{side}* *eyelid*.
    The bump on my *{side}* *eyelid* hurts when I blink.
  story: |
    onset: 2-4 days
    severity: 2-4
    steady
    no-injury
  denies: vision-change, fever, double-vision, light-sensitivity
  vitals: temp, bp
  exam: |
    look: There's a small red *bump* at the *lash* line. | Small red bump at the lash line
    pupils
  advice: |
    Hold a warm *compress|cloth* on it *four times* a day. | Warm compress four times a day
    Please don't *squeeze|pop* it, however tempting. | No squeezing
    call-if: *redness* spreading around the eye
    persists: two weeks
  asides: |
    why: An oil gland got blocked, and warmth helps it drain.
    question: Do I need drops? | No, the warmth does more than drops would.
    worry: I hate how it looks. | It should be gone in a week or so.
- id: dry-eye
  who: 40-105
  flags: phone, mild
  chief: Irritated eyes
  complaints: |
    My *eyes* feel like there's sand in them.
    My *eyes* burn by the end of the day.
    Both my *eyes* feel dry and scratchy.
    My *eyes* sting whenever I read for long.
    I keep blinking because my *eyes* feel gritty.
  story: |
    onset: 3-8 months
    worse: *screens* / *wind* / *reading*
    better: *closing* my eyes
    Is your mouth dry too? | I don't have a *dry mouth*. | No dry mouth
  maybe: watery-eyes
  denies: vision-change, light-sensitivity, joint-swelling, double-vision
  exam: |
    look: The *surface* of both eyes looks a little *dry*. | Eye surfaces slightly dry
    pupils
  advice: |
    Use *artificial tears* *four times* a day. | Artificial tears four times a day
    try: regular screen *breaks*
    persists: six weeks
  asides: |
    why: We blink much less when we stare at things, so the tears dry off.
    question: Can I use the drops that take the red out? | Skip those, they make it worse over time.
    worry: Am I damaging my eyes? | Not at this level, it's more of a nuisance.
- id: cataract
  who: 62-98
  weight: 1.5
  chief: Cloudy vision
  complaints: |
    My *vision|sight* has gotten cloudy.
    My *sight|vision* is like looking through a dirty window.
    Headlights dazzle me, and my *vision|sight* is hazy.
    I got new glasses, but my *vision|sight* is still foggy.
    Colors look faded and my *sight|vision* is dim.
  story: |
    onset: 10-18 months
    worsening
    worse: bright *lights*
    affects: *reading* / seeing at *night*
  denies: eye-pain, double-vision, headache, jaw-pain, falls
  exam: |
    look: The *lens* in each eye looks *cloudy*. | Both lenses cloudy
    pupils
  advice: |
    refer: an *eye doctor|ophthalmologist*
    Don't *drive* at *night* until you've been seen. | No night driving until seen
    try: a brighter reading *lamp*
    emergency-if: sudden loss of *sight|vision*
  asides: |
    why: The lens clouds slowly with age, and it can be swapped for a clear one.
    worry: The thought of eye surgery scares me. | It's quick, and most people go home within hours.
    question: Would drops clear it? | No, drops don't help with this.
- id: retinal-detachment
  who: 50-85
  weight: 0.2
  flags: urgent, phone
  chief: Flashes in one eye
  complaints: |
    I'm seeing *flashes* of light in my *{side}* eye.
    My *{side}* eye has *flashes* and a swarm of floaters.
    There are *flashes* like lightning in my *{side}* eye.
    I keep getting *flashes* at the edge of my *{side}* eye.
    My *{side}* eye is full of specks and *flashes*.
  story: |
    onset: 6-20 hours
    Is any part of your sight missing? | There's a dark *curtain|shadow* creeping in from one side. | Dark curtain from one side
    worsening
    no-injury
  denies: eye-pain, headache, weakness, slurred-speech, jaw-pain
  exam: |
    look: You're missing part of the *side vision* in that eye. | Partial loss of side vision in that eye
    strength
  assessment: suspected
  advice: |
    An *eye surgeon* needs to see you within *hours*, and I'm calling now. | Eye surgeon within hours
    no-driving
    Don't *eat* or drink until they've seen you. | No food or drink until seen
  asides: |
    why: The lining at the back of the eye may be peeling away.
    worry: Am I going to go blind? | Treating it quickly gives the best chance of saving your sight.
    question: Could it settle by itself? | No, it needs to be repaired.
- id: subconjunctival-hemorrhage
  who: 30-95
  weight: 0.5
  flags: mild
  chief: Red patch on the eye
  complaints: |
    There's a bright *red* patch on my *{side}* *eye*.
    The white of my *{side}* *eye* has turned blood *red*.
    I looked in the mirror and my *{side}* *eye* had a *red* blotch.
    Everyone's asking about the *red* spot on my *{side}* *eye*.
    My *{side}* *eye* has a scary *red* patch on it.
  story: |
    When did you notice it? | I first saw it *yesterday* morning. | Noticed yesterday morning
    after: *lifting* something heavy / a big *sneeze*
    no-injury
    first-time
  denies: vision-change, eye-pain, light-sensitivity, bruising
  never: anticoagulant
  exam: |
    look: There's a *flat* patch of *blood* on the white of the eye. | Flat patch of blood on the white of the eye
    pupils
  advice: |
    It needs no *treatment* and will fade by itself. | No treatment needed
    call-if: *eye pain* / a change in your *vision*
    persists: three weeks
  asides: |
    worry: I thought something had burst in my head. | No, it's only on the surface, like a bruise.
    why: It may turn yellow as it fades, and that's normal.
    question: Can I still read and watch TV? | Yes, using your eyes does no harm.
