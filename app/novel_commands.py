"""What can be done with a novel, as one table for `nana-story novel` and for `script`."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field, StrictBool, StrictInt, create_model

from app.command_base import BaseCommand, Reply, written
from engine.errors import GameError
from engine.game import Game, Novels
from engine.view.novels import Estimate, NovelView, PictureUse, SourceKind

_PREFIX = "novel_"
_SHORTEST_PICTURE_ID = 6


class Argument(NamedTuple):
    name: str
    kind: Any
    default: Any = ...
    """One that has none is positional on the command line."""


@dataclass(frozen=True)
class Asking:
    game: Game
    on_progress: Callable[[float], None] | None = None
    on_estimate: Callable[[Estimate], None] = lambda _estimate: None


class Tool(NamedTuple):
    name: str
    purpose: str
    arguments: Sequence[Argument]
    run: Callable[..., Awaitable[Reply]]
    """It takes an `Asking`, and the arguments by name."""


class NovelCommand(BaseCommand):
    do: str


def _plain(method: Callable[..., Awaitable[object]], key: str, *, slow: bool = False) -> Any:
    """A call of the facade as it is, with its result under `key`."""

    async def run(asking: Asking, **given: object) -> Reply:
        progress = {"on_progress": asking.on_progress} if slow else {}
        return {key: await method(asking.game.novels, **given, **progress)}

    return run


async def _remove(asking: Asking, novel: str, yes: bool) -> Reply:
    _require(yes, "The novel would go with all your rulings on it. Its packs and stories would stay.")
    await asking.game.novels.remove(novel)
    return {}


async def _remove_volume(asking: Asking, novel: str, yes: bool) -> dict[str, NovelView]:
    _require(yes, "The last volume would go with all your rulings on it.")
    return {"novel": await asking.game.novels.remove_volume(novel)}


async def _picture(asking: Asking, novel: str, illustration: str, path: Path) -> Reply:
    return written(path, await asking.game.novels.picture(novel, illustration))


async def _refine(asking: Asking, novel: str, people: Sequence[str], budget: int | None) -> Reply:
    novels, model = asking.game.novels, asking.game.model
    if model is None:
        raise GameError("bad_request", "This needs a model. Give --model-url and --model.")
    asking.on_estimate(estimate := await novels.estimate(novel, people, model))
    refined = (
        None if budget is None else await novels.refine(novel, people, model, budget, asking.on_progress)
    )
    return {"estimate": estimate, "refined": refined}


async def _install(asking: Asking, novel: str, people: Sequence[str]) -> Reply:
    novels = asking.game.novels
    return {"packs": await novels.install(novel, people), "lang": (await novels.view(novel)).lang}


def _require(yes: bool, going: str) -> None:
    if not yes:
        raise GameError("bad_request", f'{going} To go ahead, add --yes, or in a script "yes": true.')


_NOVEL, _WHO, _PATH = Argument("novel", str), Argument("who", str), Argument("path", Path)
_FORM, _CHAPTER, _LINE = Argument("form", str), Argument("chapter", StrictInt), Argument("line", StrictInt)
_PEOPLE, _PICTURE = Argument("people", list[str]), Argument("illustration", str)
_YES = Argument("yes", StrictBool, False)
_PAGE = (
    Argument("quarantined", StrictBool, True),
    Argument("who", str, ""),
    Argument("offset", StrictInt, 0),
    Argument("limit", StrictInt, 50),
)


def _ruling(name: str, purpose: str, method: Callable[..., Awaitable[object]], *arguments: Argument) -> Tool:
    return Tool(name, purpose, (_NOVEL, *arguments), _plain(method, "review"))


TOOLS = (
    Tool("list", "list the novels and their ids", (), _plain(Novels.cards, "novels")),
    Tool("examine", "say what a file holds, storing nothing", (_PATH,), _plain(Novels.examine, "preview")),
    Tool("add", "bring in a TXT, Markdown or EPUB file", (_PATH,), _plain(Novels.add, "novel")),
    Tool(
        "add-volume",
        "append a sequel, a setting book or an adaptation",
        (_NOVEL, _PATH, Argument("kind", SourceKind, "novel")),
        _plain(Novels.add_volume, "novel"),
    ),
    Tool("remove-volume", "take the last volume away", (_NOVEL, _YES), _remove_volume),
    Tool("remove", "take a novel away; its packs and stories stay", (_NOVEL, _YES), _remove),
    Tool(
        "chapters", "list the chapters, with no heading from ahead", (_NOVEL,), _plain(Novels.view, "novel")
    ),
    Tool(
        "anchor",
        "set the last chapter that has happened",
        (_NOVEL, _CHAPTER),
        _plain(Novels.set_anchor, "novel", slow=True),
    ),
    Tool("roster", "list the people so far", (_NOVEL,), _plain(Novels.review, "review", slow=True)),
    _ruling("merge", "make two people one", Novels.merge, _WHO, Argument("into", str)),
    _ruling("split", "make a name someone else's, or undo its merge", Novels.split, _FORM),
    _ruling("rename", "choose what someone is called", Novels.rename, _WHO, Argument("name", str)),
    _ruling(
        "age", "give someone's age at the anchor", Novels.set_age, _WHO, Argument("years", StrictInt | None)
    ),
    _ruling("promote", "put a candidate in the cast", Novels.promote, _WHO),
    _ruling("dismiss", "take out what is not a person", Novels.dismiss, _WHO),
    _ruling("restore", "bring back someone dismissed", Novels.restore, _FORM),
    Tool("review", "show the quarantined lines in context", (_NOVEL, *_PAGE), _plain(Novels.lines, "page")),
    _ruling("rule", "say whose a line is", Novels.rule, _LINE, Argument("who", str | None)),
    _ruling("unrule", "take back your ruling on a line", Novels.unrule, _LINE),
    Tool("scenes", "show who is in a chapter's scenes", (_NOVEL, _CHAPTER), _plain(Novels.scenes, "scenes")),
    _ruling(
        "presence",
        "put someone in a scene, or take them out",
        Novels.set_presence,
        Argument("scene", StrictInt),
        _WHO,
        Argument("present", StrictBool, True),
    ),
    Tool(
        "contradictions",
        "show the facts that disagree",
        (_NOVEL,),
        _plain(Novels.contradictions, "contradictions"),
    ),
    _ruling("uphold", "choose one side of a contradiction", Novels.uphold, Argument("claim", StrictInt)),
    Tool("pictures", "list the illustrations so far", (_NOVEL,), _plain(Novels.illustrations, "pictures")),
    Tool("picture", "write an illustration to a file", (_NOVEL, _PICTURE, _PATH), _picture),
    Tool(
        "pick",
        "use an illustration for someone",
        (_NOVEL, _PICTURE, _WHO, Argument("use", PictureUse), Argument("chosen", StrictBool, True)),
        _plain(Novels.pick, "pictures"),
    ),
    Tool("portrayal", "show what a pack would hold", (_NOVEL, _WHO), _plain(Novels.portrayal, "portrayal")),
    Tool(
        "refine",
        "estimate a model's pass, and with a budget of tokens run it",
        (_NOVEL, _PEOPLE, Argument("budget", Annotated[StrictInt, Field(ge=0)] | None, None)),
        _refine,
    ),
    Tool("install", "make character packs of people", (_NOVEL, _PEOPLE), _install),
)
_BY_COMMAND = {_PREFIX + tool.name.replace("-", "_"): tool for tool in TOOLS}


def script_commands() -> Any:
    """The union of a model for each tool."""
    models = []
    for do, tool in _BY_COMMAND.items():
        fields: dict[str, Any] = {each.name: (each.kind, each.default) for each in tool.arguments}
        fields["do"] = Literal[do], ...
        models.append(create_model(do, __base__=NovelCommand, **fields))
    return reduce(or_, models)


async def step_into(game: Game, command: NovelCommand) -> Reply:
    return await use(_BY_COMMAND[command.do], Asking(game), command)


async def use(tool: Tool, asking: Asking, given: object) -> Reply:
    """`given` has the tool's arguments as attributes."""
    values = {each.name: getattr(given, each.name) for each in tool.arguments}
    novels = asking.game.novels
    if "novel" in values:
        values["novel"] = await _identified(novels, values["novel"])
    if len(short := values.get("illustration", "")) >= _SHORTEST_PICTURE_ID:
        found = [each.id for each in await novels.illustrations(values["novel"]) if each.id.startswith(short)]
        values["illustration"] = found[0] if len(found) == 1 else short
    return await tool.run(asking, **values)


async def _identified(novels: Novels, wanted: str) -> str:
    cards, name = await novels.cards(), wanted.strip().casefold()
    found = [card.id for card in cards if card.id == name]
    found = found or [card.id for card in cards if card.title.casefold() == name]
    if not found:
        raise GameError("unknown_novel", "No novel has that id or title.")
    if len(found) > 1:
        message = f"Several novels have that title. Name one by its id: {', '.join(found)}."
        raise GameError("bad_request", message)
    return found[0]
