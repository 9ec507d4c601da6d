"""Tidies a storyteller's beat and puts it on stage."""

import re
from dataclasses import replace

from engine.language.appraisal import appraise
from engine.language.care import guilt_trips
from engine.language.conversing import verdict
from engine.language.decency import romance_in
from engine.language.writing import estimate_tokens, letters, to_traditional
from engine.mind.closeness import locked
from engine.packs.fields import PLAYER
from engine.rules.base import Refusal
from engine.rules.feelings import Parted
from engine.storytellers.proposals import Cue, ToldBeat
from engine.turn.draft import Draft, Source, Staging
from engine.turn.grounds import is_marched_off
from engine.turn.guards import is_in_first_person

_WRAPPED = re.compile(r'"([^"]*)"|“([^“”]*)”|「([^「」]*)」|\*([^*]*)\*')
_SHORT_ECHO_TOKENS = 6
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")


def show_told_beat(draft: Draft, beat: ToldBeat, source: Source) -> Refusal | None:
    """A beat by the player, or by someone who is not there, is left out."""
    book, kind = draft.book, beat.kind
    named = book.find_person(beat.speaker) if beat.speaker else None
    if kind in ("narration", "action") and named and is_in_first_person(beat.text):
        # Small models file speech under any kind.
        kind = "dialogue"
    speaker = None if kind == "narration" else named
    if kind == "dialogue" and not beat.speaker:
        speaker = book.lead.id
    if speaker == PLAYER:
        return Refusal("not_yours_to_decide", "The player is never a speaker.")
    if speaker in book.company and speaker != book.lead.id:
        return Refusal(
            "not_yours_to_decide", f"Only {book.name(book.lead.id)} speaks or acts in this answer."
        )
    if speaker not in draft.state.stage.in_earshot and (speaker or kind == "dialogue"):
        return Refusal("not_here", "Only those who are here can speak or act.")
    text = _tidied(draft, beat.text, speaker)
    if not text or _parrots(draft, text):
        return Refusal("no_change", "A beat needs words of its own, not the player's.")
    if (speaker is None or kind == "action") and is_marched_off(draft.licence, text):
        return Refusal("not_yours_to_decide", "The player has not gone anywhere.")
    if guilt_trips(text) and _is_a_parting_or_a_reunion(draft):
        return Refusal("not_yours_to_decide", "The player is free to come and go, with no reproach.")
    if draft.has_said_no and (any(romance_in(text, (book.player_name,))) or verdict(text) == "yes"):
        return Refusal("too_soon", "The answer is no, and nothing romantic happens.")
    cue = beat.cue or Cue()
    who = speaker or (named if named in book.cast and named not in book.company else None) or book.lead.id
    staging = Staging(who, beat.expression, cue.pose, cue.outfit, book.sounds.get(cue.sound or ""))
    return draft.show(kind, speaker, text, unlocked(draft, staging), source)


def unlocked(draft: Draft, staging: Staging) -> Staging:
    """Without any look that the lead does not show the player yet. An author's beat may have them all."""
    if staging.who != draft.book.lead.id:
        return staging
    kept_back = locked(draft.book, draft.state)
    expression, outfit = (
        None if each in kept_back else each for each in (staging.expression, staging.outfit)
    )
    return replace(staging, expression=expression, outfit=outfit)


def _is_a_parting_or_a_reunion(draft: Draft) -> bool:
    appraisal = appraise(draft.line.text, draft.book.lead.name.versions) if draft.line else None
    if appraisal and appraisal.gesture in ("farewell", "greet"):
        return True
    is_apart = draft.state.feelings.of(draft.book.lead.id).days_apart > 0
    return is_apart or any(isinstance(entry.event, Parted) for entry in draft.events)


def _parrots(draft: Draft, text: str) -> bool:
    """Small models repeat themselves, and the player. A short echo can be meant."""
    echoes_player = (
        draft.line
        and estimate_tokens(text) > _SHORT_ECHO_TOKENS
        and letters(text) == letters(draft.line.text)
    )
    return bool(echoes_player) or any(text == shown.text for shown in (*draft.earlier_beats, *draft.beats))


def _tidied(draft: Draft, text: str, speaker: str | None) -> str:
    text = _CONTROLS.sub("", text).strip()
    label, colon, rest = text.replace("：", ":", 1).partition(":")
    labelled = draft.book.find_person(label) if colon else None
    if labelled == PLAYER:
        return ""
    if labelled and labelled == speaker:
        text = rest.strip()
    others = (
        name for who in draft.book.company if who != draft.book.lead.id for name in draft.book.names_of(who)
    )
    for name in others:
        # A model that may not give another a beat gives them a line within its own.
        text = re.split(rf"(?:^|(?<=[.!?。！？\n]))\s*{re.escape(name)}\s*[:：]", text)[0].strip()
    if speaker and (wrapped := _WRAPPED.fullmatch(text)):
        text = wrapped[wrapped.lastindex or 0].strip()
    return to_traditional(text) if draft.book.lang == "zh-TW" else text
