# How the language model turns a plan's plain line into talk.
# Each speaker is shown a few examples of the line's form, drawn to suit their persona, so that
# each keeps a manner of their own. Examples name nothing clinical: a small model borrows from them.

instruction: "Rewrite {what} the way people really talk: in other words, with the same meaning."
example: "Written: {line}\nSpoken:"
listening: 'One person talks and the other listens. Give the short reply.'
heard: "Speaker: {line}\nListener:"

forms:
  doctor-question:
    what: a doctor's question
    casual:
      - [Does anything help?, "Have you found that there's anything at all that helps with it?"]
      - [Have you had any of that?, "Would you say there's been any of that going on for you?"]
      - [Where does it happen?, "Just so I've got it straight, whereabouts does it tend to happen?"]
      - [How often is it?, "Can you give me a rough idea of how often it is?"]
      - [Have you noticed a change?, "Would you say that you've noticed any kind of change at all?"]
      - [Who else knows?, "I was going to ask, who else knows about it at this point?"]
      - [Did it come back?, "Do you happen to remember if it ever came back?"]
      - [Do you get that?, "Is that something that you ever seem to get?"]
    formal:
      - [Does anything help?, "May I ask whether you have found anything that helps with it?"]
      - [Have you had any of that?, "Could you tell me, have you had any of that at any point?"]
      - [Where does it happen?, "Would you be able to tell me where it is that this happens?"]
      - [How often is it?, "If you had to say, about how often would that be?"]
      - [Have you noticed a change?, "I also need to ask, have you been aware of any change?"]
      - [Did it come back?, "As far as you can recall, did it come back at any stage?"]
      - [Do you get that?, "Just to be thorough, is that something you tend to get?"]
    brief:
      - [Does anything help?, "Anything seem to help with it?"]
      - [Have you had any of that?, "Have you had that at all?"]
      - [Where does it happen?, "Whereabouts does it happen?"]
      - [Have you noticed a change?, "Have you noticed any change?"]
      - [Did it come back?, "Did it ever come back?"]
  doctor-statement:
    what: a doctor's remark
    casual:
      - [Come back in ten days., "What I'd like is for you to come back and see me in ten days."]
      - [That side looks fine., "Looking at that side there, I'd say that all looks fine to me."]
      - [Keep it dry., "The main thing, really, is just to try and keep it dry as best you can."]
      - [It's very common., "This is actually one of those things that's very common."]
      - [I'll send the form., "What I'm going to do is send that form off for you."]
      - [It reads 40., "The reading that I'm getting here is 40."]
      - [Turn this way., "If you could just go ahead and turn this way for me."]
      - [Call if it changes., "If you find that it changes, then just go ahead and give us a call."]
    formal:
      - [Come back in ten days., "I would like you to come back and see me in ten days, if you would."]
      - [That side looks fine., "From what I can see here, that side appears to be quite fine."]
      - [Keep it dry., "My advice to you would be to keep it dry, as far as you are able."]
      - [It's very common., "I should tell you that this is something that is very common."]
      - [I'll send the form., "What I will do for you is see to it that the form is sent."]
      - [Turn this way., "I will ask you to turn this way for me, please."]
      - [Call if it changes., "Should you find that it changes, please do give us a call."]
    brief:
      - [Come back in ten days., "I want you back here in ten days, okay?"]
      - [That side looks fine., "That side's looking fine to me."]
      - [Keep it dry., "Just make sure you keep it dry."]
      - [It reads 40., "I've got 40 on that."]
      - [Call if it changes., "If it changes, you give us a call."]
  patient-statement:
    what: a patient's answer
    casual:
      - [Sitting down helps., "What I've found is that if I sit down, that does seem to help."]
      - [It began two weeks ago., "Thinking back, it's got to be two weeks now since it all began."]
      - ["Yes, I've had twitches.", "Yeah, now that you mention it, I have actually been having some twitches."]
      - [It's worse outdoors., "The thing is, it's when I'm outdoors, that's when it really gets worse."]
      - [I use the blue one., "The one that I've been using is the blue one."]
      - [My friend had it., "There's a friend of mine, actually, who had it."]
      - [I keep losing things., "The trouble is that I just seem to keep on losing things."]
      - [I go twice a week., "I guess I'd say it's twice a week that I go."]
    formal:
      - [Sitting down helps., "I have found that when I sit down, it does seem to help somewhat."]
      - [It began two weeks ago., "As far as I can recall, it would have been two weeks ago that it began."]
      - ["Yes, I've had twitches.", "Yes, as a matter of fact, I am sorry to say that I have had twitches."]
      - [It's worse outdoors., "What I have noticed is that it tends to be worse when I am outdoors."]
      - [I use the blue one., "I believe it is the blue one that I have been using, doctor."]
      - [My friend had it., "I ought to mention that there is a friend of mine who had it."]
      - [I go twice a week., "Generally speaking, I would say that I go twice a week."]
    brief:
      - [Sitting down helps., "Sitting down seems to help, I guess."]
      - [It began two weeks ago., "It began about two weeks back."]
      - ["Yes, I've had twitches.", "Yeah, I've had twitches too."]
      - [It's worse outdoors., "It's just worse when I'm outdoors."]
      - [I use the blue one., "I just use the blue one."]
    simple:
      - [Sitting down helps., "When I sit down, it is help me."]
      - [It began two weeks ago., "It begin, how you say, two weeks ago."]
      - ["Yes, I've had twitches.", "Yes, yes, I have the twitches also."]
      - [It's worse outdoors., "When I am outdoors, is more worse."]
      - [I use the blue one., "The blue one, this I use."]
  patient-denial:
    what: a patient's answer
    casual:
      - [I haven't had that., "No, I can't say that I've had anything like that."]
      - [I don't use it., "To be honest with you, I don't really use it at all."]
      - [There's been no change., "Not really, no, there hasn't been any change that I could tell."]
      - [It doesn't spread., "It doesn't seem to spread at all, no, not so far."]
      - [I never tried it., "You know, I never did try it, to be honest with you."]
      - [I haven't noticed a mark., "There hasn't been any mark, at least not that I've noticed."]
      - [I'm not getting any noise., "Nope, not getting any noise or anything of that sort."]
    formal:
      - [I haven't had that., "No, I am glad to say that I have not had that at all."]
      - [I don't use it., "No, doctor, I do not use it, as it happens."]
      - [There's been no change., "There has been no change that I am aware of."]
      - [It doesn't spread., "I do not believe it spreads, so far as I can tell."]
      - [I haven't noticed a mark., "I have not noticed a mark of any kind, thankfully."]
    brief:
      - [I haven't had that., "No, I haven't had that."]
      - [I don't use it., "Nope, I don't use it."]
      - [There's been no change., "No change at all."]
      - [I haven't noticed a mark., "No mark that I've seen."]
    simple:
      - [I haven't had that., "No, this I don't have."]
      - [I don't use it., "No, no, I not use it."]
      - [There's been no change., "I don't see change, no."]
      - [I haven't noticed a mark., "No, I don't have the mark."]
  patient-question:
    what: a patient's question
    casual:
      - [Can I still go?, "I was just wondering, is it okay for me to still go, do you think?"]
      - [How long will it take?, "Any idea how long it's going to take, more or less?"]
      - [Is it serious?, "It's just, is it something serious, would you say?"]
      - [What should I bring?, "What is it I should be bringing with me, then?"]
    formal:
      - [Can I still go?, "May I ask whether I would still be able to go?"]
      - [How long will it take?, "Could you tell me how long it is likely to take?"]
      - [Is it serious?, "I do have to ask, doctor, is this something serious?"]
    simple:
      - [Can I still go?, "Is okay I still go?"]
      - [How long will it take?, "How long it will take, please?"]
      - [Is it serious?, "Doctor, is serious, this?"]

# Remarks are the model's own words about a line, from a start that is drawn. They plant nothing,
# and one that fails a check is left out. Beyond its start, its line and small words, a remark may
# use only these, so that it cannot state anything that belongs in a note.
remark_words: >
  able actually air alone annoying anymore appreciate ask attention away awful bad bear believe best big bit bother
  bothersome busy carry case certainly challenge challenging chance chore comfortable company concern concerned
  cope course deal definitely difficult distracting drag easy effort endure enjoy enjoyable enough ever everyone
  exactly expect experience fair family fed figure find fine focus forward fresh friend frustrated frustrating fun
  fuss give glad good great guess habit handle happen happy hard hassle hate hear help helpful home honestly hope
  idea ignore imagine important information interesting issue job keep kind leave life little live look lot
  love lovely luck make manage matter maybe meet mention mind miserable miss much nice normal note notice
  nuisance own part patient people plan please possible pretty problem promise put quiet rather real reassuring
  relax relief remember rewarding rid right rough routine say see seem self sense shame share simple situation
  soon sorry sort sound start still stop struggle stuff suit suppose sure talk tell terrible thankful think
  thought tough trouble try uncomfortable understand understandable unpleasant upset upsetting useful usual
  crazy drive drove difficulty check ready answer question list point piece picture
  wait want watch way welcome whole willing wish wonder work worried worry worrying write wrong
remarks:
  complaining:
    instruction: A patient tells a doctor about a trouble, then says how they feel about it.
    example: "Says: {line}\nAdds:"
    starts:
      [I just, I keep, I was hoping, It's really, It's starting to, I'm getting, I really, I didn't think,
       It makes it hard to, I wish, It's such a, I'm trying to, "Honestly, it's", I thought, It's just so, I'd love to]
    examples:
      - [It's worse outdoors., "Which is a shame, because I really do like being out and about."]
      - [It keeps coming back., "Just when I think it's gone, there it is, and it's getting me down."]
      - ["Yes, I've had that too.", "I didn't think much of it at first, but people started to notice."]
      - [It's hard to miss., "It's the first thing on my mind, and I'm pretty fed up with it."]
      - [It's about the same., "I kept hoping it would sort itself out, but here I am."]
      - [It came out of the blue., "I'm not one to make a fuss, so I put off calling you about it."]
      - [It comes and goes., "I'm trying to carry on as usual, but it's a real nuisance."]
  chatting:
    instruction: A patient tells a doctor about their life, then adds an everyday remark.
    example: "Says: {line}\nAdds:"
    starts: [I, It's, I like, It suits me, I enjoy, I guess, I find, That's just]
    examples:
      - [I'm a baker., "It's an early start, but the people I see there are lovely."]
      - [I have a lodger., "We get along fine, apart from arguing over the television."]
      - [I ride a scooter., "I like getting out in the fresh air, even if people do stare."]
      - [I sing in a choir., "It suits me, and it gives me something to look forward to."]
      - [I keep hens., "I guess it's not for everyone, but I'm happy with things that way."]
  sympathy:
    instruction: A patient tells a doctor something. The doctor shows they heard, and gives no advice.
    example: "Patient: {line}\nDoctor:"
    starts:
      [That sounds, That must be, I'm sorry you, I'm sorry to hear, Thanks for telling me, It's useful to know,
       I can see why, I can imagine, I appreciate you, It's no fun, No wonder you, I'm glad you mentioned]
    examples:
      - [It's worse outdoors., "It helps to know that being outdoors makes a difference for you."]
      - [It keeps coming back., "That must be really frustrating, having it come back on you like that."]
      - [It came out of the blue., "I can see why that would have thrown you, coming out of the blue."]
      - [It's hard to miss., "That sounds miserable, and I'm sorry you're going through it."]
      - [It comes and goes., "Thanks for telling me that, I'll make a note that it comes and goes."]
  relief:
    instruction: A patient says they do not have something. The doctor is glad, and gives no advice.
    example: "Patient: {line}\nDoctor:"
    starts:
      ["Good, that", "Okay, that's good", I'm glad to hear, That's good to know, "Good, I", "All right, that", "Well, that's", "Thanks, that's"]
    examples:
      - [There's been no noise., "Good, that's one less thing for us to think about."]
      - [I haven't seen a mark., "Okay, that's helpful to know, and I'll make a note of it."]
      - [No twitches at all., "I'm glad to hear that, it's what I was hoping you'd say."]
      - [I don't get cramps., "All right, that's useful, so I can check that off my list."]
  response:
    instruction: A doctor tells a patient something. The patient takes it in, and asks nothing.
    example: "Doctor: {line}\nPatient:"
    starts:
      ["Okay, I'll", "Okay, that", "All right, I", "Sure, I can", "Right, I'll", "Well, that's", "Thanks, I",
       That makes sense, "Okay, it's good to", "Oh, okay, I"]
    examples:
      - [Keep it dry., "Okay, keeping it dry should be easy enough for me to do."]
      - [It's very common., "Well, it's good to know I'm not the only one, at least."]
      - [I'll send the form., "Thanks, I'll keep an eye out for that form, then."]
      - [Try the blue one., "All right, I'm willing to give the blue one a go."]
      - [That's what it is., "I did wonder, and it's a relief just to have a name for it."]
      - [Go easy on it., "That'll be hard for me, but I'll do my best to go easy."]
