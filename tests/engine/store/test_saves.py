import json
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from engine.limits import MAX_LINE_LENGTH
from engine.state.node import Node
from engine.store.annotations import annotate, annotations_seen_from
from engine.store.database import Database
from engine.store.tables import metadata
from engine.tools import check_health
from tests.player import Player, fails_with


def sql(player, statement, *values):
    with closing(sqlite3.connect(player.save_file)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def test_the_migrations_build_the_tables_that_the_code_uses(player):
    with closing(Database(player.save_file)) as database, database.reading() as connection:
        ours = {"include_name": lambda name, *_: not (name or "").startswith("memory_search")}
        assert compare_metadata(MigrationContext.configure(connection, opts=ours), metadata) == []
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2


def test_a_node_holds_what_could_never_be_added_later(player):
    player.orchard()
    player.play("I enter the shed", "I pocket the key")
    entering, pocketing = (json.loads(body) for (body,) in sql(player, "SELECT body FROM nodes WHERE depth"))
    assert (entering["kind"], entering["story_time"]) == ("turn", "2001-05-20T09:02:00Z")
    assert (entering["wall_time"], entering["zone"]) == ("2031-03-09T21:30:00+08:00", "Asia/Shanghai")
    assert entering["line"] == {"id": "1.0", "text": "I enter the shed", "witnesses": ["player", "odile"]}
    assert [(beat["id"], beat["witnesses"]) for beat in pocketing["beats"]] == [("2.1", ["player"])]
    (moved,) = (entry for entry in pocketing["events"] if entry["event"]["type"] == "item_moved")
    assert (moved["actor"], moved["cause"]) == ("author", "move:pocket")


def test_a_story_resumes_where_it_was_rewound_to(player):
    player.orchard()
    earlier = player.wait()
    player.wait()
    player.rewind(earlier.node)
    assert player.restart() == earlier


def test_resuming_replays_only_from_the_nearest_checkpoint(player, monkeypatch):
    player.orchard()
    player.play(*["zxqv"] * 70)
    replayed, applied_to = [], Node.applied_to
    monkeypatch.setattr(
        Node, "applied_to", lambda node, state: replayed.append(node) or applied_to(node, state)
    )
    player.restart()
    assert [node.line.id for node in replayed] == [f"{depth}.0" for depth in range(65, 71)]


@pytest.mark.parametrize("harm", ["DELETE FROM checkpoints", "UPDATE checkpoints SET state = x'7b7d'"])
def test_checkpoints_are_only_a_cache(player, harm):
    player.orchard()
    player.play("I weed the path", *["zxqv"] * 40)
    live, kept = player.inspect(), sql(player, "SELECT * FROM checkpoints")
    sql(player, harm)
    player.restart()
    assert player.inspect() == live
    assert sql(player, "SELECT * FROM checkpoints") == kept


def test_a_changed_node_is_noticed_and_other_branches_still_open(player):
    root = player.orchard().node
    harmed = player.say("I weed the path").node
    player.rewind(root)
    sound = player.wait().node
    with pytest.raises(sqlite3.IntegrityError, match="nodes never change"):
        sql(player, "UPDATE nodes SET body = x''")
    for (trigger,) in sql(player, "SELECT name FROM sqlite_master WHERE type = 'trigger'"):
        sql(player, f"DROP TRIGGER {trigger}")
    sql(player, "UPDATE nodes SET body = CAST(replace(body, '40.0', '99.0') AS BLOB) WHERE id = ?", harmed)
    with fails_with("save_damaged"):
        player.rewind(harmed)
    assert player.restart().node == sound
    assert [finding.subject for finding in check_health(player.data_dir) if not finding.ok] == [
        "save",
        "turns",
    ]


def test_a_turn_that_cannot_be_written_is_not_played(player):
    before = player.orchard()
    sql(player, "CREATE TRIGGER full BEFORE UPDATE ON stories BEGIN SELECT RAISE(ABORT, 'disk full'); END")
    with fails_with("save_unavailable"):
        player.say("I weed the path")
    assert (player.view(), len(player.timeline())) == (before, 1)
    sql(player, "DROP TRIGGER full")
    player.say("I weed the path")
    assert player.figures["trust"] == 40


def test_a_newer_save_is_refused_and_left_alone(player):
    sql(player, "UPDATE alembic_version SET version_num = '9999'")
    with fails_with("save_too_new"):
        Player(player.data_dir)
    assert sql(player, "SELECT * FROM alembic_version") == [("9999",)]


def test_a_file_that_is_no_save_is_refused_and_left_alone(tmp_path):
    (tmp_path / "stories.sqlite3").write_text("my diary " * 99)
    with fails_with("save_damaged"):
        Player(tmp_path)
    assert (tmp_path / "stories.sqlite3").read_text() == "my diary " * 99


def test_two_games_on_one_story_branch_instead_of_colliding(player):
    story = player.orchard().story
    with Player(player.data_dir) as other:
        other.open(story)
        other.say("I weed the path")
        player.say("I kick a hive")
    assert [node.branch for node in player.timeline()] == ["1", "1", "2"]
    assert player.figures["trust"] == 30


def test_a_node_of_another_story_is_unknown(player):
    foreign = player.orchard().node
    player.orchard()
    for node in (foreign, "", "1 OR 1", "²", "9" * 30):
        with fails_with("unknown_node"):
            player.rewind(node)


def test_the_timeline_pages_back_without_gaps(player):
    nodes = [player.orchard().node, *(player.wait().node for _ in range(4))]
    assert [node.id for node in player.timeline(3)] == nodes[2:]
    assert [node.id for node in player.timeline(3, nodes[2])] == nodes[:2]


def test_annotations_are_seen_only_by_descendants(player):
    root = int(player.orchard().node)
    left = int(player.wait().node)
    player.rewind(str(root))
    right = int(player.wait().node)
    with closing(Database(player.save_file)) as database, database.writing() as connection:
        for node in (root, left):
            annotate(connection, node, "gist", 1, b"x")
        seen = [list(annotations_seen_from(connection, node, "gist", 1, 9)) for node in (root, left, right)]
    assert seen == [[root], [left, root], [root]]


@pytest.mark.parametrize(
    "line", ["'; DROP TABLE nodes; --", "<b>{0}</b> %s", "two\nlines 🐝", "长" * MAX_LINE_LENGTH]
)
def test_a_line_is_kept_as_typed(player, line):
    player.orchard()
    player.say(line)
    assert player.restart().line == line


@pytest.mark.parametrize(
    ("line", "code"), [(" \u3000\n", "empty_line"), ("\u200b", "empty_line"), ("a" * 2001, "line_too_long")]
)
def test_a_line_that_cannot_be_played_is_refused(player, line, code):
    player.orchard()
    with fails_with(code):
        player.say(line)
