# Cues for negation, after NegEx (Chapman et al. 2001), with the cues of talk added.
# Contractions are expanded first and inflection is ignored. The longest cue wins.

# Negates what follows, up to a stop.
before: ["no", not, never, without, deny, denial of, negative for, nil, neither, nor, none, nothing, non, free of, absence of, absent, ruled out, zero]

# Negates what it directly follows, at the end of a clause: "Fever: none".
after: ["no", nope, none, nil, never, denied, absent, negative, not present, not really, not at all, not seen, not noted, not heard, not found, not reported, ruled out]

# Looks like a cue and is not.
pretend: [not only, not just, not sure, not certain, not know, no idea, no doubt, no wonder, no matter, not believe how, or not, if not, why not, nothing but, not ruled out, not be ruled out, not rule out, non stop, not to mention, never mind, no worries, not worry]

# Ends a cue's reach: the cough in "I can't stop coughing" is real.
stops: [
  but, however, though, although, yet, except, apart from, aside from, other than, besides, just,
  only, instead, more of, more like, mostly, mainly, because, due to, since, so, when, whenever,
  while, until, unless, if, which, who, despite, still, why, what, how, whether, from the, from my,
  from this, with the, with this, with my, stop, help, rid of, shake, touch the, ease, relieve, relief,
  improve, improvement, better, worse, change in the, change in her, change in his, change in my,
  go away, stand, bear, control, miss, such, this much, this bad, this kind, like this, reports,
  endorses, admits, complains, positive for, presents with, and has, and had, and have, and is, and was,
  and takes, and will, and got, and now, and then, at the time, after, during, following,
]

# A new subject starts a new clause, unless one of `bridges` comes just before it.
subjects: [i, he, she, it, we, they, you, there, patient]
bridges: [think, believe, say, recall, remember, notice, feel, like, that, seem, sure, have, has, do, does, did, are, is, not]

# What follows in the sentence may happen and has not: "call me if you get a fever".
suppositions: [if, in case, should you, let me know, let us know, call for, call me, call us, call the, call about, call right, watch for, watch out, look out for, keep an eye out, come back, return for, seek, get help, emergency room, emergency help, emergency care]

# How an answer starts.
refusals: ["no", nope, nah, never, none, nothing, neither, not, negative, uh uh, mm mm, i do not think so, do not think so, i do not believe so, i would not say so, i have not, i do not, i did not, i am not, it is not, it does not, it has not, he has not, he does not, she has not, she does not, i can not say]
agreements: ["yes", yeah, yep, yup, yea, mm hm, mm hmm, mhm, uh huh, sure, correct, right, that is right, exactly, definitely, absolutely, i do, i have, i did, i am, it is, it does, a little, a bit, sometimes, occasionally, i think so]
openers: [oh, well, so, okay, ok, actually, honestly, luckily, thankfully, fortunately, mm, hm, like, i mean, let me think, doctor, patient, relative, nurse]
