"""Saving a story or a pack, wherever the player chooses.

Each export returns the file, or None if the player cancelled or has been told that it could not be written.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from pathlib import Path

from app.translations import phrase, tr
from app.window.advice import Advice
from app.window.file_dialog import ask_to_save
from app.window.shell import Shell
from engine.files import write_whole
from engine.view.packs import PackCard, PackFormat

NOT_EXPORTED = Advice(
    phrase("It could not be exported"),
    phrase("No file was changed. Choose another folder, or make room on the disk."),
)
_PACK_FORMS: dict[str, PackFormat] = {".nanapack": "pack", ".png": "png", ".charx": "charx"}
_ALSO_SPELT = {".htm": ".html", ".markdown": ".md"}
_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f]')
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)
_LONGEST_STEM_BYTES = 200


def file_stem(title: str) -> str:
    """The title as a name that Windows, macOS and Linux all accept."""
    words = " ".join(_FORBIDDEN.sub(" ", title).split())
    stem = words.encode(errors="ignore")[:_LONGEST_STEM_BYTES].decode(errors="ignore").strip(". ")
    return f"_{stem}" if _DEVICE.match(stem) else stem or tr("Nana Story")


async def export_branch(shell: Shell, story: str, node: str | None, title: str) -> Path | None:
    """With no node, the whole story is offered too."""

    async def content(suffix: str) -> bytes:
        if suffix == ".nanastory":
            return await shell.game.export_story(story)
        text = await shell.game.export("html" if suffix == ".html" else "markdown", story, node)
        return text.encode(errors="replace")

    formats = {".html": tr("Web page with pictures"), ".md": "Markdown"}
    if node is None:
        formats[".nanastory"] = tr("Whole story, for another computer")
    return await _export(shell, tr("Export the story"), title, formats, content)


async def export_pack(shell: Shell, pack: PackCard) -> Path | None:
    async def content(suffix: str) -> bytes:
        return await shell.game.export_pack(pack.id, _PACK_FORMS[suffix], shell.preferences.language)

    formats = {".nanapack": tr("Nana Story pack")}
    if pack.has_character:
        formats |= {".png": tr("Character card"), ".charx": tr("Character card with sprites")}
    return await _export(shell, tr("Export"), pack.title, formats, content)


async def export_errands(shell: Shell) -> Path | None:
    formats, game = {".ics": "iCalendar"}, shell.game
    return await _export(shell, tr("Export"), tr("Errands"), formats, lambda _suffix: game.export_errands())


async def _export(
    shell: Shell,
    heading: str,
    title: str,
    formats: Mapping[str, str],
    content: Callable[[str], Awaitable[bytes]],
) -> Path | None:
    if (chosen := await ask_to_save(shell, heading, file_stem(title), formats)) is None:
        return None
    path, offered = chosen
    typed = _ALSO_SPELT.get(path.suffix.lower(), path.suffix.lower())
    whole = await content(typed if typed in formats else offered)
    try:
        await asyncio.to_thread(write_whole, path, whole)
    except OSError as error:
        shell.tell(replace(NOT_EXPORTED, detail=f"{path.name}: {error.strerror or error}"))
        return None
    return path
