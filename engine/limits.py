"""The limits that the window shows and the engine holds."""

MAX_LINE_LENGTH = 2000
MAX_LABEL_LENGTH = 80
"""Of a story's title, a branch's name and a bookmark."""
MAX_NAME_LENGTH = 24
MAX_DESCRIPTION_LENGTH = 200
MAX_PERSONA_LENGTH = 1000
MAX_FORM_TEXT_LENGTH = 1_000_000
MAX_AGE = 9999
MAX_ERRAND_LENGTH = 300
MOST_IN_COMPANY = 5
RETELLINGS_A_DAY = 20
