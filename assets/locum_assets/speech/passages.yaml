# What a base voice says so that it can be measured, in each language. Casting listens to the first
# sentence of a voice that voices.yaml does not list. Voice matching listens to them all, so between
# them they should hold the language's sounds in about their usual shares.
en:
  - I had a bad cough for about a week and then it started to get a little better.
  - My daughter usually drives me to the shops on Thursday morning.
  - We both thought the new kitchen was much too big for just one person.
  - How long have you been waiting out there?
ja:
  - 先週からせきが続いていましたが、少しずつ良くなってきました。
  - 木曜日の朝は、娘が車で買い物に連れて行ってくれます。
  - 新しい台所は、一人で使うには広すぎると思いました。
ko:
  - 지난주부터 기침이 심했는데 이제 조금씩 나아지고 있어요.
  - 목요일 아침에는 보통 딸이 차로 시장에 데려다줍니다.
  - 새 부엌은 혼자 쓰기에는 너무 크다고 생각했어요.
