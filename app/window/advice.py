"""For every failure: what happened, and what to do about it."""

from dataclasses import dataclass, replace

from app.translations import phrase
from engine.errors import ErrorCode, GameError


@dataclass(frozen=True)
class Advice:
    """`happened` and `remedy` are messages of the catalogue; `detail` is shown as it is."""

    happened: str
    remedy: str
    detail: str = ""


ADVICE: dict[ErrorCode, Advice] = {
    "bad_request": Advice(phrase("The game could not use that"), phrase("Reword it and send it again.")),
    "unknown_command": Advice(
        phrase("The game does not know that action"), phrase("Restart the game and try again.")
    ),
    "empty_line": Advice(
        phrase("There is nothing to send"), phrase("Write a line, or press Continue to let the moment pass.")
    ),
    "line_too_long": Advice(
        phrase("That line is too long"), phrase("Shorten it to {longest} characters, or send it in parts.")
    ),
    "no_story": Advice(phrase("No story is open"), phrase("Start or continue one from the title screen.")),
    "unknown_story": Advice(
        phrase("That story is not in the save"), phrase("Choose another from Stories, or start a new one.")
    ),
    "unknown_node": Advice(
        phrase("That moment is not in this story"), phrase("Open the timeline again and choose another.")
    ),
    "unknown_pack": Advice(
        phrase("That story pack is not installed"), phrase("Reinstall the game. Your stories are kept.")
    ),
    "bad_pack": Advice(
        phrase("The story pack is damaged"), phrase("Reinstall the game. Your stories are kept.")
    ),
    "story_ended": Advice(
        phrase("This branch has ended"), phrase("Open the timeline to go on from an earlier moment.")
    ),
    "cannot_push": Advice(
        phrase("There is nothing to push"),
        phrase("Only an attempt that has just failed can be pushed, once."),
    ),
    "cannot_regenerate": Advice(
        phrase("This moment cannot be retold"), phrase("Play a turn first, or rewind from the timeline.")
    ),
    "busy": Advice(phrase("A turn is still being told"), phrase("Wait for it, or press Stop.")),
    "cancelled": Advice(
        phrase("The turn was stopped"), phrase("The story is as it was. Go on when you are ready.")
    ),
    "model_unreachable": Advice(
        phrase("The model could not be reached"),
        phrase("Check that its server is running and that the URL in Settings is right, or play offline."),
    ),
    "model_timeout": Advice(
        phrase("The model took too long"), phrase("Try again, or choose a faster model in Settings.")
    ),
    "model_denied": Advice(
        phrase("The server did not accept the key"),
        phrase("Enter a valid API key in Settings and try again."),
    ),
    "model_error": Advice(
        phrase("The model's server reported an error"),
        phrase("Try again in a moment. If it keeps failing, check the URL and model name in Settings."),
    ),
    "model_context": Advice(
        phrase("The story does not fit the model's context"),
        phrase("Set Context in Settings to the size that the model really has, or write a shorter line."),
    ),
    "model_cut_off": Advice(phrase("The answer was cut off"), phrase("The story is as it was. Try again.")),
    "model_malformed": Advice(
        phrase("The model's answer could not be used"),
        phrase("Try again. If it keeps failing, choose a more capable model in Settings."),
    ),
    "model_refused": Advice(
        phrase("The model declined to answer"),
        phrase("Reword your line, or choose another model in Settings."),
    ),
    "save_unavailable": Advice(
        phrase("The save cannot be opened or written"),
        phrase(
            "Check that the disk has room, the folder is writable and no other program has the file open."
        ),
    ),
    "save_damaged": Advice(
        phrase("The save is damaged"),
        phrase("Keep a copy of the file, then run “nana-story doctor” to see what is wrong."),
    ),
    "save_too_new": Advice(
        phrase("The save comes from a newer version"),
        phrase("Update the game. The save has not been changed."),
    ),
    "internal": Advice(
        phrase("Something went wrong inside the game"),
        phrase("Every finished turn is saved. Try again, and restart the game if it happens again."),
    ),
}
# For these the engine knows something that the advice cannot, such as a status code or a file name.
_DETAILED = {"bad_pack", "model_error", "save_unavailable", "save_damaged", "save_too_new", "internal"}

PICTURE_MISSING = Advice(
    phrase("A picture could not be shown"),
    phrase("The story goes on without it. Reinstalling the game restores it."),
)
SETTINGS_UNREAD = Advice(
    phrase("Some settings could not be read"),
    phrase("Their defaults are in use. Choose them again in Settings."),
)
SETTINGS_UNSAVED = Advice(
    phrase("The settings could not be saved"),
    phrase("They hold until you quit. Check that the data folder is writable."),
)


def advice_for(error: GameError) -> Advice:
    return replace(ADVICE[error.code], detail=error.message if error.code in _DETAILED else "")
