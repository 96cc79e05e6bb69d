# A prompt is the instruction, the examples in the patient's fluency, the narrative and the style,
# in that order, so that a patient's rewrites share all but their last line.
instruction: >-
  Each written text is retold aloud by its writer, in new words and in the style named. The
  retelling keeps every fact and adds none. {fluency}
frame: "Written: {written}\nSpoken ({manner}):"
written:
  - >-
    The kitchen tap has been leaking since Tuesday. I telephoned a plumber, but he did not arrive,
    which was annoying.
  - >-
    I have not visited the library recently because the bus route changed. I do not mind, as my
    neighbour lends me novels.
manners: [chatting with a friend, thinking it over aloud]
# The examples' subjects. A rewrite that has one which its narrative lacks took it from them.
subjects: [tap, plumber, leak, drip, tuesday, library, bus, neighbour, novel]
fluencies:
  fluent:
    description: The speaker is fluent, with rich words and long, well-joined sentences.
    spoken:
      - >-
        Well, you know, ever since Tuesday that kitchen tap's been dripping away, and although I
        rang a plumber he never actually turned up, which I found thoroughly irritating.
      - >-
        When I think about it, ever since they altered the bus route I've stayed away from the
        library, though it hardly bothers me, because my neighbour keeps me supplied with novels.
  hesitant:
    description: The speaker hesitates slightly, and now and then looks for a word.
    spoken:
      - >-
        Well, you know, since Tuesday that kitchen tap's been, um, dripping. And I rang a plumber,
        but he, well, he never turned up. That got on my nerves a bit.
      - >-
        When I think about it, they changed the bus route, so I've, uh, stayed away from the
        library. It doesn't bother me, I mean, I get novels from, um, my neighbour.
  slow:
    description: The speaker is slow, with simple words, short sentences and many pauses.
    spoken:
      - >-
        Well, you know, it's the tap. Um... it drips. Since Tuesday. I rang the, uh, the plumber.
        He didn't come. Um... I was cross.
      - >-
        When I think about it, um... I don't go to the library. The bus, uh, the bus changed. It's
        all right. I get books. From, um... my neighbour.
  halting:
    description: The speaker is halting, loses words, repeats them and leaves sentences unfinished.
    spoken:
      - >-
        Well, you know, the, the... um, the thing. The tap. It, uh... it drips. I rang the... um,
        the man. And he, he didn't... no. Didn't come. Cross, I was.
      - >-
        When I think about it, I don't, um... don't go. To the, the... library. The bus, it's,
        uh... not the same. But I, I get... um, books. My neighbour.
# For rewrites made without the score.
unscored:
  description: ""
  spoken:
    - >-
      Well, you know, since Tuesday that kitchen tap's been dripping. I rang a plumber and he never
      turned up, and that got on my nerves.
    - >-
      When I think about it, they changed the bus route, so I've stayed away from the library. It
      doesn't bother me, I get novels from my neighbour.
