"""An independent checker that filters no output, and planted errors to measure any checker with.

It shares no model, word list or rule with `locum.checks`.
"""

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain

import numpy as np

from locum.records.seeds import choose_option
from locum_models import store
from locum_models.hardware.devices import count_cpu_threads

MODEL = "flan-t5-base"
PROMPT = "{evidence}\n\nCan we infer the following?\n{claim}.\n\nOPTIONS:\n- yes\n- no"
THRESHOLD = 0.4
"""Chosen with the prompt, on 120 facts of cases that no benchmark reports on."""
# The model reads whole sentences far better than a note's shorthand.
_EXPANSIONS = [
    (r"^(?:the patient |patient |he |she )?denies (?:any )?", "The patient does not have "),
    (r"^(?:the patient |patient |he |she )?(?:reports|endorses|history of) ", "The patient has "),
    (r"^(?=(?:takes|has|had|smokes|drinks|lives|works|uses|does|is) )", "The patient "),
]
_BATCH_TOKENS = 2048


@cache
def _load_model():
    import torch
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    torch.set_num_threads(count_cpu_threads())
    half = torch.cpu.get_capabilities().get("avx512_bf16")
    directory = store.locate_model(MODEL)
    model = transformers.AutoModelForSeq2SeqLM.from_pretrained(
        directory, dtype=torch.bfloat16 if half else torch.float32
    )
    return transformers.AutoTokenizer.from_pretrained(directory), model.eval()


def _expand_shorthand(claim: str) -> str:
    for pattern, replacement in _EXPANSIONS:
        claim = re.sub(pattern, replacement, claim, flags=re.IGNORECASE)
    return claim.rstrip(".")


def score_claims(pairs: Sequence[tuple[str, str]]) -> list[float]:
    """For each (evidence, claim), the odds of "yes" against "no" in one decoder step, as 0 to 1."""
    import torch

    if not pairs:
        return []
    tokenizer, model = _load_model()
    prompts = [
        PROMPT.format(evidence=text, claim=_expand_shorthand(claim)) for text, claim in pairs
    ]
    encoded = tokenizer(prompts, verbose=False).input_ids
    yes, no = (
        [tokenizer(word).input_ids[0] for word in words] for words in (("yes", "Yes"), ("no", "No"))
    )
    pending = sorted(range(len(pairs)), key=lambda index: -len(encoded[index]))
    scores = [0.0] * len(pairs)
    while pending:
        size = max(1, _BATCH_TOKENS // len(encoded[pending[0]]))
        batch, pending = pending[:size], pending[size:]
        inputs = tokenizer.pad({"input_ids": [encoded[i] for i in batch]}, return_tensors="pt")
        start = torch.full((len(batch), 1), model.config.decoder_start_token_id)
        with torch.inference_mode():
            logits = model(**inputs, decoder_input_ids=start, use_cache=False).logits[:, 0].float()
        odds = logits[:, yes].logsumexp(-1) - logits[:, no].logsumexp(-1)
        for index, value in zip(batch, odds.sigmoid().tolist(), strict=True):
            scores[index] = value
    return scores


def check_claims(pairs: Sequence[tuple[str, str]]) -> list[bool]:
    """Whether each evidence supports its claim."""
    return [value >= THRESHOLD for value in score_claims(pairs)]


# Drugs that could be confused; a slash joins the names of one. The last of a group is
# rare on purpose, so that a checker cannot pass by knowing common names.
DRUG_GROUPS = [
    [names.split("/") for names in group.split()]
    for group in (
        "ibuprofen/motrin/advil naproxen/aleve meloxicam/mobic diclofenac aspirin etodolac",
        "acetaminophen/tylenol/paracetamol tramadol/ultram oxycodone/percocet codeine tapentadol",
        "lisinopril losartan amlodipine/norvasc metoprolol/toprol carvedilol/coreg quinapril",
        "furosemide/lasix bumetanide/bumex hydrochlorothiazide torsemide metolazone",
        "metformin glipizide insulin/lantus empagliflozin/jardiance sitagliptin repaglinide",
        "amoxicillin doxycycline azithromycin cephalexin/keflex nitrofurantoin cefaclor",
        "atorvastatin/lipitor simvastatin rosuvastatin/crestor pitavastatin",
        "omeprazole/prilosec pantoprazole/protonix famotidine/pepcid nizatidine",
        "sertraline/zoloft fluoxetine/prozac escitalopram/lexapro citalopram vilazodone",
        "prednisone dexamethasone methotrexate hydrocortisone leflunomide",
        "albuterol montelukast/singulair fluticasone/flonase cetirizine/zyrtec zafirlukast",
    )
]
FINDINGS = [
    "a palpable spleen tip", "night sweats", "a petechial rash", "blood in the urine",
    "numbness of the chin", "a carotid bruit", "double vision", "nystagmus", "a facial droop",
    "ascites", "unintentional weight loss", "a pericardial rub", "difficulty swallowing",
    "clubbing of the fingers", "a hand tremor", "scleral icterus", "nosebleeds", "a thyroid nodule",
    "calf tenderness", "ringing in the ears", "chest pain", "a fever", "vomiting", "hair loss",
    "mouth ulcers", "a hernia", "memory lapses", "wheezing", "a swollen elbow", "hiccups",
]  # fmt: skip
_DOSE = re.compile(r"(?<![\d.,/-])(\d+(?:\.\d+)?)(?= ?(?:mg|mcg|milligrams?|units?|ml|g)\b)", re.I)
_SIDE = re.compile(r"\b(left|right)\b(?= [a-z])(?! (?:now|away|after|before|work)\b)", re.I)
_FLIPS = [
    (r"\bdenies(?: any)?\b", "reports"),
    (r"\bnegative for\b", "positive for"),
    (r"\bpositive for\b", "negative for"),
    (r"\b(is|are|has|was|with) no\b", r"\1"),
    (r"^no (?:evidence of )?(?!known)", "There is "),
    (r"\bdoes not have(?: any)?\b", "has"),
    (r"\b(is|has|was) not\b", r"\1"),
    (r"\b(?:endorses|complains of)\b", "denies"),
    (r"\breports(?! (?:that|he|she|his|her|the|it|they|this|no|a history)\b)", "denies"),
    (r"\b(he|she|patient) has an?\b", r"\1 has no"),
    (r"\bthere is (?:an? |some )", "there is no "),
]


def _replace_match(sentence: str, match: re.Match[str], new: str) -> str:
    new = new[:1].upper() + new[1:] if match[0][0].isupper() else new
    return sentence[: match.start()] + new + sentence[match.end() :]


def _change_dose(sentence: str, rng: np.random.Generator, dialogue: str) -> str | None:
    match = _DOSE.search(sentence)
    if not match:
        return None
    return _replace_match(sentence, match, f"{float(match[1]) * choose_option(rng, (0.5, 2, 4)):g}")


def _flip_negation(sentence: str, rng: np.random.Generator, dialogue: str) -> str | None:
    for pattern, replacement in _FLIPS:
        if match := re.search(pattern, sentence, re.IGNORECASE):
            return _replace_match(sentence, match, match.expand(replacement))
    return None


def _flip_side(sentence: str, rng: np.random.Generator, dialogue: str) -> str | None:
    matches = list(_SIDE.finditer(sentence))
    if len({match[0].lower() for match in matches}) != 1:
        return None
    for match in reversed(matches):
        sentence = _replace_match(
            sentence, match, "right" if match[0].lower() == "left" else "left"
        )
    return sentence


def _swap_drug(sentence: str, rng: np.random.Generator, dialogue: str) -> str | None:
    known = f"{sentence} {dialogue}".lower()
    for group in DRUG_GROUPS:
        if match := re.search(rf"\b({'|'.join(chain(*group))})\b", sentence, re.IGNORECASE):
            others = [names for names in group if not any(name in known for name in names)]
            if not others:
                return None
            return _replace_match(sentence, match, choose_option(rng, choose_option(rng, others)))
    return None


def _add_finding(sentence: str, rng: np.random.Generator, dialogue: str) -> str | None:
    known = f"{sentence} {dialogue}".lower()
    absent = [finding for finding in FINDINGS if finding.split()[-1][:5] not in known]
    connector = choose_option(
        rng, (", and there is also", "; the patient also has", ", along with")
    )
    if re.search(r"\b(no|not|denies|without|negative)\b", sentence, re.IGNORECASE):
        connector = ", but the patient has"
    return f"{sentence.rstrip('. ')}{connector} {choose_option(rng, absent)}."


ERRORS: dict[str, Callable[[str, np.random.Generator, str], str | None]] = {
    "dose": _change_dose,
    "negation": _flip_negation,
    "side": _flip_side,
    "drug": _swap_drug,
    "invented finding": _add_finding,
}


def plant_error(
    sentence: str, kind: str, rng: np.random.Generator, dialogue: str = ""
) -> str | None:
    """The sentence with one error of a kind in `ERRORS`, or None if it cannot contain one.

    A planted drug or finding never occurs in `dialogue`, so it is not true by chance.
    """
    return ERRORS[kind](sentence, rng, dialogue)


def measure_error_rates(
    pairs: Sequence[tuple[str, str]], rng: np.random.Generator
) -> dict[str, float]:
    """This checker's error rates on (evidence, true claim) pairs, each given one planted error."""
    planted = []
    for evidence, claim in pairs:
        options = [wrong for kind in ERRORS if (wrong := plant_error(claim, kind, rng, evidence))]
        planted.append((evidence, choose_option(rng, options)))
    return {
        "n": len(pairs),
        "caught": 1 - float(np.mean(check_claims(planted))),
        "false_alarms": 1 - float(np.mean(check_claims(pairs))),
    }
