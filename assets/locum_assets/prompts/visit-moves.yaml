# The talk around a case's facts. Each move has alternatives, of which one is drawn.
# An alternative is a line, or a list of lines that the move's speakers take in turn.
# {patient} and {doctor} are names as the other would use them.

greeting:
  - ["Hello {patient}, I'm {doctor}.", "Hello, it's nice to meet you."]
  - ["Good morning, {patient}.", "Good morning, {doctor}."]
  - ["Hi {patient}, it's good to see you.", "Thanks for seeing me today."]
  - ["Good afternoon {patient}, sorry about the wait.", "That's all right, I didn't mind."]
  - ["Hi there {patient}, my name is {doctor}.", "Hi, thanks for fitting me in."]
  - ["You must be {patient}, I'm {doctor}.", "Yes, that's me."]
  - ["Hello again, {patient}.", "Hello {doctor}, good to see you."]
  - ["Thanks for waiting, {patient}.", "Of course, I know you're busy."]
remote-greeting:
  - ["Hello, this is {doctor}. Is that {patient}?", "Yes, speaking."]
  - ["Hi {patient}, it's {doctor}. Can you hear me all right?", "Yes, I can hear you fine."]
  - ["Hello {patient}, {doctor} here. Is this a good time to talk?", "Yes, now is good."]
  - ["Good morning {patient}, it's {doctor} from the clinic.", "Good morning, thanks for the call."]
opening:
  - What brings you to us today?
  - How can I help you today?
  - What can I do for you?
  - What's been going on?
  - What did you want to see me about?
  - What would you like to talk about today?
  - What made you book this appointment?
  - Where would you like to start?
  - What's on your mind today?
  - What are we looking at today?
tell-more:
  - Can you tell me a bit more about that?
  - Could you take me through it?
  - What else can you tell me about it?
  - Can you give me the whole story?
  - Will you walk me through that?
further-problem:
  - Before we move on, was there anything else you wanted to bring up?
  - Apart from that, is something else bothering you as well?
  - I know people often save things up, so do you have anything else for me?
  - While we have the time, what else is on your list?
  - Is there anything more you'd like me to know about today?
  - What's the next thing that you wanted to cover with me?
back-to-problem:
  - Now for the other thing, the {problem}.
  - Next is the {problem}.
  - That brings us to the {problem}.
  - Then there's the {problem} you mentioned.
  - Let's turn to the {problem}.
to-symptom:
  - I have a few quick questions for you, to help me narrow this down.
  - Let me run through some other symptoms that can go along with this.
  - I'm going to go down a short list, and you tell me if anything fits.
  - There are some questions that I ask everyone with this kind of trouble.
  - Bear with me while I check on a few other things.
  - I want to rule a few things out before we go any further.
  - Some of these questions may sound odd, but they all help me.
to-condition:
  - Let me catch up on your general health.
  - I'd like a bit of background now.
  - I want to make sure your chart is right.
  - Let's go over your medical history.
  - I'll update your record as we go.
  - Now for your health in general.
to-social:
  - I have a few questions about your daily life, so I get the whole picture.
  - It always helps me to know a bit about the person behind the chart.
  - I'd like to ask about your habits, since they can make a difference.
  - These next questions are just routine, and I ask them of everybody.
  - Let me step back and ask about life outside the doctor's office.
  - I have some personal questions now, and I hope you don't mind them.
to-examination:
  - ["I'd like to examine you, if that's okay.", "Sure, go ahead."]
  - ["Would it be all right if I checked you over?", "Yes, that's fine with me."]
  - ["Let's have a look at you.", "Where do you want me?", "Right there is fine."]
  - ["I'll wash my hands and then take a look.", "Take your time."]
  - ["Next I need to do a quick exam.", "Do whatever you need to."]
  - ["Do you mind if I examine you now?", "Not at all."]
  - ["It's time for me to check a few things.", "I'm ready when you are."]
to-assessment:
  - Let me tell you what I think.
  - I've got a good picture now.
  - Here's where we are.
  - Let's put all of that together.
  - That tells me what I need to know.
  - Thanks for going through all that with me.
  - Let me explain how I see it.
any-questions:
  - Do you have any questions for me?
  - Is there anything you'd like to ask?
  - What questions do you have?
  - Is anything still unclear?
  - Did you want to ask me something?
any-worries:
  - Is anything about this worrying you?
  - What concerns you the most?
  - How are you feeling about all this?
  - Is there something on your mind about it?
  - Has anything been weighing on you?
recap:
  - Let me check that I've got this right.
  - I'll just sum up what you've told me.
  - Let me say that back to you.
  - Stop me if I get any of this wrong.
  - Here's what I've heard so far.
  - I want to be sure I followed.
plan-recap:
  - Let me go over the plan one more time.
  - That was a lot, so I'll say it again.
  - Here's the plan once more, so it sticks.
  - I'll repeat the main points for you.
  - Just so we're clear, here's what we agreed.
teach-back:
  - ["So that's {dose} of the {drug}?", "Yes, {drug}, {dose}."]
  - ["Just to be sure, the {drug} is {dose}?", "That's right, {dose}."]
  - ["And I'll be on {dose} of {drug}?", "Exactly, and it'll say {dose} on the label."]
closing:
  - ["Does that all sound okay to you?", "Yes, that sounds like a good plan."]
  - ["Are you happy with that plan?", "Yes, I feel better for having talked."]
  - ["Does all of that make sense?", "Yes, you've made it very clear."]
  - ["Would you like all this in writing?", "Yes, that would be a big help."]
  - ["Have we covered everything you wanted to?", "Yes, that's all I had."]
  - ["Can you manage all that?", "Yes, I think I can."]
goodbye:
  - ["Take care, {patient}.", "Thank you, {doctor}. Goodbye."]
  - ["It was good to talk with you. Goodbye.", "Thanks for your time. Bye."]
  - ["Goodbye {patient}, and keep well.", "I will, thanks. Bye now."]
  - ["All the best, {patient}. Goodbye.", "Goodbye, and thanks for your help."]
  - ["Goodbye, and call if you need anything.", "I appreciate that. Goodbye."]
  - ["Bye for now, {patient}.", "Bye, and thanks again."]
urgent-goodbye:
  - ["I'll get that moving right now.", "Okay. Thank you, {doctor}."]
  - ["I'll call ahead so they expect you.", "All right, thank you."]

small-talk:
  - ["Do you have plans for the weekend?", "Some friends are coming over for dinner.", "That sounds lovely. Are you the cook?", "I try, but I keep it simple."]
  - ["Did you catch the game last night?", "I saw the first half.", "You missed quite an ending.", "So everyone keeps telling me."]
  - ["Are you reading anything good?", "I'm halfway through a mystery novel.", "I love those. Have you guessed who did it?", "I have my suspicions."]
  - ["Have you been away anywhere nice?", "I went up to the lake a while back.", "I hear it's beautiful up there.", "It is, and so quiet."]
  - ["How's your week been otherwise?", "It's been one errand after another.", "I know that feeling well.", "I'm looking forward to a quiet evening."]
  - ["Sorry, this computer is slow today.", "Mine does that all the time.", "They promised us new ones last spring.", "I hope they come soon."]
  - ["Do you have a garden?", "Just some tomatoes in pots.", "Mine always get eaten by squirrels.", "I put a net over them."]
  - ["Do you have any pets?", "I have an old cat who runs the house.", "Cats always do.", "She wakes me up for breakfast."]
  - ["Have you lived around here long?", "Long enough to see it change a lot.", "There's a new building on every corner.", "I hardly know downtown anymore."]
  - ["Are you watching anything good on television?", "I'm hooked on a baking show.", "My family loves that one.", "It's nice and easy to watch."]
  - ["It's turned chilly, hasn't it?", "I had to dig out my winter coat.", "I was scraping ice off the car.", "Spring can't come soon enough."]
  - ["Do you listen to much music?", "I have the radio on most of the time.", "What kind do you like?", "Old country songs, mostly."]
  - ["Do you have any hobbies?", "I've been doing jigsaw puzzles.", "I never have the patience for those.", "They take over the whole kitchen table."]
office-talk:
  - ["Did you find parking okay?", "I had to go around the block twice.", "That lot fills up so fast.", "Next time I'll leave earlier."]
  - ["How was the traffic?", "It was slow because of the road work.", "They've been digging up that street forever.", "I wonder if they'll ever finish."]
  - ["Is it still raining out there?", "It was pouring when I left the house.", "I forgot my umbrella, of course.", "You might get lucky later."]
  - ["Have you seen our new waiting room?", "Yes, I like the fish tank.", "Everyone loves those fish.", "They do make the time pass."]
  - ["Have you tried the new bakery on the corner?", "I walked past it and it smelled wonderful.", "Their bread is very good.", "Maybe I'll stop by on the way home."]
  - ["Did the front desk sort out your paperwork?", "Yes, there were a lot of forms.", "I'm sorry, they ask the same things over and over.", "I've gotten good at signing my name."]
  - ["How did you get here today?", "I took the bus, for a change.", "Does it stop close by?", "It stops right across the street."]

# A forgetful patient gives another strength of a drug, then the right one.
dose-doubted:
  - Are you sure about that? My list says something different.
  - That isn't the strength I have here. Could you check?
  - The pharmacy has a different dose for you. Can you look again?
dose-corrected:
  - Wait, I got that wrong.
  - Sorry, I mixed that up.
  - Hang on, that was my mistake.
  - Oh, I told you the wrong dose.
relative-corrects:
  - That's the wrong dose. The bottle says {dose}.
  - I fill the pill box, and it's {dose}.
  - I think you've mixed that up. It's {dose}.
trying-to-recall:
  - Let me think.
  - I always lose track of these things.
  - Give me a second to remember.
  - I'm trying to think back.
  - I should have written this down.
  - It'll come to me.
forgot-plan:
  - Sorry, I've forgotten already. Can you tell me that again?
  - I'll never remember that. What was it again?
  - Could you go over that again while I write it down?
forgot-answer:
  - Sorry, I know you told me this.
  - Forgive me, I've lost my place.
  - I may have asked you this already.
not-understood:
  - Sorry, can you say that again?
  - I don't understand. Again, please?
  - Can you speak more slowly, please?
  - Sorry, my English is not so good. What was that?
  - Please, can you repeat?
asking-again:
  - Of course.
  - Sure, I'll slow down.
  - No problem.
  - Let me try again.
# A hurried doctor cuts these off.
digression:
  - I was telling my neighbor about it and she had a story of her own.
  - I meant to call sooner but you know how things pile up at home.
  - I looked it up on the internet and found all sorts of things.
  - It's funny, I was just talking with a friend about this at the store.
  - That reminds me of something that happened to an old friend of mine.
  - I was going to wait and see but then I thought it over again.
cutting-in:
  - Sorry to cut in.
  - Let me stop you there.
  - We're a bit short on time.
  - Sorry, I need to move us along.
  - Hold that thought.

relative-greeting:
  - ["And who have you brought with you?", "I'm {their} {kin}. I came along to listen."]
  - ["I see you have company today.", "Hello, I'm {their} {kin}."]
  - ["And you must be family?", "Yes, I'm {their} {kin}. I hope it's okay that I'm here."]
relative-on-the-line:
  - Hello, I'm {their} {kin}, and I'm on the call too.
  - This is {their} {kin}. I'm here listening in.
relative-agrees:
  - That's what I've seen too.
  - Yes, I can vouch for that.
  - That sounds right to me.
  - I'd say the same.
  - That's what I was told as well.
relative-asks:
  - ["Is there anything I can do to help?", "Just being around is a big help."]
  - ["Can I call you if I have questions?", "Of course, the front desk will put you through."]
  - ["Could I get a copy of all that?", "Yes, I'll print it out for you both."]
nurse-called:
  - ["Our nurse will get your numbers first.", "Hi {patient}, I'm {nurse}. This will be quick."]
  - ["{nurse} is going to check your vitals.", "Hello {patient}, you can stay right where you are."]
  - ["Here's {nurse}, our nurse.", "Hi there, I just need a few readings from you."]

# The model picks one of a few of these, as the listener.
acknowledgement:
  [Okay., Mm-hm., Right., Yeah., Uh-huh., All right., I see., Sure., "Oh, okay.", Got it., "Okay, yeah.", Mm.]
assent:
  [Okay., Sure., All right., "Okay, sure.", Yep., Go ahead., Mm-hm., Of course.]
agreement: ["Yes, exactly.", "Yeah, that's right.", "Yes, thanks.", "Yep.", "Yes, absolutely.", "Mm-hm, yeah."]
what-now: ["So what now?", "And then what?", "So, what next?", "Okay, now what?", "What's the plan?"]
hello-back: ["Hi.", "Hello, doctor.", "Yes, hi.", "Hi there.", "Hello."]
bye-back: ["Thanks, bye.", "Thank you. Goodbye.", "Bye now.", "Okay, bye.", "Thanks, doctor. Bye."]
# Put before a turn, without the model.
doctor-lead:
  [Okay., Right., All right., I see., "Okay, so", And, "Okay, and", "Right, and", "Now,", So, Got it., "Okay, thanks.", "Mm-hm, and", "All right, now"]
patient-lead:
  ["Well,", "Oh,", "So,", "I mean,", "You know,", "Honestly,", "Let's see,"]
echo:
  ["{words}, okay.", "{words}, right.", "Okay, {words}.", "{words}, I see.", "{words}, got it."]
# Put at the end of a question about symptoms, without the model.
question-tail:
  [or anything like that, anything of that sort, even a little, that you've noticed, by any chance, or anything similar, would you say, that you can think of, or anything else unusual]
# The whole answer to a question about one symptom.
brief-denial: ["No, no {words}.", "No {words}, no.", "Nope, no {words}.", "No {words}."]
digressing: ["By the way,", "On another note,", "While I type this up,", "Just out of curiosity,"]
