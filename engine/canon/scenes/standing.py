"""Who has lived through enough of the book to be one of its cast."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from engine.canon.people import Roster
from engine.canon.record import Scene, Standing
from engine.canon.scenes.witnessing import is_there

_FEWEST_LINES, _LINES_TO_BE_SURE, _LINES_A_SCENE = 2, 8, 8
_SHARE_OF_THE_TALK = 0.1


def standings_of(scenes: Sequence[Scene], roster: Roster, promoted: Sequence[str]) -> dict[str, Standing]:
    attended: Counter[str] = Counter()
    spoken: Counter[str] = Counter()
    met: Counter[str] = Counter()
    weight: defaultdict[str, float] = defaultdict(float)
    for scene in scenes:
        for who, stretches in scene.present.items():
            attended[who] += 1
            share = sum(end - start for start, end in stretches) / max(1, scene.end - scene.start)
            weight[who] += scene.weight * share
        speeches = {
            (line.speaker, line.speech)
            for line in scene.lines
            if line.speaker
            and line.is_released
            and line.manner != "unspoken"
            and line.speaker in scene.present
        }
        spoken.update(who for who, _ in speeches)
        for each in scene.interactions:
            if is_there(scene, each.who, each.start) and is_there(scene, each.toward, each.start):
                met.update((each.who, each.toward))
    # Little is asked while little has been said. The bar stops rising, so that a long book does not bury anyone.
    needed = min(_LINES_TO_BE_SURE, max(_FEWEST_LINES, _SHARE_OF_THE_TALK * spoken.total()))
    chosen = {roster.by_form[form].id for form in promoted if form in roster.by_form}

    def passes(who: str) -> bool:
        recurs = attended[who] >= min(2, len(scenes) // 3) or spoken[who] >= needed + _LINES_A_SCENE / 2
        speaks = spoken[who] >= needed or (attended[who] >= needed + 2 and met[who] >= needed)
        is_alone = attended[who] >= max(2, len(scenes) / 2)
        return is_alone or (recurs and speaks and met[who] > 0)

    return {
        who: Standing(
            attended[who], spoken[who], met[who], round(weight[who], 3), who in chosen or passes(who)
        )
        for who in roster.people
    }
