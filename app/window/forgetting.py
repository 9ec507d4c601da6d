"""Dropping what the window remembers of a save or of settings that have been replaced."""

from app.window.play.drafts import Drafts
from app.window.play.screen import PlayScreen
from app.window.preferences import Preferences
from app.window.tasks import Tasks
from engine.game import Game


async def forget_story(play: PlayScreen, game: Game, tasks: Tasks) -> None:
    """Writes neither its draft nor its place."""
    play.view = None
    play.drafts.deleteLater()
    play.drafts = Drafts(play, game, tasks, play.reply)
    await play.leave()
    play.reply.clear()
    play.reply.document().clearUndoRedoStacks()


async def reload_settings(preferences: Preferences) -> None:
    preferences.fault = None
    if not preferences.flagged:
        preferences.model = None
    await preferences.load()
    preferences.changed.emit()
