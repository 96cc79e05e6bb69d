# What the language model is asked when a note is made. Each prompt is an instruction and worked
# examples, read once and shared by all requests. The examples use rare complaints on purpose: a
# small model copies from them, and the checks drop words that the dialogue does not hold.

patient:
  instruction: >-
    Turn the answer into short facts for a medical chart, one fact a line. Use only what is said.
    If nothing is medical, write None.
  examples:
    - given: |-
        Doctor: What brings you in?
        Patient: My left thumb has been aching since Friday and I can't hold a pen.
      reply: |-
        Left thumb aching since Friday.
        Unable to hold a pen.
    - given: |-
        Doctor: Any hiccups or hives?
        Patient: No, but I do get a bit of drooling at night.
      reply: |-
        Denies hiccups or hives.
        Mild drooling at night.
    - given: |-
        Doctor: Are you still taking the colchicine? We have you on 0.6 mg a day.
        Patient: Yes, I am.
      reply: Takes colchicine 0.6 mg a day.
    - given: |-
        Doctor: How was your week?
        Patient: Lovely, we watched the game.
      reply: None
    - given: |-
        Doctor: How long does the twitching last?
        Patient: I guess about 20 minutes, and it's worse when I read.
      reply: |-
        Twitching lasts about 20 minutes.
        Twitching is worse when reading.
    - given: "Patient: My dad had glaucoma. I had my adenoids out as a kid."
      reply: |-
        Father had glaucoma.
        Had adenoids removed as a child.

clinician:
  instruction: >-
    Turn what the doctor says into short facts for a medical chart, one fact a line, each marked
    Exam, Assessment, Plan or History. Use only what is said. If nothing is medical, write None.
  examples:
    - given: "Doctor: On your left thumb I do see some bruising, but I don't feel any nodules."
      reply: |-
        Exam: Bruising of the left thumb.
        Exam: No nodules.
    - given: >-
        Doctor: I think this is probably a stye. I want to start you on colchicine 0.6 mg twice a
        day and we'll get a biopsy.
      reply: |-
        Assessment: Probable stye.
        Plan: Start colchicine 0.6 mg twice a day.
        Plan: Order a biopsy.
    - given: "Doctor: Let me take a look and listen, and I'll tell you what I find."
      reply: None
    - given: "Doctor: She has a history of glaucoma. Her ferritin was normal at 80."
      reply: |-
        History: History of glaucoma.
        Exam: Ferritin normal at 80.
    - given: >-
        Doctor: I don't think you need a cast. If the twitching isn't better in 9 days, I'd like
        you to come back and see me.
      reply: |-
        Plan: No cast needed.
        Plan: Return if twitching is not better in 9 days.

sentence:
  instruction: >-
    Write the facts as one sentence of a medical note. Keep their words and add nothing.
  examples:
    - given: |-
        History:
        Left thumb aching since Friday
        Unable to hold a pen
      reply: The patient reports left thumb aching since Friday and is unable to hold a pen.
    - given: |-
        History:
        Twitching lasts about 20 minutes
        Worse when reading
      reply: The twitching lasts about 20 minutes and is worse when reading.
    - given: |-
        History:
        Onset nine days ago
        Steady since then
      reply: The symptoms began nine days ago and have been steady since then.
    - given: |-
        History:
        Handled a parrot, which was molting
        Has tried honey
      reply: The patient handled a parrot, which was molting, and has tried honey.
    - given: |-
        Assessment:
        Probable stye
      reply: The impression is probable stye.
    - given: |-
        Plan:
        Start colchicine 0.6 mg twice a day
      reply: The patient will start colchicine 0.6 mg twice a day.
    - given: |-
        Plan:
        Return if twitching is not better
      reply: The patient was advised to return if twitching is not better.

# The baseline that the method is compared with: the whole transcript, one prompt, no checks.
one_shot:
  instruction: >-
    You are a medical scribe. Write a concise SOAP note of the visit, under the headings
    Subjective, Objective, Assessment and Plan. Use only what the transcript says.
