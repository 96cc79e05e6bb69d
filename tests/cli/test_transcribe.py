import numpy as np
import pytest

from locum.cli import main
from locum.records.voice import Voice
from locum.speech.voicing import speak_text
from locum.storage.audio_io import write_audio
from locum.storage.tables import read_table


@pytest.fixture(scope="module")
def speech():
    return speak_text("It is worse at night.", Voice(id="a", base="piper-ljspeech"), 1).samples


def test_transcribe_times_long_recording_and_skips_bad_file(tmp_path, capsys, speech):
    write_audio(tmp_path / "膝 #1.wav", np.pad(speech, (33 * 16000, 16000)))
    write_audio(tmp_path / "silent.wav", np.zeros(16000, np.float32))
    (tmp_path / "broken.wav").write_text("no")
    files = [str(tmp_path / name) for name in ("膝 #1.wav", "broken.wav", "silent.wav")]

    assert main(["transcribe", *files, "--out", str(tmp_path / "out" / "segments.csv")]) == 2

    segment, silent = read_table(tmp_path / "out" / "segments.csv", ["path", "start", "text"])
    assert "worse at night" in segment["text"]
    assert segment.parse_decimal("start") == pytest.approx(33, abs=1)
    assert (silent["path"], silent["text"]) == (files[2], "")
    assert "file 2: it cannot be read as audio" in capsys.readouterr().err


def test_transcribe_prints_only_text_for_one_file(tmp_path, capsys, speech):
    write_audio(tmp_path / "a.flac", speech)
    assert main(["transcribe", str(tmp_path / "a.flac")]) == 0
    assert (
        capsys.readouterr().out.lower().strip(".\n").replace("'s", " is") == "it is worse at night"
    )
