"""The printed lines of a PDF's pages."""

import ctypes
import math
import threading
from collections.abc import Iterator
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw as pdfium

from locum.errors import InputError
from locum.storage.files import validate_size
from locum.storage.pdf_layout import PrintedLine, join_pages
from locum.storage.typography import convert_superscript, convert_symbol_font

_Page = Any
_TextPage = Any
_Box = tuple[float, float, float, float]

_PDFIUM_LOCK = threading.Lock()
"""PDFium is not thread-safe, even for separate documents."""
_MAX_TRAILING_BYTES = 65_536
_FIRST_CJK = "\u3000"
_MIN_SCAN_AREA_RATIO = 0.25
_MAX_SLANT = 0.3
"""In quarter turns. Italics slant less, and a diagonal watermark slants more."""
_MIN_SPACE_GAP, _MIN_TAB_GAP = 0.13, 1.2
"""In line heights. A space is about 0.25."""
_MIN_SUPERSCRIPT_RISE = 0.15
"""In line heights."""


class _Glyph(NamedTuple):
    text: str
    follows_space: bool
    quarter_turns: int
    """Clockwise. The positions are in the frame in which the glyph is upright."""
    left: float
    right: float
    baseline: float
    height: float


def extract_pdf_text(data: bytes, source: object, max_characters: int) -> str:
    """Return the body text of the PDF file `data`, with each paragraph on one line.

    Raises `InputError`, naming `source`, if the file is damaged or encrypted, if a page's text
    cannot be extracted, or as soon as the text exceeds `max_characters`.
    """
    if b"%%EOF" not in data[-_MAX_TRAILING_BYTES:]:  # PDFium would return the part that it finds
        raise InputError(f"{source} is damaged: it is truncated. Save or download it again.")
    pages, character_count = [], 0
    try:
        with _PDFIUM_LOCK, pypdfium2.PdfDocument(data) as document:
            for number, page in enumerate(document, 1):
                pages.append(_read_page(page, f"{source}, page {number}"))
                page.close()
                character_count += sum(len(line.text) for line in pages[-1] if not line.is_marginal)
                validate_size(character_count, max_characters, source)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise InputError(f"{source} is encrypted: save a copy without a password.") from None
        raise InputError(f"{source} is damaged: save or download it again.") from None
    if not any(pages):
        raise InputError(
            f"{source} has no text: if it is a scan, run text recognition (OCR) on it."
        )
    return join_pages(pages)


def _read_page(page: _Page, location: str) -> list[PrintedLine]:
    if _has_typed_annotation(page):
        raise InputError(
            f"{location} has form fields or text typed over the page, which have no reading order: "
            "copy the text into a Word or text file."
        )
    glyph_lines = _split_lines(_iter_glyphs(page.get_textpage(), location))
    lines = [_build_line(glyphs, page.get_bbox()) for glyphs in glyph_lines]
    if all(line.is_marginal for line in lines) and _has_large_image(page):  # a fax has a header
        raise InputError(
            f"{location} is an image without text: run text recognition (OCR) on the scan, or "
            "remove the page."
        )
    return lines


def _has_typed_annotation(page: _Page) -> bool:
    for index in range(pdfium.FPDFPage_GetAnnotCount(page)):
        annotation = pdfium.FPDFPage_GetAnnot(page, index)
        subtype = pdfium.FPDFAnnot_GetSubtype(annotation)
        field_type = (ctypes.c_ushort * 4)()
        pdfium.FPDFAnnot_GetStringValue(annotation, b"FT", field_type, ctypes.sizeof(field_type))
        pdfium.FPDFPage_CloseAnnot(annotation)
        is_signature = bytes(field_type).decode("utf-16-le").startswith("Sig")
        if subtype in (pdfium.FPDF_ANNOT_FREETEXT, pdfium.FPDF_ANNOT_WIDGET) and not is_signature:
            return True
    return False


def _has_large_image(page: _Page) -> bool:
    bounds = (image.get_bounds() for image in page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE]))
    area = sum((right - left) * (top - bottom) for left, bottom, right, top in bounds)
    return bool(area > _MIN_SCAN_AREA_RATIO * page.get_width() * page.get_height())


def _iter_glyphs(text_page: _TextPage, location: str) -> Iterator[_Glyph]:
    follows_space = False
    x, y = ctypes.c_double(), ctypes.c_double()
    for index in range(text_page.count_chars()):
        text = chr(pdfium.FPDFText_GetUnicode(text_page, index))
        if pdfium.FPDFText_HasUnicodeMapError(text_page, index) == 1:
            raise InputError(
                f"{location} has a font that does not identify its characters: use the original "
                "document, or run text recognition (OCR) on this one."
            )
        if text.isspace():
            follows_space |= text not in "\r\n"  # PDFium also breaks lines at superscripts
            continue
        turns = pdfium.FPDFText_GetCharAngle(text_page, index) / (math.pi / 2)
        if abs(turns - round(turns)) > _MAX_SLANT:
            continue
        if pdfium.FPDFText_IsHyphen(text_page, index):
            text = "-"
        elif "\uf000" <= text <= "\uf0ff":
            font_name = text_page.get_textobj(index).get_font().get_base_name()
            text = convert_symbol_font(text, "Wingdings" if "Wingdings" in font_name else "Symbol")
        left, bottom, right, top = _rotate_box(
            text_page.get_charbox(index, loose=True), round(turns)
        )
        pdfium.FPDFText_GetCharOrigin(text_page, index, x, y)
        baseline = _rotate_box((x.value, y.value, x.value, y.value), round(turns))[1]
        yield _Glyph(text, follows_space, round(turns), left, right, baseline, top - bottom)
        follows_space = False


def _rotate_box(box: _Box, quarter_turns: int) -> _Box:
    """Rotate `box` (left, bottom, right, top) anticlockwise about the origin."""
    left, bottom, right, top = box
    for _ in range(quarter_turns):
        left, bottom, right, top = -top, left, -bottom, right
    return left, bottom, right, top


def _split_lines(glyphs: Iterator[_Glyph]) -> list[list[_Glyph]]:
    lines: list[list[_Glyph]] = []
    for glyph in glyphs:
        last = lines[-1][-1] if lines else None
        if last and abs(glyph.baseline - last.baseline) < 0.6 * max(glyph.height, last.height):
            lines[-1].append(glyph)
        else:
            lines.append([glyph])
    return lines


def _choose_separator(previous: _Glyph, glyph: _Glyph, line_height: float) -> str:
    gap = (glyph.left - previous.right) / line_height
    if gap > _MIN_TAB_GAP:
        return "\t"
    # Justified Japanese has gaps between all its characters.
    return " " * (glyph.follows_space or (gap > _MIN_SPACE_GAP and glyph.text < _FIRST_CJK))


def _build_line(glyphs: list[_Glyph], page_box: _Box) -> PrintedLine:
    tallest = max(glyphs, key=lambda glyph: glyph.height)
    text, first_word_right = "", glyphs[0].right
    is_first_word = True
    for previous, glyph in zip([glyphs[0], *glyphs], glyphs, strict=False):
        separator = "" if glyph is previous else _choose_separator(previous, glyph, tallest.height)
        if is_first_word := is_first_word and not separator and glyph.text < _FIRST_CJK:
            first_word_right = glyph.right
        is_raised = glyph.baseline - tallest.baseline > _MIN_SUPERSCRIPT_RISE * tallest.height
        text += separator + (convert_superscript(glyph.text) if is_raised else glyph.text)
    left, bottom, right, top = _rotate_box(page_box, tallest.quarter_turns)
    return PrintedLine(
        text=text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace"),
        left=(glyphs[0].left - left) / (right - left),
        right=(glyphs[-1].right - left) / (right - left),
        first_word_width=(first_word_right - glyphs[0].left) / (right - left),
        baseline=(top - tallest.baseline) / (top - bottom),
        height=tallest.height / (top - bottom),
    )
