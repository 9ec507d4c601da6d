"""Tells the player beforehand which greetings and messages a story will not show."""

from engine.importers.findings import Findings
from engine.importers.notes import Note, Notes
from engine.language.decency import allure_in, breaks_all_ages, romance_in
from engine.mind.age import verdict_on_sheet
from engine.packs.resources import Character, WorldBook


def note_what_is_withheld(found: Findings, notes: Notes) -> None:
    lore = found.pack.pack.of_kind(WorldBook).values() if found.pack else ()
    for character in found.pack.pack.of_kind(Character).values() if found.pack else ():
        for greeting in (text for each in character.greetings for text in each.versions):
            if breaks_all_ages(greeting):
                notes.add(Note.NOT_ALL_AGES)
            elif _is_romantic(greeting, "{{user}}") and verdict_on_sheet(character, lore) != "adult":
                notes.add(Note.ROMANTIC_GREETINGS)
    # Whose chat it is, and so their age, is settled only when it is installed.
    for chat in found.chats:
        for message in chat.messages:
            addressed = chat.character if message.from_player else chat.player or "{{user}}"
            for take in message.takes:
                if breaks_all_ages(take):
                    notes.add(Note.NOT_ALL_AGES)
                elif _is_romantic(take, addressed, by_player=message.from_player):
                    notes.add(Note.ROMANTIC_MESSAGES)


def _is_romantic(text: str, addressed: str, *, by_player: bool = False) -> bool:
    return any(romance_in(text, [addressed], by_player=by_player)) or any(allure_in(text))
