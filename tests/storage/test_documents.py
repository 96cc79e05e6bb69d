import zipfile

import docx
import pytest
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from locum.errors import InputError
from locum.storage.documents import read_document

NAMESPACES = (
    f'{nsdecls("w", "m")} xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)
RTF_HEADER = (
    r"{\rtf1\ansi\ansicpg1252\deff0{\fonttbl{\f0\fnil\fcharset0 Calibri;}"
    r"{\f1\froman\fcharset2{\*\panose 0505}Symbol;}{\f2\fcharset128 MS Mincho;}}"
    r"{\*\generator Riched20}\uc1\pard\f0 "
)
FULL_LINE = "The patient takes his tablets every day, reports readings of about 150/90 and denies"


def read_bytes_as_document(tmp_path, data, name="a.txt", **options):
    (tmp_path / name).write_bytes(data)
    return read_document(tmp_path / name, **options)


def build_run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def build_docx(body):
    document = docx.Document()
    document.element.body[:] = list(parse_xml(f"<w:body {NAMESPACES}>{body}</w:body>"))
    return document


def read_docx(tmp_path, document):
    document.save(tmp_path / "a.docx")
    return read_document(tmp_path / "a.docx")


def build_text(x, y, text, font="/F1 11"):
    return f"BT {font} Tf {x} {y} Td ({text}) Tj ET "


def build_pdf(*pages, page_entries="", trailer_entries=""):
    """Each of `pages` is a content stream. PDFium rebuilds the missing cross-reference table."""
    fonts = "/F1 <</Subtype/Type1/BaseFont/Helvetica>> /F2 <</Subtype/Type1/BaseFont/Symbol>>"
    children = " ".join(f"{3 + 2 * index} 0 R" for index in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Kids[{children}]/Count {len(pages)}>>"]
    for page in pages:
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<<{fonts}>>>>"
            f"/Contents {len(objects) + 2} 0 R {page_entries}>>",
            f"<</Length {len(page)}>>\nstream\n{page}\nendstream",
        ]
    body = "".join(f"{number} 0 obj\n{text}\nendobj\n" for number, text in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R {trailer_entries}>>\n%%EOF".encode()


def test_read_document_returns_word_lists_and_tables_in_order(tmp_path):
    document = docx.Document()
    document.sections[0].header.add_paragraph("Riverside Clinic")
    document.add_heading("Plan")
    document.add_paragraph("Rest", style="List Bullet")
    cells = document.add_table(2, 2)._cells
    for cell, text in zip(cells, ["BP", "120/80", "Pulse", "63"], strict=True):
        cell.text = text
    document.add_paragraph("Review\nin a week")
    expected = "Plan\n- Rest\nBP\t120/80\nPulse\t63\nReview\nin a week\n"
    assert read_docx(tmp_path, document) == expected


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (
            f"<w:del><w:r><w:delText>10</w:delText></w:r></w:del><w:ins>{build_run(20)}</w:ins>"
            f"<w:moveFrom>{build_run(' g')}</w:moveFrom><w:moveTo>{build_run(' mg')}</w:moveTo>",
            "20 mg",
        ),
        (
            build_run("no ", "<w:strike/>")
            + build_run("mild ", "<w:vanish/>")
            + build_run("fever", '<w:strike w:val="0"/>'),
            "fever",
        ),
        (build_run(10) + build_run(9, '<w:vertAlign w:val="superscript"/>'), "10⁹"),
        (build_run("m", '<w:rFonts w:ascii="Symbol"/>') + build_run("g"), "µg"),
        ('<w:r><w:sym w:font="Symbol" w:char="F0B3"/></w:r>' + build_run(5), "≥5"),
        (f"<w:sdt><w:sdtContent>{build_run('None')}</w:sdtContent></w:sdt>", "None"),
        (
            "<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr>"
            f"<w:sdtContent>{build_run('Click here')}</w:sdtContent></w:sdt>",
            "",
        ),
        ("<m:oMath><m:r><m:t>x=2</m:t></m:r></m:oMath>", "x=2"),
        (
            f"<w:r><w:ruby><w:rt>{build_run('まご')}</w:rt>"
            f"<w:rubyBase>{build_run('孫')}</w:rubyBase></w:ruby></w:r>",
            "孫",
        ),
        (
            build_run("No ")
            + "<w:r><mc:AlternateContent>"
            + f"<mc:Choice><w:txbxContent><w:p>{build_run('Box')}</w:p></w:txbxContent></mc:Choice>"
            + f"<mc:Fallback><w:txbxContent><w:p>{build_run('Box')}</w:p></w:txbxContent>"
            + "</mc:Fallback></mc:AlternateContent></w:r>"
            + build_run("fever"),
            "No fever\nBox",
        ),
    ],
    ids=range(10),
)
def test_read_document_returns_word_text_as_displayed(tmp_path, content, expected):
    assert read_docx(tmp_path, build_docx(f"<w:p>{content}</w:p>")) == f"{expected}\n"


def test_read_document_inlines_word_footnote(tmp_path):
    document = build_docx(f'<w:p>{build_run("Aspirin")}<w:footnoteReference w:id="2"/></w:p>')
    notes = f'<w:footnotes {NAMESPACES}><w:footnote w:id="2"><w:p>{build_run("stopped")}</w:p>'
    data = f"{notes}</w:footnote></w:footnotes>".encode()
    part = Part(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, data)
    document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    assert read_docx(tmp_path, document) == "Aspirin (stopped)\n"


@pytest.mark.parametrize(
    ("body", "message"),
    [("<w:p><w:r><w:drawing/></w:r></w:p>", "only images"), ("<w:altChunk/>", "embedded text")],
)
def test_read_document_rejects_word_file_with_unreadable_content(tmp_path, body, message):
    with pytest.raises(InputError, match=f"a.docx.*{message}"):
        read_docx(tmp_path, build_docx(body))


@pytest.mark.parametrize(("size", "message"), [(10, "not a Word document"), (51_000_000, "limit")])
def test_read_document_rejects_other_archive(tmp_path, size, message):
    with zipfile.ZipFile(tmp_path / "a.odt", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("content.xml", bytes(size))
    with pytest.raises(InputError, match=f"a.odt.*{message}"):
        read_document(tmp_path / "a.odt")


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("Doctor: Hello\\par\r\nPatient: Hi\\par", "Doctor: Hello\nPatient: Hi\n"),
        (r"caf\'e9 \u8805?5 it\rquote s {\f2\'91\'b7}", "café ≥5 it’s 孫"),
        ("café 50 µg", "café 50 µg"),
        (r"{\deleted 10}{\revised 20} mg\v  hidden\v0 \strike  daily\plain .", "20 mg."),
        (r"10{\super 9}/L, 5 m\super 2\nosupersub 3", "10⁹/L, 5 m²3"),
        (r"50 {\f1 m}g {\f1\'b3}5", "50 µg ≥5"),
        (r'50 {\field{\*\fldinst SYMBOL 109 \\f "Symbol" \\s 12}{\fldrslt\f1}}g', "50 µg"),
        (r"\trowd BP\cell 120/80\cell\row\pard a|b", "BP\t120/80\na|b"),
        (r"{\pntext\f1\'B7\tab}{\*\pn{\pntxtb\'B7}}Rest\par", "- Rest\n"),
        (r"{\header Clinic\par}Aspirin{\super\chftn{\*\footnote stopped}}.", "Aspirin (stopped)."),
        ("a{\\pict\\bin3 \0}\1}b", "ab"),
    ],
)
def test_read_document_returns_rtf_text_as_displayed(tmp_path, body, expected):
    data = f"{RTF_HEADER}{body}}}\r\n\0".encode("cp1252")
    assert read_bytes_as_document(tmp_path, data, "saved-as.doc") == expected


def test_read_document_joins_wrapped_pdf_lines_only(tmp_path):
    lines = [FULL_LINE, "Lyme disease.", FULL_LINE, "Patient: Yes", "aspirin 75 mg", "senna 15 mg"]
    page = "".join(build_text(72, 700 - 14 * index, line) for index, line in enumerate(lines))
    text = read_bytes_as_document(tmp_path, build_pdf(page))
    assert text.splitlines() == [f"{FULL_LINE} Lyme disease.", *lines[2:]]


def test_read_document_removes_pdf_headers_and_joins_pages(tmp_path):
    pages = [
        build_text(72, 805, f"Clinic, page {number} of 2") + body + build_text(290, 40, number)
        for number, body in [(1, build_text(72, 90, FULL_LINE)), (2, build_text(72, 760, "pain."))]
    ]
    assert read_bytes_as_document(tmp_path, build_pdf(*pages)) == f"{FULL_LINE} pain.\n"


def test_read_document_keeps_repeated_pdf_line_in_narrow_margin(tmp_path):
    page = "".join(build_text(30, y, "Patient: Yes.") for y in range(810, 740, -14))
    assert read_bytes_as_document(tmp_path, build_pdf(page, page)) == "Patient: Yes.\n" * 10


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        (build_text(72, 700, "BP") + build_text(200, 700, "120/80"), "BP\t120/80"),
        (
            build_text(72, 690, "Patient")
            + build_text(200, 700, "No")
            + build_text(200, 680, "pain"),
            "Patient\tNo pain",
        ),
        ("BT /F1 11 Tf 72 700 Td (10) Tj /F1 7 Tf 4 Ts (9) Tj ET", "10⁹"),
        ("BT /F2 11 Tf 72 700 Td (\\263) Tj /F1 11 Tf (5) Tj ET", "≥5"),
        ("0 1 -1 0 595 0 cm " + build_text(72, 400, "No fever"), "No fever"),
        (build_text(72, 700, "Hi") + ".7 .7 -.7 .7 0 0 cm " + build_text(400, 0, "DRAFT"), "Hi"),
        (build_text(72, 900, "Hi") + build_text(72, 700, "Hi"), "Hi"),
    ],
    ids=["table", "tall cell", "superscript", "symbol", "landscape", "watermark", "overflow"],
)
def test_read_document_returns_pdf_text_as_displayed(tmp_path, page, expected):
    assert read_bytes_as_document(tmp_path, build_pdf(page)) == f"{expected}\n"


SCAN = "q 595 0 0 842 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID a EI Q "
GREETING = build_text(72, 700, "Hello")
ENCRYPTION = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'0' * 64}>/U<{'0' * 64}>>>/ID[<00><00>]"
FIELD = "/Annots[<</Subtype/Widget/FT/Tx/V(aspirin)/Rect[0 0 9 9]>>]"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (build_pdf(GREETING, SCAN + build_text(72, 820, "Fax")), "page 2 is an image without text"),
        (build_pdf(""), "has no text"),
        (build_pdf(GREETING, trailer_entries=ENCRYPTION), "is encrypted"),
        (build_pdf(GREETING, page_entries=FIELD), "form fields"),
        (b"%PDF-1.4\n%%EOF", "is damaged"),
        (build_pdf(GREETING)[:-5], "is truncated"),
        (f"{RTF_HEADER}Doctor: Hel".encode(), "is damaged"),
        (b"PK\x03\x04 truncated", "is damaged"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old .doc format"),
        (b"<html><body>Hello</body></html>", "is HTML"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_read_document_rejects_unreadable_file_by_name(tmp_path, data, message):
    with pytest.raises(InputError, match=f"a.txt.*{message}"):
        read_bytes_as_document(tmp_path, data)


def test_read_document_limits_text_and_not_file_size(tmp_path):
    assert read_bytes_as_document(tmp_path, build_pdf(GREETING), max_bytes=10) == "Hello\n"
    with pytest.raises(InputError, match="limit"):
        read_bytes_as_document(tmp_path, build_pdf(*[GREETING] * 5), max_bytes=10)
