import pytest

from tests.engine.canon.reading.samples import (
    CHINESE,
    ENGLISH,
    GUSHI,
    STORY,
    breaks,
    chapters,
    headings,
    laid_out,
    read,
)


def english(*titles):
    return "".join(f"{title}\n\n{STORY}\n\n" for title in titles)


def chinese(*titles):
    return "".join(f"{title}\n{GUSHI}\n" for title in titles)


@pytest.mark.parametrize(
    "titles",
    [
        ("Chapter XI", "Chapter XII", "CHAPTER XIV."),
        ("CHAPTER 3. The Toll", "Chapter 4: Rain", "Chapter 5 — Gulls", "Chapter 6 The Stove"),
        ("Chapter Twenty", "Chapter Twenty-One", "CHAPTER ONE HUNDRED AND TWO"),
        ("Chapter the First", "Chapter the Second"),
        ("Chapter 1. In which a ferry is late.", "Chapter 2. In which it comes."),
        ("Prologue", "Chapter 1", "Interlude", "Chapter 2", "Epilogue: Spring"),
        ("Book One", "Book Two"),
        ("PART I. THE SHORE", "PART II. THE ISLAND"),
        ("Letter 1", "Letter 2"),
        ("1", "2", "3"),
        ("I.", "II.", "III.", "IV."),
        ("One", "Two", "Three"),
        ("1. The Toll", "2. Rain"),
        ("I. THE TOLL", "II. RAIN"),
    ],
    ids=lambda titles: titles[0],
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_english_headings(titles, end):
    written = english(*titles).replace("\n", end)
    assert headings(written) == list(titles)
    assert chapters(written) == [ENGLISH] * len(titles)


@pytest.mark.parametrize(
    "titles",
    [
        ("序章", "第十二章 渡口", "第一百零三章：雨", "尾声", "番外一 老周的一天"),
        ("楔子", "第一回 阿禾敲门 老周让座", "第二回 渡船来迟，海鸥飞散"),
        ("第1话", "第２话 雨", "第 3 话 船来了！"),
        ("第一节", "第二节"),
        ("第一卷 岸", "第二卷 岛"),
        ("第一章渡口", "第二章雨夜"),
        ("【第一章】渡口", "【第二章 雨】"),
        ("正文 第001章 渡口", "第一卷 岸 第002章 雨"),
        ("第一章 渡口（上）", "第一章 渡口（下）"),
        ("一", "二", "三"),
        ("（一）", "（二）"),
        ("一、渡口", "二、雨"),
    ],
    ids=lambda titles: titles[0],
)
def test_chinese_headings(titles):
    assert headings(chinese(*titles)) == list(titles)
    assert chapters(chinese(*titles)) == [CHINESE] * len(titles)


@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_a_title_on_the_next_line(between):
    written = english(f"CHAPTER I.{between}The Toll House", f"CHAPTER II.{between}RAIN")
    assert headings(written) == ["CHAPTER I. The Toll House", "CHAPTER II. RAIN"]
    assert headings(chinese(f"第一章{between}渡口", "第二章\n雨停了。")) == ["第一章 渡口", "第二章"]


def test_markdown_headings_and_metadata():
    written = "---\ntitle: The Toll House\nauthor: A. N. Other\n---\n# The Toll House\n\n" + english(
        "## The *Late* Ferry", "### Later", "Rain\n----", "## Afterword"
    )
    volume = read(written).volume
    assert (volume.title, volume.author) == ("The Toll House", "A. N. Other")
    assert headings(written) == ["The Late Ferry", "Rain"]
    assert chapters(written) == [ENGLISH * 2, ENGLISH]
    assert breaks(written) == [ENGLISH[0]]


def test_parts_hold_chapters_and_chapters_hold_sections():
    part = "PART {}\n\nAll tides turn.\n\nChapter 1"
    written = english(part.format("ONE"), "2", "Chapter 2", "END OF PART ONE\n\n" + part.format("TWO"))
    assert headings(written) == ["Chapter 1", "Chapter 2", "Chapter 1"]
    assert chapters(written) == [ENGLISH * 2, ENGLISH, ENGLISH]
    written = chinese("第一卷 岸\n第一章 渡口\n第一节", "第二节", "第二卷 岛\n第一章 雨")
    assert headings(written) == ["第一章 渡口", "第一章 雨"]
    assert breaks(written) == [CHINESE[0]]


@pytest.mark.parametrize(
    "line",
    [
        "Chapter Two was the one that she had never finished.",
        "Chapter 7. That was where the ribbon lay.",
        "Chapter 2. That was where the ribbon lay.",
        "Chapter and verse",
        "Part of the roof was gone",
        "Book I never read, he thought.",
        "Prologue or not, it was dull.",
        "She had come as far as the place where the ribbon lay, which was\nChapter 9.",
        "Notes",
        "1. Buy rope",
        "第三回合，他倒下了。",
        "第三回合",
        "第二章写的是他的童年。",
        "第二回，他没有来。",
        "第二节课下课了",
        "尾声渐渐散了。",
    ],
)
def test_a_line_of_the_story_is_no_heading(line):
    make, titles = (
        (english, ["Chapter 1", "Chapter 2"]) if line.isascii() else (chinese, ["第一章", "第二章"])
    )
    written = make(titles[0], line, titles[1])
    assert headings(written) == titles
    assert " ".join(line.split()) in chapters(written)[0]


@pytest.mark.parametrize(
    "table",
    [
        "Contents\n\nChapter 1 The Toll\nChapter 2 Odile Drowns\nEpilogue",
        "Chapter 1 The Toll\nChapter 2 Odile Drowns\nEpilogue",
        "CONTENTS\n\nChapter 1. The Toll ...... 1\nChapter 2. Odile Drowns ...... 9",
        "CONTENTS.\n\n  I. The Toll      1\n II. Odile Drowns      9",
        "Contents\n\nChapter 1\nOdile waits. She knocks.\n\nChapter 2\nOdile drowns. Bram is sorry.",
        "## Contents\n\n- [Chapter 1](#one)\n- [Odile Drowns](#two)",
        "Contents\n\nPreface\nChapter 1\nChapter 2\n\nPreface\n\nOdile drowns in the end, as all know.",
        "A tale of the sea, in which one is lost.\n\nContents\n\nChapter 1\nChapter 2",
        "Copyright © 2001 by A. N. Other.\nAll rights reserved.\n\nFor my mother.",
        '"All tides turn."\n\n— Old saying',
    ],
)
def test_front_matter_belongs_to_no_chapter(table):
    written = f"THE TOLL HOUSE\n\nby A. N. Other\n\n{table}\n\n\n" + english(
        "Chapter 1", "Chapter 2", "Epilogue"
    )
    volume = read(written).volume
    assert (volume.title, volume.author) == ("THE TOLL HOUSE", "A. N. Other")
    assert chapters(written) == [ENGLISH] * 3


def test_a_web_novel():
    written = (
        "《渡口》\n作者：某人\n内容简介：\n阿禾最后没有回来。\n目录\n第一章 渡口\n第二章 雨\n\n"
        + chinese("第一章 渡口\n第一章 渡口", "第一章 渡口（续）")
        + "（本章完）\n作者有话说：明天不更。\n"
        + chinese("第二章 雨", "第二章 雨")
        + "（全文完）\n谢谢大家。"
    )
    volume = read(written).volume
    assert (volume.title, volume.author) == ("渡口", "某人")
    assert headings(written) == ["第一章 渡口", "第二章 雨"]
    assert chapters(written) == [CHINESE * 2, CHINESE]


def test_a_licence_and_back_matter_belong_to_no_chapter():
    written = (
        "Anyone may read this.\n\nTitle: The Toll House\n\nAuthor: A. N. Other\n\n"
        "*** START OF THE PROJECT GUTENBERG EBOOK THE TOLL HOUSE ***\n\nProduced by a volunteer.\n\n"
        + english("CHAPTER I", "CHAPTER II")
        + "THE END\n\nAsk for our list.\n\n"
        "*** END OF THE PROJECT GUTENBERG EBOOK ***\n\nSection 1. Terms\n\nNone."
    )
    assert read(written).volume.title == "The Toll House"
    assert chapters(written) == [ENGLISH] * 2
    assert chapters(english("Chapter 1", "Chapter 2") + "Contents\n\nChapter 1\nChapter 2\n") == [ENGLISH] * 2


def test_a_note_under_a_heading_does_not_take_the_chapter_with_it():
    written = english("Chapter 1", "Chapter 2\n\nAuthor's Note\n\nSorry for the wait.")
    assert chapters(written)[1][-5:] == ENGLISH


@pytest.mark.parametrize("front", ["", "The Toll House\n\n", "Contents\n\nChapter 1\nChapter 2\n\n"])
def test_story_before_the_first_heading_is_a_chapter(front):
    written = f"{front}{STORY}\n\n" + english("Chapter 1", "Chapter 2")
    assert headings(written) == ["", "Chapter 1", "Chapter 2"]
    assert chapters(written) == [ENGLISH] * 3


def test_a_line_or_two_before_the_first_heading_joins_the_first_chapter():
    written = '"Wait," she said.\n\n' + english("Chapter 1", "Chapter 2")
    assert chapters(written) == [['"Wait," she said.', *ENGLISH], ENGLISH]


def test_a_heading_after_an_unfinished_line_counts_when_its_number_is_due():
    written = chinese("第一章 渡口", CHINESE[0].rstrip("。") + "\n第二章 雨", "第三章 岛")
    assert headings(written) == ["第一章 渡口", "第二章 雨", "第三章 岛"]


def test_a_chapter_may_be_called_the_end():
    assert headings(english("## Rain", "## Gulls", "## The End") + f"{STORY}\n\n" * 6)[-1] == "The End"
    assert headings(english("Chapter 1", "Chapter 2\nThe End")) == ["Chapter 1", "Chapter 2 The End"]


def test_a_story_with_only_a_preface_heading_is_kept():
    assert chapters(english("Preface")) == [ENGLISH]


def test_a_setting_book_keeps_its_introductions():
    written = chinese("人物介绍", "第一章 渡口", "附录")
    assert headings(written) == ["第一章 渡口"]
    assert headings(written, kind="setting") == ["人物介绍", "第一章 渡口", "附录"]


@pytest.mark.parametrize(("heading", "times"), [("", 100), ("Chapter 1", 250)])
def test_too_long_a_stretch_is_cut_between_paragraphs(heading, times):
    written = f"{heading}\n\n" + f"{STORY}\n\n" * times
    first, *later = read(written).volume.chapters
    assert (first.heading, {part.heading for part in later}) == (heading, {""})
    assert all(7_000 < part.end - part.body < 23_000 for part in (first, *later))
    assert [paragraph for part in chapters(written) for paragraph in part] == ENGLISH * times


def test_a_book_on_one_line_is_cut_outside_its_speech():
    _, laid = laid_out("".join(CHINESE) * 200)
    assert len(laid) == 6
    assert sum(len(one.quotations) for paragraphs in laid for one in paragraphs) == 4 * 200
