import pytest

from engine.language.writing import fold


@pytest.mark.parametrize(
    ("typed", "plain"),
    [("妳看著牠", "你看着它"), ("怎麼走", "怎么走"), ("要么", "要么"), ("ＯＫ，Ｉ’ｌｌ", "ok,i'll")],
)
def test_forms_of_one_line_fold_alike(typed, plain):
    assert fold(typed) == plain
