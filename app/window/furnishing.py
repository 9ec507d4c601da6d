"""Gives the window all that needs the engine, once the title screen is up."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent

from app.window import screenshots
from app.window.advice import PICTURE_MISSING, SETTINGS_UNREAD, SETTINGS_UNSAVED, advice_at_start
from app.window.arrivals import Arrivals
from app.window.audio.scene_sound import SceneSound
from app.window.audio.soundtrack import Soundtrack
from app.window.dropping import DropVeil
from app.window.kit.canvas import tab_through
from app.window.kit.fields import style_sheet
from app.window.kit.look import adopt
from app.window.listening.attaching import attach_push_to_talk
from app.window.play.screen import PlayScreen
from app.window.tending import Tending
from app.window.thumbnails import Thumbnails
from app.window.tray.attendant import Attendant
from app.window.tray.scheduler import Clock
from app.window.trouble.troubles import Troubles
from app.window.turn_notice import TurnNotice
from app.window.voice.speech import Speech
from app.window.voice.voices import Voices
from app.window.wiring import connect_buttons
from engine.game import Game

if TYPE_CHECKING:
    from app.window.main_window import MainWindow


def furnish(window: "MainWindow", game: Game, clock: Clock) -> None:
    _add_parts(window, game, clock)
    connect_buttons(window)
    _connect_parts(window)
    window.take_up_parts()
    _apply_preferences(window)
    preferences = window.preferences
    if preferences.problems:
        window.tell(replace(SETTINGS_UNREAD, detail="\n".join(preferences.problems)))
    elif preferences.fault:
        window.tell(advice_at_start(preferences.fault))


def _add_parts(window: "MainWindow", game: Game, clock: Clock) -> None:
    """Each widget lies over those before it."""
    tasks, preferences = window.tasks, window.preferences
    window.game = game
    window.thumbnails = Thumbnails(game.media, tasks)
    window.soundtrack = Soundtrack(tasks)
    window.scene_sound = SceneSound(window.soundtrack)
    window.speech = Speech(window, preferences, lambda: window.play.view)
    window.play = PlayScreen(window, window.stage, game, tasks)
    window.notice = TurnNotice(window)
    window.camera = screenshots.Camera(window)
    window.veil = DropVeil(window, window.invitation)
    window.arrivals = Arrivals(window, window, lambda: window.sheet, lambda: window.is_busy)
    window.troubles = Troubles(window)
    window.tending = Tending(game, preferences, window.mention)
    window.voices = Voices(window)
    window.attendant = Attendant(window, clock)
    window.play.hide()
    tab_through((window.play.reply, *window.notice.buttons))
    window.talk = attach_push_to_talk(window)


def _connect_parts(window: "MainWindow") -> None:
    play, game, sound = window.play, window.game, window.scene_sound
    window.veil.dropped.connect(window.take_files)
    play.turn_started.connect(window.notice.dismiss)
    play.travelled.connect(window.notice.dismiss)
    play.travelled.connect(window.soundtrack.hush)
    game.on_catching_up = window.opening.show_progress
    play.turns.failed.connect(window.report_turn)
    for settled in (play.turns.committed, play.turns.failed, play.travelled):
        settled.connect(lambda *_: window.tending.begin())
    play.staged.connect(lambda scene: sound.follow(scene, game.media))
    play.reader.reached.connect(lambda beat: sound.play(beat, game.media))
    window.stage.picture_missing.connect(lambda: window.tell(PICTURE_MISSING))
    window.preferences.unsaved.connect(lambda why: window.tell(replace(SETTINGS_UNSAVED, detail=why)))
    window.preferences.changed.connect(partial(_apply_preferences, window))


def _apply_preferences(window: "MainWindow") -> None:
    game, preferences = window.game, window.preferences
    model, settings = preferences.model, preferences.settings
    # A storyteller remembers what its server has taught it, so it is replaced only with its model.
    if model is not game.model:
        game.use_model(model)
    window.tending.apply()
    window.play.name_teller(model.model if model else None, preferences.last_model)
    game.wishes = settings.wishes
    adopt(settings)
    if (dressing := style_sheet()) != window.styleSheet():
        window.setStyleSheet(dressing)
    window.play.apply(settings)
    window.soundtrack.set_volumes(music=settings.music_volume, effects=settings.effects_volume)
    QCoreApplication.sendEvent(window, QEvent(QEvent.Type.LanguageChange))
