from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from engine.view.export import Manuscript, Scene, as_html, as_markdown
from engine.view.timeline import LogLine
from tests.model_server import turn_json

MARKUP = [
    "<script>",
    "</p>",
    "&lt;",
    "# ",
    "- ",
    "1. ",
    "2) ",
    "===",
    "**",
    "_",
    "`",
    "```",
    "[a](b)",
    "![",
    "\\",
]
TRICKY = st.lists(
    st.sampled_from([*MARKUP, "|", "~~", "+ ", "> ", "    ", "\n", "\n\n", "雪", "a"]), max_size=8
)


class Page(HTMLParser):
    def __init__(self, document):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(document.partition("<body>")[2] or document)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


@settings(max_examples=200)
@given(TRICKY.map("".join), st.sampled_from(["player", "dialogue", "narration"]))
def test_whatever_was_written_reads_as_the_same_text(text, kind):
    line = LogLine(node="1", time="23:00", kind=kind, speaker=f"a{text}a", text=text)
    story = Manuscript(text, "en", [Scene(text, None, (line,))], None)
    markdown = MarkdownIt().enable(["table", "strikethrough"]).render(as_markdown(story))
    for page in (Page(as_html(story, bytes)), Page(markdown)):
        assert page.tags <= {"h1", "h2", "p", "b", "strong", "blockquote", "br"}
        name = "" if kind == "narration" else line.speaker
        words = f"“{text}”" if kind == "dialogue" else text
        assert "".join(page.text.split()) == "".join(f"{text}{text}·23:00{name}{words}".split())


@pytest.mark.parametrize("form", ["html", "markdown"])
@pytest.mark.peer_failure("shared_credentials")
def test_an_export_is_one_branch_with_no_key_or_secret(player, model_server, form):
    root = player.orchard()
    left = player.play("Where do swarms go?", "I enter the shed").node
    player.rewind(root.node)
    player.use_model(model_server.endpoint(api_key="sk-planted"))
    model_server.reply(turn_json())
    player.say("zxqv")
    here, there = player.export(form), player.export(form, node=left)
    assert ("zxqv" in here, "Try the pear." in here, "zxqv" in there) == (True, False, False)
    order = [there.index(words) for words in ("Yard · 09:00", "swarms go?", "“Try the pear.”", "Shed", "wax")]
    assert order == sorted(order)
    assert not [word for word in ("sk-planted", "builder") if word in here + there]
    assert player.view().line == "zxqv"


def test_a_page_carries_its_pictures_once_each(player):
    player.new("nana", "zh-CN", 1)
    for _ in range(6):
        player.wait()
    page = player.export("html")
    assert '<html lang="zh-CN">' in page
    assert page.count("data:image/webp") == len({node.picture for node in player.map().nodes})
