# The English that code needs to cut a dialogue into exchanges, sort facts and word them.
# Each cue is a regular expression, matched on whole words in any letter case. Line breaks and
# the spaces of ` | ` do not count.

cues:
  hum: mm+[- ]?hm+ | mhm | uh[- ]huh
  filler: >-
    u+[hm]+ | e+r+m? | ah+ | oh+ | eh | hm+ | mm+ | y'know | kinda | basically |
    (?<!do )(?<!let )(?<!if )you know | go ahead and | i('ll)? admit | a little bit about
  # A turn made of nothing else says nothing, unless it answers a question.
  assent: >-
    ok(ay)? | k | all ?right(y)? | right | sure | yes | yeah | yep | yup | good | great | fine |
    perfect | thanks | thank you | i see | got it | sounds | that | that's | so | and | well | now |
    doctor | correct | exactly | will do
  opener: ok(ay)? | all ?right(y)? | so | and | well(?!-) | now | like | great | perfect | fine(?=[,.])
  plain_no: >-
    no | nope | nah | none | never | nothing | not | really | at all | of that | of those |
    like that | anything | that | i've | i | have | haven't | don't | think so | noticed | had |
    know of | can think of | doctor | thankfully
  question: >-
    (do|did|does|have|has|had|are|were|is|was|can|could|would|will|should)(n't)?
    (you|he|she|they|your|anyone|anything) | ^(is|was|does|did|has|will|can|should|do) (it|that|this|there|the|i) |
    ^(any|anything|how|what(?! (i|we|that|this))|what's|where|whereabouts|which|who|why) |
    how (long|often|many|much|about|bad) | what about | tell me | what's your | does (this|that) \w+
  interview: (do|did|have|are|were) you (?!think|recommend|going|saying|sure|want)\w+ | your (symptoms|pain)
  # What follows it in a question is what a plain "no" denies.
  asks_about: >-
    (have you (had|noticed|been having)|do you (have|get)|are you having|did you (have|notice))( any)? |
    any
  padding: >-
    (other )?(symptoms|things|problems),? (like|such as) | (or )?anything( else)? like that | at all |
    for example | any | an?
  # Not a thing that can be denied without the words around it.
  vague: >-
    you | i | we | it | that | this | there | other | else | anything | questions? | like | he |
    she | they | is | are | does | do | how | what | any
  # Where a turn without punctuation is cut: always before a new thought and, if it is still too
  # long, before a new clause or else at a joint.
  new_thought: >-
    okay | alright | all right | (?<!right )now | (?<!or )(?<!think )so(?! (much|far|that|bad)) |
    on (your |the )?\w+ exam(ination)? | for your \w+ problem |
    how does that sound | (what kind of|(do you have )?any) questions | does (this|that) hurt | let's
  new_clause: but | and (i|we|you|your|it|then|there|on|as|she|he|the)('\w+)? | sometimes
  joint: and | because | which | with | if | when | i | you | we
  # Recaps, talk to a recorder, and the clinic's paperwork.
  chatter: >-
    you('ve| have)? (also )?(mentioned|said|told me) | recap | show me | (going to|let me|let's) (just )?(check out|examine|press|listen|look|see|take (a|your)) | template |
    i('ve| have)? (heard|read) that | googl\w* | favou?rite | is the best | insurance | co-?pay | front desk | reception | parking | paperwork | date of birth |
    phone number | address | any (other |more )?questions | finali[sz]e | how('s| does) (that|this) sound |
    does (this|that) (hurt|sound|make sense) | questions do you have
  # With the drugs, symptoms and diagnoses of clinical/, what makes an exchange worth reading.
  clinical: >-
    pain(s|ful)? | walk\w* | lift\w* | hurt\w* | \w*ach(e|es|ing|y) | sore\w* | swell\w* | swollen | tender\w* | stiff\w* |
    numb(ness)? | tingl\w* | weak\w* | itch\w* | burn\w* | cramp\w* | throb\w* | sharp | dull |
    bleed\w* | blood\w* | bruis\w* | lumps? | red(ness)? | discharge | sick | unwell | ill(ness)? |
    symptoms? | worse\w* | improv\w* | started | began | spread\w* | constant | comes and goes |
    injur\w* | fell | a fall | falls | twist\w* | accident | surger\w* | operation | hospital\w* | pregnan\w* |
    periods? | sleep\w* | appetite | weight | diet | eat\w* | drink\w* | fluids | alcohol | smok\w* |
    cigarettes? | vap\w* | drugs? | exercis\w* | job | working | work (as|in) | speech | balance | thyroid | annual | check.?up | return |
    any (problems?|difficult\w*|trouble) | for work | for a living | retired |
    live (with|alone|on) | stress\w* | mood | travel\w* | abroad | allerg\w* | vaccin\w* | history |
    medic\w* | pills? | tablets? | inhalers? | creams? | drops | sprays? | injections? | doses? |
    pharmac\w* | (left|right)(.hand)? side | supplements? | antibiotics? | painkillers? | prescri\w* | refill\w* | therap\w* | physio\w* |
    refer\w* | follow.?up | come back | see you (again|back|in) | emergency | rest | ice | brace |
    splint | avoid\w* | recommend\w* | advis\w* | order\w* | continue | tests? | labs? | panel |
    x-?rays? | scan | mri | ct | ultrasound | e[ck]g | \w+(gram|scopy|ectomy|itis|osis|emia|pathy) |
    a1c | swab | sample | results? | levels? | sugars? | hydrat\w* | management | toilet | pressure | pulse | temperature | oxygen\w* |
    vital\w* | normal | murmur | rhythm | reflex\w* | strength | sensation | motion | palpat\w* |
    o?edema | erythema | fractur\w* | sprain\w* | strain\w* | infect\w* | diagnos\w* | cancer |
    head | eyes? | vision | ears? | hearing | nose | sinus\w* | throat | tonsils? | neck | glands? |
    chest | heart | lungs? | breath\w* | stomach | tummy | belly | abdom\w* | bowels? | stools? |
    urin\w* | bladder | kidneys? | liver | (my|your|lower|upper) back | spine | shoulders? | arms? |
    elbows? | wrists? | hands? | fingers? | hips? | legs? | knees? | ankles? | foot | feet | toes? |
    joints? | muscles? | skin | \d+ (\w+ )?(minute|hour|day|week|month|year|time)s? | out of 10 |
    (minute|hour|day|week|month|year)s? ago | yesterday | last night | how long
  # Words that a fact may use although they were not said, beyond wording/plain.yaml.
  free: >-
    unable | able | daily | lasts? | lasting | located | occurs? | assessment | impression | being |
    receiv\w* | consum\w* | experienc\w* | rated | rates | difficulty | detected | degrees | dose | dosage | assessed | levels? | remain\w*
  not_a_fact: >-
    i | you | your | my | we | me | doctor | mentioned | specified | unknown | information |
    wrong dose | just an? \w+$ | none$ | ^if [^,]*$ | medical facts?
  inability: unable | cannot | can't | can not | not able
  # A fact made of nothing else says nothing.
  empty: >-
    no | not | none | any | other | denies | has | is | a | the | patient | doing | feels? | feeling |
    symptoms? | problems? | issues? | pain | discomfort | normal | questions?
  # Words that make a fact say more than was said, and so are never a mere rewording.
  specific: >-
    \d\S* | acute | chronic | severe\w* | moderate\w* | mild\w* | viral | bacterial | persistent |
    sudden\w* | gradual\w* | caus\w* | due | secondary | left | right | bilateral\w* | upper | lower |
    disease | disorder | syndrome | stable | controlled | resolved
  link: >-
    because | due to | after | before | until | unless | if | only | significant\w* | recent(ly)? |
    associated | consistent | positive | negative | today | may | might | he | she | his | her |
    history
  examining: >-
    on (your |the )?(\w+ )?exam(ination)? | (is|are|sounds?|looks?) (clear|regular|intact) | appreciate | palpat\w* | auscultat\w* | vital signs |
    (when|if) i (press|push|touch|bend|move) | i (do |don't |do not |can |can't )?(hear|feel any|see (some|any|a)) |
    (x-?ray|scan|mri|results?|test|e[ck]g|labs?|it) (\w+ ){0,2}(shows?|showed|came back|(was|is|were) (negative|positive|normal)) |
    (pressure|rate|pulse|temperature|oxygen|saturation|a1c) (\w+ ){0,2}(is|was|looks?) | tender(ness)?
  concluding: >-
    i think | i suspect | i believe | (sounds|seems|looks) like | consistent with | signs of |
    diagnosis | assessment | impression | problem | you (\w+ )?have | likely | concerned
  recital: >-
    history | presents? | year.old | she | he | patient | i know (that )?you(?!'re) | you('ve| have) (been|had) |
    you had | you were | we have you on | you('re| are) (currently |still )?(on|taking) | ago | last (time|visit)
  occupation: for work | for a living | working | job
  reason: (presents|presenting|here|coming in|comes in|came in)( today| to the clinic)? (for|with)
  recall: come back | return | follow.?up | see you (again|back|in) | emergency
  addition: also | too | as well | and
  relative: >-
    mother | father | mum | mom | dad | parents? | sisters? | brothers? | siblings? | aunt | uncle |
    grand(mother|father|ma|pa|parent)s? | cousin | sons? | daughters? | family
  other_person: >-
    wife | husband | partner | friends? | colleagues? | co-?workers? | neighbou?rs? | kids |
    children | (?<!as a )child(ren's)? | (room|flat|house)mates? | boyfriend | girlfriend
  hedge: >-
    may(be)? | might | possibl\w* | probabl\w* | perhaps | likely | suspect\w* | could | wonder\w* |
    concern\w* | worr\w* | consider\w* | think\w* | unsure | not sure | rule out
  doubt: might | may | could be | possibl\w* | wonder\w* | worried | concerned (that|about) | what if | rule out
  condition: (?<!see )(?<!know )(?<!sure )(?<!check )if | unless | in case | you would (need|have)
  correction: >-
    sorry(?! (to|about|for|that|you)) | i meant? | actually | no,? wait | wait,? no | hang on | correction | my mistake |
    i was wrong | scratch that | make that | i misspoke | (or )?rather | that's (not right|wrong) |
    (chart|record|notes?|label|bottle)s? (says?|shows?|has|have) | come to think of it | i take that back
  ordering: >-
    (i|we)('d| would| will|'ll|'m| am|'re| are)? (also |just |do |certainly )*(want|like|going to|recommend|advise|suggest|need) |
    (i|we)'ll | let's | you (can|should|need) | prescrib\w* | order\w* | refer\w* | continue |
    come back | follow.?up | make sure | can (also )?help | schedule | return | try | keep | take | start | stop | avoid | increase

# A fact takes the first kind whose cue its text holds.
history_kinds:
  allergy: allergic | ^allerg\w* | (drug|medication|known|no|denies|food) allerg\w* | \w+ allergy
  social: >-
    smok\w* | tobacco | cigarettes? | vap\w* | alcohol | beers? | wine | recreational | works? (as|in|at) | working |
    job | occupation | retired | lives? | exercises? | married
  medicine: inhalers? | medications? | medicines? | supplements? | mg
  condition: history | diagnosed | surgery | operation | as a child | vaccin\w*
finding_kinds:
  vital: blood pressure | heart rate | pulse | temperature | oxygen\w* | respiratory rate | vitals?

# Everyday words, and the note's words for them. No entry may say more than its everyday word.
wording:
  tummy pain: abdominal pain
  belly pain: abdominal pain
  tummy: abdomen
  belly: abdomen
  throwing up: vomiting
  threw up: vomited
  high blood pressure: hypertension
  a stuffy nose: nasal congestion
  stuffy nose: nasal congestion
  blocked nose: nasal congestion
  tiredness: fatigue
  poo: stool
  peeing: urinating
  pee: urine
  mum: mother
  mom: mother
  dad: father
  kids: children
  kid: child
  a little bit of: mild
  a bit of: mild
  milligrams: mg
  x-ray: X-ray
  mri: MRI
  ct: CT
  ekg: EKG
  ecg: ECG
  a1c: A1c
  covid: COVID
