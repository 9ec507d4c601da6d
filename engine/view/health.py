"""What the health checks find."""

from typing import Literal

from engine.view.base import View

Level = Literal["ok", "warning", "failure"]

Subject = Literal[
    "runtime",
    "folder",
    "settings",
    "save",
    "turns",
    "checkpoints",
    "packs",
    "search",
    "backups",
    "window",
    "fonts",
    "sound",
    "speech",
    "keys",
]


class Finding(View):
    """One result of a health check, for the shell to put into words."""

    subject: Subject
    what: str
    level: Level
    values: dict[str, str | int]
    titles: tuple[str, ...]
    """Of the stories that it affects. No other field holds anything from a story."""
    detail: str
    """In English, often the system's own words."""

    @staticmethod
    def of(
        level: Level, code: str, *, titles: tuple[str, ...] = (), detail: str = "", **values: str | int
    ) -> "Finding":
        """`code` is `subject.what`."""
        subject, what = code.split(".")
        fields = {"subject": subject, "what": what, "level": level, "titles": titles}
        # A file's name may hold bytes that JSON cannot.
        plain = {name: _encodable(each) if isinstance(each, str) else each for name, each in values.items()}
        return Finding.model_validate(fields | {"values": plain, "detail": _encodable(detail)})

    @property
    def ok(self) -> bool:
        return self.level != "failure"


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()
