"""A reviewer's corrections to transcripts and paraphrases, from the window or a review table."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import get_args

from locum.elderly.directory import Study
from locum.elderly.erasure import delete_unlisted_audio, prepare_removal
from locum.elderly.overlap import HeldOutTexts
from locum.errors import InputError
from locum.records.utterance import Paraphrase, SyntheticKind, Utterance
from locum.text.normalization import extract_letters

REVIEWER = "reviewer"


def correct_texts(directory: Path, texts: Mapping[str, str | None], checked: bool = True) -> None:
    """Set transcripts from `texts` by clip ID, and delete what derives from the old ones.

    A text of None deletes the clip. A draft remains a draft unless `checked`.
    """
    study = Study(directory)
    with study.acquire_lock():
        old_utterances, utterances = study.load_utterances(), []
        for clip in old_utterances:
            if clip.id not in texts:
                utterances.append(clip)
            elif (text := texts[clip.id]) is not None:
                utterances.append(correct_utterance(clip, text, checked))
        changed = {clip.id for clip in set(old_utterances) - set(utterances)}
        stale = {item.id for item in study.load_paraphrases() if item.source in changed}
        paraphrases = [item for item in study.load_paraphrases() if item.source not in changed]
        if None in texts.values() or stale:
            prepare_removal(study, utterances, paraphrases)
        # A corrected test transcript may equal a sentence that has been synthesized.
        _delete_synthetic_clips(study, changed | stale, utterances)
        study.save_paraphrases(paraphrases)
        study.save_utterances(utterances)
        delete_unlisted_audio(study)


def apply_decisions(directory: Path, decisions: Mapping[str, tuple[str, bool]]) -> None:
    """Apply `decisions`, `(text, keep)` by paraphrase ID, and delete the outdated clips."""
    study = Study(directory)
    with study.acquire_lock():
        old = study.load_paraphrases()
        new = [apply_decision(p, *decisions[p.id]) if p.id in decisions else p for p in old]
        _delete_synthetic_clips(study, {item.id for item in set(new) - set(old)}, ())
        study.save_paraphrases(new)
        delete_unlisted_audio(study)


def correct_utterance(utterance: Utterance, text: str, checked: bool) -> Utterance:
    """Return `utterance` with the transcript `text`. If `checked`, it ceases to be a draft."""
    text, draft = _validate_text(text), utterance.draft and not checked
    if (text, draft) == (utterance.text, utterance.draft):
        return utterance
    return utterance.replace(text=text, draft=draft, corrected=True)


def apply_decision(paraphrase: Paraphrase, text: str, keep: bool) -> Paraphrase:
    """Return `paraphrase` with `text`, accepted if `keep` and otherwise rejected."""
    text = _validate_text(text) if keep else text or paraphrase.text
    rejected = "" if keep else paraphrase.rejected or REVIEWER
    edited = paraphrase.edited or text != paraphrase.text
    return paraphrase.replace(text=text, rejected=rejected, edited=edited)


def _validate_text(text: str) -> str:
    if not extract_letters(text):
        raise InputError("The text has no words: write what is said, or leave the item out.")
    return " ".join(text.split())


def _delete_synthetic_clips(
    study: Study, sources: set[str], utterances: Iterable[Utterance]
) -> None:
    held_out = HeldOutTexts(utterances)
    for kind in get_args(SyntheticKind):
        clips = study.load_synthetic(kind)
        kept = [clip for clip in clips if clip.source not in sources and clip.text not in held_out]
        if kept != clips:
            study.save_synthetic(kind, kept)
