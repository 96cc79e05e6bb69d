description: A telephone consultation, with handsets at both ends, through 8 kHz G.711.
remote: true
size_m: [4.0, 3.2, 2.5]
rt60_s: 0.35
microphone: {position: [1.6, 1.4, 1.15]}
seats:
  doctor: [1.48, 1.4, 1.2]
  patient: [1.72, 1.42, 1.2]
  relative: [2.1, 1.7, 1.2]
  nurse: [1.1, 1.8, 1.3]
places:
  desk: [1.55, 1.15, 0.9]
levels: {patient: 0.7}
noise: {kind: line, snr_db: 32}
sounds: {handset: 3, notification: 1}
sounds_per_minute: 3
channel: {codec: g711-ulaw}
