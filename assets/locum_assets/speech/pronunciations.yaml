# Sounds that are not words, in IPA. `spellings` is a regular expression for the whole word;
# `seconds` is how long the sound is held; a filler is usually followed by a pause.
interjections:
  - {spellings: "u+m+|u+h+m+|e+r+m+", ipa: "ˈʌm", seconds: 0.38, filler: true}
  - {spellings: "u+h+", ipa: "ˈʌ", seconds: 0.26, filler: true}
  - {spellings: "er", ipa: "ˈɜː", seconds: 0.28, filler: true}
  - {spellings: "a+h+", ipa: "ˈɑː", seconds: 0.26}
  - {spellings: "oh+", ipa: "ˈoʊ"}
  - {spellings: "m+-?h+u?m+", ipa: "ˈʌmhˈʌm", seconds: 0.45}
  - {spellings: "h+m+", ipa: "hˈʌm", seconds: 0.35}
  - {spellings: "mm+|mh", ipa: "ˈʌm", seconds: 0.35}
  - {spellings: "uh-?huh", ipa: "ʌhˈʌ", seconds: 0.4}
  - {spellings: "yeah", ipa: "jˈɛə", seconds: 0.25}

# Respellings as in a patient leaflet: hyphens part the syllables and capitals mark the stress.
# Vowels: a (cat), ah (father), aw (law), ay (day), air, ar, e or eh (bed), ee, eer, er, i or ih
# (bit), eye or y (my), o (hot), oh or oe (go), oo (too), uu (book), or, ow (now), oy, u or uh (cup,
# or the weak vowel of "sofa" when it is not stressed), yoo (you).
words:
  acetaminophen: uh-see-tuh-MIN-uh-fen
