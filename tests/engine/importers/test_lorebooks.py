import pytest

from engine.packs.lore import LoreEntry
from tests.engine.importers.foreign import book, card, notes

ENTRY = {"keys": ["ferry", "渡船"], "content": "It leaks.", "insertion_order": 7}
SHAPES = {
    "in a card": card(character_book={"entries": [ENTRY | {"use_regex": True}]}),
    "bare": {"entries": [ENTRY]},
    "v3": {"spec": "lorebook_v3", "data": {"entries": [ENTRY]}},
    "world info": {
        "entries": {"0": {"key": ["ferry", "渡船"], "content": "It leaks.", "order": 7, "sticky": None}}
    },
    "risu": {
        "type": "risu",
        "data": [{"key": "ferry, 渡船", "secondkey": "", "content": "It leaks.", "insertorder": 7}],
    },
    "agnai": {
        "kind": "memory",
        "entries": [{"keywords": ["ferry", "渡船"], "entry": "It leaks.", "weight": 7}],
    },
    "novelai": {
        "lorebookVersion": 5,
        "entries": [{"keys": ["ferry", "渡船"], "text": "It leaks.", "order": "7"}],
    },
}


def entry_of(found):
    (entry,) = book(found).entries
    return entry.model_dump(exclude_defaults=True, exclude={"id", "text"})


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_gives_the_same_book(read, shape):
    found = book(read(SHAPES[shape]))
    assert found.entries == (LoreEntry(id="entry-1", text="It leaks.", keys=("ferry", "渡船"), priority=7),)
    assert (found.scan_depth, found.recursive, found.budget) == (2, True, 100_000)


def test_every_setting_carries_over_from_world_info_and_from_a_card(read):
    shared = {"selectiveLogic": 2, "probability": 40, "sticky": 3, "cooldown": 4, "delay": 5, "group": "a, b"}
    world = {"key": ["k"], "keysecondary": ["s"], "content": "x", "scanDepth": 6, "caseSensitive": True}
    world |= {"matchWholeWords": False, "excludeRecursion": True, "preventRecursion": True}
    world |= {"groupOverride": True, "groupWeight": 9, "ignoreBudget": True}
    extensions = {
        "scan_depth": 6,
        "case_sensitive": True,
        "match_whole_words": False,
        "exclude_recursion": True,
    }
    extensions |= {
        "prevent_recursion": True,
        "group_override": True,
        "group_weight": 9,
        "ignore_budget": True,
    }
    carded = {"keys": ["k"], "secondary_keys": ["s"], "selective": True, "content": "x"}
    expected = {"keys": ("k",), "priority": 100, "also": ("s",), "also_needs": "none", "case_sensitive": True}
    expected |= {"whole_words": False, "scan_depth": 6, "chance": 40, "from_lore": "never", "leads_on": False}
    expected |= {"sticky": 3, "cooldown": 4, "delay": 5, "groups": ("a", "b"), "group_override": True}
    expected |= {"group_weight": 9, "ignore_budget": True}
    assert entry_of(read({"entries": {"1": world | shared}})) == expected
    assert entry_of(read({"entries": [carded | {"extensions": extensions | shared}]})) == expected


@pytest.mark.parametrize(
    ("fields", "expected", "noted"),
    [
        ({"constant": True, "use_regex": True}, {"keys": ()}, ""),
        ({"keys": [""], "mode": "folder"}, {"keys": (), "enabled": False}, "never used (1)"),
        ({"disable": "true"}, {"enabled": False}, ""),
        ({"enabled": "false"}, {"enabled": False}, ""),
        ({"secondary_keys": ["s"]}, {"also": ()}, ""),
        ({"probability": 5, "useProbability": False}, {"chance": 100}, ""),
        (
            {"probability": 500, "scanDepth": 999, "sticky": -1},
            {"chance": 100, "scan_depth": 40},
            "out of range",
        ),
        ({"delayUntilRecursion": 2}, {"from_lore": "only"}, ""),
        ({"position": 4}, {"enabled": True}, "special place"),
        ({"keys": "/a{1,2}/i, b，c"}, {"keys": ("/a{1,2}/i", "b", "c")}, ""),
        ({"keys": ["/(?<=a)b/"]}, {"enabled": True}, "/(?<=a)b/"),
        ({"content": "@@dont_activate\nIt leaks."}, {"enabled": False}, ""),
        ({"content": "@@dont_activate\n@@activate\nIt leaks."}, {"enabled": True, "keys": ()}, ""),
        (
            {"content": "@@exclude_keys a,b\n@@additional_keys c\nIt leaks."},
            {"unless": ("a", "b"), "also": ("c",)},
            "",
        ),
        ({"content": "@@is_greeting 1\n@@@scan_depth 9\nIt leaks."}, {"scan_depth": 9}, "@@is_greeting"),
        (
            {"content": "@@activate_only_after 2\n@@@dont_activate\nIt leaks."},
            {"delay": 4, "enabled": True},
            "",
        ),
    ],
)
def test_quirks_and_decorators(read, fields, expected, noted):
    found = read({"entries": [ENTRY | fields]})
    (entry,) = book(found).entries
    assert (entry.text.text, entry.model_dump(include=set(expected))) == ("It leaks.", expected)
    assert noted in notes(found) and bool(noted) == bool(found.notes)


def test_a_books_own_settings_hold_and_empty_entries_count(read):
    settings = {"scan_depth": "4", "token_budget": 256, "recursive_scanning": False}
    found = book(read(settings | {"entries": [ENTRY, {"keys": [], "content": ""}]}))
    assert (found.scan_depth, found.budget, found.recursive, len(found.entries)) == (4, 256, False, 2)


def test_a_nameless_book_takes_the_files_name(read):
    manifests = [
        read({"entries": [ENTRY]}, name).pack.pack.manifest for name in ("Old Rivers.json", "RIVERS.JSON")
    ]
    assert [manifest.title.text for manifest in manifests] == ["Old Rivers", "rivers"]
    assert manifests[0].id == manifests[1].id
