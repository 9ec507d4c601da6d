"""For the code of each finding: what it says, and how to mend it."""

from app.doctor import remedies
from app.translations import phrase

OF_ANY_SUBJECT: dict[str, tuple[str, remedies.Remedy]] = {
    "absent": (phrase("There is nothing saved yet."), ""),
    "skipped": (
        phrase("Not checked, because the save cannot be read."),
        phrase("Mend the save first, then check again."),
    ),
    "disturbed": (phrase("The save changed while it was being checked."), phrase("Check once more.")),
    "unreadable": (phrase("A part of the save is damaged."), remedies.RESTORE),
    "unreachable": (
        phrase("A file could not be opened."),
        phrase(
            "Close any program that holds it, see that you may read it and that the disk has room,"
            " then check again."
        ),
    ),
    "too_new": (phrase("It holds something saved by a newer version of the game."), remedies.UPDATE),
    "unchecked": (
        phrase("This check stopped before it was done."),
        phrase(
            "Mend any other failure and check again. If it stays, install the game again; your"
            " stories are kept."
        ),
    ),
}
PHRASES: dict[str, tuple[str, remedies.Remedy]] = {
    "runtime.ready": (phrase("Running on {versions}."), ""),
    "runtime.old_sqlite": (phrase("Saving needs SQLite {version} or newer."), remedies.NEWER_PYTHON),
    "folder.ready": (phrase("{path} can be written, with {megabytes} free."), ""),
    "folder.not_made": (phrase("{path} will be made at the first start, with {megabytes} free."), ""),
    "folder.not_a_folder": (
        phrase("{path} is not a folder."),
        phrase("Move it away, connect its disk, or choose another folder with --data-dir."),
    ),
    "folder.read_only": (
        phrase("{path} cannot be written."),
        phrase("Give yourself permission to change it, or choose another folder with --data-dir."),
    ),
    "folder.full": (
        phrase("The disk that holds {path} has only {megabytes} free, so saving may fail."),
        remedies.FREE_SPACE,
    ),
    "folder.cramped": (
        phrase("The disk that holds {path} has only {megabytes} free, too little for a backup."),
        remedies.FREE_SPACE,
    ),
    "folder.bad_lock": (
        phrase("{path} should be empty, and is not."),
        phrase("Close the game and delete that file. It holds no story."),
    ),
    "settings.sound": (phrase("Every value is allowed."), ""),
    "settings.choice": (
        phrase("{name} must be one of: {choices}. {instead} is used instead."),
        remedies.CORRECT,
    ),
    "settings.range": (
        phrase("{name} must be a number from {least} to {most}. {instead} is used instead."),
        remedies.CORRECT,
    ),
    "settings.whole_range": (
        phrase("{name} must be a whole number from {least} to {most}. {instead} is used instead."),
        remedies.CORRECT,
    ),
    "settings.text": (
        phrase("{name} must be text in quotation marks, in a file saved as UTF-8. It is left empty."),
        remedies.CORRECT,
    ),
    "settings.address": (
        phrase(
            "{name} must be an http:// or https:// address with no user name, password or query. It"
            " is left empty."
        ),
        remedies.CORRECT,
    ),
    "settings.group": (
        phrase("{name} must be a group of settings in curly brackets. It is left out."),
        remedies.CORRECT,
    ),
    "settings.offline": (
        phrase("The chosen connection is missing or incomplete, so the offline storyteller is used instead."),
        phrase("Choose the model again under Connection."),
    ),
    "settings.unknown": (
        phrase("{name} is not a setting, and is ignored. The settings there are: {choices}."),
        remedies.CORRECT,
    ),
    "settings.newer": (
        phrase(
            "settings.json comes from a newer version of the game. What this version understands is used."
        ),
        phrase("Update the game. Changing a setting here first keeps the file as settings.json.bak."),
    ),
    "settings.loose": (
        phrase("settings.json has a slip in its JSON at or before line {line}, but could still be read."),
        remedies.CORRECT,
    ),
    "settings.garbled": (
        phrase(
            "settings.json is not a JSON object; look at or before line {line}. The defaults are used"
            " instead."
        ),
        remedies.CORRECT,
    ),
    "settings.closed": (
        phrase("settings.json cannot be opened. The defaults are used instead."),
        phrase("Give yourself permission to read it, or delete it."),
    ),
    "save.sound": (phrase("The file is sound. Stories: {count}."), ""),
    "save.older": (phrase("Sound, in an older format that the next start upgrades. Stories: {count}."), ""),
    "save.missing": (phrase("The save is gone, though this folder has held stories."), remedies.RESTORE),
    "save.damaged": (phrase("The save is damaged."), remedies.RESTORE),
    "save.too_new": (phrase("The save comes from a newer version of the game."), remedies.UPDATE),
    "turns.sound": (phrase("Each is just as it was saved. Turns: {count}."), ""),
    "turns.changed": (
        phrase("Turns that have changed since they were saved: {count}. Other branches still open."),
        remedies.RESTORE,
    ),
    "turns.misplaced": (
        phrase("Turns whose branch or depth does not follow from the turn before: {count}."),
        remedies.RESTORE,
    ),
    "turns.lost": (phrase("The turn where a story was left is missing."), remedies.RESTORE),
    "checkpoints.sound": (phrase("Each agrees with a replay from the start. Checkpoints: {count}."), ""),
    "checkpoints.wrong": (
        phrase("A checkpoint disagrees with a replay from the start, so a story may resume wrongly."),
        remedies.REBUILD,
    ),
    "packs.sound": (
        phrase("All load, with their pictures and sounds. Built in: {built_in}. Yours: {count}."),
        "",
    ),
    "packs.built_in": (phrase("The built-in pack “{name}” does not load."), remedies.REINSTALL),
    "packs.damaged": (phrase("The stored copy of the pack “{name}” is damaged."), remedies.RESTORE),
    "packs.media": (
        phrase("A picture or sound of the pack “{name}” is missing or damaged."),
        remedies.RESTORE,
    ),
    "packs.needs": (
        phrase("“{name}” requires a pack that is not installed, so no new story can use it."),
        phrase("Import the pack that it requires. Stories already begun keep working."),
    ),
    "search.sound": (
        phrase("Full-text search is available, and the journal's notes and the memories are in order."),
        "",
    ),
    "search.memories": (
        phrase("Some memories, or their search index, do not agree with the turns they came from."),
        remedies.REBUILD,
    ),
    "search.no_fts5": (phrase("This SQLite has no full-text search (FTS5)."), remedies.NEWER_PYTHON),
    "search.notes": (
        phrase("Some of the journal's notes cannot be read, so its histories have gaps."),
        remedies.REBUILD,
    ),
    "backups.good": (phrase("The newest good one is from {made} ({age}). Good ones: {count}."), ""),
    "backups.not_needed": (phrase("There are no stories to back up yet."), ""),
    "backups.none": (
        phrase("There is no good backup of your stories."),
        phrase(
            "The game makes one whenever it starts or closes, if the save is sound and the disk has room."
        ),
    ),
    "backups.damaged": (
        phrase("Damaged backups: {count}."),
        phrase(
            "They are never restored, and you may delete them from {path}. If more appear, have the"
            " disk checked."
        ),
    ),
    "window.ready": (phrase("Qt {version} starts on the platform “{platform}”."), ""),
    "window.no_display": (
        phrase("There is no display here, so the window cannot open."),
        phrase("Start the game from a desktop. “{command} script” needs none."),
    ),
    "window.broken": (
        phrase("Qt cannot start, so the window cannot open."),
        {
            "installer": remedies.REINSTALL["installer"],
            "checkout": phrase(
                "Start the game once with “python packaging/launch.py”, which installs what is missing."
            ),
            "win32": remedies.REINSTALL["pip"],
            "darwin": remedies.REINSTALL["pip"],
            "linux": phrase(
                "Install Qt's system libraries (on Debian and Ubuntu, begin with libegl1 and libxcb-cursor0)."
            ),
        },
    ),
    "fonts.ready": (phrase("Families for Latin letters: {latin}. For Chinese: {chinese}."), ""),
    "fonts.no_latin": (phrase("There is no font for Latin letters."), remedies.ADD_FONT),
    "fonts.no_chinese": (
        phrase("There is no Chinese font, so Chinese would show as boxes."),
        remedies.ADD_FONT,
    ),
    "fonts.unavailable": (
        phrase("The fonts could not be listed."),
        phrase("Qt must start first. Check again from a desktop, and mend what is said of the window."),
    ),
    "sound.ready": (phrase("An audio device opens."), ""),
    "sound.unavailable": (
        phrase("No audio device opens, so the game is silent."),
        {
            "win32": remedies.CONNECT_SPEAKERS,
            "darwin": remedies.CONNECT_SPEAKERS,
            "linux": phrase(
                "Run PulseAudio or PipeWire with libpulse, or connect a sound card, then start the game"
                " again."
            ),
        },
    ),
    "speech.ready": (phrase("The system has voices for English and Chinese."), ""),
    "speech.no_english": (
        phrase("The system has no English voice. The game plays without one."),
        remedies.ADD_VOICE,
    ),
    "speech.no_chinese": (
        phrase("The system has no Chinese voice. The game plays without one."),
        remedies.ADD_VOICE,
    ),
    "speech.no_player": (
        phrase("Qt's audio library does not load, so no line can be spoken."),
        {
            "installer": remedies.REINSTALL["installer"],
            "win32": remedies.REINSTALL["pip"],
            "darwin": remedies.REINSTALL["pip"],
            "linux": phrase(
                "Install libpulse and libva (on Debian and Ubuntu: libpulse0 libva2 libva-drm2)."
            ),
        },
    ),
    "speech.no_device": (
        phrase("There is no audio device to speak through."),
        {
            "win32": remedies.CONNECT_SPEAKERS,
            "darwin": remedies.CONNECT_SPEAKERS,
            "linux": phrase("Run PulseAudio or PipeWire, then start the game again."),
        },
    ),
    "speech.unavailable": (
        phrase("The system's speech engine does not start. The game plays without it."),
        remedies.ADD_VOICE,
    ),
    "keys.ready": (phrase("The system has one to keep a model's key in."), ""),
    "keys.unavailable": (
        phrase("None answers, so a model's key lasts only until you quit."),
        {
            "win32": phrase("Start the Credential Manager service in Windows' Services."),
            "darwin": phrase("Unlock the login keychain in Keychain Access."),
            "linux": phrase("Install and unlock GNOME Keyring or KWallet. Offline play needs no key."),
        },
    ),
}
