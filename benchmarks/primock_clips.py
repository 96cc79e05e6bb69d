"""PriMock57's consultations as dry clips, cached so that each is synthesized once."""

from locum.corpus.folder import has_visit, load_visit, save_visit
from locum.running.events import finish
from locum.speech.casting import cast_speakers
from locum.speech.voicing import synthesize_visit
from locum.visits.dialogue_import import import_dialogue


def list_held_out_consultations(data):
    """Return the TextGrid pairs of day 3. The built-in timing was fitted to days 1 and 2."""
    doctors = sorted((data / "primock57" / "transcripts").glob("day3_*_doctor.TextGrid"))
    return [[path, path.with_name(path.name.replace("doctor", "patient"))] for path in doctors]


def synthesize_consultation(paths, cache_directory):
    directory = cache_directory / paths[0].stem.removesuffix("_doctor")
    if not has_visit(directory):
        visit = import_dialogue(paths, 0)
        save_visit(visit.replace(speakers=cast_speakers(visit.speakers, visit.seed)), directory)
    return load_visit_with_clips(directory)


def load_visit_with_clips(directory):
    visit = load_visit(directory)
    return visit, finish(synthesize_visit(visit, directory))
