description: An 8 m² examination room, with the recorder on the desk and the patient at a quarter of the doctor's amplitude.
size_m: [3.2, 2.5, 2.6]
rt60_s: 0.25
microphone: {position: [1.25, 0.85, 1.0]}
seats:
  doctor: [0.8, 1.05, 1.2]
  patient: [1.55, 0.85, 1.15]
  relative: [2.1, 0.55, 1.15]
  nurse: [1.7, 1.7, 1.55]
  other: [2.3, 1.2, 1.2]
places:
  door: [3.05, 0.6, 1.0]
  desk: [0.5, 0.5, 0.8]
  couch: [2.2, 2.1, 0.8]
  sink: [0.3, 2.2, 0.9]
  window: [0.15, 1.4, 1.5]
  floor: [2.3, 1.1, 0.1]
levels: {patient: 0.25, relative: 0.25, nurse: 0.5, other: 0.5}
noise: {kind: ventilation, snr_db: 34}
sounds: {corridor-steps: 3, distant-door: 3, trolley: 1, desk-phone: 0.5, pager: 0.5, drip: 0.5, notification: 1}
channel: {codec: opus, opus_kbps: 16}
