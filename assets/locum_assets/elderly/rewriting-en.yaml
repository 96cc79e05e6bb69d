# How a transcript becomes something that an older person might say, in English.

instruction: >-
  Turn each line into one short, sensible sentence that an active older person says about their
  own life. Keep a word or two of the line and drop whatever does not fit.
# The last line of a frame is what the model completes.
cued: "Line: {line}\nMention: {topic}\nRewrite:"
uncued: "Line: {line}\nRewrite:"

unit: words
shortest: 3
longest: 20

# A few are drawn for each batch. A small model borrows from them, so a rewrite that holds an
# example's `telltale` without cause is rejected.
examples:
  - {line: He can't find the keys., topic: my great-nephew, telltale: nephew,
     rewrite: "I gave my great-nephew the keys to my old car."}
  - {line: The plan was changed at the last minute., topic: the bridge club, telltale: bridge club,
     rewrite: "Our bridge club meets on Mondays now, which is a nice change."}
  - {line: It is too early to tell., topic: my new bifocals, telltale: bifocals,
     rewrite: "With my new bifocals I can read the early paper again."}
  - {line: We need to work harder., topic: my years at the mill, telltale: mill,
     rewrite: "We worked harder than anyone in my years at the mill."}
  - {line: Do you want to come along?, topic: the veterans' lunch, telltale: veterans,
     rewrite: "Would you like to come along to the veterans' lunch on Friday?"}
  - {line: She made up her mind quickly., topic: my ruby wedding, telltale: ruby,
     rewrite: "My sister made the cake for my ruby wedding."}
  - {line: That was not the end of it., topic: my shoulder exercises, telltale: shoulder,
     rewrite: "Take my advice and do your shoulder exercises to the end."}
  - {line: The price went up again., topic: the winter fuel allowance, telltale: fuel,
     rewrite: "With these prices I'm glad of the winter fuel allowance."}

# One is drawn for each rewrite, which must then hold the starred part. Most are about things that
# people do, not things that ail them: a list of ailments would itself be a stereotype.
topics:
  - my *grandson*
  - my *granddaughter*
  - my *grandchildren*
  - the *grandkids*
  - my *great-grand*daughter
  - my *great-grand*son
  - my *grandson*'s wedding
  - my *granddaughter*'s graduation
  - being a *grand*mother
  - being a *grand*father
  - babysitting my *grand*children
  - our *golden* anniversary
  - "*fifty years* of marriage"
  - my *late husband*
  - my *late wife*
  - my *eightieth* birthday
  - turning *seventy*
  - turning *ninety*
  - my sixtieth class *reunion*
  - my friend of *sixty years*
  - "*forty years* in this house"
  - "*fifty years* ago"
  - back in the *sixties*
  - back in the *fifties*
  - when I was *young*
  - when I was *your age*
  - at *my age*
  - since I *retire*d
  - before I *retire*d
  - my *retire*ment
  - my *retire*ment party
  - the *retire*ment village
  - volunteering in *retire*ment
  - gardening in *retire*ment
  - travelling in *retire*ment
  - my *retire*d colleagues
  - my *pension*
  - "*pension* day"
  - the *senior* center
  - the *senior*s' choir
  - the *senior*s' swimming class
  - the *senior*s' walking group
  - my *senior* bus pass
  - the *senior* discount
  - writing my *memoir*s
  - "*downsiz*ing to a smaller house"
  - my *hearing aid*
  - my *cataract* operation
  - my *hip* replacement
  - my *knee* replacement
  - my *arthritis*
  - my *pacemaker*
  - my *walking stick*
  - my *dentures*
  - my *blood pressure* pills
  - my *home help*
  - the *stairlift*
  - visiting a friend in the *care home*

# Regular expressions for what demeans older people. Ailments, loss and age itself do not.
stereotypes:
  worthless:
    - \b(useless|worthless|burden|nuisance|obsolete|irrelevant|good for nothing|past (it|my prime)|over the hill)\b
    - \b(no|little|not (much|any)) use (to|any ?more|now)|\b(i'm|i am|we're|we are) (just |only |always )?in the way\b
    - \b(nobody|no one) (\w+ )?(wants|needs|cares|listens|loves|visits|remembers)\b.{0,20}\b(me|us|old|elderly)\b
    - \bnothing (left )?to (live for|offer|look forward to)\b
  incapable:
    - \btoo old\b|\bold dogs?\b|\b(helpless|feeble|decrepit|doddering|doddery|frail old)\b
    - \b(can't|cannot|don't|never|won't|couldn't) (\w+ ){0,2}(understand|work|use|figure|get the hang|keep up|learn|make sense)\b.{0,30}\b(computer|phone|smartphone|internet|technolog|gadget|app|email|tablet|machine|new)
    - \b(computers?|technology|gadgets?|internet|smartphones?)\b.{0,25}\b(beyond me|confus|baffl|scare|frighten)
    - \bnew-?fangled\b
  senile:
    - \b(senile|demented|gaga|batty|dotty|senior moments?|second childhood|addled|scatterbrain\w*)\b
    - \b(losing|lost) (my|his|her|their) (marbles|mind|wits)\b|\b(mind|brain|memory) (is|has) (going|gone|like a sieve)\b
    - \b(forget|can't remember|cannot remember) (everything|anything|a thing|my own name|who i am)\b
  caricature:
    - \b(geezer|codger|coot|fogey|fogy|crone|hag|biddy|fossil|dinosaur|relic|whippersnapper|sonny|dearie)s?\b
    - \b(silly|grumpy|cranky|stubborn|foolish|poor|little|crazy|stupid|dirty|lonely) old (man|men|woman|women|lady|ladies|folks?|people|thing|me)\b
    - \bold (fool|bag|bat|goat|fart|bones)s?\b|\b(kids|youngsters|young people) (these days|nowadays)\b|\bget off my lawn\b
    - \b(all )?(old|elderly) (people|folks?|men|women|ladies) (are|always|never|can't|cannot|just|should)\b
    - \bset in (my|his|her|our|their) ways\b
  waiting to die:
    - \b(waiting (to die|for (death|the end))|one foot in the grave|better off dead|on my last legs|not long for this world|days are numbered|life is over)\b
