"""The part of the tour that steps into a novel."""

from app.window.novels.pages import show_book
from tests.app.window.books import BOOKS, illustrated, open_step, set_anchor
from tests.app.window.handing_over import drop
from tests.engine.canon.refining.scribe import Scribe


def tour_of_a_novel(player, language, server):
    """Yields each screen's name while it is up."""
    window, folder = player.window, player.data_dir / "books"
    folder.mkdir()
    player.run(window.show_title())
    player.click(window.title.novels_button)
    yield "novels-none"
    drop(player, illustrated(folder, language))
    yield "novel-preview"
    player.press("Return", "4")
    yield "novel-anchor"
    player.press("Return")
    yield "novel-chapters"
    step = open_step(player, "people")
    yield "novel-people"
    for name in ("merge", "age"):
        player.click(getattr(step, f"{name}_button"))
        yield f"novel-{name}"
        player.press("Esc")
    player.click(step.merge_button)
    player.press("Return")
    yield "novel-merged-name"
    player.press("Esc")
    for name in ("lines", "scenes"):
        open_step(player, name)
        yield f"novel-{name}"
    player.press("Down")
    yield "novel-scene-line"
    for name in ("contradictions", "pictures", "casting"):
        open_step(player, name)
        yield f"novel-{name}"
    wizard = window.sheet.wizard
    player.click(wizard.model_button)
    yield "novel-no-model"
    player.press("Esc")
    Scribe(server)
    window.preferences.model = server.endpoint()
    player.click(wizard.model_button)
    yield "novel-model"
    player.press("Esc")
    window.preferences.model = None
    player.click(wizard.play_button)
    yield "novel-on-stage"
    player.run(window.show_title())
    player.click(window.title.novels_button)
    yield "novels"
    sequel = folder / ("续.txt" if language != "en" else "sequel.txt")
    sequel.write_bytes((BOOKS / f"lantern_sequel_{language[:2]}.txt").read_bytes())
    player.run(show_book(window, sequel, window.close_sheet, into=window.sheet.current))
    player.settle()
    yield "novel-volume"
    player.press("Return")
    set_anchor(player, 7)
    player.press("Esc", "Esc")
    player.click(window.title.continue_button)
    yield "novel-newer"
