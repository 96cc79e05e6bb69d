description: A bedside in a hard-floored six-bed ward, with monitors and trolleys and a recorder in the doctor's hand.
size_m: [9.5, 7.0, 3.0]
rt60_s: 0.7
microphone: {position: [2.3, 1.5, 1.2]}
seats:
  doctor: [2.6, 1.7, 1.6]
  patient: [1.6, 0.8, 0.95]
  relative: [0.8, 1.4, 1.15]
  nurse: [2.0, 2.7, 1.55]
places:
  door: [9.3, 3.5, 1.0]
  desk: [2.9, 0.6, 0.9]
  couch: [1.6, 1.4, 0.7]
  sink: [5.5, 0.3, 0.9]
  window: [0.2, 3.5, 1.6]
  floor: [4.5, 3.3, 0.1]
noise: {kind: ward, snr_db: 14}
sounds: {monitor: 5, infusion-alarm: 3, call-bell: 3, trolley: 3, curtain: 2, footsteps: 3, bed-motor: 1, oxygen: 1, pager: 1, desk-phone: 1, tray: 1, typing: 0, mouse: 0, printer: 0}
sounds_per_minute: 6
channel: {codec: opus, opus_kbps: 24}
