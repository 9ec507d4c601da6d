"""The manual leads only to what exists, and names the whole script interface."""

import re
from functools import cache
from pathlib import Path
from typing import get_args
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from app.commands import COMMANDS
from engine.errors import ErrorCode

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@cache
def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def anchors(page):
    """As GitHub makes them from headings."""
    parsed = tokens(page)
    headings = (parsed[at + 1].content for at, token in enumerate(parsed) if token.type == "heading_open")
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """Each relative link and picture, as a file and an anchor."""
    for token in tokens(page):
        for child in token.children or ():
            target = child.attrGet("href") or child.attrGet("src")
            if target and not (url := urlsplit(target)).scheme:
                yield (page.parent / unquote(url.path)).resolve() if url.path else page, unquote(url.fragment)


def resolves(file, anchor):
    return file.exists() and (not anchor or anchor in anchors(file))


@each_page
def test_every_relative_link_and_anchor_resolves(page):
    assert [link for link in links(page) if not resolves(*link)] == []


def test_every_page_and_picture_is_linked_to():
    linked = {file for page in PAGES for file, _ in links(page) if file != page}
    assert {*PAGES[1:], *(ROOT / "docs" / "images").iterdir()} - linked == set()


@each_page
def test_every_path_and_module_of_the_repository_that_a_page_names_exists(page):
    text = page.read_text("utf-8")
    paths = re.findall(r"[` ]((?:app|assets|content|engine|packaging|tests)/[\w./-]+)", text)
    modules = [name.replace(".", "/") for name in re.findall(r"python -m ((?:app|assets|tests)[\w.]*)", text)]
    paths += [name if (ROOT / name).is_dir() else f"{name}.py" for name in modules]
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_every_page_that_the_source_names_exists():
    folders = ("app", "assets", "engine", "packaging", "tests")
    sources = [ROOT / "installer.iss", *(file for name in folders for file in (ROOT / name).rglob("*.py"))]
    named = {name for file in sources for name in re.findall(r"docs/[\w/-]+\.md", file.read_text("utf-8"))}
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_every_script_command_and_error_code_is_documented():
    """The tools for novels go by other names there, and have a test of their own."""
    manual = (ROOT / "docs" / "reference" / "command-line.md").read_text("utf-8")
    commands = COMMANDS.json_schema()["discriminator"]["mapping"]
    public = [*(name for name in commands if not name.startswith("novel_")), *get_args(ErrorCode)]
    assert [name for name in public if f"`{name}`" not in manual] == []
