import pytest

from tests.engine.novels.reading import ENGLISH, Reader, in_both_languages

reader = in_both_languages(ENGLISH)


@pytest.fixture
def english(player, tmp_path):
    return Reader(player, ENGLISH, tmp_path)
