# The headings of a note, by the section that they open. Case and inflection are ignored.
sections:
  complaint: [chief complaint, cc, presenting complaint, pc, reason for visit, reason for consultation, complaint]
  history: [
    subjective, s, history, history of present illness, history of presenting illness, hpi,
    history of presenting complaint, hpc, interval history, past history, medical history,
    past medical history, pmh, pmhx, surgical history, past surgical history, psh, social history, sh, shx,
    family history, fh, fhx, drug history, dh, dhx, medications, current medications, meds, allergies,
    medications and allergies, ice,
  ]
  review: [review of systems, ros, review of symptoms, systems review]
  findings: [
    objective, o, findings, exam, examination, physical exam, physical examination, pe, o/e, on examination, ex,
    vitals, vital signs, vitals reviewed, observations, results, labs, investigations, imaging, procedure,
    examination and results,
  ]
  assessment: [assessment, a, impression, imp, diagnosis, dx, differential diagnosis, ddx, assessment and plan, a/p, a&p, impression and plan]
  plan: [plan, p, treatment plan, management, management plan, instructions, follow up, recommendations, disposition]

# Headings that open the assessment and the plan at once.
both: [assessment and plan, a/p, a&p, impression and plan]

# Titles and labels that only sort what follows them, and claim nothing.
labels: [
  note, soap note, clinical note, progress note, summary, medical, surgical, constitutional, general,
  general examination, heent, hent, ent, eyes, cardiovascular, cv, respiratory, resp, gastrointestinal, gi,
  genitourinary, gu, gi/gu, musculoskeletal, msk, neurological, neurologic, neuro, psychiatric, psych,
  skin, integumentary, endocrine, hematologic, lymphatic, auscultation, auscultation of heart,
  auscultation of lungs, palpation, inspection, medical reasoning, medical treatment, additional testing,
  specialist referrals, patient education and counseling, patient agreements, treatment, education,
]

# What a scribe puts under a heading when it has nothing to say.
placeholders: [n/a, not applicable, not discussed, not documented, not recorded, not mentioned, not stated, not provided, not specified, not available, none documented, none recorded, none mentioned, none stated, nothing recorded, nothing was said, tbd, no clinical content was found in this dialogue]

# Wording that shows a sentence to be under the wrong heading.
misplaced:
  history: &told [on examination, on exam, to palpation, auscultation, will order, will prescribe, will refer, will start, follow up in, return if]
  complaint: *told
  review: *told
  findings: [denies, complains of, will order, will prescribe, will refer, will start, follow up in, return if]
