"""The illustrations as far as the anchor, and whose packs they go into."""

from bisect import bisect_right
from typing import get_args

from engine.canon.people import Person, Roster
from engine.canon.record import Record
from engine.canon.text import Illustration
from engine.canon.work import Pick, PictureUse, Work
from engine.errors import GameError
from engine.novels import naming
from engine.view.novels import IllustrationView, PickView


def reached(work: Work) -> dict[str, tuple[Illustration, int]]:
    """By id, each where it first stands, with its chapter."""
    found: dict[str, tuple[Illustration, int]] = {}
    end, before = work.chapters[work.anchor - 1][1].end, 0
    for volume in work.volumes:
        for each in volume.illustrations:
            # One that follows a chapter is the next one's, unless its volume ends there.
            if each.at < end or each.at == end == volume.end:
                ended = bisect_right(volume.chapters, each.at, key=lambda chapter: chapter.end)
                found.setdefault(each.file, (each, before + min(ended + 1, len(volume.chapters))))
        before += len(volume.chapters)
    return found


def require(work: Work, illustration: str) -> None:
    if illustration not in reached(work):
        raise GameError("unknown_passage", "No picture has that id, as far as the anchor.")


def portraits(work: Work, roster: Roster) -> dict[str, str]:
    """By the person's id."""
    files = reached(work)
    picks = (pick for pick in work.picks if pick.use == "portrait" and pick.file in files)
    return {roster.by_form[pick.name].id: pick.file for pick in picks if pick.name in roster.by_form}


def picked(work: Work, roster: Roster, file: str, person: Person, use: PictureUse, chosen: bool) -> Work:
    """They have one portrait and one background, and any number of outfits."""
    require(work, file)
    if use not in get_args(PictureUse):
        raise GameError("bad_request", f"The use must be one of {', '.join(get_args(PictureUse))}.")
    replaced = reached(work) if chosen and use != "outfit" else {file}
    kept = [
        pick
        for pick in work.picks
        if not (pick.name in person.forms and pick.use == use and pick.file in replaced)
    ]
    added = [Pick(name=naming.handle(work, roster, person), use=use, file=file)] if chosen else []
    return work.model_copy(update={"picks": (*kept, *added)})


def views(work: Work, record: Record) -> list[IllustrationView]:
    found, people = [], record.roster.by_form
    for file, (each, chapter) in reached(work).items():
        scenes = [scene for scene in record.scenes if scene.chapter == chapter]
        _, bounds = work.chapters[chapter - 1]
        begun = [scene for scene in scenes if scene.start <= each.at] or scenes[:1]
        scene = begun[-1] if begun and bounds.start <= each.at <= bounds.end else None
        picks = (pick for pick in work.picks if pick.file == file and pick.name in people)
        found.append(
            IllustrationView(
                id=file,
                chapter=chapter,
                scene=scene.start if scene else None,
                caption=each.caption,
                present=naming.all_named(record.roster, scene.present if scene else ()),
                picks=tuple(PickView(who=naming.named(people[pick.name]), use=pick.use) for pick in picks),
            )
        )
    return found
