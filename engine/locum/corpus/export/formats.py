"""The export formats: label files, and the manifests of training toolkits.

Each of `BUILDERS` takes a recording and its final audio path, and returns the text to append to
each file, by file name.
"""

import html
import json
from collections import defaultdict
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Literal

from locum.corpus.annotations import Interval, format_rttm, format_span, get_speaker_labels
from locum.corpus.export.recordings import Recording, Utterance, sanitize_name
from locum.records.turn import Word
from locum.records.voice import SAMPLE_RATE
from locum.storage.files import write_text

Format = Literal[
    "lhotse", "nemo", "kaldi", "audiofolder", "textgrid", "rttm", "ctm", "stm", "webvtt"
]
MANIFEST_FORMATS = ("lhotse", "nemo", "kaldi", "audiofolder")
_TierEntry = tuple[float, float, str]


def _build_rttm(recording: Recording, audio_path: Path) -> dict[str, str]:
    intervals = (Interval(u.speaker.id, u.start, u.end) for u in recording.utterances)
    return {f"{audio_path.stem}.rttm": format_rttm(recording.id, intervals)}


def _build_ctm(recording: Recording, audio_path: Path) -> dict[str, str]:
    words = sorted((w.start, w.end, w.word) for u in recording.utterances for w in u.words)
    lines = (f"{recording.id} 1 {format_span(start, end)} {word}\n" for start, end, word in words)
    return {f"{audio_path.stem}.ctm": "".join(lines)}


def _build_stm(recording: Recording, audio_path: Path) -> dict[str, str]:
    lines = (
        f"{recording.id} 1 {sanitize_name(utterance.speaker.id)} {utterance.start:.3f} "
        f"{utterance.end:.3f} <o,f0,{utterance.speaker.persona.gender}> {utterance.text}\n"
        for utterance in recording.utterances
    )
    return {f"{audio_path.stem}.stm": "".join(lines)}


def _build_webvtt(recording: Recording, audio_path: Path) -> dict[str, str]:
    labels = get_speaker_labels(recording.visit)
    cues = (
        f"\n{_format_timestamp(utterance.start)} --> {_format_timestamp(utterance.end)}\n"
        f"<v {labels[utterance.speaker.id]}>{html.escape(utterance.text, quote=False)}</v>\n"
        for utterance in recording.utterances
    )
    return {f"{audio_path.stem}.vtt": "WEBVTT\n" + "".join(cues)}


def _format_timestamp(seconds: float) -> str:
    minutes, milliseconds = divmod(round(seconds * 1000), 60_000)
    return f"{minutes // 60:02d}:{minutes % 60:02d}:{milliseconds / 1000:06.3f}"


def _build_textgrid(recording: Recording, audio_path: Path) -> dict[str, str]:
    from praatio.utilities.textgrid_io import getTextgridAsStr

    tiers: dict[str, list[_TierEntry]] = defaultdict(list)
    for utterance in recording.utterances:
        speaker = utterance.speaker.id
        _append_interval(tiers[speaker], utterance.start, utterance.end, utterance.text)
        for word in utterance.words:
            _append_interval(tiers[f"{speaker} words"], word.start, word.end, word.word)
    # A tier's intervals cannot overlap, so a sound goes to the first tier that is free.
    for event in sorted(recording.events, key=lambda event: event.start):
        layers = (tiers["sounds" if n == 1 else f"sounds {n}"] for n in count(1))
        free = next(tier for tier in layers if not tier or tier[-1][1] <= event.start)
        _append_interval(free, event.start, min(event.end, recording.duration), event.label)
    extent = {"xmin": 0, "xmax": recording.duration}
    specs = [
        {"class": "IntervalTier", "name": name, "entries": entries, **extent}
        for name, entries in tiers.items()
    ]
    text = getTextgridAsStr({**extent, "tiers": specs}, "long_textgrid", includeBlankSpaces=True)
    return {f"{audio_path.stem}.TextGrid": text}


def _append_interval(tier: list[_TierEntry], start: float, end: float, text: str) -> None:
    """Praat has no interval of zero length, and cannot read one that starts at 6e-05."""
    start = max(start if start >= 1e-4 else 0, tier[-1][1] if tier else 0)
    if end > start:
        tier.append((start, end, text))


def _format_json_line(entry: dict[str, object]) -> str:
    return json.dumps(entry) + "\n"


def _compute_duration(label: Utterance | Word) -> float:
    return round(label.end - label.start, 7)


def _get_visit_fields(recording: Recording) -> dict[str, object]:
    visit = recording.visit
    room = visit.room.name if visit.room else ""
    return {"visit": visit.id, "room": room, "origin": visit.origin}


def _get_speaker_fields(utterance: Utterance) -> dict[str, object]:
    persona, voice = utterance.speaker.persona, utterance.speaker.voice
    return {
        "role": utterance.speaker.role,
        "age": persona.age,
        "voice": voice.id if voice else "",
        "overlap": utterance.overlap,
    }


def _build_manifest_row(recording: Recording) -> dict[str, object]:
    """Return the columns of a manifest that has one line per audio file."""
    entry = {"duration": recording.duration, "text": recording.text, **_get_visit_fields(recording)}
    if recording.is_cut:
        utterance = recording.utterances[0]
        entry |= {"speaker": utterance.speaker_id, "gender": utterance.speaker.persona.gender}
        entry |= _get_speaker_fields(utterance)
    return entry


def _build_lhotse(recording: Recording, audio_path: Path) -> dict[str, str]:
    source: dict[str, object] = {
        "id": recording.id,
        "sources": [{"type": "file", "channels": [0], "source": str(audio_path)}],
        "sampling_rate": SAMPLE_RATE,
        "num_samples": recording.sample_count,
        "duration": recording.duration,
        "channel_ids": [0],
    }
    supervisions: list[dict[str, object]] = [
        {
            "id": u.id,
            "recording_id": recording.id,
            "start": u.start,
            "duration": _compute_duration(u),
            "channel": 0,
            "text": u.text,
            "language": "English",
            "speaker": u.speaker_id,
            "gender": u.speaker.persona.gender,
            "custom": _get_visit_fields(recording) | _get_speaker_fields(u),
            "alignment": {"word": [[w.word, w.start, _compute_duration(w), None] for w in u.words]},
        }
        for u in recording.utterances
    ]
    cut = {"id": recording.id, "start": 0, "duration": recording.duration, "channel": 0}
    cut |= {"supervisions": supervisions, "recording": source, "type": "MonoCut"}
    return {
        "recordings.jsonl": _format_json_line(source),
        "supervisions.jsonl": "".join(map(_format_json_line, supervisions)),
        "cuts.jsonl": _format_json_line(cut),
    }


def _build_nemo(recording: Recording, audio_path: Path) -> dict[str, str]:
    entry = {"audio_filepath": str(audio_path), "offset": 0, **_build_manifest_row(recording)}
    if recording.is_cut:
        return {"manifest.json": _format_json_line(entry)}
    # A whole visit's line also serves NeMo's diarizers, which require these keys and an RTTM.
    speaker_count = len({utterance.speaker_id for utterance in recording.utterances})
    entry |= {"label": "infer", "num_speakers": speaker_count}
    entry |= {"rttm_filepath": str(audio_path.with_suffix(".rttm"))}
    return {"manifest.json": _format_json_line(entry), **_build_rttm(recording, audio_path)}


def _build_audiofolder(recording: Recording, audio_path: Path) -> dict[str, str]:
    entry = {"file_name": audio_path.name, **_build_manifest_row(recording)}
    if not recording.is_cut:
        utterances = recording.utterances
        entry |= {
            "speakers": [utterance.speaker.id for utterance in utterances],
            "timestamps_start": [float(utterance.start) for utterance in utterances],
            "timestamps_end": [float(utterance.end) for utterance in utterances],
            "utterances": [utterance.text for utterance in utterances],
        }
    return {"metadata.jsonl": _format_json_line(entry)}


def _build_kaldi(recording: Recording, audio_path: Path) -> dict[str, str]:
    segments = recording.utterances
    return {
        "wav.scp": f"{recording.id} {audio_path}\n",
        "reco2dur": f"{recording.id} {recording.duration}\n",
        "segments": "".join(f"{s.id} {recording.id} {s.start:.3f} {s.end:.3f}\n" for s in segments),
        "text": "".join(f"{s.id} {s.text}\n" for s in segments),
        "utt2spk": "".join(f"{s.id} {s.speaker_id}\n" for s in segments),
        "spk2gender": "".join(f"{s.speaker_id} {s.speaker.persona.gender[0]}\n" for s in segments),
    }


def finalize_kaldi(directory: Path) -> None:
    """Sort (C locale) and deduplicate the files in `directory` for Kaldi, and add spk2utt."""
    speaker_to_ids = defaultdict(list)
    for name in ("wav.scp", "reco2dur", "segments", "text", "utt2spk", "spk2gender"):
        lines = sorted(set((directory / name).read_text(encoding="utf-8").splitlines()))
        write_text(directory / name, "".join(f"{line}\n" for line in lines))
        for utterance, speaker in map(str.split, lines if name == "utt2spk" else []):
            speaker_to_ids[speaker].append(utterance)
    rows = (f"{speaker} {' '.join(ids)}\n" for speaker, ids in sorted(speaker_to_ids.items()))
    write_text(directory / "spk2utt", "".join(rows))


BUILDERS: dict[Format, Callable[[Recording, Path], dict[str, str]]] = {
    "lhotse": _build_lhotse,
    "nemo": _build_nemo,
    "kaldi": _build_kaldi,
    "audiofolder": _build_audiofolder,
    "textgrid": _build_textgrid,
    "rttm": _build_rttm,
    "ctm": _build_ctm,
    "stm": _build_stm,
    "webvtt": _build_webvtt,
}
