import pytest

from engine.canon.reading import MAX_CHARACTERS, lay_out, read_book
from engine.errors import GameError
from engine.language.writing import to_traditional
from engine.packs.files import zipped
from tests.engine.canon.reading.samples import CHINESE, GUSHI, STORY, png, read

CURLY = "“It’s only the café’s clock,” said Zoë — and it was.\r\n"
TEXTS = {"en": CURLY, "zh-CN": f"　　{CHINESE[1]}\r\n", "zh-TW": to_traditional(f"　　{CHINESE[1]}\r\n")}


@pytest.mark.parametrize("times", [1, 1_000])
@pytest.mark.parametrize(
    ("lang", "encoding"),
    [
        *((lang, encoding) for lang in TEXTS for encoding in ("utf-8", "utf-8-sig", "utf-16")),
        ("en", "cp1252"),
        ("zh-CN", "gbk"),
        ("zh-CN", "gb18030"),
        ("zh-TW", "gbk"),
        ("zh-TW", "big5"),
    ],
)
@pytest.mark.peer_failure("text_encodings")
def test_the_text_is_the_file_verbatim(lang, encoding, times):
    volume, text, _ = read((TEXTS[lang] * times).encode(encoding))
    assert (text, volume.lang) == (TEXTS[lang] * times, lang)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_one_accent_in_a_long_book(encoding):
    written = f"{STORY * 90} It was his fiancée. {STORY * 400}"
    assert read(written.encode(encoding)).text == written


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_rows_of_ornaments_do_not_spoil_the_encoding(encoding):
    written = ("=" * 60 + "\n★☆★☆★☆★☆\n") * 5 + GUSHI
    assert read(written.encode(encoding)).text == written


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (b"1 2 3 ...", "no words"),
        (b"%PDF-1.7\n", "is a PDF"),
        (bytes(60) + b"BOOKMOBI", "Kindle"),
        (b"{\\rtf1 Hello}", "RTF"),
        (b"<!DOCTYPE html><p>Hello</p>", "web page"),
        (png("red"), "is a picture"),
        (bytes(range(256)) * 9, "is not text"),
        (zipped({"word/document.xml": b"<w/>"}), "DOCX"),
        (zipped({"book.txt": b"Hello"}), "Unpack it"),
        (zipped({"book.txt": b"Hello"})[:40], "damaged"),
        ("渡し船はまた遅れていた。彼女はかもめを数えた。".encode(), "Japanese"),
        ("나룻배는 또 늦었다. 그녀는 갈매기를 세었다.".encode(), "Korean"),
        ("Паром снова опаздывал, и она считала чаек.".encode(), "another language"),
        (b"Le bac est en retard, et elle compte les mouettes dans le port.", "another language"),
        (b"Das Boot kam nicht, und sie ging zu der Bude.", "another language"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_named(content, cause):
    with pytest.raises(GameError, match=cause) as raised:
        read(content, "gift.epub")
    assert raised.value.code == "import_unknown"
    assert raised.value.message.startswith("gift.epub ")


def test_a_few_words_of_the_other_language_change_nothing():
    assert read(f"{STORY} The sign said 渡口.").volume.lang == "en"
    assert read(f"{GUSHI}牌子上写着 Ferry to the Island。").volume.lang == "zh-CN"


@pytest.mark.parametrize(
    ("make", "start", "limit"),
    [
        (lambda: b"a" * (4 * MAX_CHARACTERS + 1), 0, "40,000,000"),
        (lambda: b"word " * (MAX_CHARACTERS // 5 + 1), 0, "10,000,000"),
        (lambda: STORY, MAX_CHARACTERS - 10, "With book.txt, the work .* 10,000,000"),
        (lambda: "".join(f"Chapter {n}\nIt rained.\n" for n in range(10_001)), 0, "10,001 chapters"),
    ],
)
def test_limits(make, start, limit):
    with pytest.raises(GameError, match=limit) as raised:
        read(make(), start=start)
    assert raised.value.code == "import_too_large"


def test_a_later_volume_counts_from_its_start(tmp_path):
    path = tmp_path / "Second Crossing.md"
    path.write_text('Chapter 1\n\n"Again," she said.\n')
    volume, text, pictures = read_book(path, start=7, kind="adaptation")
    assert (volume.title, volume.kind, volume.start, volume.end) == ("Second Crossing", "adaptation", 7, 37)
    [paragraph] = lay_out("Before." + text, volume, volume.chapters[0])
    assert (paragraph.start, paragraph.quotations, pictures) == (18, ((19, 25, False),), {})
