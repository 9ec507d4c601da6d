"""Valid files of other programs, with every field that the importers read."""

from tests.engine.importers.foreign import asset, card, data_uri, picture, said

SETTINGS = {"position": 4, "depth": 4, "probability": 80, "useProbability": True, "selectiveLogic": 1}
SETTINGS |= {"sticky": 2, "cooldown": 1, "delay": 1, "group": "boats, tides"}
ENTRIES = [
    {
        "keys": ["渡船", "ferry", "/tide|sand(bank)?/i"],
        "secondary_keys": ["late"],
        "selective": True,
        "content": "@@scan_depth 3\n@@exclude_keys storm\n{{char}}'s ferry leaks {{roll:2d6}} pails a day.",
        "insertion_order": 5,
        "id": 1,
        "extensions": SETTINGS | {"group_weight": 50, "match_whole_words": True, "scan_depth": 2},
    },
    {"keys": [], "constant": True, "enabled": True, "content": "The river is {{pick::high::low}}."},
]
CARD = card(
    3,
    description='{{char}} is 34 years old. She lives in 黑麦镇，今年三十四岁。\n[Likes("tea" + "maps")]',
    alternate_greetings=["（她抬起头）“又是你？”", "*{{random:Rain,Fog}} again.* <b>Sit</b>, <USER>."],
    nickname="Mi",
    tags=["tsundere", "river"],
    creator="Ann",
    creator_notes="<p>A <i>quiet</i> card &amp; no more.</p> ![map](map.png)",
    creator_notes_multilingual={"en": "Quiet.", "zh": "安静。"},
    system_prompt="{{original}} Keep it short. {{personality}}",
    creation_date=1700000000,
    character_book={"scan_depth": 3, "token_budget": 500, "recursive_scanning": True, "entries": ENTRIES},
    assets=[asset("emotion", "joy", data_uri(picture())), asset("icon", "main", "embeded://face.png")],
    extensions={
        "depth_prompt": {"prompt": "Hum.", "depth": 4},
        "talkativeness": 0.5,
        "risuai": {"emotions": [["sad", "__asset:0"]]},
        "nana_story": {"version": 2, "archetype": "cool", "hours": "always_free"},
    },
)
BACKYARD = {
    "character": {
        "aiName": "Mira",
        "aiPersona": "{character} rows {user}. Age: 34.",
        "customDialogue": "#{character}: Sit.\n#{user}: Why?",
        "loreItems": [{"key": "oar, boat", "value": "{character}'s own."}],
    }
}
_WHEN = "2025-01-02T00:00:00Z"
BYAF = {
    "manifest.json": {
        "characters": ["characters/m/c.json"],
        "scenarios": ["1.json"],
        "author": {"name": "A"},
    },
    "characters/m/c.json": {
        "name": "Mira",
        "persona": "Rows.",
        "images": [{"path": "a.png", "label": "Joy"}],
    },
    "1.json": {
        "narrative": "Dusk.",
        "firstMessages": [{"text": "Hi, {user}."}],
        "backgroundImage": "characters/m/a.png",
        "messages": [
            {"type": "human", "text": "Hello.", "createdAt": _WHEN},
            {"type": "ai", "outputs": [{"text": "Sit.", "activeTimestamp": _WHEN}, {"text": "Stand."}]},
        ],
    },
}
LOREBOOKS = [
    {"spec": "lorebook_v3", "data": {"name": "River", "description": "Tides.", "entries": ENTRIES}},
    {
        "name": "河",
        "entries": {
            "0": {
                "uid": 0,
                "key": ["渡船", "{{user}}"],
                "keysecondary": [],
                "content": "船底漏水。",
                **SETTINGS,
            },
            "1": {"uid": 1, "key": "ferry, /la+te/", "content": "渡船 is {{reverse:late}}.", "order": 5},
        },
    },
    {"type": "risu", "ver": 1, "data": [{"key": "ferry", "content": "It leaks.", "alwaysActive": False}]},
]
LOG = [
    {"user_name": "Ann", "character_name": "Mira", "chat_metadata": {"note_prompt": "Short."}},
    said("Mira", '*She coils a rope.* "Coming, {{user}}?"', send_date="June 19, 2023 2:20pm"),
    said("Ann", "I'm 29, and my cat is called Miso. I have an exam on Friday.", send_date=1687184400000),
    said(
        "Mira",
        "上船吗？",
        swipes=["上船吗？", "（点头）坐稳。"],
        swipe_id=0,
        send_date="2023-6-19 @14h 22m 05s 120ms",
    ),
    said("Bram", "Tickets, please.", send_date=_WHEN, extra={"image": "ticket.png"}),
    said("System", "The fog lifts.", extra={"type": "narrator"}, is_system=False),
    said("Ann", "我明天要去北京，我喜欢喝茶。"),
]
