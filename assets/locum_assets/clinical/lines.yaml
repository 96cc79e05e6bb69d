# Stock lines that cases use by name. One `ask` and one `say` is drawn each time, so every `say` of
# a line must state the same fact as its `note`. {x} is the value that the case gives, or `value`.
# "&name" labels a list of phrasings and "*name" uses it again.
lines:
  complaint:
    typed:
      note: "Reason for visit: {x}"
      say: |
        I'm here about {x}.
        I wanted to talk to you about {x}.
        I made the appointment because of {x}.
        I was hoping you could help with {x}.
        What brings me in is {x}.
        I'd like to ask you about {x}.
        The main thing today is {x}.
        I booked this visit about {x}.
  story:
    onset:
      note: Onset {x} ago
      ask: |
        When did all this start?
        How long has this been going on?
        When did you first notice it?
        How long ago did it begin?
        Can you remember when it started?
        How far back does this go?
        And when did it first come on?
        How long have you been dealing with it?
        Roughly when did this begin?
        Do you know when it first showed up?
      say: |
        It started about {x} ago.
        I first noticed it {x} ago.
        It's been going on for {x}.
        This all began around {x} ago.
        I've had it for about {x} now.
        It came on maybe {x} ago.
        It's been roughly {x} since it started.
        I'd say it goes back {x}.
        I've been dealing with it for {x}.
        It first showed up {x} ago or so.
    severity:
      note: Severity {x} out of ten
      ask: |
        How bad is it, out of ten?
        On a scale of one to ten, where is it?
        If ten's the worst, what would you give it?
        Can you put a number on it, up to ten?
        How would you rate it out of ten?
        From zero to ten, how bad does it get?
        What number would you give it, with ten the worst?
        How strong is it, on a ten point scale?
      say: |
        I'd put it at {x} out of ten.
        It's about {x} out of ten.
        Out of ten, I'd say it's {x}.
        It gets to around {x} out of ten.
        On a scale of ten, probably {x}.
        I guess I'd rate it {x} out of ten.
        It sits at about {x} on a scale of ten.
        I'd have to say {x} out of ten.
    feels:
      note: Described as {x}
      ask: |
        What does it feel like?
        How would you describe the feeling?
        Can you describe it for me?
        What sort of feeling is it?
        Tell me what it's like.
        How does it feel, in your own words?
        What word would you use for it?
        What kind of sensation is it?
      say: |
        I'd describe the feeling as {x}.
        The best word for it is {x}.
        It's sort of {x}, I would say.
        The feeling is kind of {x}.
        I guess you'd call it {x}.
        Mostly I'd say that it's {x}.
        It's {x}, if that makes sense.
        If I had to pick, I'd say it's {x}.
    where:
      note: Located {x}
      ask: |
        Where exactly is it?
        Can you tell me where it is?
        Whereabouts do you notice it?
        Which part is bothering you?
        Where is it the worst?
        Tell me just where it is.
        Where's the main spot?
        And where would you say it's centered?
      say: |
        It's mostly right {x}.
        I notice it {x}.
        The main spot is {x}.
        It seems to be centered {x}.
        I'd say it's {x}.
        It's pretty much all {x}.
        Where I get it is {x}.
        The trouble is mainly {x}.
    worse:
      note: Worse with {x}
      ask: |
        Does anything make it worse?
        What tends to set it off?
        Is there anything that aggravates it?
        What makes it flare up?
        When is it at its worst?
        Have you noticed anything that brings it on?
        What seems to stir it up?
        Anything you do that makes it worse?
      say: |
        It gets worse with {x}.
        I find {x} makes it worse.
        It really acts up with {x}.
        I've noticed it flares with {x}.
        The thing that makes it worse is {x}.
        It's always worse with {x}.
        What stirs it up is {x}.
        It bothers me more with {x}.
    better:
      note: Better with {x}
      ask: |
        Does anything make it better?
        What gives you some relief?
        Have you found anything that helps?
        What seems to ease it?
        Is there anything that calms it down?
        What do you do to get comfortable?
        Anything that takes the edge off?
        What helps, if anything?
      say: |
        It eases up with {x}.
        I get some relief from {x}.
        The one thing that helps is {x}.
        It's a bit better with {x}.
        I've found it settles with {x}.
        What seems to help is {x}.
        It calms down some with {x}.
        I do feel better with {x}.
    tried:
      note: Has tried {x}
      ask: |
        Have you tried anything for it?
        What have you done for it so far?
        Have you used anything at home?
        How have you been treating it?
        Did you try anything on your own?
        What have you been using for it?
        Have you been doing anything about it?
        Anything you've tried up to now?
      say: |
        So far I've just tried {x}.
        I've been trying {x} at home.
        All I've really tried is {x}.
        I did give {x} a try.
        I had a go with {x}.
        At home I tried {x} for it.
        I've been getting by with {x}.
        The only thing I've tried is {x}.
    after:
      note: Began after {x}
      ask: |
        Did anything seem to bring it on?
        What was going on when it started?
        Any idea what set it off?
        Did something happen just before?
        How did it get started?
        Can you link it to anything?
        What led up to it?
        Was there anything that kicked it off?
      say: |
        It all started after {x}.
        It came on after {x}.
        I first noticed it after {x}.
        This began right after {x}.
        I can trace it back to {x}.
        It showed up soon after {x}.
        The trouble started after {x}.
        It's been like this ever since {x}.
    often:
      note: Occurs {x}
      ask: |
        How often does it happen?
        How often are you getting it?
        How frequent is it?
        About how often does it come?
        Does it happen a lot?
        How many times would you say it happens?
        How regularly do you notice it?
        And how often is this?
      say: |
        It happens about {x}.
        I get it around {x}.
        I'd say it comes {x}.
        Lately it's been {x}.
        It's roughly {x} these days.
        I notice it maybe {x}.
        On average it's about {x}.
        It's been happening {x} or so.
    lasts:
      note: Episodes last {x}
      ask: |
        How long does it last each time?
        When it comes, how long does it stay?
        How long before it passes?
        How long does each spell go on?
        Does it last long?
        How long until it lets up?
        About how long is each one?
        And it goes on for how long?
      say: |
        Each time it lasts about {x}.
        It passes after around {x}.
        It goes on for {x} or so.
        One spell lasts maybe {x}.
        It takes about {x} to let up.
        It's usually over in {x}.
        It hangs on for roughly {x}.
        I'd say each one is {x} long.
    affects:
      note: Interferes with {x}
      ask: |
        Is it getting in the way of anything?
        How is it affecting your day?
        What does it keep you from doing?
        Has it changed what you can do?
        How is this affecting your life?
        What's been hardest because of it?
        Is it interfering with things?
        What's it making hard for you?
      say: |
        It's getting in the way of {x}.
        It's really interfering with {x}.
        Because of it I struggle with {x}.
        It's made {x} a lot harder.
        It's been messing with {x}.
        The hardest part has been {x}.
        I'm having a tough time with {x}.
        It's taking a toll on {x}.
    worsening:
      note: Getting worse
      ask: |
        Is it getting better or worse?
        How has it changed since it began?
        Which way is it heading?
        Has it changed over time?
        How does it compare with the start?
        Is it easing off at all?
        How's it been going since then?
        Would you say it's improving?
      say: |
        It's been getting *worse|worsening* as time goes on.
        It's definitely *worse|worsening* than at the start.
        I think it's slowly getting *worse|worsening*.
        If anything, it's gotten *worse|worsening*.
        It just keeps getting *worse|worsening* on me.
        It's *worse|worsening* now than it was.
        Honestly, it seems to be getting *worse|worsening*.
        It's gone from bad to *worse|worsening*.
    steady:
      note: Unchanged since onset
      ask: |
        Is it getting better or worse?
        Has it changed since it began?
        Is it any different now?
        Has there been any change in it?
        How is it now, compared with before?
        Is it moving in either direction?
        How's it been since then?
        Any better or worse lately?
      say: |
        It's stayed about the *same|unchanged* all along.
        It's pretty much the *same|unchanged* as at the start.
        It's been the *same|unchanged* the whole time.
        I'd say it's holding about the *same|unchanged*.
        It feels the *same|unchanged* as when it began.
        Day to day, it's much the *same|unchanged*.
        It's just stayed the *same|unchanged*, really.
        It's about the *same|unchanged* as it ever was.
    first-time:
      note: First episode
      ask: |
        Has this ever happened before?
        Have you had anything like it in the past?
        Is this new for you?
        Is this something you've had before?
        Ever been through this before?
        Any history of this kind of thing?
        Does this feel familiar at all?
        Have you run into this before?
      say: |
        This is the *first time|first* I've had it.
        It's the *first time|first* this has happened to me.
        This is a *first|first time* for me.
        It's the very *first time|first* I've dealt with it.
        As far as I know, it's the *first time|first*.
        I'm pretty sure this is the *first time|first*.
        It's new to me, this is the *first time|first*.
        It's my *first time|first* with anything like this.
    before:
      note: Similar episode {x} ago
      ask: |
        Has this ever happened before?
        Have you had anything like it in the past?
        Is this the first time?
        Is this something you've had before?
        Ever been through this before?
        Any history of this kind of thing?
        Does this feel familiar at all?
        Have you run into this before?
      say: |
        I had the same thing {x} ago.
        Something like it happened {x} ago.
        I went through this about {x} ago.
        I had a bout of it {x} back.
        It happened to me {x} ago too.
        There was a similar spell {x} ago.
        I remember having this {x} ago.
        The last time was around {x} ago.
    contact:
      note: Contact with {x}, who was sick
      value: a *neighbor* / a *friend* / a *cousin* / a *relative*
      ask: |
        Has anyone around you been sick?
        Have you been near anyone who's ill?
        Is anything going around?
        Do you know anyone with the same thing?
        Any sick people in your circle?
        Could you have caught it from someone?
        Anybody close to you been unwell?
        Have you spent time with anyone sick?
      say: |
        I was around {x} who was sick.
        I spent time with {x}, who was ill.
        I know {x} was sick when we met up.
        I visited {x}, who was under the weather.
        I saw {x} recently, who was sick.
        I had lunch with {x}, who was sick.
        I was near {x} while they were ill.
        I shared a ride with {x}, who was sick.
    no-injury:
      note: No injury
      ask: |
        Did you hurt it somehow?
        Was there any injury?
        Any bump or accident before this?
        Did you do anything to injure it?
        Do you recall getting hurt?
        Could you have injured it?
        Was there a knock or a twist?
        Any sort of accident behind this?
      say: |
        There wasn't any *injury|injure|accident* that I know of.
        I haven't had any *injury|injure|accident* to it.
        I didn't have an *injury|injure|accident* or anything.
        There's been no *injury|injure|accident* at all.
        I had no *injury|injure|accident* before it started.
        There was no *injury|accident|injure* of any kind.
        I didn't *injure|injury|accident* it in any way.
        I never had an *injury|injure|accident* there.
    adherent:
      note: Takes medicine every day
      ask: |
        How are you doing with taking your medicine?
        Do you ever miss a dose?
        Are you keeping up with your pills?
        How regularly do you take your medicine?
        Any trouble remembering your medicine?
        Have you been taking it as planned?
        Do doses ever slip by?
        How's the routine with your medicine?
      say: |
        I take my medicine *every day|daily*.
        I'm good about my medicine, I take it *every day|daily*.
        I have my medicine *every day|daily*, like clockwork.
        I use a pill box and take it *every day|daily*.
        I keep up with my medicine *every day|daily*.
        I set an alarm, so I take it *every day|daily*.
        My medicine is part of my routine *every day|daily*.
        I make sure I take it *every day|daily*.
    tolerated:
      note: No side effects
      ask: |
        Any side effects from your medicine?
        Is the medicine agreeing with you?
        Has the medicine caused any trouble?
        How are you tolerating the medicine?
        Any problems with the medicine itself?
        Does the medicine bother you at all?
        Noticed anything odd from the medicine?
        How's the medicine sitting with you?
      say: |
        I haven't had any *side effects* from it.
        There've been no *side effects* so far.
        I don't get any *side effects* from the medicine.
        I haven't noticed any *side effects* at all.
        It's given me no *side effects* to speak of.
        I've had no *side effects* from taking it.
        The medicine hasn't caused any *side effects*.
        I'm not having any *side effects* with it.
    last-period:
      note: Last period {x} ago
      value: 2-3 weeks
      ask: |
        When was your last period?
        How long since your last period?
        When did your last period start?
        Do you remember when your last period was?
        And your most recent period was when?
        Can you tell me when you last had a period?
        How long ago was your period?
        When did you last get your period?
      say: |
        My last *period* was {x} ago.
        I had my *period* about {x} ago.
        My *period* last came {x} ago.
        My most recent *period* was {x} back.
        I last got my *period* {x} ago.
        My latest *period* started {x} ago.
        I think my last *period* was around {x} ago.
        My *period* was roughly {x} ago.
  symptom:
    present:
      note: Reports {note}
      ask: &ask-symptom |
        Have you had {any}?
        Have you noticed {any} lately?
        What about {x}?
        Have you been having {any}?
        Have you had {any} at all?
        And how about {x}?
        Tell me, have you had {any}?
        Are you having {any} as well?
        Have you been bothered by {x}?
        Can I ask about {x}?
        Any trouble with {x}?
        Did you have {any} along the way?
      say: |
        Yes, I've had {x} too.
        I have been having {x}, yes.
        Yeah, I've noticed {x} lately.
        Actually, yes, I've been having {x}.
        I have had {x}, now that you mention it.
        Yes, I've had {x} as well.
        I've been dealing with {x} too.
        Yeah, I've definitely had {x}.
        Come to think of it, I have had {x}.
        Yeah, I've had {x} on top of it.
        Yes, I've been bothered by {x}.
        I'm afraid so, I've had {x}.
    denied:
      note: Denies {note}
      ask: *ask-symptom
      say: |
        No, I haven't had {any}.
        I haven't noticed {any}, no.
        No, I have not had {any}.
        I don't have {any} at all.
        Nope, I'm not having {any}.
        Thankfully I haven't had {any}.
        I've not had {any}, no.
        No, I haven't been having {any}.
        I haven't been bothered by {x}.
        So far I haven't had {any}.
        No, I didn't notice {any}.
        Luckily I haven't had {any}.
  condition:
    first:
      note: History of {note}
      ask: &ask-condition |
        Do you have any ongoing health conditions?
        Are you being treated for anything long term?
        What medical problems have you had?
        Tell me about your medical history.
        Is there anything you see a doctor for regularly?
        Any health issues I should know about?
        How has your health been in general?
        Have you ever been diagnosed with anything?
      say: |
        I've had {x} for a while.
        I was diagnosed with {x} some time back.
        Well, I do have {x}.
        I've been told I have {x}.
        I'm being followed for {x}.
        I live with {x}, for one.
        I've got {x} on my chart.
        I have a history of {x}.
    another:
      note: History of {note}
      ask: |
        Any other health conditions?
        Is there anything else in your history?
        What else have you been treated for?
        Any other medical problems?
        Do you have any other diagnoses?
        Anything more I should know about your health?
        Are you followed for anything else?
        Is there another condition you're dealing with?
      say: |
        I've also got {x} as well.
        On top of that I have {x}.
        Oh, and I have {x} too.
        I was also diagnosed with {x}.
        The other thing I have is {x}.
        I should mention I have {x}.
        I also have a history of {x}.
        Then there's {x}, I have that too.
    known:
      note: History of {note}
      ask: |
        I see {x} in your chart, is that right?
        Your record lists {x}, correct?
        Just to confirm, you have {x}?
        My notes say you have {x}, yes?
        You've been diagnosed with {x}, haven't you?
        Am I right that you have {x}?
        And we're following you for {x}, right?
        Your chart lists {x}, is that right?
      say: |
        Yes, I've had {x} for a while.
        That's right, I have {x}.
        Correct, I was diagnosed with {x}.
        Yes, I do have {x}.
        Right, I've been living with {x}.
        Yeah, I've had {x} for some time.
        That's correct, I've got {x}.
        Yes, I'm being followed for {x}.
    pregnant:
      note: Pregnant
      ask: |
        Is there any chance you're pregnant?
        Just to confirm, you're expecting?
        I have here that you're pregnant, right?
        And you're expecting a baby, correct?
        Am I right that you're pregnant?
        Are you pregnant at the moment?
        You're expecting, is that right?
        Can you confirm that you're pregnant?
      say: |
        Yes, I'm *pregnant* right now.
        That's right, I am *pregnant*.
        Correct, I'm *pregnant* at the moment.
        I am *pregnant*, yes, that's right.
        Yeah, I'm currently *pregnant*.
        Right, I'm *pregnant* these days.
        Yes, it's true, I'm *pregnant*.
        I'm definitely *pregnant*, yes.
    none:
      note: No known chronic conditions
      ask: *ask-condition
      say: |
        I don't have any ongoing *conditions|health problems|medical problems*.
        I've got no long-term *health problems|conditions|medical problems*.
        I don't have any known *medical problems|conditions|health problems*.
        There are no chronic *conditions|health problems|medical problems* that I know of.
        I've never had any lasting *health problems|conditions|medical problems*.
        I have no ongoing *medical problems|conditions|health problems*, luckily.
        I haven't got any long-term *conditions|health problems|medical problems*.
        I'm not being treated for any *conditions|health problems|medical problems*.
  medicine:
    for:
      note: Takes {note}
      ask: |
        What do you take for {condition}?
        Are you on anything for {condition}?
        How are you treating {condition}?
        Which medicine do you use for {condition}?
        Do you take something for {condition}?
        What were you given for {condition}?
        And for {condition}, what are you on?
        Remind me what you take for {condition}.
      say: |
        I take {x}.
        I'm on {x}.
        I've been taking {x}.
        For that it's {x}.
        They have me on {x}.
        My prescription is {x}.
        I use {x}.
        What I take is {x}.
    takes:
      note: Takes {note}
      ask: |
        What medicines are you taking?
        Can you tell me what you're on right now?
        Remind me what you take, and how much.
        Which medicine are you using at the moment?
        Let's go over your medicines.
        What are you taking these days?
        What's on your medicine list?
        Tell me what you take and the dose.
      say: |
        I take {x}.
        I'm on {x}.
        I've been taking {x}.
        Right now it's {x}.
        These days I take {x}.
        At the moment I'm on {x}.
        I use {x}.
        What I take is {x}.
    also:
      note: Takes {note}
      ask: |
        Do you take anything else?
        Any other medicines?
        What else are you on?
        Is there another medicine too?
        Anything more on your list?
        And what else do you take?
        Are there other pills besides that?
        Is that your only medicine?
      say: |
        I also take {x}.
        I'm on {x} too.
        There's also {x}.
        The other one is {x}.
        Besides that, I take {x}.
        I've also been on {x}.
        Oh, and I take {x}.
        Then there's {x}.
    none:
      note: No regular medicines
      ask: |
        Do you take any medicines regularly?
        Are you on any regular prescriptions?
        What medicines do you normally take?
        Do you take any daily pills?
        Is there anything you take every day?
        Any regular medication I should know about?
        Are you usually on any medicine?
        What about everyday medicines?
      say: |
        I don't take any regular *medicines|medications|meds|pills*.
        I'm not on any regular *medications|medicines|meds|pills*.
        I have no daily *medicines|medications|meds|pills* at all.
        I don't normally take any *pills|medicines|medications|meds*.
        There are no *meds|medicines|medications|pills* that I take regularly.
        I'm not usually on any *medicine|medications|meds|pills*.
        I don't have any everyday *medications|medicines|meds|pills*.
        I take no regular *meds|medicines|medications|pills* right now.
  allergy:
    allergic:
      note: Allergic to {x}
      ask: &ask-allergy |
        Are you allergic to any medicines?
        Do you have any drug allergies?
        Has a medicine ever given you a reaction?
        Any allergies to medication?
        Is there any drug you can't take?
        What about allergies to medicines?
        Let me check, any medicine allergies?
        Have you ever reacted badly to a drug?
      say: |
        I'm *allergic|allergy* to {x}, actually.
        Yes, I have an *allergy|allergic* to {x}.
        I've been told I'm *allergic|allergy* to {x}.
        I had an *allergic|allergy* reaction to {x} once.
        There's one, I'm *allergic|allergy* to {x}.
        My chart should say I'm *allergic|allergy* to {x}.
        I found out I'm *allergic|allergy* to {x}.
        I do have an *allergy|allergic*, to {x}.
    none:
      note: No known drug allergies
      ask: *ask-allergy
      say: |
        I'm not *allergic|allergies* to any medicines.
        I don't have any drug *allergies|allergic*.
        I have no *allergies|allergic* to medication.
        There are no drug *allergies|allergic* that I know of.
        I've never been *allergic|allergies* to a medicine.
        As far as I know, I'm not *allergic|allergies* to any drugs.
        I haven't got any medicine *allergies|allergic*.
        I've had no *allergic|allergies* reactions to medicine.
  social:
    never-smoked:
      group: smoking
      weight: 60
      note: Never smoked
      ask: &ask-smoking |
        Do you smoke at all?
        Have you ever been a smoker?
        What about cigarettes?
        Do you use any tobacco?
        Are you a smoker?
        Any smoking, now or in the past?
        Can I ask if you smoke?
        Has smoking ever been a habit?
      say: |
        I've never *smoked|smoker|cigarettes* in my life.
        No, I have never been a *smoker|smoke|cigarettes*.
        I never took up *smoking|smoker|cigarettes*.
        I've never *smoked|smoker|cigarettes*, it's just not for me.
        No, I never did *smoke|smoker|cigarettes*.
        I've never touched *cigarettes|smoke|smoker* at all.
        I never got into *smoking|smoker|cigarettes*, luckily.
        Nope, I've never *smoked|smoker|cigarettes* at all.
    ex-smoker:
      group: smoking
      weight: 26
      who: 32-105
      note: Quit smoking {x} ago
      value: 3-12 years
      ask: *ask-smoking
      say: |
        I *quit|gave up|stopped* smoking {x} ago.
        I used to smoke, but I *quit|gave up|stopped* {x} ago.
        I *quit|gave up|stopped* cigarettes about {x} back.
        I was a smoker, and I *quit|gave up|stopped* {x} ago.
        I finally *quit|gave up|stopped* smoking {x} ago.
        I managed to *quit|gave up|stopped* cigarettes {x} ago.
        I smoked until I *quit|gave up|stopped*, {x} ago.
        I *quit|gave up|stopped* smoking for good {x} ago.
    smoker:
      group: smoking
      weight: 13
      who: 21-88
      note: Smokes {x} a day
      value: "*half a pack* / *a pack|one pack* / *five cigarettes* / *ten cigarettes*"
      ask: *ask-smoking
      say: |
        I smoke about {x} a day.
        I do smoke, around {x} a day.
        Yes, I go through {x} a day smoking.
        I'm a smoker, roughly {x} a day.
        I still smoke {x} a day.
        I smoke {x} daily, give or take.
        I'll admit I smoke {x} a day.
        These days I smoke {x} a day.
    non-drinker:
      group: alcohol
      weight: 38
      note: No alcohol
      ask: &ask-alcohol |
        Do you drink alcohol?
        How much do you drink in a week?
        What about alcohol?
        Any beer, wine or liquor?
        How often do you have a drink?
        Tell me about your drinking.
        Do you have a drink now and then?
        Where are you with alcohol?
      say: |
        I don't drink *alcohol|drink* at all.
        I don't *drink|alcohol*, it's just not my thing.
        No, I don't touch *alcohol|drink*.
        I have no *alcohol|drink* these days.
        I'm not a *drinker|drink|alcohol* at all.
        I don't have any *alcohol|drink*, no.
        I really don't *drink|alcohol* at all.
        There's no *alcohol|drink* for me these days.
    light-drinker:
      group: alcohol
      weight: 45
      who: 21-105
      note: "Alcohol: {x} a week"
      value: "*2-4* drinks / *2-3* beers / *2-3* glasses of wine"
      ask: *ask-alcohol
      say: |
        I have about {x} a week.
        In a normal week it's {x}.
        I'd say {x} a week, on average.
        It comes to maybe {x} a week.
        Most weeks I'll have {x}.
        I keep it to {x} a week.
        Over a week, probably {x}.
        I usually have {x} in a week.
    regular-drinker:
      group: alcohol
      weight: 12
      who: 21-80
      note: "Alcohol: {x} most nights"
      value: a *beer* / a glass of *wine* / a *cocktail*
      ask: *ask-alcohol
      say: |
        I have {x} most nights.
        Most evenings I'll have {x}.
        I like {x} with dinner most nights.
        It's usually {x} most evenings.
        I unwind with {x} most nights.
        Most nights it's {x} for me.
        I'll pour myself {x} most evenings.
        I tend to have {x} most nights.
    heavy-drinker:
      note: "Alcohol: {x} a night"
      value: "*5-6* drinks / *5-7* beers"
      ask: *ask-alcohol
      say: |
        I have about {x} a night.
        Honestly, it's {x} a night.
        It's gotten up to {x} a night.
        Every night I have around {x}.
        I'd say {x} a night, lately.
        I go through {x} each night.
        If I'm honest, {x} a night.
        It's been {x} a night or so.
    job:
      group: work
      note: Works as {x}
      ask: &ask-work |
        What do you do for work?
        Are you working at the moment?
        What line of work are you in?
        What's your work situation?
        Do you have a job these days?
        Tell me about your work.
        What keeps you busy during the day?
        And are you working right now?
      say: |
        I work as {x} these days.
        I'm {x} for a living.
        I've been working as {x}.
        I have a job as {x}.
        I make my living as {x}.
        Right now I'm working as {x}.
        For work, I'm {x}.
        My job is being {x}.
    retired-from:
      group: work
      note: Retired; was {x}
      ask: *ask-work
      say: |
        I'm *retired* now, I was {x}.
        I *retired* after working as {x}.
        I'm *retired*, but I used to be {x}.
        I've *retired* from being {x}.
        I'm *retired* these days, I worked as {x}.
        Before I *retired*, I was {x}.
        I'm happily *retired* from my job as {x}.
        I *retired* a while back, I was {x}.
    retired:
      group: work
      note: Retired
      ask: *ask-work
      say: |
        I'm *retired* these days, actually.
        I *retired* a while back now.
        I've been *retired* for some time.
        Oh, I'm happily *retired* now.
        I'm *retired*, so my time's my own.
        My working days are over, I'm *retired*.
        I've *retired* from all that.
        At this point I'm fully *retired*.
    student:
      group: work
      note: Student
      ask: *ask-work
      say: |
        I'm a *student|school* right now.
        I'm still in *school|student* at the moment.
        Right now I'm just a *student|school*.
        I'm a *student|school*, so mostly classes.
        I go to *school|student* these days.
        I'm busy being a *student|school*.
        At the moment I'm a *student|school*.
        I'm a *student|school* for the time being.
    unemployed:
      group: work
      note: Unemployed
      ask: *ask-work
      say: |
        I'm *unemployed|out of work|between jobs* at the moment.
        I'm *between jobs|unemployed|out of work* right now.
        I've been *out of work|unemployed|between jobs* for a bit.
        Right now I'm *unemployed|out of work|between jobs* and looking.
        These days I'm *between jobs|unemployed|out of work*.
        I'm *out of work|unemployed|between jobs* just now.
        For the time being I'm *unemployed|out of work|between jobs*.
        I happen to be *between jobs|unemployed|out of work*.
    homemaker:
      group: work
      note: Homemaker
      ask: *ask-work
      say: |
        I'm a *homemaker* these days.
        I stay home, I'm a *homemaker*.
        I run the house, I'm a *homemaker*.
        I've been a *homemaker* for a while.
        Right now I'm a *homemaker*.
        My work is being a *homemaker*.
        I keep busy as a *homemaker*.
        I'm at home, as a *homemaker*.
    with-spouse:
      group: home
      who: married
      note: Lives with spouse
      ask: &ask-home |
        Who's at home with you?
        Do you live with anyone?
        What's your living situation?
        Who do you live with?
        Is there anyone else at home?
        Tell me about things at home.
        Do you live on your own?
        Who's in your household?
      say: |
        I live with my *spouse|wife|husband*.
        My *spouse|wife|husband* is at home with me.
        At home it's me and my *spouse|wife|husband*.
        I share a place with my *spouse|wife|husband*.
        I'm married and live with my *spouse|wife|husband*.
        My *spouse|wife|husband* and I live together.
        I've got my *spouse|wife|husband* at home.
        I'm at home with my *spouse|wife|husband*.
    alone:
      group: home
      weight: 5
      who: unmarried 21-94
      note: Lives alone
      ask: *ask-home
      say: |
        I live *alone|by myself|on my own* these days.
        I live *by myself|alone|on my own* right now.
        I'm *on my own|alone|by myself* at home.
        It's just me, I live *alone|by myself|on my own*.
        I've been living *by myself|alone|on my own*.
        I have a place *on my own|alone|by myself*.
        At the moment I'm living *alone|by myself|on my own*.
        I live all *by myself|alone|on my own*, actually.
    with-roommate:
      group: home
      weight: 4
      who: unmarried 18-38
      note: Lives with {x}
      value: a *roommate* / my *parents* / two *friends*
      ask: *ask-home
      say: &say-home |
        I live with {x} right now.
        At home it's me and {x}.
        I share a place with {x}.
        I'm staying with {x} these days.
        I've been living with {x}.
        I have {x} at home with me.
        At the moment I live with {x}.
        It's me and {x} in the house.
    with-family:
      group: home
      weight: 2
      who: unmarried 55-105
      note: Lives with {x}
      value: my *daughter* / my *son* / my *niece*
      ask: *ask-home
      say: *say-home
    walker:
      group: exercise
      weight: 4
      who: 18-92
      note: Usually walks {x} a week
      value: "*2-5* days"
      ask: &ask-exercise |
        Do you normally get any exercise?
        How active are you, usually?
        What do you do for exercise?
        Are you usually an active person?
        How much do you move in a normal week?
        Do you have an exercise routine?
        What about physical activity?
        Do you usually work out at all?
      say: |
        I normally *walk* {x} a week.
        I usually go for a *walk* {x} a week.
        As a rule I *walk* about {x} a week.
        I try to *walk* {x} a week, and usually do.
        Normally I get a *walk* in {x} a week.
        My usual is a *walk* {x} a week.
        I'm usually out *walking* {x} a week.
        Most of the time I *walk* {x} a week.
    active:
      group: exercise
      weight: 3
      who: 18-72
      note: "Usual exercise: {x}"
      value: "*swimming* / *cycling* / *yoga* / *weights* / *hiking* / *dancing*"
      ask: *ask-exercise
      say: |
        I normally keep fit with {x}.
        My usual exercise is {x}.
        I'm into {x} for exercise, normally.
        For exercise I usually do {x}.
        I get most of my exercise from {x}.
        As a rule I stay active with {x}.
        My regular workout is {x}.
        I usually make time for some {x}.
    inactive:
      group: exercise
      weight: 4
      note: No regular exercise
      ask: *ask-exercise
      say: |
        I don't get regular *exercise|work out*.
        I don't really *exercise|work out*, to be honest.
        I have no *exercise|work out* routine right now.
        I'm not doing any regular *exercise|work out*.
        I don't *work out|exercise* these days.
        I haven't been getting any real *exercise|work out*.
        There's no regular *exercise|work out* in my week.
        I don't make time for *exercise|work out*.
  family:
    mother:
      note: "Mother: {x}"
      value: "*high blood pressure* / *diabetes* / *arthritis* / *high cholesterol* / *asthma* / *glaucoma* / *osteoporosis*"
      ask: &ask-family |
        Does anything run in your family?
        Any health problems in the family?
        What about your family's health?
        Is there any family history I should know?
        Have your close relatives had any illnesses?
        Tell me about your family history.
        Any conditions among your parents or siblings?
        How about illnesses in the family?
      say: |
        My *mother|mom* was diagnosed with {x}.
        I know my *mom|mother* had {x}.
        My *mother|mom* has a history of {x}.
        Well, my *mom|mother* dealt with {x}.
        There's my *mother|mom*, who had {x}.
        My *mom|mother* was treated for {x}.
        I remember my *mother|mom* having {x}.
        My *mom|mother* ended up with {x}.
    father:
      note: "Father: {x}"
      value: "*high blood pressure* / *diabetes* / a *heart attack* / a *stroke* / *gout* / *high cholesterol* / *kidney stones*"
      ask: *ask-family
      say: |
        My *father|dad* was diagnosed with {x}.
        I know my *dad|father* had {x}.
        My *father|dad* has a history of {x}.
        Well, my *dad|father* dealt with {x}.
        There's my *father|dad*, who had {x}.
        My *dad|father* was treated for {x}.
        I remember my *father|dad* having {x}.
        My *dad|father* ended up with {x}.
    sister:
      note: "Sister: {x}"
      value: "*asthma* / *migraines* / *diabetes* / *eczema* / an *underactive thyroid*"
      ask: *ask-family
      say: |
        My *sister* was diagnosed with {x}.
        I know my *sister* had {x}.
        My *sister* has a history of {x}.
        Well, my *sister* dealt with {x}.
        There's my *sister*, who had {x}.
        My *sister* was treated for {x}.
        I remember my *sister* having {x}.
        My *sister* ended up with {x}.
  vital:
    bp:
      sound: cuff
      note: Blood pressure {x}
      value: 110-128 over 66-79
      ask: |
        Let me check your blood pressure.
        I'll put this cuff on your arm.
        Let's get a blood pressure reading.
        Rest your arm here while the cuff squeezes.
        I'm going to take your pressure now.
        Can I have your arm for the cuff?
        Sit still a moment for your blood pressure.
        Time for a quick blood pressure check.
      say: |
        Your *blood pressure|pressure* is {x}.
        I get a *blood pressure|pressure* of {x}.
        The cuff puts your *blood pressure|pressure* at {x}.
        Your *blood pressure|pressure* comes out at {x}.
        That's {x} for your *blood pressure|pressure*.
        Today your *blood pressure|pressure* reads {x}.
        *Blood pressure|pressure* is sitting at {x}.
        I've got {x} on the *blood pressure|pressure*.
    pulse:
      sound: oximeter
      note: Pulse {x}
      value: 62-88
      ask: |
        Let me check your pulse.
        I'll just get your heart rate.
        Let's see how fast your heart's going.
        Give me a finger for your pulse.
        Hold still while I get your pulse.
        I'm going to count your heart rate.
        Now a quick check of your pulse.
        Let's clip this on for your heart rate.
      say: |
        Your *pulse|heart rate* is {x} right now.
        I get a *heart rate|pulse* of {x}.
        Your *heart rate|pulse* is {x} a minute.
        That's a *pulse|heart rate* of {x} today.
        Your *heart rate|pulse* comes out at {x}.
        The *pulse|heart rate* reads {x} at the moment.
        I make your *pulse|heart rate* {x} today.
        Your *pulse|heart rate* is running at {x}.
    temp:
      sound: thermometer
      note: Temperature {x} °F
      value: 97.6-98.9
      ask: |
        Let me take your temperature.
        I'll just check your temperature.
        Let's see what the thermometer says.
        Hold still for the thermometer.
        I'm going to get your temperature now.
        Quick temperature check, if I may.
        Let's find out if you're running warm.
        Here comes the thermometer.
      say: |
        Your *temperature|temp* is {x} right now.
        Your *temperature|temp* reads {x} degrees.
        I get a *temperature|temp* of {x}.
        Today your *temperature|temp* is {x} degrees.
        That's a *temperature|temp* of {x}.
        Your *temperature|temp* comes out at {x}.
        It shows {x} for your *temperature|temp*.
        Right now your *temperature|temp* is {x} degrees.
    oxygen:
      sound: oximeter
      note: Oxygen saturation {x}%
      value: 96-99
      ask: |
        Let me check your oxygen level.
        I'll put this clip on your finger.
        Let's see how your oxygen is.
        Give me a finger for the oxygen sensor.
        I'm going to measure your oxygen.
        This little clip reads your oxygen.
        Now a quick oxygen check.
        Keep your hand still for the oxygen reading.
      say: |
        Your *oxygen* level is {x} percent.
        I get an *oxygen* reading of {x} percent.
        Your *oxygen* is at {x} percent today.
        The clip shows *oxygen* of {x} percent.
        That's {x} percent for your *oxygen*.
        Your *oxygen* comes out at {x} percent.
        *Oxygen* is reading {x} percent right now.
        You're at {x} percent on the *oxygen*.
  finding:
    lungs:
      sound: stethoscope
      note: Lungs clear
      ask: |
        Let me listen to your lungs.
        Take some deep breaths for me.
        I'll have a listen to your chest.
        Breathe in and out through your mouth.
        Big breath in, and let it go.
        I'm going to listen to your breathing.
        Lean forward and breathe deeply, please.
        Let's hear how your lungs sound.
      say: |
        Your *lungs* sound nice and *clear*.
        The *lungs* are *clear* all the way down.
        I'm hearing *clear* *lungs* on both sides.
        Both *lungs* sound *clear* to me.
        Good, your *lungs* are completely *clear*.
        Everything in the *lungs* sounds *clear*.
        Those *lungs* are *clear* today.
        Your *lungs* are *clear*, front and back.
    heart:
      sound: stethoscope
      note: Heart rhythm regular
      ask: |
        Let me listen to your heart.
        I'll have a quick listen to your heart.
        Breathe normally while I check your heart.
        This may be cold, I'm listening to your heart.
        Now I'll check your heartbeat.
        Stay quiet a second while I hear your heart.
        Let's hear how your heart sounds.
        I'm going to put this over your heart.
      say: |
        Your *heart|heartbeat* sounds nice and *regular|steady*.
        The *heart|heartbeat* has a *regular|steady* rhythm.
        Your *heartbeat|heart* is good and *steady|regular*.
        I hear a *regular|steady* *heartbeat|heart* in there.
        That *heart|heartbeat* is beating in a *steady|regular* rhythm.
        Your *heart|heartbeat* rhythm is perfectly *regular|steady*.
        It's a *steady|regular*, even *heartbeat|heart*.
        The rhythm of your *heart|heartbeat* is *regular|steady*.
    belly:
      sound: couch
      note: Abdomen soft
      ask: |
        Lie back and let me feel your belly.
        I'm going to press on your stomach.
        Let me check your belly now.
        Hop up here so I can feel your belly.
        Relax your stomach while I press.
        I'll press gently around your belly.
        Lie flat and tell me if this hurts.
        Let's have a feel of your stomach.
      say: |
        Your *belly|stomach|abdomen* is nice and *soft*.
        The *belly|stomach|abdomen* feels *soft* all over.
        Your *stomach|belly|abdomen* is *soft* when I press.
        That's a *soft* *belly|stomach|abdomen*, which is good.
        Your *belly|stomach|abdomen* feels *soft* to me.
        Everything in the *belly|stomach|abdomen* is *soft*.
        Good, your *stomach|belly|abdomen* is *soft* throughout.
        I'm feeling a *soft* *belly|stomach|abdomen* here.
    throat:
      sound: tongue-depressor
      note: Throat normal
      ask: |
        Open wide and say ah.
        Let me look in your mouth.
        I'll take a peek at your throat.
        Stick out your tongue for me.
        Open up so I can see.
        I'm going to shine a light in your mouth.
        Let's see the back of your throat.
        Tip your head back and open wide.
      say: |
        Your *throat* looks *normal|fine|healthy* to me.
        The back of your *throat* is *normal|fine|healthy*.
        That *throat* looks perfectly *healthy|normal|fine*.
        I see a *normal|fine|healthy* *throat* in there.
        Your *throat* is looking *fine|normal|healthy* today.
        Everything in the *throat* looks *normal|fine|healthy*.
        Good, the *throat* appears *normal|fine|healthy*.
        It's a *healthy|normal|fine* looking *throat*.
    ears:
      sound: otoscope
      note: Eardrums normal
      ask: |
        Let me look in your ears.
        I'll take a peek in each ear.
        Turn your head so I can see your ear.
        I'm going to check your ears now.
        Hold still while I look in here.
        Let's see what your ears look like.
        I'll tug your ear a little to see.
        Now a quick look at the ears.
      say: |
        Both *eardrums* look *normal|fine|healthy* to me.
        Your *eardrums* are looking *healthy|normal|fine*.
        The *eardrums* appear *normal|fine|healthy* on both sides.
        I see two *healthy|normal|fine* *eardrums*.
        Your *eardrums* look just *fine|normal|healthy*.
        Good, the *eardrums* are *normal|fine|healthy*.
        Each *eardrum* looks perfectly *normal|fine|healthy*.
        Those *eardrums* are nice and *healthy|normal|fine*.
    neck:
      note: No neck lumps
      ask: |
        Let me feel your neck.
        I'm going to check along your neck.
        Lift your chin while I feel here.
        I'll press gently under your jaw.
        Swallow for me while I feel your neck.
        Let's check your neck next.
        Relax your neck for a second.
        Now I'll feel around your neck.
      say: |
        I don't feel any *lumps* in your *neck*.
        There are no *lumps* in the *neck*.
        I'm not finding any *lumps* in your *neck*.
        Good, no *lumps* anywhere in your *neck*.
        I can't feel any *lumps* along the *neck*.
        You have no *lumps* in your *neck*.
        I find no *lumps* around your *neck*.
        There aren't any *lumps* in that *neck*.
    strength:
      sound: reflex-hammer
      note: Strength normal
      ask: |
        Push against my hands as hard as you can.
        Let me test your strength and reflexes.
        I'm going to check your nerves and muscles.
        Don't let me push you down.
        Let's see how strong you are.
        Pull toward you, now push away.
        I'll check your muscles and tap your reflexes.
        Resist me as I press here.
      say: |
        Your *strength* is *normal|good|full* on both sides.
        You've got *normal|good|full* *strength* throughout.
        Your muscle *strength* is completely *normal|good|full*.
        I find *full|normal|good* *strength* everywhere I test.
        The *strength* is *normal|good|full*, left and right.
        That's *normal|good|full* *strength* all around.
        Your *strength* tests out as *normal|good|full*.
        I'm getting *full|normal|good* *strength* from you.
    legs:
      sound: clothes
      note: No leg swelling
      ask: |
        Let me look at your legs.
        I'll check your ankles and shins.
        Can I see your lower legs?
        I'm going to press on your shins.
        Let's take a look at those legs.
        Uncover your ankles for me, please.
        Now I'll check down by your ankles.
        Let me feel along your lower legs.
      say: |
        There's no *swelling|swollen* in your *legs*.
        I don't see any *swelling|swollen* in the *legs*.
        You have no *swelling|swollen* in either *leg*.
        I find no *swelling|swollen* in those *legs*.
        Good, no *swelling|swollen* of the *legs*.
        There isn't any *swelling|swollen* in your *legs*.
        I'm not seeing *swelling|swollen* in your *legs*.
        I can't find any *swelling|swollen* in the *legs*.
    pupils:
      note: Pupils react normally
      ask: |
        Let me shine a light in your eyes.
        Look straight ahead for me.
        I'm going to check your eyes.
        Keep your eyes on my nose.
        Bright light coming, look past me.
        Let's have a look at your eyes.
        Open your eyes wide for me.
        Look up, and now look down.
      say: |
        Your *pupils* react *normally|normal|well* to the light.
        Both *pupils* respond *normally|normal|well*.
        The *pupils* are reacting *normally|normal|well*.
        Good, your *pupils* respond *well|normally|normal* to light.
        Each *pupil* reacts *normally|normal|well* for me.
        I see your *pupils* reacting *normally|normal|well*.
        Those *pupils* are responding quite *normally|normal|well*.
        Your *pupils* both react *well|normally|normal*.
    looks-well:
      note: Appears well
      ask: |
        Let me take a good look at you.
        Let me look you over.
        I'll just give you a once-over.
        Sit up and let me see you.
        Let's see how you look overall.
        I'll start with a general look.
        Let me see how you seem today.
        Face me for a moment, please.
      say: |
        Overall you *look well|look good|appear well* today.
        You *look well|look good|appear well* in general.
        I'd say you *look well|look good|appear well* on the whole.
        In yourself, you *look well|look good|appear well*.
        You do *look well|look good|appear well* to me.
        All in all, you *look well|look good|appear well*.
        From here you *look well|look good|appear well*.
        Generally speaking, you *appear well|look well|look good*.
    normal-ecg:
      sound: paper
      note: EKG normal
      ask: |
        Let me look at your heart tracing.
        I have your EKG right here.
        Let's go over the EKG.
        I'll pull up your heart tracing.
        Here's the tracing of your heart.
        Let me read through this EKG.
        Your EKG has printed out.
        Now for the heart tracing.
      say: |
        Your *EKG|ECG|tracing* is completely *normal*.
        The *EKG|ECG|tracing* looks *normal* to me.
        That's a *normal* *EKG|ECG|tracing* you have.
        Your heart *tracing|EKG|ECG* came out *normal*.
        The *EKG|ECG|tracing* reads as *normal*.
        Good news, the *EKG|ECG|tracing* is *normal*.
        Everything on the *EKG|ECG|tracing* is *normal*.
        I see a *normal* *tracing|EKG|ECG* here.
    normal-labs:
      sound: paper
      note: Blood tests normal
      ask: &ask-finding |
        Let me pull up your results.
        I have your test results here.
        Let's go over your results.
        Let me see what the tests showed.
        Your results are in, let me look.
        I'll check the report now.
        Here's what came back.
        Let me read you the result.
      say: |
        Your *blood tests|blood work|labs* were all *normal*.
        The *blood work|blood tests|labs* came back *normal*.
        Your *labs|blood tests|blood work* look *normal* to me.
        All the *blood work|blood tests|labs* is *normal*.
        Good news, your *blood tests|blood work|labs* are *normal*.
        Those *labs|blood tests|blood work* turned out *normal*.
        I see *normal* *blood work|blood tests|labs* here.
        Everything in your *labs|blood tests|blood work* is *normal*.
    result:
      sound: paper
      ask: *ask-finding
    test:
      sound: gloves
      ask: |
        Let's run a quick test here in the office.
        I'll do a quick test while you wait.
        We can test for this right now.
        Let me check the sample we took.
        This test only takes a few minutes.
        Let's see what the office test shows.
        I'm going to run a test on the spot.
        Let me get a quick test going.
    look:
      ask: |
        Let me take a close look.
        Can you show me the area?
        Let's have a look at it.
        I'll get the light on it.
        Let me see what's going on.
        Show me where it is.
        I'd like to see it up close.
        Hold still while I look.
    feel:
      ask: |
        Let me feel around the area.
        Tell me if it hurts when I press.
        I'm going to press in a few spots.
        I'll feel it gently now.
        Let me check it with my hands.
        I'll press here, say if it's sore.
        Let me have a feel.
        Relax while I examine it.
    move:
      ask: |
        Let's see how it moves.
        I'm going to move it around a bit.
        Try this movement for me.
        Let me test the motion.
        Copy what I do, as far as you can.
        Let me take it through its range.
        Go slowly and move it for me.
        Now let's try a few movements.
    gait:
      ask: |
        Stand up and walk across the room for me.
        Let me watch you walk.
        Take a few steps, then turn around.
        Walk to the door and back, please.
        Let's see you up on your feet.
        Get up from the chair and walk a little.
        I'd like to see how you walk.
        Show me your normal walk.
    private:
      sound: gloves
      ask: |
        With your permission, I'll examine you now.
        If it's all right, I'll do the exam now.
        I'll be gentle, tell me if you want to stop.
        Let me put on gloves and check.
        Are you okay for me to take a look?
        This exam will be quick.
        When you're ready, I'll have a look.
        I'll explain as I examine you.
    questionnaire:
      sound: paper
      ask: |
        Let me add up your answers.
        Let's look at the questions you answered.
        I'll total up your score.
        Let me go over this questionnaire.
        I have your answers here.
        Let's see how the screening came out.
        Give me a second to score this.
        Here's how those questions came out.
  assessment:
    diagnosed:
      note: "{note}"
      say: |
        I think you have {x}.
        This looks like {x} to me.
        What you've got is {x}.
        It all fits with {x}.
        My diagnosis here is {x}.
        Putting it together, this is {x}.
        We're dealing with {x} here.
        Everything points to {x}.
        I'd say this is {x}.
        From all that, it's {x}.
    suspected:
      note: Suspected {note}
      say: |
        I suspect this may be {x}.
        This could well be {x}.
        I'm concerned it might be {x}.
        My suspicion is that it's {x}.
        It's possible that you have {x}.
        I think we may be looking at {x}.
        There's a real chance this is {x}.
        What I suspect here is {x}.
  prescription:
    start:
      note: Start {note}
      say: |
        I'll start you on {x}.
        Let's go with {x}.
        I'm prescribing {x}.
        I'd like you on {x}.
        We'll treat it with {x}.
        I'm sending in {x}.
        Let's have you try {x}.
        The plan is {x}.
        I recommend {x}.
        I'll write for {x}.
    increase:
      note: Increase to {note}
      say: |
        Let's go up to {x}.
        I'm raising it to {x}.
        We'll increase to {x}.
        I'd like to bump you up to {x}.
        Your new, higher dose is {x}.
        Let's step up to {x}.
        I'll move you up to {x}.
        We're going up to {x}.
    lower:
      note: Reduce to {note}
      say: |
        Let's come down to {x}.
        I'm lowering it to {x}.
        We'll cut back to {x}.
        I'd like to drop you to {x}.
        Your new, lower dose is {x}.
        Let's step down to {x}.
        I'll reduce it to {x}.
        We're going down to {x}.
    refill:
      note: Continue {note}
      say: |
        Keep going with {x}.
        Stay on {x}.
        Let's continue {x}.
        I'd like you to stick with {x}.
        We'll keep you on {x}.
        Carry on with {x}.
        You can continue {x}.
        Just keep up {x}.
    stop:
      note: Stop {drug}
      say: |
        I want you to *stop* the {drug}.
        Please *stop* the {drug} as of today.
        Let's *stop* the {drug} right away.
        We're going to *stop* your {drug}.
        You should *stop* the {drug} now.
        I'd like to *stop* that {drug}.
        It's time to *stop* the {drug}.
        From today, *stop* the {drug} altogether.
  advice:
    follow-up:
      note: Follow up in {x}
      say: |
        Let's see you again in {x}.
        Come back and see me in {x}.
        I'd like to check on you in {x}.
        Book a follow-up for {x} from now.
        We'll touch base again in {x}.
        Plan on another visit in {x}.
        Let's meet again in about {x}.
        I want to see how you're doing in {x}.
        Set up a recheck in {x}.
        We'll take another look in {x}.
    persists:
      note: Contact the office if it persists beyond {x}
      say: |
        If it's still there in {x}, come back.
        Let me know if it's still the same in {x}.
        Give it {x}, and call if it's hanging on.
        Come and see me if it's still around in {x}.
        Call us if it's still bothering you in {x}.
        If {x} go by and it's the same, call.
        Come back in {x} if it's still a problem.
        Get in touch if it's still dragging on in {x}.
    call-if:
      note: Call for {x}
      say: |
        Call us right away if you notice {x}.
        If you get {x}, give us a call.
        Let me know promptly about {x}.
        Watch for {x}, and call if it happens.
        I want a call if there's {x}.
        Phone the office if you develop {x}.
        Get in touch quickly if you have {x}.
        Should you notice {x}, call me.
    emergency-if:
      note: Emergency care for {x}
      say: |
        Go to the *emergency|911* room if you get {x}.
        Get *emergency|911* help for {x}.
        Head to the *emergency|911* room if you notice {x}.
        It's an *emergency|911* if you have {x}, so get help.
        Go straight to the *emergency|911* room for {x}.
        Seek *emergency|911* care if there's {x}.
        You need the *emergency|911* room if you develop {x}.
        Get to an *emergency|911* room right away with {x}.
    emergency-room:
      note: Go to the emergency room now
      say: |
        You need to go to the *emergency room|emergency* now.
        I'm sending you to the *emergency room|emergency* right now.
        I want you in the *emergency room|emergency* right away.
        This needs the *emergency room|emergency*, starting now.
        Please head straight to the *emergency room|emergency* from here.
        We have to get you to the *emergency room|emergency* now.
        Your next stop is the *emergency room|emergency*, right away.
        Go directly to the *emergency room|emergency*, please.
    no-driving:
      note: No driving to the hospital
      say: |
        Please don't *drive* yourself to the hospital.
        You shouldn't *drive* to the hospital yourself.
        Do not *drive* there on your own.
        I don't want you *driving* to the hospital.
        No *driving* yourself over there, please.
        Don't *drive*, we'll sort out a way there.
        You're not *driving* there, someone will take you.
        Whatever you do, don't *drive* there.
    order:
      note: Order {x}
      say: |
        I'm going to order {x}.
        Let's get {x} done.
        I'd like you to have {x}.
        We'll set up {x} for you.
        I'll put in for {x}.
        The next step is {x}.
        I want to arrange {x}.
        We should go ahead with {x}.
    blood-test:
      note: Blood test for {x}
      say: |
        I'll order a *blood* test for {x}.
        Let's run a *blood* test to check {x}.
        We'll do *blood* work to look at {x}.
        I'd like a *blood* test for {x}.
        Stop by the lab for *blood* work on {x}.
        I want to check {x} with a *blood* test.
        We'll look at {x} in your *blood* work.
        Let's get *blood* drawn for {x}.
    refer:
      note: Refer to {x}
      say: |
        I'm going to refer you to {x}.
        I'd like to send you to {x}.
        Let's get you in with {x}.
        I'll put in a referral to {x}.
        We'll set you up with {x}.
        The next step is a referral to {x}.
        I'll arrange a visit with {x}.
        I'm writing you a referral for {x}.
    try:
      note: Advised {x}
      say: |
        I'd like you to try {x}.
        It should help to try {x}.
        What I recommend is {x}.
        One thing that helps is {x}.
        I'd suggest {x} as well.
        Let's try {x}.
        You could try {x}.
        My advice is {x}.
        Something worth doing is {x}.
        A good step would be {x}.
    limit:
      note: Advised to cut back on {x}
      say: |
        Try to cut back on {x}.
        I'd go easy on {x} for now.
        It'll help to limit {x}.
        Keep {x} to a minimum.
        Ease off on {x} for a while.
        See if you can cut down on {x}.
        I'd like you to scale back {x}.
        Do your best to limit {x}.
    fluids:
      note: Advised plenty of fluids
      say: |
        Drink plenty of *fluids|water* through the day.
        Keep your *fluids|water* up as best you can.
        Make sure you're getting lots of *water|fluids*.
        Keep sipping *fluids|water* all day long.
        I want you drinking plenty of *water|fluids*.
        Stay on top of your *fluids|water*.
        Keep a bottle of *water|fluids* with you and drink often.
        Lots of *fluids|water* will really help.
    rest:
      note: Advised rest
      say: |
        Get as much *rest* as you can.
        Take it easy and *rest* up.
        Your body needs *rest* right now.
        Give yourself time to *rest*.
        Plenty of *rest* will help you.
        I'd like you to slow down and *rest*.
        Try to *rest* as much as possible.
        Make *rest* your main job for now.
    ice:
      note: Advised ice
      say: |
        Put *ice* on it a few times a day.
        An *ice* pack will help settle it.
        Try some *ice* wrapped in a towel.
        Use *ice* on it when it's sore.
        I'd *ice* it now and then.
        A bit of *ice* should calm it down.
        Keep an *ice* pack handy and use it.
        Go ahead and *ice* it at home.
    heat:
      note: Advised heat
      say: |
        Put some *heat|heating pad|warm* on it when it's sore.
        A *heating pad|heat|warm* should loosen things up.
        Try gentle *heat|heating pad|warm* on the area.
        Some *heat|heating pad|warm* will help it relax.
        I'd use a *heating pad|heat|warm* now and then.
        A little *heat|heating pad|warm* goes a long way.
        Keep a *heating pad|heat|warm* handy and use it.
        Go ahead and use *heat|heating pad|warm* at home.
    wash-hands:
      note: Advised handwashing
      say: |
        *Wash your hands|handwashing|hand washing* often so it stays with you.
        Be sure to *wash your hands|handwashing|hand washing* a lot.
        Good *handwashing|wash your hands|hand washing* protects the people around you.
        Please *wash your hands|handwashing|hand washing* well and often.
        Keep up the *handwashing|wash your hands|hand washing* at home.
        Remember to *wash your hands|handwashing|hand washing* with soap.
        To protect others, *wash your hands|handwashing|hand washing* frequently.
        Careful *handwashing|wash your hands|hand washing* really matters here.

# How often a drug is taken, and the other ways of saying the same. The first that fits is used.
schedules: |
  four times a day|four times daily|four times
  three times a day|three times daily|three times
  twice a day|twice daily|two times a day|morning and night
  once a day|once daily|daily|every day|each day
  once a week|weekly|every week
  twice a week|twice weekly|two times a week
  every morning|each morning|in the morning|mornings
  every evening|each evening|in the evening|evenings
  every night|each night|at night|nightly
  at bedtime|before bed|at night|nightly
  every four hours
  every six hours
  every eight hours
  as needed|when needed|if needed|when I need|when you need|if I need|if you need
  just once|one dose|single dose|one time

# Denied, when a case lists few symptoms.
screening: fever, weight-loss, night-sweats, chest-pain, breathlessness, dizziness, vomiting, poor-appetite, chills

# Talk that fits any case.
asides:
  routine: |
    question: Can I get all this in writing? | Sure, it'll be in your visit summary.
    question: What if I think of a question later? | Send us a message or call, and we'll get back to you.
    question: Will this be in my online chart? | Yes, you should see the notes by tomorrow.
    question: Who do I call if it's after hours? | Use our main number, someone's always on call.
    question: Is it okay to read up on this online? | Of course, and I can point you to some good sites.
    question: Can my family call you about this? | Yes, once you've signed a form that says they can.
    question: Can I ask for you next time? | Please do, just give my name when you book.
    question: Could you go over this with me again if I forget? | Of course, any time you like.
    worry: I wasn't sure this was worth an appointment. | It was, and I'm glad you made one.
    worry: I'm a little worried about what this will cost. | Our billing staff can walk you through it first.
    worry: I always get nervous talking to doctors. | Lots of people get nervous, so take your time.
    worry: I'm afraid I'll forget half of this. | That's fine, we'll write it all down for you.
    worry: I probably should have booked this sooner. | You're dealing with it now, and that's what counts.
    worry: I read some scary things online. | The internet tends to jump to the worst case.
    why: You know your body best, so tell me if something feels off.
    why: We can always adjust the plan if it doesn't suit you.
    why: I ask a lot of questions because the details really do help.
    why: I like to start simple and only add more if we need it.
  urgent: |
    question: Should I let my family know? | Yes, and we can call them for you.
    question: Will the hospital know I'm coming? | Yes, I'll phone ahead and send my notes.
    question: Will I have to stay overnight? | You might, it depends on what they find.
    worry: This is all happening so fast. | I know it is, and we'll take it one step at a time.
    worry: I really didn't expect this today. | I understand, and you did the right thing by speaking up.
    why: I'd much rather be careful and turn out to be wrong.

# Words of a typed reason that say nothing about which case it is.
filler: I, me, my, a, an, the, and, or, of, in, on, at, to, for, with, about, from, it, is, am, are, was, be, been, have, has, had, got, get, do, this, that, some, very, really, bad, so, since, now, ago, last, past, lately, keep, feel, think, might, need, want, would, like, here, there, left, right, problem, trouble, please, when, all, time, lot
