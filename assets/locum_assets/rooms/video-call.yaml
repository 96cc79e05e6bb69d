description: A video call, with laptop microphones at arm's length, through Opus at 24 kbit/s.
remote: true
size_m: [4.0, 3.4, 2.5]
rt60_s: 0.45
microphone: {position: [1.9, 1.3, 1.0], pattern: cardioid, facing: [1.9, 2.0, 1.2]}
seats:
  doctor: [1.8, 1.75, 1.2]
  patient: [2.05, 1.9, 1.15]
  relative: [2.6, 2.1, 1.15]
  nurse: [1.2, 2.2, 1.3]
places:
  desk: [1.9, 1.6, 0.78]
  window: [0.15, 2.2, 1.5]
noise: {kind: computer, snr_db: 26}
sounds: {notification: 3, mouse: 2, dog: 1, car: 1, cup: 1}
channel: {codec: opus, opus_kbps: 24}
