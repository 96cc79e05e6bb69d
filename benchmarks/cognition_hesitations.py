"""How many hesitations the ASR model keeps, with and without the cognition job's prompt.

No open recording of hesitant speech has a verbatim transcript, so patients' turns from PriMock57,
with their own fillers, are synthesized in aged voices. Real read speech from Common Voice,
which has no fillers, shows whether the prompt hallucinates any.
"""

import argparse
from pathlib import Path

from locum.cognition.lexicon import load_lexicon
from locum.records.seeds import create_rng
from locum.speech.casting import aged_voice
from locum.speech.scoring import count_errors
from locum.speech.voicing import speak_text
from locum.storage.audio_io import read_audio
from locum.storage.tables import read_table
from locum.visits.dialogue_import import import_dialogue
from locum_models.whisper import Recogniser

LEXICON = load_lexicon("en")


def synthesize_hesitant_clips(data, count):
    turns = []
    for path in sorted((data / "primock57").rglob("*patient.TextGrid"))[:count]:
        visit = import_dialogue([path.with_name(path.name.replace("patient", "doctor")), path], 0)
        texts = (turn.text for turn in visit.turns if turn.speaker == "patient")
        turns += [
            text for text in texts if 30 <= len(text.split()) <= 55 and LEXICON.count_fillers(text)
        ]
    for n in create_rng(0, "turns").permutation(len(turns))[:count].tolist():
        voice = aged_voice(80, ("female", "male")[n % 2], n)
        yield turns[n], speak_text(turns[n], voice).samples


def load_read_clips(data, count):
    rows = read_table(data / "common-voice-en/manifest.csv", ("path", "text"))[:count]
    return [(row["text"], read_audio(data / "common-voice-en" / row["path"])) for row in rows]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--model", default="whisper-small")
    parser.add_argument("--clips", type=int, default=12)
    args = parser.parse_args()
    recognizer = Recogniser(args.model)
    sets = {
        "hesitant": list(synthesize_hesitant_clips(args.data, args.clips)),
        "read": load_read_clips(args.data, args.clips),
    }
    for name, clips in sets.items():
        for prompt in (None, LEXICON.hesitant_prompt):
            pairs = [
                (text, recognizer.join_segments(recognizer.transcribe_segments(audio, prompt)))
                for text, audio in clips
            ]
            counts = [
                (LEXICON.count_fillers(reference), LEXICON.count_fillers(hypothesis))
                for reference, hypothesis in pairs
            ]
            errors = [
                count_errors(LEXICON.remove_disfluencies(a), LEXICON.remove_disfluencies(b), "en")
                for a, b in pairs
            ]
            print(
                f"{name}, {'prompted' if prompt else 'plain'}: {sum(map(min, counts))} of",
                f"{sum(reference for reference, _ in counts)} fillers kept,",
                f"{sum(max(hypothesis - reference, 0) for reference, hypothesis in counts)} added,",
                f"{sum(e.errors for e in errors)} errors in",
                f"{sum(e.words for e in errors)} other words",
                flush=True,
            )


if __name__ == "__main__":
    main()
