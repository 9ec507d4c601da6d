"""What a pack has them say of other people, their family and their days."""

import json
import re
from functools import cache

import pytest

from engine.canon.projecting import portray
from engine.canon.projecting.judging import judgement
from tests.engine.canon.projecting.casting import install, lantern, memories_in, pack_of, read
from tests.player import words

HIVES = """Chapter 1

Cora was Ada's sister. Ada, Ben and Cora stood by the hives.

"The bees are out," said Ben.

"Ben is the kindest man in the valley," said Ada.

"He will do," said Cora.

"I left my father's hat in the shed," said Ada.

"Then fetch it," said Cora.

"My mother was a chandler," said Ada.

Chapter 2

Ada and Ben met at the gate.

"I have sold your hives," said Ben.

"I shall never forgive you," said Ada.

"They fetched a fair price," said Ben.

"You are a selfish brute," said Ada.

"Good day, then," said Ben.

Ben left the garden.

"Oh, Cora, what would you do now?" said Ada.
"""


@cache
def hives(anchor):
    return pack_of(*read(HIVES, anchor=anchor), "Ada")


def answers(source, question):
    (character,) = (each for each in json.loads(source.document)["resources"].values() if "talk" in each)
    (move,) = (each for each in character["talk"]["moves"] if question in each["phrases"])
    return [" ".join(texts(each)) for each in move["answers"]]


def texts(step):
    return (
        [step["text"]] if "text" in step else [text for each in step.get("then", ()) for text in texts(each)]
    )


@pytest.mark.parametrize(
    ("words", "sign"),
    [
        ("I cannot bear Ben.", -1),
        ("I have never liked Ben.", -1),
        ("Ben is not at all kind.", -1),
        ("Oh, that horrid Ben!", -1),
        ("I am very fond of Ben.", 1),
        ("Ben has always been a good friend.", 1),
        ("Ben is not a fool.", 0),
        ("Is Ben honest?", 0),
        ("If Ben is honest, he will come.", 0),
        ("I wish I could whistle like Ben.", 0),
        ("I like Ben's hat.", 0),
        ("Cora is kind. Ben is late.", 0),
        ("我最讨厌大海。", -1),
        ("我不喜歡大海。", -1),
        ("大海这个人真自私。", -1),
        ("大海是个好人。", 1),
        ("我喜欢大海的帽子。", 0),
        ("听说大海很能干。", 0),
    ],
)
def test_a_remark_is_for_someone_or_against_or_only_names_them(words, sign):
    weight = judgement(words, ["Ben", "大海"])
    assert (weight > 0) - (weight < 0) == sign


def test_an_opinion_is_the_latest_and_its_lead_in_matches():
    early, late = (answers(hives(anchor), "what do you think of Ben?") for anchor in (1, 2))
    assert "kindest man" in early[0] and any(each in early[0] for each in ("warmly", "fond", "glad"))
    assert "never forgive you" in late[0] and any(each in late[0] for each in ("badly", "speak well"))
    assert "selfish brute" in late[1]
    assert "not always felt" in late[2] and "kindest man" in late[2]


def test_kin_come_first_and_a_line_must_be_about_them():
    assert answers(hives(1), "what do you think of Cora?")[0].startswith("Cora is my sister. ")
    kin, line = answers(hives(1), "tell me about your family")
    assert kin == "Cora is my sister." and "My mother was a chandler" in line


def test_only_someone_who_is_plainly_there_is_spoken_to():
    kept = memories_in(hives(2))
    assert "I told Ben: “I shall never forgive you.”" in kept
    assert "I asked: “Oh, Cora, what would you do now?”" in kept


@pytest.mark.parametrize(
    ("lang", "name", "question", "weighty", "since"),
    [
        ("en", "Marian", "what has been happening lately?", "Edith", "Silas"),
        ("zh", "沈知秋", "最近发生了什么事？", "顾文澜", "严世铎"),
    ],
)
def test_news_is_the_weightiest_of_late_and_then_what_came_after(lang, name, question, weighty, since):
    news = answers(pack_of(*lantern(lang, 4), name), question)[0]
    assert news.index(weighty) < news.index(since)


@pytest.mark.parametrize(
    ("lang", "name", "identity", "speech"),
    [
        ("en", "Marian", "She is most often seen with Tobias", "Wick first"),
        ("en", "Mrs. Gammon", "is most often seen with", "too little so far"),
        ("zh", "沈知秋", "她常和陆大川", "先点灯"),
    ],
)
def test_a_portrayal_reads_as_prose_however_little_is_known(lang, name, identity, speech):
    record, work = lantern(lang)
    shown = portray(record, work, record.roster.by_form[name].id)
    assert identity in shown.identity and speech in shown.speech


def test_a_quotation_given_on_one_subject_is_not_given_again_of_a_person(player):
    install(player, pack_of(*read(HIVES, anchor=2), "Ada", "hives"))
    player.new("hives", "en", 1)
    lines = ("How do you know Ben?", "How do you know Ben?", "Who is Ben?", "Who is Ben?", "Who is Ben?")
    said = [words(player.say(line)) for line in lines]
    quoted = re.findall("“[^”]+”", " ".join(said))
    assert len(quoted) == len(set(quoted)) > 1 and "Ben" in said[2]


def test_a_deed_just_told_as_news_is_not_told_again_of_a_person(player):
    install(player, pack_of(*lantern("en", 3), "Tobias", "tobias"))
    player.new("tobias", "en", 1)
    news, opinion = (
        words(player.say(line)) for line in ("What has been happening lately?", "Who is Marian?")
    )
    assert "the larger half" in news and "the larger half" not in opinion and "fond of Marian" in opinion
