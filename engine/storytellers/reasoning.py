"""Reasoning that a model leaves in its text, between tags of which either may be missing."""

import re

_TAGS = "think|thinking|thought|reasoning"
OPENER = re.compile(rf"<(?:{_TAGS})>|\[think\]|◁think▷", re.IGNORECASE)
CLOSER = re.compile(rf"</(?:{_TAGS})>|\[/think\]|◁/think▷|<\|channel\|>final<\|message\|>", re.IGNORECASE)
LONGEST_TAG = 32


def without_reasoning(text: str) -> str:
    """What follows the last closing tag, as far as a tag that is never closed."""
    return OPENER.split(CLOSER.split(text)[-1])[0]
