"""The body text of a Word document, as it reads with all tracked changes accepted."""

import io
import zipfile
import zlib
from collections.abc import Iterable
from typing import Any

import docx
from docx.oxml import parse_xml
from docx.oxml.ns import qn

from locum.errors import InputError
from locum.storage.files import validate_size
from locum.storage.typography import convert_superscript, convert_symbol_font

_Element = Any

MAX_XML_BYTES = 50_000_000
_VALUE = qn("w:val")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_SKIPPED = {"del", "moveFrom", "pPr", "rPr", "sdtPr", "rt"}
"""Tracked deletions, properties, and the reading printed above a Japanese word."""


def extract_docx_text(data: bytes, source: object, max_characters: int) -> str:
    """Return the text of the .docx file `data`.

    Raises `InputError`, naming `source`, if it is unreadable or far longer than `max_characters`.
    """
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            size = sum(
                entry.file_size for entry in archive.infolist() if "media/" not in entry.filename
            )
        if size > MAX_XML_BYTES:
            raise InputError(
                f"{source} unpacks to more than the limit of {MAX_XML_BYTES / 1e6:g} MB."
            )
        document = docx.Document(io.BytesIO(data))
        # Text boxes are stored twice, and deleted text is stored too.
        validate_size(len(document.element.xpath("string()")) // 4, max_characters, source)
        text = _BodyRenderer(document, source).render_element(document.element.body)
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        RuntimeError,
        KeyError,
        ValueError,
        SyntaxError,
    ):
        raise InputError(
            f"{source} is damaged, or is not a Word document: open it and save it as .docx."
        ) from None
    if not text.strip() and document.element.xpath("//w:drawing | //w:pict | //w:object"):
        raise InputError(f"{source} has only images: run text recognition (OCR) on them.")
    return text


def _get_tag(element: _Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _find_child(element: _Element, *tags: str) -> _Element | None:
    return element.find("/".join(map(qn, tags)))


def _get_property(element: _Element, *tags: str) -> str | None:
    """Return the value at the path `tags`: None if absent, and "1" if present without a value."""
    child = _find_child(element, *tags)
    return None if child is None else str(child.get(_VALUE, "1"))


def _is_enabled(element: _Element, *tags: str) -> bool:
    return _get_property(element, *tags) not in (None, "0", "false", "off")


class _BodyRenderer:
    """Walks the XML, as python-docx's `text` omits insertions, content controls and text boxes."""

    def __init__(self, document: Any, source: object) -> None:
        self._source = source
        self._list_styles = {
            style.get(qn("w:styleId"))
            for style in document.styles.element.iter(qn("w:style"))
            if _is_enabled(style, "w:pPr", "w:numPr", "w:numId")
        }
        self._notes = {
            (_get_tag(note), note.get(qn("w:id"))): note
            for relationship in document.part.rels.values()
            if relationship.reltype.endswith(("/footnotes", "/endnotes"))
            for note in parse_xml(relationship.target_part.blob)
        }
        self._text_boxes: list[str] = []

    def render_element(self, element: _Element) -> str:
        match tag := _get_tag(element):
            case "t":
                return str(element.text or "")
            case "r":
                return self._render_run(element)
            case "p":
                return self._render_paragraph(element)
            case "tr":
                is_deleted = _find_child(element, "w:trPr", "w:del") is not None
                return "" if is_deleted else self._render_all(element).removesuffix("\t") + "\n"
            case "tc":
                return self._render_all(element).strip() + "\t"
            case "sym":
                character = chr(int(element.get(qn("w:char"), "20"), 16))
                return convert_symbol_font(character, element.get(qn("w:font"), ""))
            case "checkBox":
                state = "w:default" if _find_child(element, "w:checked") is None else "w:checked"
                return "☒" if _is_enabled(element, state) else "☐"
            case "txbxContent":
                self._text_boxes.append(self._render_all(element))
                return ""
            case "AlternateContent":  # each child is the same content for another version of Word
                return self._render_all(element[:1])
            case "sdt" if _is_enabled(element, "w:sdtPr", "w:showingPlcHdr"):
                return "\n" * (_find_child(element, "w:sdtContent", "w:p") is not None)
            case "footnoteReference" | "endnoteReference":
                note = self._notes.pop((tag.removesuffix("Reference"), element.get(qn("w:id"))), ())
                text = " ".join(self._render_all(note).split())
                return f" ({text})" if text else ""
            case "altChunk":
                raise InputError(
                    f"{self._source} has embedded text that only Word can convert: open it in Word "
                    "and save it again."
                )
        return "" if tag in _SKIPPED else _CHARACTERS.get(tag) or self._render_all(element)

    def _render_all(self, elements: Iterable[_Element]) -> str:
        return "".join(map(self.render_element, elements))

    def _render_run(self, run: _Element) -> str:
        if any(_is_enabled(run, "w:rPr", tag) for tag in ("w:vanish", "w:strike", "w:dstrike")):
            return ""
        text = self._render_all(run)
        if (fonts := _find_child(run, "w:rPr", "w:rFonts")) is not None:
            text = convert_symbol_font(text, fonts.get(qn("w:ascii"), ""))
        is_raised = _get_property(run, "w:rPr", "w:vertAlign") == "superscript"
        return convert_superscript(text) if is_raised else text

    def _render_paragraph(self, paragraph: _Element) -> str:
        outer_boxes, self._text_boxes = self._text_boxes, []
        text = self._render_all(paragraph)
        boxes, self._text_boxes = "".join(self._text_boxes), outer_boxes
        list_id = _get_property(paragraph, "w:pPr", "w:numPr", "w:numId")
        has_list_style = _get_property(paragraph, "w:pPr", "w:pStyle") in self._list_styles
        if text.strip() and list_id != "0" and (list_id or has_list_style):
            text = f"- {text}"
        is_merged_with_next = _find_child(paragraph, "w:pPr", "w:rPr", "w:del") is not None
        return text + ("" if is_merged_with_next and not boxes else "\n") + boxes
