description: A treated booth with close microphones, no noise and no codec, as the easy end of the ladder.
size_m: [3.0, 2.6, 2.3]
rt60_s: 0.15
microphone: {position: [1.4, 1.2, 1.2]}
seats:
  doctor: [1.1, 1.25, 1.25]
  patient: [1.7, 1.25, 1.2]
  relative: [1.5, 0.85, 1.2]
  nurse: [1.3, 1.55, 1.25]
  other: [1.15, 0.9, 1.2]
levels: {patient: 1, relative: 1, nurse: 1, other: 1}
sounds_per_minute: 0
