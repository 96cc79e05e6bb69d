"""The WER of synthetic speech, and the accuracy of its word times."""

import argparse
import json
import re
import tempfile
from pathlib import Path

import numpy as np
import yaml
from rapidfuzz.distance import LCSseq
from transformers.models.whisper.english_normalizer import EnglishTextNormalizer

from locum.asr.window_packing import (
    concatenate_clips,
    score_clips,
    score_recording,
    transcribe_packed,
)
from locum.corpus.dialogues import parse_dialogue
from locum.corpus.folder import list_visit_directories, load_visit
from locum.records.seeds import choose_option, create_rng
from locum.records.turn import Speaker, Turn
from locum.records.visit import Visit
from locum.records.voice import SAMPLE_RATE
from locum.report.statistics import estimate_rate
from locum.running.events import finish
from locum.scene.render import render_visit
from locum.scene.rooms import list_rooms, load_room
from locum.speech.casting import cast_speakers
from locum.speech.scoring import WordErrors
from locum.speech.voicing import speak_text, synthesize_visit
from locum.storage.audio_io import read_audio
from locum.storage.tables import read_table
from locum.visits.personas import sample_doctor, sample_patient
from locum_models import store
from locum_models.whisper import Recogniser

FRAME = 320  # wav2vec2's step, in samples


def cast_pair(seed, item):
    rng = create_rng(seed, "cast", item)
    people = {"doctor": sample_doctor(rng), "patient": sample_patient(rng)}
    return cast_speakers([Speaker(id=k, role=k, persona=p) for k, p in people.items()], seed)


def load_visits(args, min_words=100, max_words=180):
    """Yield the visits of `--corpus`, or MTS-Dialog dialogues with casts sampled as in a corpus."""
    if args.corpus:
        yield from map(load_visit, list_visit_directories(args.corpus)[: args.count])
        return
    rows = read_table(args.data / "mts-dialog" / "dialogues.csv", ["dialogue"])
    texts = [row["dialogue"] for row in rows]
    texts = [t for t in texts if min_words <= len(t.split()) <= max_words and "Guest" not in t]
    for number in create_rng(args.seed, "dialogues").permutation(len(texts))[: args.count].tolist():
        lines = parse_dialogue(texts[number], "MTS-Dialog")
        turns = [Turn(speaker=line.role, text=line.text, source="user") for line in lines]
        yield Visit(
            id=f"mts-{number}", seed=number, speakers=cast_pair(args.seed, number), turns=turns
        )


def measure_dry_wer(args, scratch):
    """Print the WER of the first synthesis of each turn, without retries."""
    recognizer, by_visit, by_base = Recogniser(args.model), [], {}
    for visit in load_visits(args):
        clips = finish(synthesize_visit(visit, scratch / visit.id))
        errors = finish(score_clips(clips, recognizer, ""))
        by_visit.append(sum(errors, WordErrors()))
        for turn, word_errors in zip(visit.turns, errors, strict=True):
            base = visit.get_speaker(turn.speaker).voice.base
            by_base[base] = by_base.get(base, WordErrors()) + word_errors
    for base, word_errors in sorted(by_base.items()):
        print(f"{base}: {word_errors.rate:.1%} of {word_errors.words} words")
    total = estimate_rate([(word_errors.errors, word_errors.words) for word_errors in by_visit])
    low, high = total.interval or (np.nan, np.nan)
    print(f"All: {total.value:.1%} ({low:.1%} to {high:.1%}) of {total.total:.0f} words")


def measure_phrase_accuracy(args, scratch):
    """A phrase is correct if every number is transcribed with its unit. Each has its own voice."""
    templates = yaml.safe_load(Path(__file__).with_name("clinical_phrases.yaml").read_bytes())
    normalize = EnglishTextNormalizer({})
    normalize.standardize_numbers.postprocess = str  # which would turn "6.1" into "6.one"
    units = "|".join(f"(?P<{name}>{forms})" for name, forms in templates["units"].items())
    pattern = re.compile(rf"(\d[\d.]*) ?(?:(?:{units})(?![a-z]))?")

    def extract_quantities(text):
        text = text.replace("/", " per ").replace("-", " ").replace("pounds", "lbs")  # not money
        return [(match[1], match.lastgroup) for match in pattern.finditer(normalize(text))]

    rng, recognizer, filled = create_rng(args.seed, "phrases"), Recogniser(args.model), []
    for forms in templates["phrases"] * 4:
        values = {
            name: choose_option(rng, options) for name, options in templates["values"].items()
        }
        filled.append((forms[0].format(**values), extract_quantities(forms[-1].format(**values))))
    correct_count = 0
    for first in range(0, len(filled), 10):
        batch = filled[first : first + 10]
        voices = [cast_pair(args.seed, first + n)[n % 2].voice for n in range(len(batch))]
        clips = [speak_text(text, voice) for (text, _), voice in zip(batch, voices, strict=True)]
        hypothesis = finish(transcribe_packed(*concatenate_clips(clips), recognizer, ""))
        expected = [(n, q) for n, (_, quantities) in enumerate(batch) for q in quantities]
        edits = LCSseq.editops([q for _, q in expected], extract_quantities(hypothesis))
        failed = {expected[edit.src_pos][0] for edit in edits if edit.tag == "delete"}
        correct_count += len(batch) - len(failed)
        if failed:
            references = [(batch[n][0], voices[n].id) for n in sorted(failed)]
            print(f"Said: {references}\nHeard: {hypothesis}")
    print(f"{correct_count} of {len(filled)} phrases heard right")


def measure_word_starts(args, scratch):
    """Word starts in visit.json against a forced alignment of the finished studio recording."""
    import torch
    from transformers import Wav2Vec2ForCTC

    directory = store.locate_model("wav2vec2-base")
    model = Wav2Vec2ForCTC.from_pretrained(directory).eval()
    letters = json.loads((directory / "vocab.json").read_bytes())
    lags = {}
    for visit in load_visits(args, 70, 110):
        clips = finish(synthesize_visit(visit, scratch / visit.id))
        visit = render_visit(visit, clips, load_room("studio"), scratch / visit.id)
        samples = read_audio(scratch / visit.id / visit.audio.file)
        for turn in (turn for turn in visit.turns if turn.words):
            first = max(round((turn.start - 0.2) * SAMPLE_RATE), 0)
            cut = samples[first : round((turn.end + 0.2) * SAMPLE_RATE)]
            with torch.no_grad():
                scores = model(torch.tensor((cut - cut.mean()) / cut.std())[None]).logits[0]
            spelled = [[letters.get(c, letters["|"]) for c in w.word.upper()] for w in turn.words]
            frames = align_words(scores.log_softmax(-1).numpy(), spelled, letters["|"])
            lags.setdefault(visit.get_speaker(turn.speaker).voice.base, []).extend(
                1000 * ((first + frame * FRAME) / SAMPLE_RATE - word.start)
                for word, frame in zip(turn.words, frames, strict=True)
            )
    lags["All"] = np.concatenate(list(lags.values()))
    constant = np.median(lags["All"])
    print(f"The aligner's constant lag: {constant:.0f} ms")
    for base, values in lags.items():
        median, p90 = np.percentile(np.abs(np.array(values) - constant), [50, 90])
        print(f"{base}: median {median:.0f} ms, 90% within {p90:.0f} ms, {len(values)} words")


def align_words(scores, words, separator):
    """The frame of each word's first letter on the likeliest CTC path. Letter 0 is the blank."""
    tokens = [token for word in words for token in (*word, separator)]
    states = np.zeros(2 * len(tokens) + 1, int)
    states[1::2] = tokens
    can_skip = np.r_[False, False, states[2:] != states[:-2]]
    best = np.r_[scores[0, states[:2]], np.full(len(states) - 2, -np.inf)]
    moves = []
    for frame in scores[1:]:
        skipping = np.where(can_skip, np.r_[-np.inf, -np.inf, best[:-2]], -np.inf)
        options = np.stack([best, np.r_[-np.inf, best[:-1]], skipping])
        moves.append(options.argmax(axis=0))
        best = options.max(axis=0) + frame[states]
    path = [len(states) - 2 + int(best[-1] > best[-2])]
    for move in reversed(moves):
        path.append(path[-1] - move[path[-1]])
    first_letters = np.cumsum([0] + [len(word) + 1 for word in words[:-1]])
    return np.searchsorted(path[::-1], 2 * first_letters + 1)


def measure_room_wer(args, scratch):
    """Print the WER of the same clips in every preset."""
    recognizer = Recogniser(args.model)
    voiced = [
        (visit, finish(synthesize_visit(visit, scratch / visit.id))) for visit in load_visits(args)
    ]
    errors = [e for _, clips in voiced for e in finish(score_clips(clips, recognizer, ""))]
    print(f"dry: {sum(errors, WordErrors()).rate:.1%}", flush=True)
    for name in list_rooms():
        word_errors, seconds = WordErrors(), 0
        for visit, clips in voiced:
            visit = render_visit(visit, clips, load_room(name), scratch / visit.id)
            samples = read_audio(scratch / visit.id / visit.audio.file)
            word_errors += finish(score_recording(visit, samples, recognizer))
            seconds += visit.audio.duration
        print(
            f"{name}: {word_errors.rate:.1%} of {word_errors.words} words, {seconds:.0f} s",
            flush=True,
        )


def main():
    measures = {
        "dry": measure_dry_wer,
        "phrases": measure_phrase_accuracy,
        "starts": measure_word_starts,
        "ladder": measure_room_wer,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--corpus", type=Path, help="take the visits from here")
    parser.add_argument("--count", type=int, default=12, help="visits")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--model", default="whisper-small")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        measures[args.measure](args, Path(scratch))


if __name__ == "__main__":
    main()
