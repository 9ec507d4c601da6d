import pytest

from tests.engine.novels.reading import CHINESE, ENGLISH, Reader


@pytest.fixture(params=[ENGLISH, CHINESE], ids=["en", "zh"])
def reader(request, player, tmp_path):
    return Reader(player, request.param, tmp_path)


@pytest.fixture
def english(player, tmp_path):
    return Reader(player, ENGLISH, tmp_path)
