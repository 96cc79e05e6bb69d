"""One reader for the documents that users bring: plain text, Word, RTF and PDF."""

import codecs
import re
from pathlib import Path

from locum.errors import InputError
from locum.storage.encoding import decode_text
from locum.storage.files import MAX_TEXT_BYTES, read_bytes, validate_size
from locum.storage.typography import normalize_typography

DOCUMENT_SUFFIXES = (".txt", ".text", ".md", ".markdown", ".docx", ".rtf", ".pdf")
"""The suffixes by which to find documents. `read_document` itself goes by a file's content."""

_OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"
_MARKUP_START = re.compile(r"\s*(<!doctype html|<html|<\?xml|MIME-Version:)", re.I)


def read_document(path: Path, max_bytes: int = MAX_TEXT_BYTES) -> str:
    """Return the text of the plain text, Word (.docx), RTF or PDF file at `path`.

    A paragraph is a line, a bullet is "- ", and table cells are tab-separated. Tracked changes are
    accepted. Page headers and footers, comments, and hidden or struck-out text are left out.
    Raises `InputError` if the file is unreadable, encrypted or a scan, or if its text, counted in
    characters, exceeds `max_bytes`.
    """
    data = read_bytes(path)
    formatted = _extract_formatted_text(data, path, max_bytes)
    text = decode_text(data, path) if formatted is None else formatted
    validate_size(len(text), max_bytes, path)
    if _MARKUP_START.match(text):  # record systems export HTML under the suffix .doc
        raise InputError(f"{path} is HTML or XML: open it and save it as .docx or plain text.")
    return text if formatted is None else normalize_typography(text)


def _extract_formatted_text(data: bytes, path: Path, max_characters: int) -> str | None:
    """Return the text of `data`, or None if it is in no document format."""
    # The readers are imported on use, as their libraries would slow every command's start.
    content = data.removeprefix(codecs.BOM_UTF8).lstrip()
    if content.startswith(b"PK\x03\x04"):
        from locum.storage.docx_reader import extract_docx_text

        return extract_docx_text(content, path, max_characters)
    if content.startswith(b"%PDF-"):
        from locum.storage.pdf_reader import extract_pdf_text

        return extract_pdf_text(content, path, max_characters)
    if content.startswith(b"{\\rtf"):
        from locum.storage.rtf_reader import extract_rtf_text

        return extract_rtf_text(content, path, max_characters)
    if content.startswith(_OLE_SIGNATURE):
        raise InputError(
            f"{path} is in Word's old .doc format or has a password: open it, and save it as .docx "
            "without a password."
        )
    return None
