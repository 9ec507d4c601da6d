"""Why a file was refused, in the interface's language.

The engine says it in English, so each sentence is recognised here and taken through the catalogue.
One that is not, such as a parser's own words or a mistake in a hand-written pack, stays as it is.
"""

import re
from functools import cache

from app.translations import phrase, tr

SENTENCES = (
    phrase("{what} has {found} {unit}; the limit is {limit}."),
    phrase("The file is nested over {limit} deep, which is the limit."),
    phrase("Folders are nested over {limit} deep, which is the limit."),
    phrase("Folders are nested over {limit} deep, the limit."),
    phrase("There are over {limit} files here, which is the limit."),
    phrase("{what} has over {limit} {unit}, which is the limit."),
    phrase("The YAML has over {limit} aliases, the limit."),
    phrase("{what} has over {limit} {unit}."),
    phrase("Cannot read {name}: {fault}."),
    phrase("{name} is not a file."),
    phrase("{name} is empty."),
    phrase("{name} is part of the save that is in use."),
    phrase("{name} cannot be opened as an EPUB. {reason}"),
    phrase("{name} is neither a pack nor a folder of sprites."),
    phrase("{name} is not a pack, a character card, a lorebook, sprites or a chat log."),
    phrase("{name} is not a pack, a card or a zip of sprites. If it holds several, unpack it first."),
    phrase("{name} is not a pack, a card, a lorebook or a chat log. If it is a novel, {advice}"),
    phrase("{name} is a picture with no card in it. It may be cut short, or stripped by a site."),
    phrase("{name} holds something that is not a character card."),
    phrase("{name} is a damaged archive. It may have been cut short."),
    phrase("{name} is in an encoding that cannot be read. Save it as UTF-8."),
    phrase("{name} is damaged in the archive: {fault}."),
    phrase("{what} is damaged: {fault}."),
    phrase("This card is encrypted. Export it from RisuAI again as a plain card."),
    phrase("The chat log has no messages to show."),
    phrase("Every picture here is damaged, or is not a PNG, JPEG, WebP or GIF."),
    phrase("The portrait is damaged. Choose another picture."),
    phrase("The archive's {name} names no character."),
    phrase("The archive lacks {name}, which its manifest names."),
    phrase("The archive has a password. Pack it again without one."),
    phrase("The archive has an unusual compression. Pack it again as a plain zip."),
    phrase("{name} points outside the archive."),
    phrase("{name} is a link. Pack the file itself."),
    phrase("{name} is a link. Put the file or folder itself in the pack."),
    phrase("{name} is not a pack: it has no {file}."),
    phrase("This pack has format {found}; this version reads up to {limit}. Update the game."),
    phrase("{name} needs {what}. Import that first."),
    phrase("the pack {name}, version {found} or later"),
    phrase("{name} is a built-in pack. Give yours another id in {file}."),
    phrase("This story file has format {found}; this version reads up to {limit}. Update the game."),
    phrase("This story file cannot be imported: {reason}."),
    phrase("This novel has the text of {name} already."),
    phrase(
        "{name} is not text, or is damaged, or is in an encoding other than {file} and Windows-1252. {advice}"
    ),
    phrase("{name} is {what}. Convert it to EPUB or plain text first."),
    phrase("{name} is {what}. Unpack it, and choose the book inside."),
    phrase("{name} is a picture, not a book."),
    phrase("{name} is a damaged EPUB: {file} is missing from it."),
    phrase("{name} is a damaged EPUB: it does not say where its contents are."),
    phrase("{name} is locked with DRM, so its text cannot be read. Use a copy without DRM."),
    phrase("{name} is in {what}. Only novels in English and Chinese can be read."),
    phrase("{name} has no words in it."),
    phrase("{name} has no text. Its pages may all be pictures."),
)
"""The first that fits is used."""
PARTS = (
    phrase("The chat"),
    phrase("What the card's assets name"),
    phrase("What the macros repeat"),
    phrase("One text"),
    phrase("One list"),
    phrase("The JSON"),
    phrase("The YAML"),
    phrase("The YAML, with its aliases written out,"),
    phrase("The lorebook"),
    phrase("The card in the picture"),
    phrase("The picture"),
    phrase("The folder"),
    phrase("The archive"),
    phrase("The archive, unpacked,"),
    phrase("The pack"),
    phrase("The book"),
    phrase("bytes"),
    phrase("characters"),
    phrase("speakers"),
    phrase("messages and swipes"),
    phrase("items"),
    phrase("commas and brackets"),
    phrase("patterns"),
    phrase("entries"),
    phrase("pictures"),
    phrase("chapters"),
    phrase("headings"),
    phrase("chunks"),
    phrase("pixels"),
    phrase("files"),
    phrase("No such file or directory"),
    phrase("Permission denied"),
    phrase("there is stray text at its start, or a colon lacks an ordinary space after it"),
    phrase("a part of it has changed since it was exported"),
    phrase("it has a turn that this version cannot read. It may be from a newer one"),
    phrase("a part of it is missing or unreadable"),
    phrase("its turns do not fit its pack"),
    phrase(
        "bring it in with “Step into a novel” in the window, `nana-story novel add`,"
        " or `novel_add` in a script."
    ),
    phrase("If it opens in an editor, save it as UTF-8."),
    phrase("a PDF"),
    phrase("a Kindle (MOBI or AZW) book"),
    phrase("a Word document"),
    phrase("a Word (DOCX) document"),
    phrase("an RTF document"),
    phrase("an OpenDocument file"),
    phrase("a web page or an XML file"),
    phrase("an archive"),
    phrase("an archive, not an EPUB"),
    phrase("Japanese"),
    phrase("Korean"),
    phrase("another language, or its encoding is damaged"),
)
_FIGURES, _VERBATIM = ("found", "limit"), ("name", "file")
_LONGEST = 1000


def refusal_in_words(message: str) -> str:
    if message in PARTS:
        return tr(message)
    for sentence in SENTENCES if len(message) <= _LONGEST else ():
        if found := _pattern(sentence).fullmatch(message):
            fields = found.groupdict()
            inner = {name: refusal_in_words(text) for name, text in fields.items() if name not in _VERBATIM}
            return tr(sentence, **fields | inner)
    return message


@cache
def _pattern(sentence: str) -> re.Pattern[str]:
    def field(found: re.Match[str]) -> str:
        return f"(?P<{found[1]}>{'[0-9.,]+' if found[1] in _FIGURES else '.+?'})"

    return re.compile(re.sub(r"\\{(\w+)\\}", field, re.escape(sentence)))
