"""The ways of mending that several findings share."""

from app.translations import phrase

Remedy = str | dict[str, str]
"""Or one for each kind of installation, else for each `sys.platform`, else that for Linux."""

REINSTALL = {
    "installer": phrase("Run the installer again. Your stories are kept."),
    "checkout": phrase(
        "Get a fresh copy of the game and start it with “python packaging/launch.py”. Your stories are kept."
    ),
    "pip": phrase("Install the game again with pip and its option --force-reinstall. Your stories are kept."),
}
NEWER_PYTHON = {
    "installer": REINSTALL["installer"],
    "linux": phrase("Run the game with a current Python from python.org or your system's packages."),
}
RESTORE = phrase(
    "In the game, Settings > Your data > Back up now offers the ways out. Or run"
    " “{command} data mend” and, failing that, “{command} data restore”."
)
UPDATE = phrase("Update the game. Nothing has been changed.")
REBUILD = phrase("In the game, open Settings > Your data > Check and press Rebuild. No turn is changed.")
FREE_SPACE = phrase("Delete some other files from that disk.")
CORRECT = phrase("Correct it in settings.json, or change any setting in the game to write the file afresh.")
ADD_VOICE = {
    "win32": phrase("Add a voice in Windows' Settings, under Time & language > Speech."),
    "darwin": phrase("Add a voice in System Settings, under Accessibility > Spoken Content."),
    "linux": phrase("Install your system's package espeak-ng."),
}
ADD_FONT = {
    "win32": phrase(
        "In Windows' Settings, add the optional feature Chinese (Simplified) Supplemental Fonts."
    ),
    "darwin": phrase("In Font Book, restore the standard fonts."),
    "linux": phrase("Install fontconfig and Noto Sans CJK (on Debian and Ubuntu, fonts-noto-cjk)."),
}
CONNECT_SPEAKERS = phrase("Connect speakers or headphones, then start the game again.")
