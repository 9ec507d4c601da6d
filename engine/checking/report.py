"""Puts what reading and playing a pack have found into words."""

import json
from collections.abc import Callable, Iterator

from engine.checking.choices import Choice, spell_route
from engine.checking.company import company_slips
from engine.checking.courtship import barred_romance, lovers_names
from engine.checking.daily import missing_fallbacks
from engine.checking.macros import macro_slips
from engine.checking.media import media_problems
from engine.checking.planning import out_of_reach
from engine.checking.rehearsal import Mark, Rehearsal, Turn
from engine.checking.search import REPORTED, DeadEnd, Search
from engine.checking.temperaments import temperament_slips
from engine.checking.texts import assistant_phrasing, missing_translations, unplayable_beats, unplayable_lines
from engine.checking.timetable import out_of_schedule
from engine.packs.book import Book
from engine.packs.combining import Finder, required_by, with_required
from engine.packs.pack import PackSource, canonical, parse_pack

Route = list[tuple[Choice, int]]


def read_through(source: PackSource, find: Finder = lambda _id: None, *, decode: bool = False) -> list[str]:
    """The warnings that take no playing."""
    pack = source.pack
    book = _book(source, find) if pack.plot else None
    return [
        *((*unplayable_beats(pack, book), *barred_romance(pack, book)) if book else ()),
        *((*out_of_schedule(book), *missing_fallbacks(book)) if book else ()),
        *lovers_names(pack),
        *temperament_slips(pack, find),
        *company_slips(pack, find),
        *macro_slips(pack),
        *unplayable_lines(pack),
        *assistant_phrasing(pack),
        *missing_translations(pack),
        *media_problems(source, decode=decode),
    ]


def play_through(source: PackSource, turns: int, find: Finder = lambda _id: None) -> tuple[list[str], str]:
    """The warnings, and an account of what was reached."""
    if source.pack.plot is None:
        return [], ""
    search = Search(_book(source, find), turns)
    editor = _RouteEditor(search.rehearsal, turns // 4)
    found = [*_unreached(search), *_dead_ends(search, editor), *_faults(search, editor)]
    return [*found, *_daily_faults(search)], _account(search)


def _book(source: PackSource, find: Finder) -> Book:
    """The small talk that company brings is not this pack's to answer for."""
    document = json.loads(source.document)
    if not (required := required_by(document["manifest"], find)):
        return Book(source.pack, "en")
    return Book(parse_pack(canonical(with_required(document, required))), "en")


def _unreached(search: Search) -> Iterator[str]:
    reached = search.trail.reached
    for kind in REPORTED:
        for mark in search.chart.targets:
            if mark.kind != kind or mark in reached:
                continue
            if kind == "answer" and Mark("move", mark.name) not in reached:
                continue
            bounded = f"was not reached in {search.trail.turns:,} turns"
            verdict = "cannot be reached" if search.is_impossible(mark) else bounded
            yield f"{_where(search.rehearsal, mark)}: {verdict}."


def _where(rehearsal: Rehearsal, mark: Mark) -> str:
    if mark.kind == "move":
        return rehearsal.where_is(mark.name)
    if mark.kind == "answer":
        return f"{rehearsal.where_is(mark.name)} > answers > {mark.detail}"
    if mark.kind == "secret":
        return rehearsal.places[rehearsal.book.secrets[mark.name]]
    return f"{rehearsal.places[rehearsal.book.written]} > {mark.kind}s > {mark.name}"


def _dead_ends(search: Search, editor: "_RouteEditor") -> Iterator[str]:
    """One for each scene, since a trap holds many states."""
    first: dict[str, DeadEnd] = {}
    for dead_end in sorted(search.dead_ends, key=lambda found: (found.visit.by_exit, found.visit.depth)):
        if not any(visit is known.visit for visit in dead_end.visit.lineage() for known in first.values()):
            first.setdefault(dead_end.visit.state.stage.scene, dead_end)
    for scene, dead_end in first.items():
        visit = dead_end.visit

        def is_trapped(turn: Turn, scene: str = scene, exits: bool = visit.by_exit) -> bool:
            state = turn.state
            here = state.stage.scene == scene and not state.progress.ending
            return here and out_of_reach(search.chart, state, search.endings, exits=exits)

        route = editor.shorten(visit.route(), is_trapped) if is_trapped(visit.turn) else visit.route()
        verdict = "no ending can be reached" if dead_end.proven else "no ending was reached"
        where = _where(search.rehearsal, Mark("scene", scene))
        yield f"{where}: a dead end, from which {verdict}.{_after(route)}"


def _faults(search: Search, editor: "_RouteEditor") -> Iterator[str]:
    for mark, visit in sorted(search.trail.reached.items(), key=lambda entry: entry[0]):
        if mark.kind == "fault":

            def shows_it(turn: Turn, mark: Mark = mark) -> bool:
                return mark in turn.marks

            yield f"{mark.name}: {mark.detail}{_after(editor.shorten(visit.route(), shows_it))}"


def _daily_faults(search: Search) -> Iterator[str]:
    for mark, occasion in sorted(search.daily_life.faults(search.trail.endings.values())):
        if mark not in search.trail.reached:
            yield f"{mark.name}: {mark.detail}\n  {occasion}"


def _after(route: Route) -> str:
    return f"\n  After: {spell_route(choice for choice, _ in route)}"


def _account(search: Search) -> str:
    counts = []
    for kind in REPORTED:
        if marks := [mark for mark in search.chart.targets if mark.kind == kind]:
            counts.append(f"{sum(mark in search.trail.reached for mark in marks)} of {len(marks)} {kind}s")
    extent = (
        "Played every state"
        if search.exhaustive
        else f"Played {search.trail.turns:,} turns, not every state,"
    )
    return f"{extent} and reached {', '.join(counts)}."


class _RouteEditor:
    """Drops the turns of a route that do not matter, while it has turns left to replay with."""

    def __init__(self, rehearsal: Rehearsal, turns: int) -> None:
        self._rehearsal = rehearsal
        self._turns = turns
        self._opening = rehearsal.begin()

    def shorten(self, route: Route, shows_it: Callable[[Turn], bool]) -> Route:
        turn, index = self._opening, 0
        while index < len(route) and self._turns > 0:
            if shows_it(turn):
                return route[:index]
            # A journey there and back can only be dropped whole.
            rests = (self._replay(turn, route[index + cut :], shows_it) for cut in (1, 2))
            if (rest := next((rest for rest in rests if rest), None)) is not None:
                route = route[:index] + rest
            else:
                turn = self._rehearsal.play(turn.state, *route[index])
                index += 1
        return route

    def _replay(self, turn: Turn, route: Route, shows_it: Callable[[Turn], bool]) -> Route | None:
        played: Route = []
        for choice, take in route:
            if not self._rehearsal.menu.allows(turn.state, choice):
                return None
            self._turns -= 1
            turn = self._rehearsal.play(turn.state, choice, take)
            played.append((turn.choice or choice, take))
            if shows_it(turn):
                return played
        return None
