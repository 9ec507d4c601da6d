"""The golden situations, and that each archetype has a whole voice of its own."""

from collections import Counter
from typing import get_args

import pytest

from engine.language.subjects import Subject
from engine.packs.occasions import CLOSENESS, Shown, Voiced
from tests.content.situations import LANGS, golden_file, transcript
from tests.talk import ARCHETYPES, Talk
from tests.tiers import by_default


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("archetype", by_default(1, ARCHETYPES))
def test_the_twenty_situations_play_as_they_were_read(archetype, lang):
    text, wrong = transcript(archetype, lang)
    assert wrong == []
    assert text == golden_file(archetype, lang).read_text(encoding="utf-8")


def test_each_archetype_has_its_own_lines_for_every_occasion_state_and_stage():
    speakers = Counter()
    for archetype in ARCHETYPES:
        temperament = Talk(archetype=archetype).book.lead.temperament
        banks = temperament.lines
        assert banks.keys() == set(get_args(Voiced))
        assert all(len(banks[state][stage]) >= 3 for state in get_args(Shown) for stage in CLOSENESS)
        lines = [line for bank in banks.values() for some in bank.values() for line in some]
        assert all(len(temperament.takes[subject]) >= 3 for subject in get_args(Subject))
        lines += [line for takes in temperament.takes.values() for line in takes]
        assert all(beat.en and beat.zh for line in lines for beat in line)
        speakers.update({" ".join(beat.en for beat in line) for line in lines})
    assert [line for line, count in speakers.items() if count > 1] == []
