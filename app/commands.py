"""The commands of `nana-story script`, and what each asks of the facade."""

from pathlib import Path
from typing import Annotated, Any, Literal, assert_never

from pydantic import AfterValidator, Field, StrictBool, TypeAdapter

from app.command_base import BaseCommand, Reply, written
from app.company_commands import CompanyCommand
from app.daily_commands import DailyCommand
from app.novel_commands import NovelCommand, script_commands
from app.own_data import OwnData
from engine.errors import GameError
from engine.game import Game
from engine.limits import RETELLINGS_A_DAY
from engine.view.album import MOST_ON_A_PAGE, Section
from engine.view.packs import CharacterForm, PackFormat, PersonaForm
from engine.view.stories import ExportFormat
from engine.view.voice import Tone


class _New(BaseCommand):
    do: Literal["new"]
    pack: str
    lang: str = "en"
    seed: int | None = None
    time: Literal["story", "real"] = "story"
    plot: str = ""
    greeting: int = 0
    extras: tuple[str, ...] = ()
    company: tuple[str, ...] = ()
    persona: str = ""
    name: str = ""
    description: str = ""


class _Open(BaseCommand):
    do: Literal["open", "bin", "restore"]
    story: str


class _Stories(BaseCommand):
    do: Literal["stories"]
    binned: bool = False


class _Rename(BaseCommand):
    do: Literal["rename"]
    story: str
    title: str


class _Shelf(BaseCommand):
    do: Literal["packs", "endings", "archetypes"]
    lang: str = "en"


class _Export(BaseCommand):
    do: Literal["export"]
    format: ExportFormat
    story: str | None = None
    node: str | None = None


class _Search(BaseCommand):
    do: Literal["search"]
    query: str
    limit: int = Field(200, ge=1, le=1_000_000)
    everywhere: bool = False


class _OfOne(BaseCommand):
    who: str | None = None


class _Recall(_OfOne):
    do: Literal["recall"]
    query: str
    limit: int = Field(10, ge=0, le=1000)


class _Album(_OfOne):
    do: Literal["album"]
    section: Section | None = None
    chapter: str | None = None
    query: str | None = None
    after: str | None = None
    limit: int = Field(100, ge=1, le=MOST_ON_A_PAGE)


class _Tend(BaseCommand):
    do: Literal["tend"]
    budget: int = Field(RETELLINGS_A_DAY, ge=0, le=1_000_000)
    imported: StrictBool = False


class _EditMemory(_OfOne):
    do: Literal["pin", "unpin", "forget"]
    memory: str


class _Correct(_OfOne):
    do: Literal["correct"]
    memory: str
    text: str


class _Journal(_OfOne):
    do: Literal["journal"]


class _Feelings(_OfOne):
    do: Literal["feelings"]


class _Ledger(_OfOne):
    do: Literal["ledger"]
    before: str | None = None


class _PauseFeelings(_OfOne):
    do: Literal["pause_feelings", "resume_feelings"]
    why: str = ""


class _Void(_OfOne):
    do: Literal["void"]
    entry: str


class _NameBranch(BaseCommand):
    do: Literal["name_branch"]
    node: str
    name: str


class _Bookmark(BaseCommand):
    do: Literal["bookmark"]
    node: str
    label: str | None = ""


class _Say(BaseCommand):
    do: Literal["say", "edit"]
    text: str
    tone: Tone | None = None


class _Rewind(BaseCommand):
    do: Literal["rewind", "peek"]
    node: str


class _Timeline(BaseCommand):
    do: Literal["timeline", "backlog"]
    limit: int = Field(1000, ge=1, le=1_000_000)
    before: str | None = None


class _NewerPack(BaseCommand):
    do: Literal["newer_pack", "adopt", "decline_pack"]


class _Import(BaseCommand):
    do: Literal["import"]
    path: Path
    into: str = ""


class _OfAPack(BaseCommand):
    do: Literal["remove_pack", "character_form", "persona_form"]
    pack: str


class _ExportPack(BaseCommand):
    do: Literal["export_pack"]
    pack: str
    path: Path
    format: PackFormat = "pack"
    lang: str = "en"


class _ExportStory(BaseCommand):
    do: Literal["export_story"]
    path: Path
    story: str | None = None


class _SaveCharacter(BaseCommand):
    do: Literal["save_character"]
    form: CharacterForm
    pack: str = ""
    portrait: Path | None = None


class _SavePersona(BaseCommand):
    do: Literal["save_persona"]
    form: PersonaForm
    pack: str = ""


class _Plain(BaseCommand):
    do: Literal["continue", "regenerate", "push", "view", "inspect", "spending", "prompt", "marks"]


def _possible(path: Path) -> Path:
    if "\0" in str(path):
        raise ValueError("a path cannot hold a null character")
    return path


class _Backups(BaseCommand):
    do: Literal["backups", "back_up"]


class _ExportAll(BaseCommand):
    do: Literal["export_all"]
    path: Annotated[Path, AfterValidator(_possible)]


class _RestoreAll(BaseCommand):
    do: Literal["restore_all"]
    path: Annotated[Path, AfterValidator(_possible)] | None = None
    yes: StrictBool = False


class _Erase(BaseCommand):
    do: Literal["erase"]
    story: str
    yes: StrictBool = False


class _Mend(BaseCommand):
    do: Literal["mend"]
    yes: StrictBool = False


class _Wipe(BaseCommand):
    do: Literal["wipe"]
    yes: StrictBool = False


DataCommand = _Backups | _ExportAll | _RestoreAll | _Mend | _Erase | _Wipe
"""These need no save that opens."""
Command = (
    _New
    | _Open
    | _Stories
    | _Rename
    | _Shelf
    | _Export
    | _Search
    | _Recall
    | _Tend
    | _Album
    | _EditMemory
    | _Correct
    | _Feelings
    | _Journal
    | _Ledger
    | _PauseFeelings
    | _Void
    | _NameBranch
    | _Bookmark
    | _Say
    | _Rewind
    | _Timeline
    | _NewerPack
    | _Import
    | _OfAPack
    | _ExportPack
    | _ExportStory
    | _SaveCharacter
    | _SavePersona
    | _Plain
)
_OfNovels: Any = script_commands()
COMMANDS: TypeAdapter[Command | CompanyCommand | DailyCommand | DataCommand | NovelCommand] = TypeAdapter(
    Annotated[Command | CompanyCommand | DailyCommand | DataCommand | _OfNovels, Field(discriminator="do")]
)


async def carry_out(game: Game, command: Command) -> Reply:
    match command:
        case _New():
            choices = command.model_dump(
                include={"plot", "greeting", "extras", "company", "persona", "name", "description", "time"}
            )
            return {"view": await game.new(command.pack, command.lang, command.seed, **choices)}
        case _Open(do="open"):
            return {"view": await game.open(command.story)}
        case _Open():
            await (game.bin if command.do == "bin" else game.restore)(command.story)
            return {}
        case _Rename():
            await game.rename(command.story, command.title)
            return {}
        case _Stories():
            return {"stories": await game.stories(binned=command.binned)}
        case _Shelf():
            shelves = {"packs": game.packs, "endings": game.endings, "archetypes": game.archetypes}
            return {command.do: await shelves[command.do](command.lang)}
        case _Export():
            return {"document": await game.export(command.format, command.story, command.node)}
        case _Search():
            return {"lines": await game.search(command.query, command.limit, everywhere=command.everywhere)}
        case _Recall():
            return {"memories": await game.recall(command.query, command.limit, who=command.who)}
        case _Album():
            return await _from_album(game, command)
        case _Tend():
            return dict(await game.tend(command.budget, imported=command.imported))
        case _EditMemory(do="forget"):
            return {"view": await game.forget(command.memory, who=command.who)}
        case _EditMemory():
            return {"view": await game.pin(command.memory, command.do == "pin", who=command.who)}
        case _Correct():
            return {"view": await game.correct(command.memory, command.text, who=command.who)}
        case _Feelings():
            return dict(await game.temper(who=command.who))
        case _Ledger():
            return dict(await game.ledger(command.before, who=command.who))
        case _PauseFeelings():
            return {
                "view": await game.pause_feelings(
                    command.do == "pause_feelings", command.why, who=command.who
                )
            }
        case _Void():
            return {"view": await game.void(command.entry, who=command.who)}
        case _NameBranch():
            await game.name_branch(command.node, command.name)
            return {}
        case _Bookmark():
            await game.bookmark(command.node, command.label)
            return {}
        case _Say():
            return {
                "view": await (game.say if command.do == "say" else game.edit)(
                    command.text, tone=command.tone
                )
            }
        case _Rewind():
            return {"view": await (game.rewind if command.do == "rewind" else game.peek)(command.node)}
        case _Timeline(do="backlog"):
            return {"lines": await game.backlog(command.limit, command.before)}
        case _Timeline():
            return {"nodes": await game.timeline(command.limit, command.before)}
        case _NewerPack(do="adopt"):
            return {"view": await game.adopt()}
        case _NewerPack(do="decline_pack"):
            await game.decline_pack()
            return {}
        case _NewerPack():
            newer = await game.newer_pack()
            return {"newer_pack": newer, "misfit": await game.misfit() if newer else None}
        case _Import():
            imported = await game.install(command.path, into=command.into)
            what = {"pack": imported.pack} if imported.pack else {"story": imported.stories[0]}
            return {**what, "stories": imported.stories, "warnings": imported.warnings}
        case _OfAPack(do="character_form"):
            return {"form": await game.character_form(command.pack)}
        case _OfAPack(do="persona_form"):
            return {"form": await game.persona_form(command.pack)}
        case _OfAPack():
            await game.remove_pack(command.pack)
            return {}
        case _ExportPack():
            return written(command.path, await game.export_pack(command.pack, command.format, command.lang))
        case _ExportStory():
            return written(command.path, await game.export_story(command.story or game.view().story))
        case _SaveCharacter():
            return {"pack": await game.save_character(command.form, command.pack, command.portrait)}
        case _SavePersona():
            return {"pack": await game.save_persona(command.form, command.pack)}
        case _Journal():
            return dict(await game.journal(who=command.who))
        case _Plain(do="marks"):
            marked = await game.map()
            return {"branch_names": marked.branch_names, "bookmarks": marked.bookmarks}
        case _Plain(do="view"):
            return {"view": game.view()}
        case _Plain(do="inspect"):
            return dict(await game.inspect())
        case _Plain(do="spending"):
            return dict(await game.spending())
        case _Plain(do="prompt"):
            return {"prompt": game.last_prompt()}
        case _Plain():
            turns = {"continue": game.wait, "regenerate": game.regenerate, "push": game.push}
            return {"view": await turns[command.do]()}
        case _:
            assert_never(command)


async def look_after(data: OwnData, command: DataCommand) -> Reply:
    keeper = data.keeper
    match command:
        case _Backups(do="backups"):
            return {"backups": await keeper.backups()}
        case _Backups():
            return {"made": await data.back_up()}
        case _ExportAll():
            await data.export(command.path)
            return {}
        case _RestoreAll():
            path = command.path or (await data.last_good_backup()).path
            reply = {"done": command.yes, "path": path, "replaces": await keeper.holdings()}
            if not command.yes:
                return reply | {"holdings": await keeper.examine(path)}
            restored, warnings = await data.restore(path)
            return reply | {
                "holdings": restored.holdings,
                "set_aside": restored.set_aside,
                "warnings": warnings,
            }
        case _Erase():
            erasure = await (keeper.erase if command.yes else keeper.erasure)(command.story)
            return {"done": command.yes, **dict(erasure)}
        case _Mend():
            return {"done": command.yes, **dict(await (keeper.mend() if command.yes else keeper.mending()))}
        case _Wipe():
            going, left = await data.wipe() if command.yes else (await data.wiping(), [])
            return {"done": command.yes, **dict(going.erasure), "keys": going.keys, "keys_left": left}
        case _:
            assert_never(command)


async def _from_album(game: Game, command: _Album) -> Reply:
    named: dict[Section, str | None] = {"chapter": command.chapter, "search": command.query}
    asked = {name for name, value in named.items() if value is not None}
    asked.update([command.section] if command.section else [])
    if not asked:
        return dict(await game.album(command.after, who=command.who))
    if len(asked) > 1:
        raise GameError("bad_request", "Give only one of `section`, `chapter` and `query`.")
    (section,) = asked
    return dict(
        await game.album_page(
            section, named.get(section) or "", command.after, command.limit, who=command.who
        )
    )
