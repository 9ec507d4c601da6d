import io
import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from zipfile import ZipFile

import keyring
import pytest

from app import cli
from app.keys import SERVICE
from app.settings import Connection, Settings, load_settings, save_settings
from engine import catalogue
from engine.files import SAVE_FILE
from engine.view.packs import PersonaForm
from tests.app.script_process import ROOT, nana_story, run_script
from tests.app.test_keys import Store
from tests.player import Player

SECRET = "quincemarmalade"
MINE, THEIRS = (
    {"storyteller": "model", "source": "other", "connections": {"other": Connection(url=url, had_key=True)}}
    for url in ("http://127.0.0.1:8080/v1", "http://127.0.0.1:9090/v1")
)
WHAT_MEMORY_SENDS = {"recall_by_meaning", "embed_imported", "retellings_a_day"}
WHERE_SPEECH_GOES = {"speech", "listening", "listening_model"}
NO_STORE = os.environ | {"PYTHON_KEYRING_BACKEND": "keyring.backends.null.Keyring"}


def files_holding(folder, words):
    found = []
    for file in filter(lambda path: path.is_file(), folder.rglob("*")):
        with suppress(FileNotFoundError):
            if file.stat().st_size and words.encode() in file.read_bytes():
                found.append(file.name)
    return found


def everything(folder):
    """What a player would miss."""
    with Player(folder) as player:
        stories = {}
        for story in player.stories():
            player.open(story.id)
            marks, nodes = player.map(), player.timeline()
            stories[story.title] = (
                story.id,
                player.inspect().state_hash,
                marks.bookmarks,
                player.draft(),
                nodes,
            )
        return stories, player.stories(binned=True), player.packs()


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.fixture(scope="module", autouse=True)
def no_built_in_packs(tmp_path_factory):
    """They would only make every copy slower."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(catalogue, "BUILT_IN", tmp_path_factory.mktemp("content"))
        yield


@pytest.fixture(scope="module")
def library(tmp_path_factory, no_built_in_packs):
    folder = tmp_path_factory.mktemp("library")
    with Player(folder) as player:
        player.save_persona(PersonaForm(name="Ada"))
        player.rename(binned := player.orchard().story, "Bees")
        player.bin(binned)
        for title, line in (("Bees", "Good evening."), ("梨园 Diary", f"I have a {SECRET}.")):
            player.rename(story := player.new("orchard").story, title)
            player.bookmark(player.say(line).node, line)
            player.keep_draft(story, f"{line} And then")
    for made_on_the_way in sorted((folder / "backups").iterdir())[:-1]:
        made_on_the_way.unlink()
    save_settings(folder, Settings(text_size=130, theme="light", **MINE))
    return folder


@pytest.fixture
def folder(library, tmp_path):
    return shutil.copytree(library, tmp_path / "我的 data")


@pytest.fixture(autouse=True)
def store(monkeypatch):
    store = Store()
    monkeypatch.setattr(keyring, "get_keyring", lambda: store)
    return store


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def data(folder, capsys, monkeypatch):
    """Runs `nana-story data` here, which is quicker than a process. `typed` gives it a terminal."""
    monkeypatch.setattr(cli, "keep_log", lambda _folder: None)

    def run(*arguments, typed=None, at=folder):
        monkeypatch.setattr(sys, "stdin", io.StringIO("yes\n") if typed is None else Terminal(typed))
        status = cli.main(["data", *map(str, arguments), "--data-dir", str(at)])
        out, err = capsys.readouterr()
        assert len(err.splitlines()) == status
        return status, out + err

    return run


def test_an_export_gives_another_folder_the_same_library_and_settings(data, folder, tmp_path):
    file, other = tmp_path / "all.nanabackup", tmp_path / "other"
    save_settings(other, Settings(font="Georgia", **THEIRS))
    assert data("export", file)[0] == 0
    with ZipFile(file) as archive:
        exported = json.loads(archive.read("settings.json"))
    kept_back = MINE.keys() | WHAT_MEMORY_SENDS | WHERE_SPEECH_GOES | {"free_time"}
    assert exported.keys() == Settings.model_fields.keys() - kept_back
    assert data("restore", file, "--yes", at=other)[0] == 0
    assert everything(other) == everything(folder)
    assert everything(other)[0]["Bees"][3] == "Good evening. And then"
    assert load_settings(other) == (Settings(text_size=130, theme="light", **THEIRS), [])


@pytest.mark.parametrize(
    ("offered", "taken", "warned"),
    [
        (
            Settings(text_size=130, theme="dark", **THEIRS).model_dump_json().encode(),
            {"theme": "dark"},
            False,
        ),
        (b'\xef\xbb\xbf{"text_size": 90, "later": 1,\r\n"storyteller": "offline"}', {"text_size": 90}, False),
        (b'{"text_size": 9000, "spoilers": true}', {"spoilers": True}, True),
        (b"[" * 5000, {}, True),
        (b"\xff\xfe", {}, True),
    ],
    ids=["redirecting", "edited", "one bad value", "nested", "not text"],
)
@pytest.mark.peer_failure("shared_credentials")
def test_a_files_settings_never_change_where_a_story_is_sent(data, folder, tmp_path, offered, taken, warned):
    before = load_settings(folder)[0]
    with ZipFile(file := tmp_path / "shared.nanabackup", "w") as archive:
        archive.write(folder / SAVE_FILE, SAVE_FILE)
        archive.writestr("settings.json", offered)
    status, said = data("restore", file, "--yes")
    assert (status, "Warning" in said) == (0, warned)
    assert load_settings(folder) == (before.model_copy(update=taken), [])


@pytest.mark.parametrize("typed", [None, "", "\n", "y\n", "no\n"])
@pytest.mark.parametrize("tool", [["restore"], ["start-afresh"], ["erase", "梨园 diary"], ["wipe"]], ids=str)
def test_without_a_yes_it_lists_what_would_go_and_changes_nothing(data, folder, tool, typed):
    before = contents(folder)
    status, said = data(*tool, typed=typed)
    assert (status, "梨园 Diary" in said, "--yes" in said) == (1, True, typed is None)
    assert contents(folder) == before


def test_ctrl_c_at_the_question_is_a_no(data, folder, monkeypatch):
    def interrupted(_question):
        signal.raise_signal(signal.SIGINT)
        return "yes"

    before = contents(folder)
    monkeypatch.setattr("builtins.input", interrupted)
    assert data("wipe", typed="")[1].endswith("Nothing was changed.\n")
    assert contents(folder) == before


def test_an_erased_story_is_in_no_file(data, folder):
    (folder / "damaged").mkdir()
    (folder / "damaged" / "stories-20310309T133000Z-1.sqlite3").write_bytes(
        b"\0" + (folder / SAVE_FILE).read_bytes()
    )
    kept = everything(folder)[0]["Bees"]
    assert len(files_holding(folder, SECRET)) == 3
    status, said = data("erase", "梨园 Diary", typed="YES\n")
    assert status == 0
    assert all(part in said for part in ("1 turn", "1 backup,", "Z-1.sqlite3, whole", "audit.log"))
    assert files_holding(folder, SECRET) == files_holding(folder, "Diary") == []
    assert everything(folder)[0] == {"Bees": kept}


def test_a_title_that_two_stories_share_needs_an_id(data):
    bees = [line for line in data("stories")[1].splitlines() if "Bees" in line]
    ids = [line.split()[0] for line in bees]
    assert ["in the bin" in line for line in bees] == [False, True]
    assert data("erase", "Bees", "--yes") == (
        1,
        f"Several stories have that title. Name one by its id: {', '.join(ids)}.\n",
    )
    assert data("erase", ids[1], "--yes")[0] == 0
    assert [story in data("stories")[1] for story in ids] == [True, False]


def test_a_wipe_takes_only_what_is_ours(data, folder, store):
    store.passwords = {(SERVICE, each["connections"]["other"].url): "sk" for each in (MINE, THEIRS)}
    for name in ("settings.json.bak", "window.dat", "nana-story.log.1", "notes.txt", "backups/mine.sqlite3"):
        (folder / name).write_text("words")
    status, said = data("wipe", "--yes")
    assert (status, "notes.txt" in said, "127.0.0.1:8080" in said) == (0, False, True)
    assert "start-at-login" in said
    assert contents(folder).keys() == {"audit.log", "in-use.lock", "notes.txt", "mine.sqlite3"}
    assert list(store.passwords) == [(SERVICE, THEIRS["connections"]["other"].url)]


def test_nothing_is_replaced_under_a_running_game(data, folder, store):
    store.passwords[SERVICE, MINE["connections"]["other"].url] = "sk"
    with Player(folder) as player:
        status, said = data("wipe", "--yes")
        assert (status, "Close it" in said, len(player.stories()), len(store.passwords)) == (1, True, 2, 1)


def test_a_fresh_start_can_be_taken_back(data, folder):
    before = everything(folder)
    assert data("back-up") == (0, "There is nothing new to back up.\n")
    assert data("start-afresh", "--yes")[0] == 0
    assert "no stories" in data("stories")[1]
    assert "before it was replaced: 3 stories, 2 turns and 2 packs" in data("backups")[1]
    assert data("restore", "--yes")[0] == 0
    assert everything(folder) == before


def test_an_export_asks_before_it_replaces_a_file(data, tmp_path):
    (file := tmp_path / "essay.txt").write_text("Mine")
    assert (data("export", file)[0], file.read_text()) == (1, "Mine")
    assert (data("export", file, typed="yes\n")[0], file.read_bytes()[:2]) == (0, b"PK")


def test_a_mistake_is_one_line_and_changes_nothing(data, folder, tmp_path):
    (junk := tmp_path / "junk.nanabackup").write_text("Dear diary")
    before = contents(folder)
    for mistake, words in (
        (("restore", junk), "not an export"),
        (("restore", tmp_path / "absent"), "Cannot read"),
        (("restore", tmp_path), "Cannot read"),
        (("export", tmp_path / "absent" / "all.nanabackup"), "Cannot write"),
        (("export", tmp_path), "Cannot write"),
        (("export", folder / SAVE_FILE), "outside the data folder"),
        (("erase", "Wasps"), "nana-story data stories"),
    ):
        status, said = data(*mistake, "--yes")
        assert (status, words in said) == (1, True), said
    assert contents(folder) == before


def test_a_folder_that_was_never_played_in_is_not_made(data, tmp_path):
    tools = ("stories", "backups", "wipe", "back-up", "restore")
    assert [data(tool, at=tmp_path / "typo")[0] for tool in tools] == [0, 0, 0, 1, 1]
    assert not (tmp_path / "typo").exists()


def test_a_title_cannot_steer_the_terminal(data, folder):
    with closing(sqlite3.connect(folder / SAVE_FILE)) as save, save:
        save.execute("UPDATE stories SET title = ?", ["Bees\x1b[2J\nWasps"])
    assert "  Bees [2J Wasps\n" in data("wipe")[1]


def test_a_missing_save_is_no_empty_library_and_can_be_restored(data, folder):
    before = everything(folder)
    (folder / SAVE_FILE).unlink()
    assert "nana-story data restore" in data("stories")[1]
    assert data("restore", typed="yes\n")[0] == 0
    assert everything(folder) == before


def test_a_script_with_a_damaged_save_is_told_the_way_out_which_needs_no_qt(folder):
    before = everything(folder)
    (folder / SAVE_FILE).write_bytes(bytes(4096))
    failed, listed = run_script(folder, [{"do": "stories"}, {"do": "backups"}])
    assert (failed["error"]["code"], len(listed["backups"])) == ("save_damaged", 1)
    assert "nana-story data restore" in failed["error"]["message"]
    command = nana_story("--data-dir", folder, "data", "restore", "--yes")
    env = NO_STORE | {"PYTHONPROFILEIMPORTTIME": "1"}
    done = subprocess.run(command, capture_output=True, cwd=ROOT, env=env, check=True)
    assert (b"app.data_tools" in done.stderr, b"PySide6" in done.stderr) == (True, False)
    assert b"The damaged save is now" in done.stdout
    assert everything(folder) == before


def test_a_script_changes_nothing_until_it_says_yes(folder, tmp_path):
    story, file = everything(folder)[0]["梨园 Diary"][0], str(tmp_path / "all.nanabackup")
    erase, restore, wipe = (
        {"do": "erase", "story": story},
        {"do": "restore_all", "path": file},
        {"do": "wipe"},
    )
    commands = [{"do": "open", "story": story}, {"do": "continue"}, {"do": "back_up"}]
    commands += [{"do": "export_all", "path": file}, wipe | {"yes": "no"}, restore | {"path": "a\0"}]
    for command in (erase, restore, wipe):
        commands += [command, {"do": "stories"}, command | {"yes": True}, {"do": "stories"}]
    _, _, backed_up, exported, *replies = run_script(folder, [*commands, {"do": "view"}], env=NO_STORE)
    assert (backed_up, exported) == ({"ok": True, "made": True}, {"ok": True})
    refused, replies = [*replies[:2], replies[-1]], replies[2:-1]
    assert [reply["error"]["code"] for reply in refused] == ["bad_request", "bad_request", "no_story"]
    assert [reply["done"] for reply in replies[::2]] == [False, True] * 3
    assert [len(reply["stories"]) for reply in replies[1::2]] == [2, 1, 1, 2, 2, 0]
    assert [len(reply["holdings"]["stories"]) for reply in replies[::4]] == [1, 3, 3]
    assert files_holding(folder, SECRET) == []


def spoil(folder, word):
    """One letter of it, wherever it stands in the save."""
    content = (save := folder / SAVE_FILE).read_bytes()
    assert word.encode() in content
    with closing(sqlite3.connect(save)) as connection:
        bodies = [body for (body,) in connection.execute("SELECT body FROM nodes") if word.encode() in body]
    for body in bodies:
        at = body.index(word.encode())
        around = body[at - 12 : at + len(word)]
        content = content.replace(around, around[:-1] + b"X")
    save.write_bytes(content)


def play_unbacked(folder, title, line):
    """As if the game had been killed before its next backup."""
    kept = set((folder / "backups").iterdir())
    with Player(folder) as player:
        player.open(next(story.id for story in player.stories() if story.title == title))
        player.say(line)
    for made in set((folder / "backups").iterdir()) - kept:
        made.unlink()


def test_a_changed_turn_is_mended_from_the_backup_and_later_turns_are_kept(data, folder, tmp_path):
    play_unbacked(folder, "Bees", "Are they asleep?")
    before = everything(shutil.copytree(folder, tmp_path / "twin"))
    spoil(folder, SECRET)
    assert "nana-story data mend" in data("back-up")[1]
    damaged = (folder / SAVE_FILE).read_bytes()
    assert data("mend")[0] == 1
    assert (folder / SAVE_FILE).read_bytes() == damaged

    status, said = data("mend", "--yes")
    assert (status, "No turn is lost" in said) == (0, True)
    assert everything(folder) == before
    assert [file.read_bytes() for file in (folder / "damaged").glob("*.sqlite3")] == [damaged]
    assert "not damaged" in data("mend", "--yes")[1]
    with closing(sqlite3.connect(folder / SAVE_FILE)) as connection, pytest.raises(sqlite3.IntegrityError):
        connection.execute("UPDATE nodes SET depth = 0")


def test_a_changed_turn_that_no_backup_has_costs_only_its_story(folder, tmp_path):
    play_unbacked(folder, "Bees", "Are they asleep?")
    play_unbacked(folder, "梨园 Diary", "I have a walrusfoo.")
    before = everything(shutil.copytree(folder, tmp_path / "twin"))[0]
    spoil(folder, "walrusfoo")
    shown, done = run_script(folder, [{"do": "mend"}, {"do": "mend", "yes": True}])
    assert (shown["done"], shown["lost"], done["done"], done["lost"]) == (
        False,
        ["梨园 Diary"],
        True,
        ["梨园 Diary"],
    )
    assert everything(folder)[0] == {"Bees": before["Bees"]}
    assert files_holding(folder / "backups", SECRET)


def test_a_save_that_cannot_be_mended_is_left_as_it_is(data, folder):
    (folder / SAVE_FILE).write_bytes(bytes(4096))
    status, said = data("mend", "--yes")
    assert (status, "cannot be mended" in said, (folder / SAVE_FILE).read_bytes()) == (1, True, bytes(4096))
