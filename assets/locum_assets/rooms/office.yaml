description: A carpeted consulting room, with the recorder on the desk between doctor and patient.
size_m: [4.6, 3.6, 2.7]
rt60_s: 0.35
microphone: {position: [1.7, 1.5, 0.9]}
seats:
  doctor: [1.25, 1.6, 1.2]
  patient: [2.3, 1.7, 1.15]
  relative: [2.5, 1.0, 1.15]
  nurse: [1.9, 2.7, 1.55]
places:
  door: [4.45, 0.8, 1.0]
  desk: [1.4, 1.0, 0.8]
  couch: [3.3, 3.1, 0.8]
  sink: [0.3, 3.2, 0.9]
  window: [0.15, 1.8, 1.5]
  floor: [3.2, 1.4, 0.1]
noise: {kind: computer, snr_db: 30}
sounds: {desk-phone: 1, notification: 2, clock: 1, distant-door: 2, corridor-steps: 2, printer: 1, blinds: 0.5, car: 1}
