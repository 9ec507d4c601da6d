"""The names of what a character feels, and of the occasions for which a voice has lines."""

from typing import Literal, get_args

Emotion = Literal[
    "joy", "delight", "trust", "tenderness", "anticipation", "surprise",
    "sadness", "anger", "anxiety", "disgust", "shame", "jealousy",
]  # fmt: skip
Shown = Literal["calm", "joy", "sad", "alert", "shy", "sulky"]
STATES: dict[Emotion, Shown] = {
    "joy": "joy", "delight": "joy", "trust": "joy", "tenderness": "joy", "anticipation": "joy",
    "surprise": "alert", "anxiety": "alert", "sadness": "sad", "shame": "shy",
    "anger": "sulky", "disgust": "sulky", "jealousy": "sulky",
}  # fmt: skip
Closeness = Literal["stranger", "acquaintance", "friend", "confidant", "bonded"]
CLOSENESS: tuple[Closeness, ...] = get_args(Closeness)
Moment = Literal["ordeal", "understood", "admired", "distance", "confided", "repair", "gift", "letdown"]
Quality = Literal["honesty", "kindness", "courage", "skill", "constancy"]

Response = Literal[
    "praised", "praised_again", "teased", "teased_again", "teased_in_company", "caught", "flares",
    "flattered_out", "thanked", "fond", "joke_lands", "joke_flat", "invited", "startled", "disgusted",
    "jab_joke", "jab_hurt", "jab_bad_day", "insulted", "threatened", "rupture",
    "dismissed", "compared", "jealous", "unbothered", "sulks", "coaxed", "over_it",
    "no_need", "forgives", "not_yet", "repaired",
    "comforted", "understood", "given_space", "helped", "hug_welcome", "hug_declined",
    "good_news", "bad_news", "bad_news_bad_day", "worried", "told_to_rest", "confided_in", "owned_up",
    "encouraged", "learns", "reads_changes", "no_changes", "reunion", "reunion_cool", "habit_greeting",
    "flirt_deflected", "flirt_welcome", "confession_declined", "confession_not_yet", "confession_accepted",
    "awkward", "awkward_mended", "too_fast", "pushed_too_far", "touch_welcome", "kiss_welcome",
    "love_returned", "proposal_not_yet", "proposal_accepted", "breakup", "not_romance", "lewd", "hears_it",
]  # fmt: skip
Behaviour = Literal[
    "takes_back", "shyness", "wheedles", "clumsy", "renames", "secret", "out_of_type", "yawns",
]  # fmt: skip
Aside = Literal["troubled", "needs_a_moment", "back_again", "sheet_changed"]
OfErrands = Literal[
    "errand_taken", "errand_when", "errand_noted", "errand_moved", "errand_cancelled", "errand_done",
    "errand_thanked", "errand_which", "errand_unknown", "errand_list", "errand_none", "errand_habit",
    "reminder", "reminder_late", "reminder_memory", "nudge", "last_nudge",
]  # fmt: skip
OfHerDay = Literal[
    "busy", "half_busy", "drowsy", "woke_to_notes", "back_to_notes", "stays_up", "sneaks_reply",
    "moves_plans", "no_news", "tells_day", "always_free", "tells_time", "tells_doing", "marks_the_day",
    "first_plan", "first_todo", "first_late_nights", "first_hello", "tells_how_long",
]  # fmt: skip
InCompany = Literal[
    "arrives", "leaves", "sees_arrive", "sees_leave", "agrees", "differs", "asks_other", "left_out",
    "teases_other", "teased_by_other", "praises_other", "praised_by_other", "takes_side", "joins_in",
    "seconds", "likes_other", "unsure_of_other", "dislikes_other", "keeps_confidence", "lets_slip",
    "was_not_there", "recalls_together", "remembers_too", "opens_topic", "no_take", "runs_dry",
    "twist_startled", "twist_amused", "twist_puzzled", "wraps_up", "cut_in", "not_in_company",
]  # fmt: skip
Voiced = Literal[Shown, Response, Behaviour, Aside, OfErrands, OfHerDay, InCompany]
OF_ROMANCE: tuple[Voiced, ...] = (
    "flirt_deflected", "flirt_welcome", "confession_declined", "confession_not_yet", "confession_accepted",
    "awkward", "awkward_mended", "too_fast", "pushed_too_far", "touch_welcome", "kiss_welcome",
    "love_returned", "proposal_not_yet", "proposal_accepted", "breakup",
)  # fmt: skip
