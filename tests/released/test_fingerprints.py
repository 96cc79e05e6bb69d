"""The expected hashes are those that Locum 0.3.0 computed from the `repr` of its classes."""

import hashlib
from pathlib import Path

from locum.corpus.folder import load_visit
from locum.speech.voicing import build_clip_requests
from locum.storage.fingerprints import encode_manifest_row

VISIT = Path(__file__).parents[1] / "fixtures" / "format-1" / "visit-000000"


def test_clip_names_and_seeds_are_unchanged():
    visit = load_visit(VISIT)
    texts = ["Okay.", "Okay.", "(coughs) It's 2.5 mg, at the café?", "(sighs)"]
    visit = visit.replace(case=None, turns=[visit.turns[0].replace(text=text) for text in texts])
    assert [(part.path.name, part.seed) for part in build_clip_requests(visit, Path())] == [
        ("579d96d10f191a98a39c.flac", 2087515150),
        ("e40d533534fd0aca0614.flac", 2164915020),
        ("256197072ffca8ed246a.flac", 810470815),
        ("fd738a6955cfe127e165.flac", 4186617518),
    ]


def test_manifest_fingerprint_is_unchanged():
    rows = [
        encode_manifest_row(
            "row 2", Path("é.wav"), "It's 寒い.", "P1", 80, "female", "train", 1.5, 2.0
        ),
        encode_manifest_row("row 3", Path("b.wav"), "", "", None, None, None, 0, None),
    ]
    options = {"hold_out": "speakers", "test_share": 0.25, "dev_share": 0.15, "seed": 0}
    digest = hashlib.sha256(ascii((rows, [None, None], options, None)).encode()).hexdigest()
    assert digest == "d27350d4fd2a8c8f370ca1627c34c1ccec41e162876862aa9dd4dd45ed6f0eca"
