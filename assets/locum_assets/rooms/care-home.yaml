description: A resident's room in a care home, with a soft-spoken patient and talk from the lounge.
size_m: [4.4, 3.7, 2.5]
rt60_s: 0.45
microphone: {position: [2.0, 1.5, 0.75]}
seats:
  doctor: [2.6, 1.7, 1.2]
  patient: [1.3, 1.9, 1.05]
  relative: [1.5, 2.9, 1.15]
  nurse: [3.1, 2.8, 1.55]
places:
  door: [4.25, 0.7, 1.0]
  desk: [2.3, 1.0, 0.7]
  couch: [0.9, 0.7, 0.6]
  sink: [4.1, 3.4, 0.9]
  window: [0.15, 2.4, 1.4]
  floor: [3.2, 1.2, 0.1]
levels: {patient: 0.4}
noise: {kind: murmur, snr_db: 20}
sounds: {call-bell: 3, walking-frame: 3, trolley: 2, cup: 2, spoon: 2, clock: 2, hearing-aid: 1, distant-door: 2, birds: 1, typing: 0, mouse: 0, printer: 0}
channel: {codec: opus, opus_kbps: 24}
