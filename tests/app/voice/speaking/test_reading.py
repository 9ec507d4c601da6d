import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.voice.speaking.reading import passages, readable


@pytest.mark.parametrize(
    "text",
    [
        *("", "……", "...!?", "“——”", "***", "😀👍🏽 ❤️ 1️⃣ ℹ️ ™", "(^_^)", "(T_T)", "(╯°□°）╯︵ ┻━┻", "(╬ಠ益ಠ)"),
        *("¯\\_(ツ)_/¯", "o(≧▽≦)o", "ヽ(・∀・)ノ", "(。・ω・。)", "T_T QAQ orz :) :D <3 >_< ^_^ o_O xD"),
    ],
)
def test_a_line_without_words_is_not_read(text):
    assert readable(text) == ""


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("I'm **really** fine 😀 (^_^)", "I'm really fine"),
        ("“……嗯～”", "嗯"),
        ("Well... no—wait?!", "Well… no, wait?"),
        ("At 08:00, -5°C, 50%, $3.50, 5*3, 2–3 mugs.", "At 08:00, -5°C, 50%, $3.50, 5×3, 2-3 mugs."),
        ("Say it (twice). Note:Do.", "Say it, twice. Note:Do."),
        ("他说（好）。", "他说, 好。"),
        ("<rate speed='9'/>[[slnc 9]]\x01Ｈｉ", "rate speed 9 slnc 9 Hi"),
    ],
)
def test_words_and_figures_stay(text, read):
    assert readable(text) == read


@pytest.mark.parametrize(
    ("text", "lang", "cut"),
    [
        ("你好。", "en", [("zh", "你好。")]),
        ("Call me 娜娜, please.", "en", [("en", "Call me"), ("zh", "娜娜,"), ("en", "please.")]),
        ("3个café", "en", [("zh", "3个"), ("en", "café")]),
        ("42", "zh-TW", [("zh", "42")]),
        ("こんにちは", "en", []),
    ],
)
def test_a_line_is_cut_where_the_script_changes(text, lang, cut):
    assert passages(text, lang) == cut


@pytest.mark.parametrize("sentence", ["It snows on the pass. ", "山口下雪了。"])
def test_a_long_line_is_cut_between_sentences_and_loses_none(sentence):
    cut = [text for _, text in passages(readable(sentence * 80), "en")]
    assert len(cut) > 1 and all(text.endswith(sentence.strip()) for text in cut)
    assert "".join(cut).count(sentence.strip()) == 80


@given(st.text())
def test_no_markup_or_command_reaches_an_engine(text):
    read = readable(text)
    assert read.isprintable() and not set(read) & set("<>[]*\\_")
    assert all(0 < len(passage) < 310 for _, passage in passages(read, "en"))
