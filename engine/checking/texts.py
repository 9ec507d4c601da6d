"""What reading the texts shows: missing translations, and beats that no turn could show."""

from collections.abc import Iterator

from engine.checking.places import excerpt, parts_of
from engine.language.writing import letters
from engine.packs.book import Book
from engine.packs.fields import PLAYER, Wording
from engine.packs.pack import Pack
from engine.packs.resources import Secret
from engine.packs.steps import BeatStep
from engine.rules.knowledge import Knowledge
from engine.state.reducer import State
from engine.turn.guards import Licence, check_beat, check_text

ACTING = Licence(line="", acted=True, only_talks_about=False)
SILENT = Licence.of(None)


def missing_translations(pack: Pack) -> Iterator[str]:
    texts = [(where, part) for where, part in parts_of(pack) if isinstance(part, Wording)]
    # A plain text of dots or figures is the same in any language.
    worded = [(where, part) for where, part in texts if any(map(str.isalpha, letters(part.versions[0])))]
    lacking = [(where, part) for where, part in worded if len(part.versions) < 2]
    if len(lacking) == len(worded):
        return
    if len(lacking) > len(worded) / 2:
        count = f"{len(lacking)} of {len(worded)} texts"
        yield f"{lacking[0][0]}: {count} are in one language only, and this is the first."
        return
    for where, part in lacking:
        absent = [lang for lang, text in (("en", part.en), ("zh", part.zh)) if not (text or "").strip()]
        yield f"{where}: {excerpt(part.versions[0])} has no {' or '.join(absent)}."


class Guards:
    """Asks the real guards one question at a time, by showing them a player who knows all the rest."""

    def __init__(self, book: Book) -> None:
        self._book = book
        self._all_known = self._hiding(None)
        self._only_hidden = [(secret, self._hiding(secret.id)) for secret in book.secrets.values()]
        self._nothing_known = State()

    def _hiding(self, secret: str | None) -> State:
        known = {name: "witnessed" for name in self._book.secrets if name != secret}
        return State(knowledge=Knowledge(sources={PLAYER: known}))

    def secrets_in(self, text: str) -> list[Secret]:
        if not self._spoils(self._nothing_known, text):
            return []
        return [secret for secret, state in self._only_hidden if self._spoils(state, text)]

    def _spoils(self, state: State, text: str) -> bool:
        refusal = check_text(self._book, state, text)
        return refusal is not None and refusal.code == "not_known"

    def objection(self, beat: BeatStep, text: str, licence: Licence) -> str | None:
        """Any reason but a secret for leaving the beat out."""
        refusal = check_beat(self._book, self._all_known, licence, text, said_by=beat.say)
        return refusal.reason if refusal else None


def unplayable_beats(pack: Pack, book: Book) -> Iterator[str]:
    """Those that would be left out unless the player happened to use the same verb."""
    guards = Guards(book)
    for where, beat in parts_of(pack):
        if isinstance(beat, BeatStep):
            for text in beat.versions:
                if reason := guards.objection(beat, text, ACTING):
                    yield f"{where}: {excerpt(text)} would be left out. {reason}"
