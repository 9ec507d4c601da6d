"""Imports of every kind of file."""

from tests.engine.canon.shelf import BOOKS
from tests.engine.daily.harbour import harbour
from tests.engine.importers.foreign import archive, card, card_png, log, picture, said
from tests.soak.kills.playing import in_the_orchard, through_many_scenes
from tests.soak.kills.session import Scenario, Session, Step


def scenarios(dice, files):
    with Session(files / "elsewhere") as session:
        through_many_scenes(session)
        story = session.player.export_story(session.player.view().story)
    talk = (said(("Mira", "Ann")[turn % 2], f"Buoy {dice.randrange(99)} is adrift.") for turn in range(15))
    written = {
        "card.png": card_png({"chara": card()}),
        "Mira.zip": archive({"Mira/joy.png": picture("gold"), "Mira/anger.png": picture("red")}),
        "chat.jsonl": log({"user_name": "Ann", "character_name": "Mira"}, *talk),
        "story.nanastory": story,
    }
    for name, content in written.items():
        (files / name).write_bytes(content)
    steps = [
        _installing(path) for path in (*(files / name for name in written), harbour(files / "elsewhere"))
    ]
    yield Scenario("imports", "files", in_the_orchard, steps, resumes=True)
    yield Scenario("imports", "a novel", in_the_orchard, _novel(), resumes=True)


def _installing(path):
    return Step(path.name, lambda session: session.player.install(path))


def _novel():
    def add(session):
        session.player.run(session.player.game.novels.add(BOOKS / "lantern_en.txt"))

    def then(method, *arguments):
        def work(session):
            run, novels = session.player.run, session.player.game.novels
            run(getattr(novels, method)(run(novels.cards())[0].id, *arguments))

        return work

    def refine(session):
        then("refine", ["Marian"], session.model, 10**6)(session)

    return [
        Step("add", add),
        Step("add_volume", then("add_volume", BOOKS / "lantern_setting_en.txt", "setting")),
        Step("install", then("install", ["Marian"])),
        Step("set_anchor", then("set_anchor", 2)),
        Step("refine", refine, in_parts=True),
    ]
