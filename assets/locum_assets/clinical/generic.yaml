# For a typed reason that no case clearly matches. The typed words replace the complaint, so
# nothing here may assume what it is about, and there is no diagnosis and no prescription.
- id: typed-reason
  name: Typed reason for visit
  flags: phone
  chief: Typed reason
  complaints: I have a *question* for you.
  story: |
    Have you seen anyone else about this? | I haven't *seen anyone* else about this. | No other clinician seen about this
    How much has this been on your mind? | I've been thinking about it *every day|daily*. | Thinks about it every day
    What are you hoping for today? | I'd like to know what the *next step* is. | Wants to know the next step
  assessment: I need more *information* before I can give you a firm answer. | More information needed
  advice: |
    I'll go through your *records|chart* and get back to you. | Will review records and get back to the patient
    follow-up: 2-3 weeks
    Call us sooner if anything *changes|change* or worries you. | Call sooner if anything changes
  asides: |
    why: I'd rather take a little time and get this right than guess.
    worry: I hope I'm not wasting your time. | Not at all, it's always fine to bring something up.
    question: Is there anything I should do in the meantime? | Jot down anything that seems relevant, and bring it along.
- id: typed-urgent-reason
  name: Typed reason for visit, urgent
  flags: phone, urgent
  chief: Typed reason
  complaints: I have a *question* for you.
  story: |
    Have you seen anyone else about this? | I haven't *seen anyone* else about this. | No other clinician seen about this
    How worried are you about it? | I'm really *worried|scared* about it. | Very worried
  assessment: This could be serious, and it needs an *urgent* check. | Possibly serious; needs urgent evaluation
  advice: |
    emergency-room
    no-driving
  asides: |
    why: The hospital has people and tests on hand that we don't have here.
    question: Can it wait until tomorrow? | No, with something like this it's safest to go today.
    worry: I feel like I'm making a fuss. | You're not, and you were right to bring it up.
