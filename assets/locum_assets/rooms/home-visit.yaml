description: A furnished living room on a street, with a phone recording from the coffee table.
size_m: [5.2, 4.1, 2.5]
rt60_s: 0.4
microphone: {position: [2.4, 2.0, 0.5]}
seats:
  doctor: [3.1, 2.3, 1.1]
  patient: [1.5, 1.7, 1.0]
  relative: [2.2, 3.3, 1.05]
  nurse: [3.4, 1.2, 1.5]
places:
  door: [5.05, 3.4, 1.0]
  desk: [2.7, 1.6, 0.5]
  couch: [1.2, 1.2, 0.6]
  window: [2.6, 0.15, 1.4]
  floor: [3.9, 2.9, 0.1]
noise: {kind: traffic, snr_db: 18}
sounds: {clock: 3, car: 3, dog: 2, cup: 2, spoon: 1, kettle: 1, doorbell: 0.5, birds: 1, rain: 1, mobile: 1, typing: 0, mouse: 0, printer: 0, couch: 0, curtain: 0, bin: 0}
channel: {codec: opus, opus_kbps: 32}
