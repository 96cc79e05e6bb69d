# The base voices as they speak unchanged. One that is not listed has a weight of 1, and is
# measured on one sentence when it is first cast.
#   pitch_hz          median pitch
#   words_per_minute  between pauses
#   weight            how often it is cast, against the others of its gender
bases:
  piper-bryce: {pitch_hz: 125, words_per_minute: 160}
  piper-john: {pitch_hz: 100, words_per_minute: 170}
  piper-norman: {pitch_hz: 105, words_per_minute: 225}
  piper-kristin: {pitch_hz: 145, words_per_minute: 190}
  piper-ljspeech: {pitch_hz: 200, words_per_minute: 180}
  # Six times the work of the others for each second of speech.
  piper-cori: {pitch_hz: 205, words_per_minute: 195, weight: 0.15}

# What casting aims at for an adult who is neither old nor in a hurry.
typical_pitch_hz: {female: 195, male: 115}
words_per_minute: 205
