import pytest

from engine.language.spelling import Speller

SPELLER = Speller(["I promise to return with the money", "the summer time"])


@pytest.mark.parametrize(
    ("typed", "mended"),
    [
        ("i pormise to retrn", "i promise to return"),
        ("i nevre promise", "i never promise"),
        ("summertime", "summer time"),
        ("moneyyyy", "money"),
        ("monkey", "monkey"),
        ("promised", "promised"),
    ],
)
def test_slips_are_mended_and_other_words_left(typed, mended):
    assert SPELLER.mend(typed) == mended
