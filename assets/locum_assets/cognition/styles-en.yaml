# `manner` is what the model is told. `opening` is how the rewrite starts, which steers a small
# model more than any instruction does. It may be empty.
- name: chatty
  manner: chatting with a friend
  opening: Well, you know,
- name: story
  manner: telling it as a story
  opening: So what happened is,
- name: reflective
  manner: thinking it over aloud
  opening: When I think about it,
- name: emotional
  manner: saying how it felt
  opening: Oh, honestly,
- name: plain
  manner: just the facts, in plain words
  opening: Basically,
- name: interview
  manner: answering a doctor politely
  opening: I would say
- name: roundabout
  manner: starting with the last point
  opening: The thing is,
