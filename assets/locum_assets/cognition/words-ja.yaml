name: Japanese
# Regular expressions. Japanese has no spaces, so a "word" here is a run of one script.
word: "[一-鿿々]+|[ァ-ヺー]+|[ぁ-ゖー]+|[a-z0-9０-９]+"
letter: "[ぁ-ヿ一-鿿々]"
# Chinese shares the kanji, so a text also needs some of these.
telltale: "[ぁ-ヺ]"
# あの, その and まあ are also ordinary words, and count only when drawn out or before a pause.
filler: "え[ーえっ]+と|え[ーえ]+(?=[、…\\s])|う[ーう]+ん|んー+|[あそ]の[ーう]+|(?:[あそ]の|まあ)(?=[、…\\s])"
gap: ""
hesitant_prompt: "えーと、あのー、それで、その、うーん、まあ、そう、そうですね。"
# For the word-edit baseline.
synonyms:
  - [家, 自宅]
  - [友達, 友人]
  - [家族, 身内]
  - [母, 母親]
  - [父, 父親]
  - [妻, 家内]
  - [夫, 主人]
  - [仕事, 勤務]
  - [旅行, 旅]
  - [散歩, 散策]
  - [店, 商店]
  - [食事, 御飯]
  - [医者, 医師]
  - [病院, 医院]
  - [最近, 近頃]
  - [今日, 本日]
  - [毎日, 日々]
  - [昔, 以前]
  - [心配, 不安]
  - [天気, 天候]
