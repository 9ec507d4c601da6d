"""A character's pictures, and how they stand in a pack."""

import re
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Self

from engine.importers import png
from engine.importers.notes import Note, Notes
from engine.importers.values import Data, slug
from engine.language.writing import fold
from engine.packs.files import Picture, as_picture, is_whole
from engine.packs.pack import PackSource

NEUTRAL = "neutral"
_PORTRAIT, _BACKGROUND, _FACE = "portrait", "background", "face-"
_IN_CHINESE = {
    "admiration": "钦佩 赞赏",
    "amusement": "好笑 愉悦",
    "anger": "生气 愤怒",
    "annoyance": "烦恼 恼火",
    "approval": "赞同",
    "caring": "关心 关怀",
    "confusion": "困惑 疑惑",
    "curiosity": "好奇",
    "desire": "渴望",
    "disappointment": "失望",
    "disapproval": "不赞同 反对",
    "disgust": "厌恶",
    "embarrassment": "害羞 尴尬",
    "excitement": "兴奋",
    "fear": "害怕 恐惧",
    "gratitude": "感激",
    "grief": "悲痛",
    "joy": "开心 高兴 喜悦",
    "love": "喜爱 爱",
    "nervousness": "紧张",
    "optimism": "乐观",
    "pride": "自豪 骄傲",
    "realization": "恍然大悟",
    "relief": "释然",
    "remorse": "懊悔",
    "sadness": "难过 伤心 悲伤",
    "surprise": "惊讶",
    NEUTRAL: "平静 默认 普通 中性",
}
_FROM_CHINESE = {word: label for label, names in _IN_CHINESE.items() for word in names.split()}
USUAL_EXPRESSIONS = {*_IN_CHINESE, "default", "normal", "calm", "happy", "smile", "sad", "angry", "surprised"}
_AS_IT_IS = re.compile("[a-z][a-z0-9_-]{0,47}")


@dataclass(frozen=True)
class Looks:
    portrait: Picture | None = None
    background: Picture | None = None
    faces: dict[str, Picture] = field(default_factory=dict)
    """By expression."""

    @classmethod
    def of(cls, source: PackSource) -> Self:
        """Back from a pack that has their `files`."""
        media = source.pack.media.items()
        found = ((path.partition(".")[0], as_picture(source.files[digest], path)) for path, digest in media)
        pictures = {name: picture for name, picture in found if picture}
        faces = {name.removeprefix(_FACE): each for name, each in pictures.items() if name.startswith(_FACE)}
        return cls(pictures.get(_PORTRAIT), pictures.get(_BACKGROUND), faces)

    def with_faces(self, faces: dict[str, Picture]) -> Self:
        return replace(self, faces=self.faces | faces)

    @property
    def portrait_path(self) -> str | None:
        return f"{_PORTRAIT}.{self.portrait.extension}" if self.portrait else None

    @property
    def background_path(self) -> str | None:
        return f"{_BACKGROUND}.{self.background.extension}" if self.background else None

    @property
    def files(self) -> dict[str, bytes]:
        pictures = {_PORTRAIT: self.portrait, _BACKGROUND: self.background}
        pictures |= {_FACE + label: self.faces[label] for label in sorted(self.faces)}
        return {f"{name}.{each.extension}": each.content for name, each in pictures.items() if each}

    @property
    def sprite(self) -> Data | None:
        parts = {NEUTRAL: {"file": _PORTRAIT, "type": self.portrait.extension}} if self.portrait else {}
        parts |= {
            label: {"file": _FACE + label, "type": each.extension} for label, each in self.faces.items()
        }
        expressions = {label: parts[label] for label in sorted(parts, key=resting_first)}
        return (
            {"layers": ["{file}.{type}"], "expressions": expressions, "framing": "loose"} if parts else None
        )


def resting_first(label: str) -> tuple[int, str]:
    resting = (NEUTRAL, "default", "normal", "calm", "joy")
    return resting.index(label) if label in resting else len(resting), label


def expression_called(label: str) -> str:
    """An id for any label. Does nothing more to one that it has made."""
    label = fold(label).strip()
    if _AS_IT_IS.fullmatch(label):
        return label
    plain = slug(label) if not re.search("[^\0-\u024f]", label) else ""
    return (
        _FROM_CHINESE.get(label) or plain or f"look-{sha256(label.encode(errors='replace')).hexdigest()[:6]}"
    )


def usable(content: bytes, name: str, notes: Notes) -> Picture | None:
    picture = as_picture(png.bare(content) if png.is_png(content) else content, name)
    if picture and is_whole(picture):
        return picture
    notes.add(Note.DAMAGED_PICTURE, name)
    return None
