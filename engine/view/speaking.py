"""What a voice is given to say."""

import re
from zlib import crc32

from engine.language.writing import Lang, letters, to_traditional
from engine.mind.prosody import heard_in
from engine.packs.book import Book, localize
from engine.packs.resources import Character, Figure
from engine.state.node import Beat
from engine.state.reducer import State
from engine.view.voice import Delivery, SpokenView, VoiceView

_LINES_TO_A_SOUND, _LONGEST_SAMPLE = 3, 160


def voice_of(figure: Figure, lang: Lang) -> VoiceView:
    voice, name = figure.voice, localize(figure.name, lang)
    examples = (localize(each, lang) for each in (figure.examples if isinstance(figure, Character) else ()))
    return VoiceView(
        key=letters(localize(figure.name, "en")) or figure.id,
        name=name,
        wanted=localize(voice.name, lang) if voice.name else "",
        timbre=voice.timbre,
        rate=voice.rate,
        pitch=voice.pitch,
        sample=next((each for each in examples if len(each) <= _LONGEST_SAMPLE and "{{" not in each), ""),
    )


def spoken(book: Book, state: State, beat: Beat) -> SpokenView | None:
    """`state` is the one in which the beat plays."""
    if beat.kind != "dialogue" or beat.speaker is None or beat.speaker not in book.cast:
        return None
    figure = book.cast[beat.speaker]
    if not letters(words := _without(figure.voice.never, beat.text, book.lang)):
        return None
    shown, prosody = heard_in(book, state, figure.id)
    # By the words, so that a line is the same each time it is replayed.
    lot, sounds = crc32(beat.text.encode()), figure.voice.sounds.get(shown)
    if sounds and lot % _LINES_TO_A_SOUND == 0:
        sound = book.say(sounds[lot // _LINES_TO_A_SOUND % len(sounds)])
        words = words if letters(words).startswith(letters(sound)) else f"{sound} {words}"
    return SpokenView(
        words=words, voice=voice_of(figure, book.lang), delivery=Delivery(state=shown, **prosody._asdict())
    )


def _without(sounds: tuple[str, ...], text: str, lang: Lang) -> str:
    for sound in sounds:
        forms = "|".join(map(re.escape, (sound, to_traditional(sound) if lang == "zh-TW" else sound)))
        text = re.sub(
            rf"(?<![A-Za-z])(?:{forms})(?![A-Za-z])[\s,.!~，。！～]*", "", text, flags=re.IGNORECASE
        )
    return text.strip()
