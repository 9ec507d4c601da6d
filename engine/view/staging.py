"""What the stage looks like at one moment."""

from datetime import datetime
from functools import lru_cache

from engine.mind import showing
from engine.mind.age import may_be_shown
from engine.packs.book import Book
from engine.packs.pack import Pack
from engine.packs.plot import Backdrop
from engine.packs.resources import Figure
from engine.packs.sprite import Parts
from engine.rules.stage import Look
from engine.state.node import Beat
from engine.state.queries import current_goal, holds
from engine.state.reducer import State
from engine.view.base import MediaRef
from engine.view.speaking import spoken
from engine.view.stage import BeatView, CameoView, LightView, SpriteView, StageView

_BARE = Backdrop()


def clock_face(moment: datetime) -> str:
    return f"{moment:%H:%M}"


def place_name(book: Book, state: State) -> str:
    return book.say(book.scenes[state.stage.scene].name)


def chapter_name(book: Book, state: State) -> str:
    return book.say(_backdrop(book, state).chapter)


def goal_shown(book: Book, state: State) -> str:
    goal = current_goal(book, state)
    return goal if may_be_shown(book, state, goal) else ""


def weather(book: Book, state: State) -> str:
    return _backdrop(book, state).weather


def cover(book: Book, state: State) -> MediaRef | None:
    """The picture that stands for a moment: its ending's, its scene's, or else its lead's portrait."""
    ended = (ending.picture for ending in book.plot.endings if ending.id == state.progress.ending)
    sprite = book.lead.sprite
    portrait = sprite.portrait if sprite and sprite.framing == "loose" else None
    return book.media(next(ended, None) or _backdrop(book, state).picture or portrait)


def stage_view(book: Book, state: State) -> StageView:
    book = book.host
    backdrop = _backdrop(book, state)
    return StageView(
        place=place_name(book, state),
        chapter=book.say(backdrop.chapter) or book.say(book.plot.title),
        time=clock_face(state.stage.time),
        background=book.media(backdrop.picture),
        dial=backdrop.dial or (),
        light=LightView(**backdrop.light.model_dump()),
        weather=backdrop.weather,
        goal=goal_shown(book, state),
        ambience=tuple(book.pack.media[path] for path in backdrop.ambience),
        music=book.media(state.stage.music or backdrop.music),
        sprites=tuple(
            _sprite_view(book, state, who)
            for who in state.stage.present
            if who in book.cast and (book.cast[who].sprite or book.cast[who].cameo or who in book.company)
        ),
    )


def beat_view(book: Book, state: State, beat: Beat) -> BeatView:
    """`state` is the one in which the beat plays."""
    return BeatView(
        id=beat.id,
        kind=beat.kind,
        speaker=book.name(beat.speaker) if beat.speaker else None,
        character=beat.speaker,
        text=beat.text,
        sound=book.media(beat.sound),
        stage=stage_view(book, state),
        spoken=spoken(book, state, beat),
    )


def _backdrop(book: Book, state: State) -> Backdrop:
    options = book.scenes[state.stage.scene].backdrops
    return next((option for option in options if holds(book, state, option.when)), _BARE)


def _sprite_view(book: Book, state: State, who: str) -> SpriteView:
    look = state.stage.looks.get(who) or Look()
    mark = showing.mark(book.through(who), state) if who in book.company else ""
    return drawn_in(book, who, look, mark)


@lru_cache(maxsize=16)
def drawn_in(book: Book, who: str, look: Look, mark: str = "") -> SpriteView:
    """Every beat draws the whole stage again."""
    return drawn(book.pack, book.cast[who], look, mark, book.name(who))


def cameo_of(figure: Figure, name: str) -> CameoView | None:
    return CameoView(name=name, profile=figure.cameo) if figure.cameo and not figure.sprite else None


def drawn(pack: Pack, figure: Figure, look: Look, mark: str = "", name: str = "") -> SpriteView:
    """`name` is for a cameo."""
    who, sprite = figure.id, figure.sprite
    if sprite is None:
        cameo = cameo_of(figure, name)
        return SpriteView(
            character=who, layers=(), blinking={}, talking={}, framing="loose", mark=mark, cameo=cameo
        )
    expression = look.expression or next(iter(sprite.expressions))
    pose, outfit = look.pose or sprite.poses[0], look.outfit or sprite.outfits[0]
    still = sprite.pictures(expression, pose, outfit, {})
    stacked = [(layer, path) for layer, path in enumerate(still) if path]

    def replacements(parts: Parts) -> dict[int, str]:
        moved = sprite.pictures(expression, pose, outfit, parts)
        return {
            index: pack.media[other]
            for index, (layer, path) in enumerate(stacked)
            if (other := moved[layer]) and other != path
        }

    return SpriteView(
        character=who,
        framing=sprite.framing,
        mark=mark,
        layers=tuple(pack.media[path] for _, path in stacked),
        blinking={} if expression in sprite.eyes_shut else replacements(sprite.blink),
        talking=replacements(sprite.talk),
    )
