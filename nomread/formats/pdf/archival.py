"""A new PDF/A-2b from a book's scans."""

from collections.abc import Callable
from pathlib import Path

from PIL import ImageCms

from nomread.formats import markup
from nomread.formats.markup import add
from nomread.formats.pdf.images import Picture
from nomread.formats.pdf.streaming import PdfWriter, Reference, text_string
from nomread.formats.pdf.text_layer import blank_font, text_layer
from nomread.plugin.file_types import Book, Result
from nomread.version import VERSION

# For each EXIF orientation, the map that puts the stored image's unit square upright.
ORIENTATIONS = {
    1: "1 0 0 1 0 0",
    2: "-1 0 0 1 1 0",
    3: "-1 0 0 -1 1 1",
    4: "1 0 0 -1 0 1",
    5: "0 -1 -1 0 1 1",
    6: "0 -1 1 0 0 1",
    7: "0 1 1 0 0 0",
    8: "0 1 -1 0 1 0",
}
# In points.
_INCH, _SHORTEST_SIDE, _LONGEST_SIDE = 72, 4, 14_399
_RDF, _DC = "http://www.w3.org/1999/02/22-rdf-syntax-ns#", "http://purl.org/dc/elements/1.1/"
_PDF, _PDF_A = "http://ns.adobe.com/pdf/1.3/", "http://www.aiim.org/pdfa/ns/id/"
_PROFILE_DATE = bytes([7, 208, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0])


def dublin_core(book: Book) -> dict[str, str]:
    about = book.description
    fields = {"title": book.title, "rights": about.rights, "publisher": about.owner, "source": about.shelfmark}
    return {name: markup.writable(text) for name, text in (fields | {"identifier": about.base_url}).items() if text}


def _xmp(book: Book) -> bytes:
    packet = markup.root("xmpmeta", "adobe:ns:meta/", prefixed="x", rdf=_RDF, dc=_DC, pdf=_PDF, pdfaid=_PDF_A)
    about = add(add(packet, f"{{{_RDF}}}RDF"), "Description", **{f"{{{_RDF}}}about": ""})
    for tag, text in (
        (f"{{{_PDF_A}}}part", "2"),
        (f"{{{_PDF_A}}}conformance", "B"),
        (f"{{{_PDF}}}Producer", f"nomread {VERSION}"),
    ):
        add(about, tag, text)
    for name, text in dublin_core(book).items():
        holder = add(about, f"{{{_DC}}}{name}")
        if name in ("title", "rights"):
            add(add(holder, f"{{{_RDF}}}Alt"), "li", text, **{f"{{{markup.XML}}}lang": "x-default"})
        elif name == "publisher":
            add(add(holder, f"{{{_RDF}}}Bag"), "li", text)
        else:
            holder.text = text
    body = markup.serialise(packet).partition(b"\n")[2]
    return '<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>\n'.encode() + body + b'<?xpacket end="w"?>'


def _output_intent(pdf: PdfWriter) -> dict[str, object]:
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    undated = pdf.add_compressed(profile[:24] + _PROFILE_DATE + profile[36:], N=3)  # the same bytes each time
    return {
        "Type": "OutputIntent",
        "S": "GTS_PDFA1",
        "OutputConditionIdentifier": b"sRGB",
        "DestOutputProfile": undated,
    }


def _add_page(
    pdf: PdfWriter, parent: Reference, result: Result, picture: Picture, font: dict[str, object]
) -> Reference:
    width, height = result.page.width, result.page.height
    across, down = (_INCH / resolution for resolution in picture.resolution)
    sides = width * across, height * down
    fitting = min(max(1, _SHORTEST_SIDE / min(sides)), _LONGEST_SIDE / max(sides))
    scan = f"q {width} 0 0 {height} 0 0 cm {ORIENTATIONS.get(picture.orientation, ORIENTATIONS[1])} cm /Scan Do Q"
    content = f"q {across * fitting:.6f} 0 0 {down * fitting:.6f} 0 0 cm {scan} /Text Do Q"
    page = {
        "MediaBox": [0, 0, *(max(side * fitting, _SHORTEST_SIDE) for side in sides)],
        "Resources": {"XObject": {"Scan": picture.add_to(pdf), "Text": text_layer(pdf, result.page, font)}},
        "Contents": pdf.add_compressed(content.encode()),
    }
    return pdf.add({"Type": "Page", "Parent": parent} | page)


def write_archival(book: Book, path: Path, picture_of: Callable[[Result], Picture]) -> None:
    with path.open("wb") as file:
        pdf = PdfWriter(file)
        tree, font, pages, labels = pdf.reserve(), blank_font(pdf), list[Reference](), list[object]()
        for place, result in enumerate(book.results()):
            pages.append(_add_page(pdf, tree, result, picture_of(result), font))
            labels += [place, {"P": text_string(result.label or f"[{place + 1}]")}]
        catalogue = {
            "Pages": pdf.add({"Type": "Pages", "Kids": pages, "Count": len(pages)}, at=tree),
            "PageLabels": {"Nums": labels},
            "Metadata": pdf.add({"Type": "Metadata", "Subtype": "XML"}, _xmp(book)),
            "OutputIntents": [_output_intent(pdf)],
        }
        pdf.finish(
            catalogue, {"Title": text_string(markup.writable(book.title)), "Producer": f"nomread {VERSION}".encode()}
        )
