"""Joins push to talk to the window."""

from typing import TYPE_CHECKING

from app.window.listening.push_to_talk import PushToTalk

if TYPE_CHECKING:
    from app.window.main_window import MainWindow


def attach_push_to_talk(window: "MainWindow") -> PushToTalk:
    def make_quiet(is_recording: bool) -> None:
        """The microphone would take her voice and the music for the player's."""
        settings = window.preferences.settings
        music, effects = (0, 0) if is_recording else (settings.music_volume, settings.effects_volume)
        window.speech.mute(is_recording)
        window.soundtrack.set_volumes(music=music, effects=effects)
        if is_recording:
            window.notice.dismiss()

    talk = PushToTalk(window.play, window.preferences, window.tasks)
    talk.recording.connect(make_quiet)
    talk.failed.connect(window.tell)
    return talk
