"""Speakers who are introduced by a full label and then abbreviated: "Ann Lee", then "AL"."""

from collections import Counter
from collections.abc import Sequence

from locum.corpus.label_syntax import LabelCandidate, ends_sentence, split_name
from locum.corpus.speaker_detection import is_conversational
from locum.corpus.speaker_labels import is_title


def find_label_aliases(candidates: Sequence[LabelCandidate]) -> dict[str, str]:
    """Map the key of each abbreviated label in `candidates`, all of one form, to its full label.

    A full label is that of one of the two opening turns, and occurs nowhere else. Its abbreviation
    first occurs after both, and fits only one of them.
    """
    start = next((i for i, candidate in enumerate(candidates) if _is_sentence(candidate.text)), 0)
    opening = candidates[start : start + 2]
    if not any(is_conversational(candidate.text) for candidate in opening):
        return {}
    counts = Counter(candidate.speaker.key for candidate in candidates)
    opening_keys = {candidate.speaker.key for candidate in opening}
    later = {item.speaker.key: item for item in candidates[start + 2 :]}
    pairs = []
    for key, short in later.items():
        matches = [full for full in opening if _is_abbreviation(short, full)]
        if key not in opening_keys and len(matches) == 1 and counts[matches[0].speaker.key] == 1:
            pairs.append((short, matches[0]))
    # "Tom and Mary" has two abbreviations, which are two speakers.
    alias_counts = Counter(full.label for _, full in pairs)
    pairs = [(short, full) for short, full in pairs if alias_counts[full.label] == 1]
    # "P" is the patient whatever precedes it, unless the other speaker is abbreviated too.
    is_convention = len(pairs) > 1
    return {
        short.speaker.key: full.label
        for short, full in pairs
        if not short.speaker.is_role_only or (is_convention and not full.speaker.role)
    }


def _is_sentence(text: str) -> bool:
    return ends_sentence(text.rpartition(" ")[2]) or is_conversational(text)


def _is_abbreviation(short: LabelCandidate, full: LabelCandidate) -> bool:
    """Return whether the label of `short` is the initials, or some of the words, of `full`."""
    if short.label.isupper():
        names = [word for word in split_name(full.label.split(",")[0]) if not is_title(word)]
        if short.label.replace(".", "") == "".join(word[0] for word in names):
            return True
    # "Tom's neighbor" is not Tom, and "Dr. Hart" is not "Tom Hart".
    is_possessive = "'s" in full.label.replace("’", "'")
    if is_possessive or short.speaker.role not in (None, full.speaker.role):
        return False
    short_words, full_words = (set(item.speaker.key.split()) - {"doctor"} for item in (short, full))
    return bool(short_words) and short_words < full_words
