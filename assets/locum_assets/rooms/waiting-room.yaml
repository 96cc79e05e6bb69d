description: A corner of a busy, echoing waiting room, recorded from a metre and a half away.
size_m: [11.0, 7.5, 3.2]
rt60_s: 0.9
microphone: {position: [2.6, 2.4, 1.0]}
seats:
  doctor: [1.6, 1.7, 1.5]
  patient: [2.5, 0.9, 1.15]
  relative: [3.2, 0.8, 1.15]
  nurse: [1.3, 2.7, 1.55]
places:
  door: [10.8, 3.0, 1.0]
  desk: [6.0, 5.5, 1.0]
  window: [0.2, 4.5, 1.6]
  floor: [5.0, 3.0, 0.1]
noise: {kind: murmur, snr_db: 10}
sounds: {desk-phone: 3, footsteps: 4, door-close: 2, door-open: 2, chime: 2, baby: 2, mobile: 1, coins: 1, water-pour: 1, siren: 0.5}
sounds_per_minute: 6
channel: {codec: opus, opus_kbps: 16}
