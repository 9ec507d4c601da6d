"""Books as text, Markdown and EPUB, from their bytes to a character who can be talked to."""

from pydantic_core import to_json

from engine.canon.projecting import portray, project
from engine.canon.reading import lay_out, read_volume
from engine.canon.study import Study
from engine.canon.work import Work
from tests.engine.canon.reading.samples import CHINESE, ENGLISH, epub, paragraphs_in_html, png
from tests.soak.fuzz import mutating
from tests.soak.fuzz.running import ROOT, Target

_BOOKS = [
    path.read_text("utf-8")
    for folder in ("tests/engine/canon/books", "tests/benchmarks/books")
    for path in sorted((ROOT / folder).glob("*.txt"))
]
_MARKDOWN = (
    "---\ntitle: Toll\n---\n# The Toll House\n\n## 1. *Rain*\n\n{}\n\n***\n\n## 2. [Fog](a)\n\n> {}[^1]\n"
)


def _changed_book(dice, longest):
    written = dice.choice([*_BOOKS, _MARKDOWN.format("\n\n".join(ENGLISH), "\n\n".join(ENGLISH))])
    lines = written[:longest].split("\n")
    for run in (mutating.RUN, *[30] * dice.randrange(12)):
        at = dice.choice([place for place, line in enumerate(lines) if line])
        lines[at] = mutating.text(dice, lines[at], run) or " "
    written = "\n".join(lines)
    written = mutating.text(dice, written, 300) if dice.random() < 0.2 else written
    return mutating.encoded(dice, written.encode(errors="replace").decode())


def _changed_epub(dice):
    body = paragraphs_in_html(dice.choice([ENGLISH, CHINESE]))
    plate = '<img src="../a.png" alt="Odile"/><hr/>'
    plate += '<p><ruby>渡<rt>du</rt></ruby>&#8212;<a href="#n1">1</a><br/></p>'
    files = mutating.members_of(
        epub(
            {"one": f"<h1 id='c1'>Chapter 1</h1>{body}{plate}", "two": f"<h2>Chapter 2</h2>{body}"},
            nav=dice.choice(["", '<li><a href="text/one.xhtml#c1">Rain</a></li>']),
            ncx=[("Rain", "one.xhtml#c1"), ("Fog", "two.xhtml")],
            files={"OPS/a.png": png("teal")},
        )
    )
    for name in dice.sample(list(files), 2):
        if name.endswith(".png") or dice.random() < 0.1:
            files[name] = mutating.raw(dice, files[name])
        else:
            files[name] = mutating.encoded(dice, mutating.texts(dice, files[name].decode()))
    return mutating.archive(dice, files)


def _laid_out(bench, content, name):
    bench.input = content
    volume, text, _ = read = bench.attempt(read_volume, content, name)
    text.encode(), volume.model_dump_json()
    for chapter in volume.chapters:
        for paragraph in lay_out(text, volume, chapter):
            assert chapter.start <= paragraph.start <= paragraph.end <= chapter.end, "A paragraph strays"
    return read


def book_texts(bench):
    return lambda dice: _laid_out(bench, _changed_book(dice, 3000), dice.choice(["book.txt", "book.md"]))


def epubs(bench):
    return lambda dice: _laid_out(bench, _changed_epub(dice), "book.epub")


def studies(bench):
    def case(dice):
        volume, text, _ = _laid_out(bench, _changed_book(dice, 5000), "book.txt")
        work = Work(id="book", title=volume.title, volumes=(volume,), anchor=len(volume.chapters))
        record = Study(text).record(work)
        for who in list(record.roster.people)[:2]:
            portray(record, work, who)
            project(record, work, who, "someone", 1, {}.__getitem__)

    return case


def novels(bench):
    player, shelf = bench.player, bench.player.game.novels

    def case(dice):
        path = bench.file("book", _changed_epub(dice) if dice.random() < 0.3 else _changed_book(dice, 5000))
        novel = bench.change(player.run, shelf.add(path))
        player.run(shelf.set_anchor(novel.id, novel.chapters))
        review = player.run(shelf.review(novel.id))
        views = (shelf.lines(novel.id), shelf.scenes(novel.id, 1), shelf.contradictions(novel.id))
        to_json([review, *map(player.run, views), player.run(shelf.illustrations(novel.id))])
        for person in [each for each in review.people if each.is_cast][:1]:
            (pack,) = player.run(shelf.install(novel.id, [person.id]))
            player.new(pack.id, novel.lang, 1)
            bench.play_on()
        player.run(shelf.remove(novel.id))

    return case


TARGETS = (Target(book_texts, 800), Target(epubs, 1000), Target(studies, 150), Target(novels, 15))
