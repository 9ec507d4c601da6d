"""Chat logs, which give a story weeks of memories in a moment."""

import json
from datetime import UTC, datetime, timedelta

FIRST_EVENING = datetime(2030, 3, 1, 19, tzinfo=UTC)


def chat_log(folder, exchanges):
    """Each exchange is the hours since the first evening, the player's line and Mira's answer."""
    rows = [{"user_name": "Robin", "character_name": "Mira"}]
    for hours, *said in exchanges:
        sent = (FIRST_EVENING + timedelta(hours=hours)).isoformat()
        rows += [
            {"name": name, "is_user": name == "Robin", "send_date": sent, "mes": text}
            for name, text in zip(("Robin", "Mira"), said, strict=True)
        ]
    path = folder / "mira.jsonl"
    path.write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    return path


SPRING = [
    (0, "Good evening, Mira.", "Evening. The kettle is on."),
    (0.1, "I have a cat called Biscuit.", "What a good name."),
    (0.2, "I live in Leeds.", "I hear it rains there."),
    (0.3, "The lighthouse was painted yellow yesterday.", "Gulls will disapprove."),
    (24, "Good evening, Mira.", "You again. Sit down."),
    (48, "Good evening, Mira.", "Right on time."),
    (960, "I live in Bristol.", "A long way from the old place."),
    (960.1, "The bakery had almond pastries.", "Bring one next time."),
    (984, "The harbour froze overnight.", "Then we shall skate."),
]
