"""What an author is told about a pack that does not load, and about the packs that it requires."""

import json
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import GameError
from engine.packs.loading import load_pack
from engine.packs.validation import validate_pack
from tests.engine.packs.shop import CHARACTER, PLOT, manifest, png, write_files, write_pack
from tests.player import ORCHARD, fails_with, words

STORY = """\
kind: plot
id: visit
title: A visit
goal: Talk.
starts: 2001-01-01T10:00
first_scene: shopp
scenes:
  - {id: shop, name: Shop, description: Clocks.}
  - {id: shop, name: Again}
opening:
  - text: A bell rings.
  - go: cellar
  - go: attic
    wiht: lead
  - if: {flag: wund}
    then:
      set: wound
idle_suggestions: [I wait., I look.]
"""


def mistakes(folder):
    with fails_with("bad_pack") as failure:
        load_pack(folder)
    return failure.value.message.splitlines()


def test_every_mistake_is_listed_at_once_with_its_line(tmp_path):
    files = {
        "pack.json": json.dumps(manifest(version="one"), indent=1),
        "story.yaml": STORY,
        "cellar.yaml": "kind: plot\nid: visit\nscenes:\n\t- id: cellar\n",
        "items.json": '{"kind": "item",\n"id": }',
        "more.yaml": "kind: plot\nid: visit\ngoal: Other.\nmoves:\n  - id: a\n    kind: deeed\n",
    }
    assert mistakes(write_files(tmp_path, files)) == [
        "pack.json:4: manifest > version: expected a version, such as 1 or 1.2.3",
        "cellar.yaml:4: indent with spaces, not tabs",
        "items.json:2: this is not JSON: Expecting value",
        "more.yaml:6: plot/visit > moves > a > kind: expected one of deed, talk, silence, unmatched; "
        "did you mean 'deed'?",
        "story.yaml:4: 'goal' is already given at more.yaml:3",
        "story.yaml:6: plot/visit > first_scene: there is no scene 'shopp'; did you mean 'shop'?",
        "story.yaml:9: plot/visit > scenes > shop > description: is missing",
        "story.yaml:9: plot/visit > scenes > shop > id: scene 'shop' is defined twice",
        "story.yaml:13: plot/visit > opening > 3 > go: there is no scene 'attic'",
        "story.yaml:14: plot/visit > opening > 3 > wiht: there is no such key; did you mean 'with'?",
        "story.yaml:15: plot/visit > opening > 4 > if > flag: there is no flag 'wund'; did you mean 'wound'?",
    ]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.json", '{"kind": "item",\n}', "a.json:2: this is not JSON: delete the comma before this bracket"),
        ("a.yaml", "kind: item\nname: @ada", "a.yaml:2: nothing can start with @ outside quotation marks"),
        ("a.yaml", "name: {{char}}", "a.yaml:1: a text that starts with { or [ needs quotation marks"),
        ("a.yaml", "name: Note: brass", "a.yaml:1: a text with ': ' in it needs quotation marks"),
        ("a.yaml", "name: *smiles* Hello", "starts with * "),
    ],
)
def test_a_slip_in_the_syntax_names_its_cause(tmp_path, name, text, message):
    (line,) = mistakes(write_files(write_pack(tmp_path / "shop", CHARACTER), {name: text}))
    assert message in line


def archetype(**passages):
    return {"kind": "archetype", "id": "shy", "name": "Shy", "description": "Quiet.", "passages": passages}


BANK = PLOT | {"passages": {"greet": [{"play": "nod"}], "nod": [{"text": "A nod."}]}}


@pytest.mark.parametrize(
    ("resources", "message"),
    [
        ([BANK, archetype(gret=[])], "the plot has no passage 'gret' to replace; did you mean 'greet'?"),
        (
            [BANK, archetype(nod=[{"play": "greet"}])],
            "archetype/shy > passages > nod: passages play each other",
        ),
        ([CHARACTER, archetype()], "an archetype belongs in the pack of the plot"),
        ([CHARACTER, CHARACTER | {"id": "bea"}], "may have only one character"),
        ([CHARACTER, PLOT | {"starts": "0001-01-01T00:00"}], "starts: the year must be from 0100 to 9000"),
        ([CHARACTER, PLOT | {"starts": "9999-12-31T23:50"}], "starts: the year must be from 0100 to 9000"),
        ([PLOT, PLOT | {"id": "other"}], "may have only one plot"),
        ([], "pack.yaml:1: manifest: the pack needs a plot, a character"),
        ([CHARACTER | {"kind": "charcter"}], "did you mean 'character'?"),
        ([PLOT | {"idle_suggestions": ["I wait."]}], "idle_suggestions: needs at least 2"),
        ([PLOT | {"opening": ["A bell rings."]}], "opening > 1: expected `key: value` lines"),
    ],
)
def test_one_mistake_gives_one_line(tmp_path, resources, message):
    (line,) = mistakes(write_pack(tmp_path / "shop", *resources))
    assert message in line


@cache
def orchard():
    return load_pack(ORCHARD).document


@settings(max_examples=200)
@given(
    st.randoms(use_true_random=True),
    st.sampled_from(["x", "", [], {}, ["x"], [[]], {"id": []}, [{"if": "x"}]]),
)
def test_no_wrong_shape_crashes_the_check(dice, wrong):
    document = part = json.loads(orchard())
    while True:
        key = dice.choice(list(part) if isinstance(part, dict) else range(len(part)))
        if isinstance(part[key], str) or not part[key] or dice.random() < 0.15:
            break
        part = part[key]
    part[key] = wrong
    try:
        outcome = validate_pack(document).manifest.title.versions
    except GameError as error:
        outcome = error.code == "bad_pack" and error.message
    assert outcome


def test_a_pack_borrows_from_one_that_it_requires(tmp_path, player):
    plot = PLOT | {
        "lead": "odile",
        "worldbooks": "bees",
        "opening": [{"say": "odile", "text": "Back again."}],
    }
    sequel = write_pack(tmp_path / "sequel", plot, requires={"orchard": "1"})
    with fails_with("missing_pack"):
        player.install(sequel)
    player.install(ORCHARD)
    player.install(sequel)
    assert words(player.new("sequel")) == "Back again."
    assert list(load_pack(sequel, lambda _: orchard()).pack.resources) == ["plot/visit"]


def test_a_required_packs_version_and_media_do_not_change_the_hash(tmp_path):
    def lender(**more):
        return load_pack(write_pack(tmp_path / "art", CHARACTER, media={"a.png": png()}, **more)).document

    folder = write_pack(tmp_path / "shop", CHARACTER | {"id": "bea"}, cover="a.png", requires={"art": "1.2"})
    assert load_pack(folder, lambda _: lender(version="1.2")) == load_pack(
        folder, lambda _: lender(version="1.10")
    )
    with fails_with("missing_pack"):
        load_pack(folder, lambda _: lender(version="1.1"))
