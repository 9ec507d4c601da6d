"""Who has lived through enough of the book to be one of its cast."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from engine.canon.people import Roster
from engine.canon.record import Scene, Standing
from engine.canon.scenes.witnessing import reaches

_FEWEST_LINES, _MOST_LINES, _SHARE_OF_THE_TALK = 2, 8, 0.05
_SCENES_OF_AN_OPENING = 5


def standings_of(scenes: Sequence[Scene], roster: Roster, promoted: Sequence[str]) -> dict[str, Standing]:
    attended: Counter[str] = Counter()
    spoken: Counter[str] = Counter()
    met: Counter[str] = Counter()
    lived: Counter[str] = Counter()
    weight: defaultdict[str, float] = defaultdict(float)
    for scene in scenes:
        for who, stretches in scene.present.items():
            attended[who] += 1
            share = sum(end - start for start, end in stretches) / max(1, scene.end - scene.start)
            weight[who] += scene.weight * share
        speeches = {
            (line.speaker, line.speech)
            for line in scene.lines
            if line.speaker and reaches(scene, line, line.speaker)
        }
        spoken.update(who for who, _ in speeches)
        met.update(who for each in scene.interactions for who in (each.who, each.toward))
        lived.update(each.who for each in (*scene.deeds, *scene.thoughts) if each.who in scene.present)
    # Little is asked while little has been said, and the bar stops rising, so a long book buries nobody.
    needed = min(_MOST_LINES, max(_FEWEST_LINES, _SHARE_OF_THE_TALK * spoken.total()))
    chosen = {roster.by_form[form].id for form in promoted if form in roster.by_form}

    def passes(who: str) -> bool:
        recurs = attended[who] > 1 or len(scenes) <= _SCENES_OF_AN_OPENING or spoken[who] >= 2 * needed
        takes_part = spoken[who] >= needed or met[who] >= 3 * needed
        is_followed = spoken[who] + lived[who] >= 2 * needed and 2 * attended[who] >= len(scenes)
        return is_followed or (attended[who] > 0 and recurs and takes_part)

    return {
        who: Standing(
            attended[who], spoken[who], met[who], round(weight[who], 3), who in chosen or passes(who)
        )
        for who in roster.people
    }
