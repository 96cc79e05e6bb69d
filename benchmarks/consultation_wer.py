"""WER of `locum voice` on real consultations. Each whole file is transcribed by faster-whisper's
long-form decoding, and scored against the turns in order."""

import argparse
from pathlib import Path

from faster_whisper import WhisperModel

from locum.scene.render import render_visit
from locum.scene.rooms import DEFAULT_ROOM, load_room
from locum.speech.scoring import word_errors
from locum.storage.audio_io import read_audio
from locum_models import store
from locum_models.hardware.devices import count_cpu_threads
from primock_clips import list_held_out_consultations, synthesize_consultation


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--work", type=Path, default=Path("out/voiced"))
    parser.add_argument("--numbers", type=int, nargs="+", default=[1, 2])
    args = parser.parse_args()
    directory = store.locate_model("whisper-small")
    model = WhisperModel(
        str(directory), "cpu", compute_type="int8", cpu_threads=count_cpu_threads()
    )
    for paths in (list_held_out_consultations(args.data)[number] for number in args.numbers):
        visit = render_visit(
            *synthesize_consultation(paths, args.work), load_room(DEFAULT_ROOM), args.work
        )
        samples = read_audio(args.work / visit.audio.file)
        segments, _ = model.transcribe(samples, language="en", condition_on_previous_text=False)
        reference = ", ".join(" ".join(word.word for word in turn.words) for turn in visit.turns)
        errors = word_errors(reference, " ".join(segment.text for segment in segments), directory)
        print(f"{paths[0].stem}: {errors.rate:.1%} of {errors.words} words", flush=True)


if __name__ == "__main__":
    main()
