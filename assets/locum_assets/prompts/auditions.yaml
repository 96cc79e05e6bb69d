# What the window has people say, so that a voice or a room can be judged by ear.

introduction:
  doctor: Good morning, have a seat. What brings you in today?
  patient: Well, I've had this cough for about a week, and it's keeping me up at night.
room:
  doctor: Take a deep breath. Does that hurt?
  patient: Just a bit, at the back.
# Read aloud at the microphone, to match a voice. It has most of the sounds of English.
reading: >-
  On Thursday morning I walked to the shop by the old bridge, just before it began to rain.
  I bought fresh bread, a few oranges, some cheese and a large jar of honey. My neighbor was
  outside, cutting the hedge, so we had a chat about his garden and the noisy birds on the roof.
  Then I went home, made a cup of tea, and took my usual pleasure in the crossword.
