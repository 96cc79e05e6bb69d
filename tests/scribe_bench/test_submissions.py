import docx
import pytest

from locum.errors import InputError
from locum.scribe_bench.submissions import read_submission

VISITS = ["visit-1", "visit-2", "visit-3"]


def write_docx(path, text):
    document = docx.Document()
    document.add_paragraph(text)
    document.save(path)


def test_read_submission_reads_word_rtf_and_windows_1252(tmp_path):
    write_docx(tmp_path / "visit-1.docx", "50 µg daily.")
    (tmp_path / "visit-2.rtf").write_bytes(rb"{\rtf1\ansi 50 \'b5g daily.\par}")
    (tmp_path / "visit-3.txt").write_bytes(b"50 \xb5g daily.")
    (tmp_path / "visit-3.wav").touch()
    texts = read_submission("a", "notes", tmp_path, VISITS).texts
    assert texts == dict.fromkeys(VISITS, "50 µg daily.")


def test_read_submission_ignores_word_copy_but_rejects_second_document(tmp_path):
    (tmp_path / "visit-1.txt").write_text("No fever.")
    write_docx(tmp_path / "visit-1.docx", "No fever. Signed.")
    assert read_submission("a", "notes", tmp_path, VISITS).texts == {"visit-1": "No fever."}
    write_docx(tmp_path / "visit-1 letter.docx", "Dear colleague")
    with pytest.raises(InputError, match="are both for visit-1"):
        read_submission("a", "notes", tmp_path, VISITS)


def test_read_submission_rejects_visit_with_only_unreadable_file(tmp_path):
    (tmp_path / "visit-1.txt").write_text("No fever.")
    (tmp_path / "visit-2.htm").write_text("<p>No fever.</p>")
    with pytest.raises(InputError, match=r"visit-2\.htm cannot be read"):
        read_submission("a", "notes", tmp_path, VISITS)
