"""Assignment of clips to the train, dev and test splits."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from locum.elderly.ingest.entries import ManifestEntry
from locum.elderly.settings import ImportOptions
from locum.errors import InputError
from locum.records.seeds import derive_seed
from locum.records.utterance import Split, Utterance

_SPLIT_COUNT = 3


def validate_splits(source: Path, entries: Sequence[ManifestEntry], options: ImportOptions) -> None:
    """Raise InputError, before any audio is read, if `entries` cannot form disjoint splits."""
    named = [entry for entry in entries if entry.speaker]
    if not any(entry.split for entry in entries):
        if (
            options.hold_out == "speakers"
            and len({entry.speaker for entry in named}) < _SPLIT_COUNT
        ):
            raise _build_too_few_error(source, options)
        return
    first_entries: dict[str, ManifestEntry] = {}
    for entry in named:
        if entry.split is None:
            raise InputError(f"{source}, {entry.row}: split is empty. Fill in all rows or none.")
        first = first_entries.setdefault(entry.speaker, entry)
        if options.hold_out == "speakers" and first.split != entry.split:
            raise InputError(
                f"{source}: one speaker is in {first.split} ({first.row}) and in {entry.split} "
                f"({entry.row}). Put each on one side, or choose --hold-out recordings."
            )


def assign_splits(source: Path, clips: list[Utterance], options: ImportOptions) -> list[Utterance]:
    """Sample an empty test or dev split from the training `clips`. Raises InputError if too few."""
    fractions: dict[Split, float] = {"test": options.test_share, "dev": options.dev_share}
    sample = _sample_speakers if options.hold_out == "speakers" else _sample_sources
    for split, fraction in fractions.items():
        if split not in (present := {clip.split for clip in clips}):
            training = [clip for clip in clips if clip.split == "train"]
            reserve = 2 if split == "test" and "dev" not in present else 1
            ids = sample(training, fraction, reserve, derive_seed(options.seed, split))
            clips = [clip.replace(split=split) if clip.id in ids else clip for clip in clips]
    if len({clip.split for clip in clips}) < _SPLIT_COUNT:
        raise _build_too_few_error(source, options)
    return clips


def _sample_speakers(clips: list[Utterance], fraction: float, reserve: int, seed: int) -> set[str]:
    """Stratify by gender, so that no split lacks one."""
    speakers, by_gender = _group_clips(clips, "speaker"), defaultdict(list)
    for name in _shuffle_groups(speakers, seed):
        by_gender[speakers[name][0].gender].append(name)
    ranks = {name: n / len(names) for names in by_gender.values() for n, name in enumerate(names)}
    names = sorted(ranks, key=lambda name: (_has_only_drafts(speakers[name]), ranks[name]))
    return {clip.id for key in _take_fraction(names, fraction, reserve) for clip in speakers[key]}


def _sample_sources(clips: list[Utterance], fraction: float, reserve: int, seed: int) -> set[str]:
    """Stratify by speaker, keeping the segments of one recording together."""
    sources: set[str] = set()
    for speaker_clips in _group_clips(clips, "speaker").values():
        shuffled = _shuffle_groups(_group_clips(speaker_clips, "source"), seed)
        sources.update(_take_fraction(shuffled, fraction, reserve))
    return {clip.id for clip in clips if clip.source in sources}


def _group_clips(clips: Sequence[Utterance], field: str) -> dict[str, list[Utterance]]:
    groups = defaultdict(list)
    for clip in clips:
        groups[getattr(clip, field)].append(clip)
    return groups


def _shuffle_groups(groups: Mapping[str, Sequence[Utterance]], seed: int) -> list[str]:
    """Shuffle independently of row order. Groups without a reference transcript come last."""
    return sorted(groups, key=lambda key: (_has_only_drafts(groups[key]), derive_seed(seed, key)))


def _has_only_drafts(clips: Sequence[Utterance]) -> bool:
    return all(clip.draft for clip in clips)


def _take_fraction(keys: list[str], fraction: float, reserve: int) -> list[str]:
    """Return the first `fraction` of `keys`, at least one, but leave `reserve` keys."""
    return keys[: max(0, min(max(1, round(len(keys) * fraction)), len(keys) - reserve))]


def _build_too_few_error(source: Path, options: ImportOptions) -> InputError:
    advice = "add speakers, or choose --hold-out recordings"
    if options.hold_out == "recordings":
        advice = f"give at least {_SPLIT_COUNT} of one person"
    return InputError(
        f"{source} has too few usable {options.hold_out} to fill train, dev and test: {advice}."
    )
