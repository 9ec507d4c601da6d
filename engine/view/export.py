"""One branch as a document to read. Whatever a player, pack or model wrote stays text in it."""

import re
from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from html import escape

from engine.language.writing import Lang
from engine.life.wording import date_in_words
from engine.view.base import MediaRef
from engine.view.timeline import LogLine

_STYLE = """
:root { color-scheme: light dark; --ink: #2c2440; --paper: #fffafc; --soft: #6a5aa8; --rose: #c22f5e; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #fff8fa; --paper: #1a1430; --soft: #bcaeff; --rose: #ffa8be; }
}
body { max-width: 42rem; margin: 0 auto; padding: 3rem 1.25rem; color: var(--ink); background: var(--paper);
  font: 1.15rem/1.75 "Noto Serif", Georgia, "Noto Serif CJK SC", "Songti SC", serif; }
h1, footer { text-align: center; }
h2, h3 { margin-top: 3rem; color: var(--soft); font-size: 1.1rem; letter-spacing: .06em; }
h2.day { padding-top: 2rem; border-top: 1px solid; color: var(--rose); text-align: center; }
p { white-space: pre-wrap; overflow-wrap: anywhere; }
b, footer { color: var(--rose); }
footer { margin-top: 3rem; font-size: 1.4rem; }
.picture { aspect-ratio: 16 / 9; border-radius: .8rem; background: center / cover;
  print-color-adjust: exact; }
.player { padding-left: 1rem; border-left: 3px solid var(--soft); }
.player b, .action { color: var(--soft); }
.warning { font-weight: bold; }
"""
# Nothing in the page may run or be fetched, even if an escape were ever missed.
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
_MARKDOWN_ANYWHERE = re.compile(r"[\\`*_\[\]<>&#|~$]|:(?=//)|(?<=www)\.|@")
_MARKDOWN_AT_START = re.compile(r"^(\d*)([-+=.)])")


@dataclass(frozen=True)
class Scene:
    place: str
    picture: MediaRef | None
    lines: tuple[LogLine, ...]
    on: date | None = None

    @property
    def heading(self) -> str:
        return " · ".join((self.place, *(line.time for line in self.lines[:1])))


@dataclass(frozen=True)
class Manuscript:
    title: str
    lang: Lang
    scenes: Sequence[Scene]
    ending: str | None

    def dated_scenes(self) -> Iterator[tuple[str, Scene]]:
        """Each after its date in words, if it is the first of a day."""
        last = None
        for scene in self.scenes:
            yield date_in_words(scene.on, self.lang) if scene.on and scene.on != last else "", scene
            last = scene.on


def as_html(story: Manuscript, read_picture: Callable[[MediaRef], bytes]) -> str:
    """One file that needs no other. A picture is embedded once, however often it is shown."""
    pictures = list(dict.fromkeys(scene.picture for scene in story.scenes if scene.picture))
    rules = [
        f".p{n} {{ background-image: url({_data_url(read_picture(ref))}); }}"
        for n, ref in enumerate(pictures)
    ]
    body = [f"<h1>{escape(story.title)}</h1>"]
    for day, scene in story.dated_scenes():
        if day:
            body.append(f'<h2 class="day">{escape(day)}</h2>')
        tag = "h3" if scene.on else "h2"
        body.append(f"<{tag}>{escape(scene.heading)}</{tag}>")
        if scene.picture:
            body.append(f'<div class="picture p{pictures.index(scene.picture)}"></div>')
        for line in scene.lines:
            name = f"<b>{escape(name)}</b> " if (name := _speaker(line)) else ""
            body.append(f'<p class="{line.kind}">{name}{escape(_words(line, story.lang))}</p>')
    if story.ending:
        body.append(f"<footer>— {escape(story.ending)} —</footer>")
    head = (
        f'<!DOCTYPE html>\n<html lang="{story.lang}">\n<head>\n<meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(story.title)}</title>\n<style>{_STYLE}",
    )
    return "\n".join((*head, *rules, "</style>\n</head>\n<body>", *body, "</body>\n</html>\n"))


def as_markdown(story: Manuscript) -> str:
    return "\n\n".join(_paragraphs(story)) + "\n"


def _paragraphs(story: Manuscript) -> Iterator[str]:
    yield f"# {_plain(story.title, ' ')}"
    for day, scene in story.dated_scenes():
        if day:
            yield f"## {_plain(day, ' ')}"
        yield f"{'###' if scene.on else '##'} {_plain(scene.heading, ' ')}"
        for line in scene.lines:
            margin = "> " if line.kind == "player" else ""
            name = f"**{_plain(name, ' ')}** " if (name := _speaker(line)) else ""
            yield margin + name + _plain(_words(line, story.lang), f"\\\n{margin}")
    if story.ending:
        yield f"**— {_plain(story.ending, ' ')} —**"


def _plain(text: str, line_break: str) -> str:
    lines = (_MARKDOWN_ANYWHERE.sub(r"\\\g<0>", line.strip()) for line in text.splitlines())
    return line_break.join(_MARKDOWN_AT_START.sub(r"\1\\\2", line) for line in lines if line)


def _speaker(line: LogLine) -> str | None:
    return line.speaker if line.kind in ("player", "dialogue") else None


def _words(line: LogLine, lang: str) -> str:
    if line.kind != "dialogue":
        return line.text
    return f"“{line.text}”" if lang == "en" else f"「{line.text}」"


def _data_url(picture: bytes) -> str:
    kind = "webp" if picture.startswith(b"RIFF") else "png"
    return f"data:image/{kind};base64,{b64encode(picture).decode()}"
