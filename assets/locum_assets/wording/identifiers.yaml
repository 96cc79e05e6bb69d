# What an export of patient-derived text flags for a person to read.
# Patterns are regular expressions that ignore letter case. <name> stands for one of the parts, in
# which spaces and line ends do not count. A group called "it" is what gets flagged.
parts:
  month: january|february|april|june|july|august|september|october|november|december
  any_month: <month>|march|may|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec
  digit: zero|one|two|three|four|five|six|seven|eight|nine
  teen: ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen
  tens: twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety
  figure: <digit>|<teen>|<tens>|hundred|thousand
  day: >
    \d{1,2}(?:st|nd|rd|th)?|(?:(?:twenty|thirty)[\s-])?(?:first|second|third|fourth|fifth|sixth|
    seventh|eighth|ninth)|tenth|eleventh|twelfth|\w+teenth|twentieth|thirtieth
  year: >
    (?:19|20)\d\d|nineteen[\s-]<tens>(?:[\s-]<digit>)?|twenty[\s-](?:<teen>|twenty(?:[\s-]<digit>)?)|
    two\sthousand(?:(?:\sand)?\s(?:<teen>|<digit>))?
  kanji_figures: "[\\d〇一二三四五六七八九十百千万]{1,12}"
  not_a_name: >
    (?:a|an|and|or|but|the|is|was|has|had|will|said|says|i|you|he|she|it|they|we|my|your|to|of|in|on|
    for|so|um|uh|that|this|what|how|not)\b
  greeted: >
    (?:there|again|everyone|doc|doctor|dr|mr|mrs|ms|miss|sir|madam|hi|hello|bye|now|then|too|yes|yeah|
    okay|patient|who)\b
patterns:
  date:
    - '\b\d{1,4}([/.-])\d{1,2}\1\d{1,4}\b'
    - '\b(?:<day>(?: of)? <any_month>|<any_month>\.? (?:the )?<day>)(?:,? <year>)?\b'
    - '\b(?:<month>(?: of)?,? <year>|<any_month>,? <year>|<month>|<year>)\b'
    - '(?:明治|大正|昭和|平成|令和)(?:元|<kanji_figures>)年(?:<kanji_figures>月)?(?:<kanji_figures>日)?'
    - '(?:\d{4}年)?<kanji_figures>月(?:<kanji_figures>日)?|\d{4}年'
    - '(?:\d{2,4}년 ?)?\d{1,2}월(?: ?\d{1,2}일)?|\d{4}년'
  name:
    - '\b(?:mr|mrs|ms|dr|prof)\b ?\.? (?!<not_a_name>)(?P<it>[^\W\d]{2,})'
    - '\b(?:name is|name''s|name’s|named|surname is) (?!<not_a_name>)(?P<it>[^\W\d]{2,})'
    - '\b(?:hi|hello|hey|morning|afternoon|bye) ?,? (?!<not_a_name>|<greeted>)(?P<it>[^\W\d]{3,})(?= ?[.,!?])'
    - '\b(?!<not_a_name>|<greeted>)(?P<it>[^\W\d]{3,}) ?,? is an? (?:\d+|<figure>(?:[ -]<digit>)?)[ -]years?[ -]old'
    - '(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+'
    - '(?<![お皆\u4e00-\u9fff\u30a1-\u30fc])(?!皆|奥|患者|看護師|医者)(?P<it>[\u4e00-\u9fff]{1,5}|[\u30a1-\u30fc・]{2,16})(?:さん|様|さま|先生|くん|君|ちゃん|氏|と申します|といいます|と言います)'
    - '[\u4e00-\u9fff]{1,5}(?:県|市|区|町|村|病院)'
    - '(?<![가-힣])(?P<it>[가-힣]{2,4}) ?(?:씨|선생님|환자분)'
  number:
    - '\b[a-z]{1,4}-?\d[a-z\d]*(?:-\d+)*\b'
    - '\+?\d+(?:[-/.,:]\d+)*'
    - '\b(?:<figure>(?:[ ,-]+(?:and |oh,? |double )?<figure>)+|<teen>|<tens>)\b'
    - '[〇一二三四五六七八九十百千万]{2,}'
common_words: >
  monday tuesday wednesday thursday friday saturday sunday mr mrs ms miss dr doctor nurse mum mom dad
  god ok okay english christmas covid hmm mm mm-hmm uh-huh yeah yes no um uh oh and but so the
ordinary_words: >
  baker banks bell brown carol crystal fields foster frank grace grant green hall hill holly hunt
  king miles park porter price reed young
# Flagged in any letter case, as the personas' names are. Add those that are common where you work.
names: >
  abigail agnes ahmed aisha alex alexander alexandra alexis alfred ali alison allison amelia amir ana
  andrea andy ann anna anne annie antonio audrey austin barry ben bernard beth bobby bonnie bradley
  bryan cameron caroline carolyn carrie catherine cathy charlie charlotte chris christina christine
  cindy colin craig cynthia dan danny darren dave debbie debra diana diego doris edith edna eileen
  eleanor elizabeth ella ellen elsie esther eva fatima fiona florence francis fred frederick gabriel
  gail geoffrey gillian gladys gordon graham greg harry hassan hilda hugh isabel isabella jack jackie
  jacqueline jamie jane janice jeff jeffrey jenny jeremy jesse jill jim jimmy joanna joanne joe joel
  johnny jonathan jordan jorge jose joseph josh juan judy julia julie kate katherine kathryn kathy
  katie keith ken laura lawrence leslie liam lillian lily lisa logan lori louise lucas lucy luke lynn
  mabel madison malcolm marie marion marjorie matt maureen maurice mia miguel mike mildred mohammed
  molly muhammad neil nicholas nick nigel nora oliver pam paula pauline pedro peggy pete peter priya
  randy rebecca rick ricardo roberta ron ronnie rosemary roy sally sam sara sheila simone sophia
  sophie stacy stella stephen steve steven stuart suzanne ted terry theodore theresa tim timothy tina
  todd tom tommy tony tracy valerie vera veronica victoria vincent virginia vivian wendy willie yvonne
  zachary
  bailey campbell cooper cox evans griffin howell mcdonald morgan nelson phillips powell
  richardson roberts rogers ross stewart thompson watson
