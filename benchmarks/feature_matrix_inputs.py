"""The inputs of feature_matrix.py, written into the working directory.

Large inputs repeat the data sets where those are too small.
"""

import os
import shutil
import sys
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from cognition_dataset import read_participants
from locum.corpus.dialogues import read_dialogue
from locum.corpus.folder import list_visit_directories, load_visit, save_visit
from locum.records.voice import SAMPLE_RATE
from locum.storage.audio_io import read_audio, write_audio
from locum.storage.table_writer import write_table
from locum.storage.tables import read_table
from primock_clips import list_held_out_consultations

MANIFEST = "path", "text", "speaker"


def take_cycled(items, count):
    return list(islice(cycle(items), count))


def sort_by_duration(corpus):
    return sorted(
        list_visit_directories(corpus), key=lambda directory: load_visit(directory).audio.duration
    )


def write_dialogue(turns, data, corpus):
    lines = [line for files in list_held_out_consultations(data) for line in read_dialogue(files)]
    texts = (f"{line.speaker}: {line.text}\n" for line in take_cycled(lines, turns))
    Path("talk.txt").write_text("".join(texts), encoding="utf-8")


def write_pairs(count, data, corpus):
    columns = "dialogue", "note"
    rows = take_cycled(read_table(data / "aci-bench/valid.csv", columns), count)
    write_table(Path("pairs.csv"), columns, [[row[name] for name in columns] for row in rows])


def write_visits(count, data, corpus):
    """Also write the planted facts of each visit as a scribe's note."""
    Path("notes").mkdir()
    for number, source in enumerate(take_cycled(sort_by_duration(corpus), count)):
        directory = Path("corpus", name := f"visit-{number:06d}")
        shutil.copytree(source, directory, copy_function=os.link)
        save_visit(visit := load_visit(directory).replace(id=name), directory)
        note = "".join(f"{fact.text}.\n" for fact in visit.case.facts)
        Path("notes", f"{name}.txt").write_text(note, encoding="utf-8")


def write_recording(seconds, data, corpus):
    recordings = [read_audio(f / load_visit(f).audio.file) for f in sort_by_duration(corpus)[:10]]
    write_audio(Path("talk.flac"), np.resize(np.concatenate(recordings), seconds * SAMPLE_RATE))


def write_speaker(seconds, data, corpus):
    directory = data / "accented-read-speech"
    rows = read_table(directory / "manifest.csv", MANIFEST)
    clips = [read_audio(directory / r["path"]) for r in rows if r["speaker"] == rows[0]["speaker"]]
    write_audio(Path("talk.flac"), np.resize(np.concatenate(clips), seconds * SAMPLE_RATE))


def write_speech(clips, data, corpus):
    """Each repeat of the set has new speaker IDs and a lower gain, so no clip is a duplicate."""
    directory, table = data / "accented-read-speech", []
    rows = read_table(directory / "manifest.csv", MANIFEST)
    for number, row in enumerate(take_cycled(rows[:: max(1, len(rows) // clips)], clips)):
        repeat, path = number // len(rows), Path(f"{number}.flac")
        write_audio(path, read_audio(directory / row["path"]) * 0.95**repeat, synthetic=False)
        table.append((path, row["text"], f"{row['speaker']}-{repeat}"))
    write_table(Path("speech.csv"), MANIFEST, table)


def write_scores(patients, data, corpus):
    participants = enumerate(take_cycled(read_participants(data), patients))
    table = [(f"P{number}", *participant[1:]) for number, participant in participants]
    write_table(Path("scores.csv"), ("id", "score", "spoken", "written"), table)


def write_cohort(patients, data, corpus):
    from feature_matrix_jobs import build_cognition_import_job

    write_scores(patients, data, corpus)
    list(build_cognition_import_job(patients))


if __name__ == "__main__":
    name, count, *directories = sys.argv[1:]
    globals()[f"write_{name}"](int(count), *map(Path, directories))
