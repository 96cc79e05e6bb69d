# How people take turns: seconds at each percentile. `locum timing fit` writes a clinic's own.
# Summary statistics of PriMock57 (Papadopoulos Korfiatis, Moramarco, Sarac and Savkov 2022,
# CC BY 4.0). Those consultations were remote, so `examination_s` is an estimate and not a fit.
source: 25 consultations of PriMock57 (days 1 and 2)
gap_s: {1: -2.33, 5: -1.22, 10: -0.76, 20: -0.34, 30: -0.14, 40: 0.01, 50: 0.16, 60: 0.32, 70: 0.47,
  80: 0.7, 90: 1.02, 95: 1.34, 99: 1.83}
pause_s: {1: 0.32, 5: 0.41, 10: 0.49, 20: 0.65, 30: 0.79, 40: 0.88, 50: 1.0, 60: 1.07, 70: 1.23,
  80: 1.46, 90: 1.82, 95: 2.18, 99: 3.8}
pauses_per_minute: 0.64
examination_s: [2.5, 6.0]
