"""The gestures that someone keeps making, as the tells of a temperament."""

import re
from collections import Counter
from collections.abc import Iterator

from engine.canon.projecting.viewpoint import Viewpoint
from engine.canon.projecting.wording import inert, may_be_said
from engine.canon.reading import plain
from engine.canon.record import Deed

_RECURS, _MOST_READ = 2, 80
_GESTURES = {
    "joy": ("laugh", "smile", "clap", "hum"),
    "sad": ("sigh", "tears", "head_down"),
    "alert": ("start", "tremble", "pale", "lip", "pace"),
    "shy": ("blush", "stammer", "scratch"),
    "sulky": ("frown", "snort", "stamp", "arms"),
    "calm": ("nod", "shrug", "rub", "tap"),
}
_WHEN_UNEASY = ("alert", "shy")
_PRESENT = dict(
    pair.split(":")
    for pair in """adjusted:adjusts bit:bites chewed:chews clasped:clasps cleared:clears clenched:clenches
    cracked:cracks drummed:drums fingered:fingers folded:folds lifted:lifts licked:licks narrowed:narrows
    pinched:pinches polished:polishes pulled:pulls pursed:purses pushed:pushes raised:raises rolled:rolls
    rubbed:rubs scratched:scratches shook:shakes shrugged:shrugs smoothed:smooths snapped:snaps
    straightened:straightens stroked:strokes tapped:taps tilted:tilts tossed:tosses touched:touches
    tucked:tucks tugged:tugs twirled:twirls twisted:twists wiped:wipes wrinkled:wrinkles
    wrung:wrings""".split()  # noqa: SIM905
)
_ENGLISH = re.compile(r" (\w+)((?: (?!(?:and|as|for|while|with|before|when|again)\b)[a-z]+){2,6})(?![\w'’])")
_OWN = re.compile(r"\b(?:her|his|my)\b")
_CHINESE = re.compile(r"[又便就]?((?:(\w)了\2|把)\w{1,6})[，。]")
_OF_THE_BODY = re.compile("[头頭发髮耳眼眉鼻嘴唇颈頸脖肩手指袖衣领領帽胡鬍须鬚巴]")
_POSSESSIVES = {"f": "her", "m": "his"}


def tells_of(view: Viewpoint) -> dict[str, list[str]]:
    deeds = [deed for each in view.scenes for deed in each.deeds if deed.who == view.who]
    done, words = "\n".join(view.record.text[deed.start : deed.end] for deed in deeds), view.words
    tells = {}
    for state, gestures in _GESTURES.items():
        counts = Counter({each: sum(map(done.count, words.every(f"seen_{each}"))) for each in gestures})
        tells[state] = [
            words.one(f"tell_{each}") for each, count in counts.most_common(2) if count >= _RECURS
        ]
    habits = Counter(habit for deed in deeds for habit in _mannerisms(view, deed))
    own = [words.one("tell_own", habit=each) for each, count in habits.most_common(2) if count >= _RECURS]
    for state, habit in zip(_WHEN_UNEASY, 2 * list(filter(may_be_said, own)), strict=False):
        tells[state] = [habit, *tells[state][:1]]
    return {state: some for state, some in tells.items() if some}


def _mannerisms(view: Viewpoint, deed: Deed) -> Iterator[str]:
    """In the book's own words, and the present tense."""
    for mention, who, _ in view.references_in(deed.start, deed.end):
        if who != view.who:
            continue
        rest = inert(plain(view.record.text, mention.end, min(deed.end, mention.end + _MOST_READ)))
        if (found := _ENGLISH.match(f" {rest}")) and found[1] in _PRESENT and _OWN.search(found[2]):
            yield _PRESENT[found[1]] + _OWN.sub(_POSSESSIVES.get(view.person.gender, "their"), found[2])
        elif (found := _CHINESE.match(rest)) and _OF_THE_BODY.search(found[1]) and "我" not in found[1]:
            yield found[1]
