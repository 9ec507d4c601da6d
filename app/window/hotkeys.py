"""Every shortcut. None is a bare letter where there is anything to type into."""

PAGE_KEYS = {
    "backlog": "F2",
    "drawer": "F3",
    "relationship": "F4",
    "timeline": "F5",
    "settings": "F6",
    "title": "F7",
    "album": "F10",
    "company": "Ctrl+B",
    "daily": "Ctrl+T",
    "help": "F1",
}
CONNECTION = "F8"
TOKENS = "F9"
FULL_SCREEN = ("F11", "Alt+Return")
SCREENSHOT = "F12"
SELF_VOICING = "Ctrl+Shift+S"
READ_SCREEN, READ_TYPED = "Ctrl+Shift+R", "Ctrl+Shift+T"

WAIT = ("Ctrl+Return", "Ctrl+Enter")
SUGGESTIONS = ("Ctrl+1", "Ctrl+2", "Ctrl+3")
TALK = "Ctrl+G"
STOP = "Esc"
REGENERATE = "Ctrl+R"
EDIT = "Ctrl+L"
PUSH = "Ctrl+P"
AUTO = "Ctrl+O"
SKIP = "Ctrl+S"
HIDE = "Ctrl+I"
REPEAT = "Ctrl+J"
BOOKMARK = "Ctrl+M"
BACK, FORWARD = "PgUp", "PgDown"
SEARCH = "Ctrl+F"

LANDMARKS = "Ctrl+L"
NAME_BRANCH = "Ctrl+N"
COMPARE = "Ctrl+D"
EXPORT = "Ctrl+E"
RENAME = "F2"
DELETE = ("Del", "Ctrl+Backspace")
UNDO = "Ctrl+Z"
PIN = "Ctrl+P"
CORRECT = "Ctrl+L"
