"""A word that is repeated must not make a reader try every way of dividing the run."""

import pytest

from engine.language.decency import is_romantic_line
from engine.language.details import details_in
from engine.language.errands import read_errands
from engine.language.replying import refers_back
from tests.engine.canon.shelf import book, record_of
from tests.player import NOW

TIMES = 80


def told(line):
    return [detail.value for detail in details_in(line)]


def test_long_laughter():
    assert not refers_back("哈" * TIMES)
    assert refers_back("哈" * TIMES + "，它很胖")


@pytest.mark.parametrize("run", ["刚", "前天", "就好了", "1年多"])
def test_a_run_among_details(run):
    assert "小林" in told(f"我叫小林。我的猫{run * TIMES}在睡觉。我住在{run * TIMES}北")


def test_a_run_in_a_change_to_an_errand():
    assert not read_errands("我" + "刚" * TIMES + "在发呆", NOW).meanings


def test_a_run_before_a_kiss():
    assert not is_romantic_line("亲" + "了亲" * TIMES + "小猫，亲你们")


def test_a_run_in_a_book():
    text = book("lantern_zh")
    stammered = record_of(f"{text}\n沈知秋{'刚' * TIMES}走。\n")
    assert stammered.roster.by_form.keys() == record_of(text).roster.by_form.keys()
