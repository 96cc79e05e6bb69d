# `manner` is what the model is told. `opening` is how the rewrite starts. It may be empty.
- name: chatty
  manner: 友人とのおしゃべりのように
  opening: あのね、
- name: story
  manner: 物語を聞かせるように
  opening: どういうことかというと、
- name: reflective
  manner: 振り返りながら考えるように
  opening: 考えてみると、
- name: emotional
  manner: 気持ちを込めて
  opening: いやあ、本当に、
- name: plain
  manner: 事実だけを淡々と
  opening: 要するに、
- name: interview
  manner: 医師の質問に丁寧に答えるように
  opening: そうですね、
- name: roundabout
  manner: 最後の話題から先に
  opening: 実はですね、
