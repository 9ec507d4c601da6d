"""A word that is repeated must not make a reader try every way of dividing the run."""

import pytest

from engine.language.decency import is_romantic_line
from engine.language.details import details_in
from engine.language.keywords import index_terms
from engine.language.replying import refers_back
from tests.engine.canon.shelf import book, record_of

TIMES = 80


def test_long_laughter():
    assert not refers_back("哈" * TIMES)
    assert refers_back("哈" * TIMES + "，它很胖")


@pytest.mark.parametrize("line", [f"我的猫{'刚' * TIMES}在睡觉", f"我叫{'就好了' * 30}林"], ids=range(2))
def test_a_run_among_details(line):
    assert "北京" in [detail.value for detail in details_in(f"我住在北京。{line}")]


def test_a_run_before_a_kiss():
    assert not is_romantic_line("亲" + "了亲" * TIMES + "小猫，亲你们")


def test_a_picture_pasted_as_text():
    assert set(index_terms("iPhone")) < set(index_terms("a" * 300_000 + " iPhone15"))


def test_a_run_in_a_book():
    text = book("lantern_zh")
    stammered = record_of(f"{text}\n沈知秋{'刚' * TIMES}走。\n")
    assert stammered.roster.by_form.keys() == record_of(text).roster.by_form.keys()
