"""For every failure: what happened, and what to do about it."""

from dataclasses import dataclass, replace

from app.translations import phrase
from app.window.faults import KeyNotKept, NoProfile
from engine.errors import ErrorCode, GameError


@dataclass(frozen=True)
class Advice:
    """`happened` and `remedy` are messages of the catalogue; `detail` is shown as it is."""

    happened: str
    remedy: str
    detail: str = ""
    connection: bool = False
    """Whether the cause may lie in the key, the address, the model or its context."""
    good: bool = False
    """Whether it tells of something that has been put right."""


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
    "unknown_memory": Advice(
        phrase("That memory is not on this branch"), phrase("Open the album again and choose another.")
    ),
    "unknown_entry": Advice(
        phrase("That entry cannot be voided"), phrase("Open the ledger again and choose another.")
    ),
    "unknown_errand": Advice(
        phrase("That errand is no longer on the list"), phrase("It was finished or called off meanwhile.")
    ),
    "unknown_novel": Advice(
        phrase("That novel is not in the save"), phrase("Choose another, or add the book again.")
    ),
    "unknown_person": Advice(
        phrase("Nobody has that name so far in the book"),
        phrase("Choose someone from the list, or a later chapter."),
    ),
    "unknown_passage": Advice(
        phrase("That passage is not in the book so far"), phrase("Open the list again and choose another.")
    ),
    "age_ruled_out": Advice(
        phrase("They cannot be that old at the anchor"),
        phrase(
            "The book shows them as a child, or you gave a lower age at a later chapter."
            " Only a lower age can be given."
        ),
    ),
    "too_many_errands": Advice(
        phrase("The list of errands is full"), phrase("Finish or call off some first.")
    ),
    "bad_time": Advice(
        phrase("That could not be read as a time ahead"),
        phrase("Try “tomorrow at 9” or “every Monday at 18:00”."),
    ),
    "missing_pack": Advice(phrase("It needs another pack"), phrase("Import that one first, then try again.")),
    "pack_unfit": Advice(
        phrase("The newer version does not fit this story"),
        phrase("Go on with this version, or rewind to an earlier moment and try there."),
    ),
    "import_unknown": Advice(
        phrase("This is nothing that the game can import"),
        phrase("It reads packs, character cards, lorebooks, sprites, chat logs and exported stories."),
    ),
    "import_too_large": Advice(
        phrase("This is too large to import"), phrase("Make it smaller than the limit, or split it.")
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
    "already_here": Advice(
        phrase("That character is in this story already"), phrase("Choose someone else under Company.")
    ),
    "company_full": Advice(
        phrase("The story has no room for anyone else"),
        phrase("It holds five characters, counting any who are away. Choose fewer, or begin another story."),
    ),
    "cannot_come": Advice(
        phrase("They cannot be called in"), phrase("They are here already, or where the story needs them.")
    ),
    "cannot_leave": Advice(
        phrase("They cannot be asked to leave"),
        phrase("They have gone already, or the story needs them here."),
    ),
    "cannot_watch": Advice(
        phrase("They cannot talk about that"),
        phrase("Under Company, see that two of them are here, and choose another topic."),
    ),
    "unknown_character": Advice(
        phrase("That character is not in the story at this moment"),
        phrase("Invite them under Company, or go on to a moment after they joined."),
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
    "model_unsuited": Advice(
        phrase("This model cannot tell meanings apart in the story's language"),
        phrase("Choose an embedding model that was made for it."),
    ),
    "model_unreachable": Advice(
        phrase("The model could not be reached"),
        phrase("Check that its server is running, and the address under Connection."),
        connection=True,
    ),
    "model_no_network": Advice(
        phrase("The server cannot be found"),
        phrase("Check that this computer is online, and the address under Connection."),
        connection=True,
    ),
    "model_proxy": Advice(
        phrase("The system's proxy is not working"),
        phrase("Start the proxy, or turn it off in the system's network settings, then try again."),
    ),
    "model_insecure": Advice(
        phrase("No secure connection could be made"),
        phrase("Check this computer's date, and http against https in the address under Connection."),
        connection=True,
    ),
    "model_timeout": Advice(
        phrase("The model took too long"),
        phrase("Try again, or raise the timeout or choose a faster model under Connection."),
        connection=True,
    ),
    "model_denied": Advice(
        phrase("The server did not accept the key"),
        phrase("Under Connection, paste a valid key that may use this model."),
        connection=True,
    ),
    "model_region": Advice(
        phrase("The service is not available in your country or region"),
        phrase("Under Connection, choose another service or a model on this computer."),
        connection=True,
    ),
    "model_no_credit": Advice(
        phrase("The account is out of credit"),
        phrase("Add credit on the service's website, or choose another service under Connection."),
        connection=True,
    ),
    "model_rate_limited": Advice(
        phrase("The service's rate limit has been reached"), phrase("Wait a little, then try again.")
    ),
    "model_overloaded": Advice(
        phrase("The service is busy, or still loading the model"), phrase("Wait a little, then try again.")
    ),
    "model_not_found": Advice(
        phrase("The server has no such model or path"),
        phrase("Check the model's name, the address and the protocol under Connection."),
        connection=True,
    ),
    "model_error": Advice(
        phrase("The model's server reported an error"),
        phrase("Try again in a moment. If it keeps failing, test the model under Connection."),
        connection=True,
    ),
    "model_context": Advice(
        phrase("The story does not fit the model's context"),
        phrase("Under Connection, set the context to the model's real size, or write a shorter line."),
        connection=True,
    ),
    "model_cut_off": Advice(phrase("The answer was cut off"), phrase("The story is as it was. Try again.")),
    "model_out_of_room": Advice(
        phrase("The model ran out of room before it finished"),
        phrase(
            "It reached its output limit or the end of its context. "
            "Try again, or under Connection check the context or choose a model that thinks less."
        ),
        connection=True,
    ),
    "model_malformed": Advice(
        phrase("The model's answer could not be used"),
        phrase("Try again. If it keeps failing, choose a more capable model under Connection."),
        connection=True,
    ),
    "model_refused": Advice(
        phrase("The model declined to answer"),
        phrase("Reword your line, or choose another model under Connection."),
        connection=True,
    ),
    "bad_profile": Advice(
        phrase("The LAPP profile cannot be used"),
        phrase("Mend the profile, or choose another model under Connection."),
        connection=True,
    ),
    "profile_secret": Advice(
        phrase("The LAPP profile's key cannot be used"),
        phrase("Put the key where the profile looks for it, or choose another model."),
        connection=True,
    ),
    "save_unavailable": Advice(
        phrase("The save cannot be opened or written"),
        phrase(
            "Check that the disk has room, the folder is writable and no other program has the file open."
        ),
    ),
    "save_disk_full": Advice(
        phrase("The disk is full"), phrase("Free some space, then try again. Every finished turn is saved.")
    ),
    "save_read_only": Advice(
        phrase("The data folder is read-only"), phrase("Make it and its files writable, then try again.")
    ),
    "save_locked": Advice(
        phrase("Another program is using the save"),
        phrase("Your story is safe. Quit that program, which may be a sync tool, then try again."),
    ),
    "save_missing": Advice(phrase("The save is gone"), phrase("Put the file back, or restore a backup.")),
    "bad_backup": Advice(
        phrase("This file cannot be restored"), phrase("Nothing has been changed. Choose another.")
    ),
    "save_damaged": Advice(
        phrase("The save is damaged"),
        phrase("No backup is made until it is mended or restored."),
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
# For these the engine knows something that the advice cannot, such as a file name.
_DETAILED = {
    "bad_pack",
    "bad_profile",
    "profile_secret",
    "save_unavailable",
    "save_disk_full",
    "save_read_only",
    "save_locked",
    "save_missing",
    "bad_backup",
    "save_damaged",
    "save_too_new",
    "internal",
}

FILES_WAITING = Advice(
    phrase("The files you opened are waiting"), phrase("They will be shown when you leave this page.")
)
KEY_NOT_KEPT = Advice(
    phrase("Your key was not kept"),
    phrase("Enter it again under Connection. Until then the story is told offline, and nothing is sent."),
    connection=True,
)
NO_PROFILE = Advice(
    phrase("There is no LAPP profile at this path"),
    phrase("The offline storyteller plays until you put it back or choose another model."),
    connection=True,
)
PICTURE_MISSING = Advice(
    phrase("A picture could not be shown"),
    phrase("The story goes on without it. Reinstalling the game restores it."),
)
PROFILE_BROKEN = Advice(
    phrase("The LAPP profile cannot be used"),
    phrase("The offline storyteller plays until you mend the profile or choose another model."),
    connection=True,
)
SCREENSHOT_UNSAVED = Advice(
    phrase("The screenshot could not be saved"),
    phrase("Check that your Pictures folder is writable and has room."),
)
SETTINGS_UNREAD = Advice(
    phrase("Some settings could not be read"),
    phrase("Their defaults are in use. Choose them again in Settings."),
)
SETTINGS_UNSAVED = Advice(
    phrase("The settings could not be saved"),
    phrase("They hold until you quit. Check that the data folder is writable."),
)


def is_the_models_fault(error: GameError) -> bool:
    """Whether the same move might work on another try, or offline."""
    return error.code.startswith("model_") or error.code in ("bad_profile", "profile_secret")


def is_trouble(error: GameError) -> bool:
    """A newer save is met here only in a file that was offered, which is no trouble of the game's."""
    return error.code == "internal" or (error.code.startswith("save_") and error.code != "save_too_new")


def advice_at_start(error: GameError) -> Advice:
    """For a saved model that could not be taken up, which leaves the game offline."""
    if isinstance(error, KeyNotKept | NoProfile):
        return advice_for(error)
    return replace(PROFILE_BROKEN, detail=error.message)


def advice_for(error: GameError) -> Advice:
    if isinstance(error, KeyNotKept):
        return KEY_NOT_KEPT
    if isinstance(error, NoProfile):
        return replace(NO_PROFILE, detail=error.message)
    status = f"HTTP {error.status}" if error.status else ""
    return replace(ADVICE[error.code], detail=error.message if error.code in _DETAILED else status)
