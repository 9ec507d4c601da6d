import hashlib

import pytest

from engine.canon.reading import limits
from engine.errors import GameError
from tests.engine.canon.reading.samples import (
    CHINESE,
    ENGLISH,
    breaks,
    chapters,
    epub,
    headings,
    paragraphs_in_html,
    png,
    quoted,
    read,
)

BODY = paragraphs_in_html(ENGLISH)


def link(title, address, below=""):
    return f'<li><a href="text/{address}">{title}</a><ol>{below}</ol></li>'


def test_the_spine_gives_the_order_and_the_navigation_the_titles():
    book = epub(
        {
            "z": f"<h1>1</h1><p>THE TOLL</p>{BODY}",
            "more": BODY,
            "notes": "<p>Aside.</p>",
            "a b": f"<p>Rain</p>{BODY}",
        },
        nav=link("The Toll", "z.xhtml") + link("Rain", "A%20b.xhtml"),
        unread=["notes"],
    )
    volume = read(book, "book.txt").volume
    assert (volume.title, volume.author, volume.lang) == ("The Toll House", "A. N. Other", "en")
    assert headings(book) == ["The Toll", "Rain"]
    assert chapters(book) == [ENGLISH * 2, ENGLISH]


def test_an_ncx_that_points_into_one_file():
    body = paragraphs_in_html(CHINESE)
    book = epub(
        {
            "all": f'<h2 id="p">前言</h2>{body}<h2><a name="a"/>渡口</h2>{body}'
            f'<div id="b"><b>雨</b></div>{body}'
        },
        ncx=[("前言", "all.xhtml#p"), ("渡口", "all.xhtml#a"), ("雨", "all.xhtml#b")],
    )
    assert headings(book) == ["渡口", "雨"]
    assert chapters(book) == [CHINESE] * 2


def test_parts_and_sections_are_not_chapters():
    sections = link("Morning", "one.xhtml#m") + link("Night", "one.xhtml#n")
    book = epub(
        {
            "part": "<h1>The Shore</h1>",
            "one": f'<h2>Chapter 1</h2><i id="m"/>{BODY}<h3 id="n">Night</h3>{BODY}',
            "two": BODY,
        },
        nav=link(
            "The Shore",
            "part.xhtml",
            link("Chapter 1", "one.xhtml", sections) + link("Chapter 2", "two.xhtml"),
        ),
    )
    assert headings(book) == ["Chapter 1", "Chapter 2"]
    assert chapters(book) == [ENGLISH * 2, ENGLISH]
    assert breaks(book) == [ENGLISH[0]]


@pytest.mark.parametrize(
    ("pages", "expected"),
    [
        ({"a": f"<h2>Toll</h2>{BODY}<h2>Rain<br/>at Last</h2>{BODY}"}, ["Toll", "Rain at Last"]),
        ({"a": f"<p>Chapter 1</p>{BODY}<p>Chapter 2</p>", "b": BODY}, ["Chapter 1", "Chapter 2"]),
        ({"a": BODY, "b": BODY}, ["", ""]),
    ],
)
def test_without_a_useful_table_of_contents(pages, expected):
    book = epub(pages, ncx=[("Start", "a.xhtml")])
    assert headings(book)[-1] == expected[-1]
    assert headings(epub(pages)) == expected
    assert chapters(book) == [ENGLISH] * 2


def test_matter_belongs_to_no_chapter():
    pages = {
        "title": "<h1>The Toll House</h1><p>A. N. Other</p>",
        "rights": "<p>Copyright © 2001.</p><p>All rights reserved.</p>",
        "praise": "<p>A wonder of a book, in which Odile drowns.</p>",
        "list": "<h1>Contents</h1><p>The Toll</p><p>Odile Drowns</p>",
        "intro": f'<section epub:type="foreword">{BODY}</section>',
        "one": BODY,
        "two": BODY,
        "thanks": "<h1>Acknowledgements</h1><p>I thank the ferry.</p>",
    }
    titles = {"title": "The Toll House", "intro": "A Word First", "one": "The Toll", "two": "Odile Drowns"}
    book = epub(
        pages,
        ncx=[(title, f"{name}.xhtml") for name, title in titles.items()],
        guide='<reference type="preface" href="text/praise.xhtml"/>',
    )
    assert headings(book) == ["The Toll", "Odile Drowns"]
    assert chapters(book) == [ENGLISH] * 2


def test_only_the_story_is_read_from_a_page():
    book = epub(
        {
            "a": "<p>&ldquo;Salt &amp; <i>rope</i>,&#8221;&nbsp;she\n  said."
            '<a epub:type="noteref" href="#n">1</a><span epub:type="pagebreak">12</span></p>'
            '<aside epub:type="footnote" id="n"><p>A note.</p></aside><hr/>'
            '<p><ruby>Bram<rp>(</rp><rt>brahm</rt><rp>)</rp></ruby> nodded.<sup><a href="#m">2</a></sup>'
            '<p><q>Yes.</q><br/>He sat.</p><p hidden="">No.</p><script>run()</script>'
            '<p id="m"><a href="#back">[2]</a> An older note.</p>'
        }
    )
    assert chapters(book) == [["“Salt & rope,” she said.", "Bram nodded.", "“Yes.”", "He sat."]]
    assert (quoted(book), breaks(book)) == (["Salt & rope,", "Yes."], ["Bram nodded."])


def test_pictures():
    art = {"cover": png("red"), "gulls": png("blue"), "boat": png("green"), "dot": png("black", (60, 12))}
    files = {f"OPS/art/{name}.png": content for name, content in (art | {"torn": png("grey")[:-30]}).items()}
    first = (
        f'{BODY}<figure><img src="../art/gulls.png" alt="x.png"/><figcaption>Gulls</figcaption></figure>'
        '<p>They flew.</p><p><img src="../art/dot.png"/></p><p>Night fell.</p>'
        '<img src="../art/torn.png"/><img src="../art/lost.png"/><img src="../art/gulls.png"/>'
    )
    book = epub(
        {
            "one": f"<h1>Toll</h1>{first}",
            "plate": '<svg><image xlink:href="../art/boat.png"/></svg>',
            "two": f"<h1>Rain</h1>{BODY}",
        },
        files=files,
        metadata='<meta name="cover" content="front"/>',
        items='<item id="front" href="art/cover.png" media-type="image/png"/>',
    )
    volume, text, pictures = read(book, start=100)
    assert [(pictures[one.file], one.at, one.caption) for one in volume.illustrations] == [
        (art["cover"], 100, ""),
        (art["gulls"], 100 + text.index("They flew."), "Gulls"),
        (art["boat"], volume.chapters[1].start, ""),
    ]
    assert list(pictures) == [hashlib.sha256(art[name]).hexdigest() for name in ("cover", "gulls", "boat")]
    assert breaks(book) == ["Night fell."]


def encrypted(algorithm, file):
    record = (
        f'<encryption><enc:EncryptedData><enc:EncryptionMethod Algorithm="{algorithm}"/>'
        f'<enc:CipherReference URI="{file}"/></enc:EncryptedData></encryption>'
    )
    return epub({"a": BODY}, files={"META-INF/encryption.xml": record.encode(), file: bytes(range(256))})


def test_an_obfuscated_font_is_not_drm():
    assert chapters(encrypted("http://www.idpf.org/2008/embedding", "OPS/font.otf")) == [ENGLISH]


@pytest.mark.parametrize(
    ("book", "cause"),
    [
        (encrypted("http://www.w3.org/2001/04/xmlenc#aes128-cbc", "OPS/text/a.xhtml"), "DRM"),
        (epub({"a": '<img src="page.png"/>'}), "has no text"),
        (
            epub({"a": BODY}, items='<item id="a" href="x"/>').replace(b"text/a.xhtml", b"text/b.xhtml"),
            "damaged",
        ),
        (epub({"a": BODY}, files={"META-INF/container.xml": b"<container/>"}), "damaged EPUB"),
    ],
    ids=["drm", "comic", "corrupt", "no package"],
)
def test_what_cannot_be_read_is_named(book, cause):
    with pytest.raises(GameError, match=cause) as raised:
        read(book)
    assert raised.value.code == "import_unknown"


@pytest.mark.parametrize(
    ("body", "limit"),
    [
        (lambda: "".join(f'<img src="{n}.png"/>' for n in range(limits.MAX_PICTURES + 1)), "1,001 pictures"),
        (lambda: " " * limits.MAX_MARKUP_BYTES, "60,000,000"),
    ],
)
def test_limits(body, limit):
    with pytest.raises(GameError, match=limit) as raised:
        read(epub({"a": BODY + body()}))
    assert raised.value.code == "import_too_large"
