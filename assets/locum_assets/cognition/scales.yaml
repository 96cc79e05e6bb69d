# Each band runs from its `edge`, its worst score, to the next better band. Best band first.
# HDS-R's bands from 22 to 30 are those of Ketir et al. 2026. Every other edge is Locum's own, is
# not validated, and only steers how fluent a rewrite is.
hds-r:
  name: HDS-R
  worst: 0
  best: 30
  edges: {fluent: 28, hesitant: 25, slow: 21, halting: 0}
mmse:
  name: MMSE
  worst: 0
  best: 30
  edges: {fluent: 28, hesitant: 24, slow: 19, halting: 0}
moca:
  name: MoCA
  worst: 0
  best: 30
  edges: {fluent: 26, hesitant: 22, slow: 17, halting: 0}
