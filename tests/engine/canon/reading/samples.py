"""Small books to read, and the reading of them."""

import io

from PIL import Image

from engine.canon.reading import lay_out, plain, read_volume
from engine.packs.files import zipped

ENGLISH = [
    "The ferry was late again, and Odile had counted the gulls on the rail twice over before she gave it up "
    "and went to knock at the door of the toll house.",
    '"You will wear that door out, and then I shall have nothing to keep between myself and the weather," '
    'said Bram. "Come in and sit by the stove until it comes."',
    '"Is it always so late?"',
    '"Only on weekdays."',
    "She took the stool that he pushed toward her, and for a long while there was no sound in the room but "
    "the kettle, and the rain working its way along the gutter.",
]
CHINESE = [
    "渡船又晚了，阿禾把栏杆上的海鸥数了两遍，终于还是走到收费亭前面，抬起手来敲了敲那扇掉漆的木门。",
    "“门都要让你敲坏了，到时候我拿什么挡风呢？”老周说，“进来吧，坐到炉子旁边来，船来了我会叫你的。”",
    "“它总是这么晚吗？”",
    "“只有平日是这样。”",
    "她接过他推来的凳子坐下，屋里很久都没有别的声音，只听见水壶在响，还有雨水沿着屋檐一点一点往下流。",
]
STORY = "\n\n".join(ENGLISH)
GUSHI = "\n".join(CHINESE)


def read(written, name="book.txt", **options):
    return read_volume(written.encode() if isinstance(written, str) else written, name, **options)


def headings(written, **options):
    return [chapter.heading for chapter in read(written, **options).volume.chapters]


def laid_out(written, **options):
    volume, text, _ = read(written, **options)
    return text, [lay_out(text, volume, chapter) for chapter in volume.chapters]


def chapters(written, **options):
    """The paragraphs of each."""
    text, laid = laid_out(written, **options)
    return [[plain(text, one.start, one.end) for one in paragraphs] for paragraphs in laid]


def quoted(written, **options):
    """One that continues the last begins with a plus."""
    text, laid = laid_out(written, **options)
    quotations = [quotation for paragraphs in laid for one in paragraphs for quotation in one.quotations]
    return ["+" * one.continues + plain(text, one.start, one.end) for one in quotations]


def breaks(written):
    text, laid = laid_out(written)
    return [plain(text, one.start, one.end) for paragraphs in laid for one in paragraphs if one.after_break]


def png(colour, size=(200, 300)):
    content = io.BytesIO()
    Image.new("RGB", size, colour).save(content, "PNG")
    return content.getvalue()


def paragraphs_in_html(paragraphs):
    return "".join(f"<p>{paragraph}</p>\n" for paragraph in paragraphs)


def epub(pages, *, nav="", ncx=(), files=None, unread=(), metadata="", items="", guide=""):
    """`pages` are bodies by name, in the spine's order. `ncx` is of titles and addresses."""
    members = {
        f"OPS/text/{name}.xhtml": '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE html>\n'
        f"<html><head><title/><style>p {{ margin: 0 }}</style></head><body>{body}</body></html>"
        for name, body in pages.items()
    }
    items += "".join(f'<item id="{name}" href="text/{name}.xhtml"/>' for name in sorted(pages))
    if nav:
        items += '<item id="nav" href="nav.xhtml" properties="nav"/>'
        members["OPS/nav.xhtml"] = f'<html><body><nav epub:type="toc"><ol>{nav}</ol></nav></body></html>'
    if ncx:
        items += '<item id="ncx" href="toc.ncx" media-type="application/x-dtbncx+xml"/>'
        points = "".join(
            f'<navPoint><navLabel><text>{title}</text></navLabel><content src="text/{address}"/></navPoint>'
            for title, address in ncx
        )
        members["OPS/toc.ncx"] = f"<ncx><navMap>{points}</navMap></ncx>"
    spine = "".join(
        f'<itemref idref="{name}" linear="{"no" if name in unread else "yes"}"/>' for name in pages
    )
    members["OPS/book.opf"] = (
        "<package><metadata><dc:title>The Toll House</dc:title><dc:creator>A. N. Other</dc:creator>"
        f"{metadata}</metadata><manifest>{items}</manifest><spine>{spine}</spine><guide>{guide}</guide></package>"
    )
    members["META-INF/container.xml"] = '<container><rootfile full-path="OPS/book.opf"/></container>'
    return zipped({name: words.encode() for name, words in members.items()} | (files or {}))
