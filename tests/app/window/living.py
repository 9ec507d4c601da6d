"""A window on a clock that the test moves, and a walk through the screens of daily life."""

from datetime import datetime, timedelta
from functools import partial
from unittest.mock import patch
from zoneinfo import ZoneInfo

from tests.app.window import player as driving

MONDAY_EVENING = datetime(2027, 3, 1, 19, 0, tzinfo=ZoneInfo("Asia/Shanghai"))
_TYPED = {
    "en": {
        "errands": (
            ("Take the bread out", "in 20 minutes"),
            ("Ring the dentist about Thursday", "tomorrow at 9"),
            ("Water the geraniums", "every Monday at 18:00"),
            ("Buy lamp oil", ""),
        ),
        "news": "What have you been up to?",
        "day": "What's your day like?",
        "note": "I left some apples on the step.",
        "nonsense": "whenever",
    },
    "zh-CN": {
        "errands": (
            ("把面包拿出来", "20分钟后"),
            ("给牙医打电话", "明天九点"),
            ("给天竺葵浇水", "每周一18:00"),
            ("买灯油", ""),
        ),
        "news": "你最近在忙什么？",
        "day": "你一天怎么过？",
        "note": "我在台阶上放了几个苹果。",
        "nonsense": "看情况",
    },
}


class Clock:
    def __init__(self):
        self.now = MONDAY_EVENING

    def __call__(self):
        return self.now

    def pass_time(self, **span):
        self.now += timedelta(**span)


def launch_on_a_clock(player, **settings):
    """She does nothing unasked until the scheduler is started again."""
    clock = Clock()
    with patch.object(driving, "open_window", partial(driving.open_window, clock=clock)):
        player.launch(**settings)
    player.window.attendant.scheduler.stop()
    return clock


def begin_daily_life(player):
    player.click(player.window.title.new_button)
    player.click(player.window.sheet.daily_button)
    player.click(player.window.sheet.begin_button)
    player.read_on()


def next_minute(player):
    player.play.wall_clock.timer.timeout.emit()
    player.settle()


def add_errand(player, text, when=""):
    form = player.window.sheet.errands.form
    player.paste(form.text, text)
    player.paste(form.when, when)
    player.press("Return")


def turn_to(player, tab):
    if (option := player.window.sheet.tabs.options[tab]).isVisible():
        player.click(option)


def daily_tour(player, clock, language):
    """Yields each screen's name while it is up."""
    window, game, typed = player.window, player.window.game, _TYPED[language]
    player.run(window.show_title())
    player.click(window.title.daily_button)
    yield "no-errands"
    player.press("Esc")
    begin_daily_life(player)
    yield "daily-life"
    player.press("Ctrl+T")
    yield "daily-first-day"
    player.press("Esc")
    clock.pass_time(hours=15)
    player.say(typed["note"])
    yield "asleep"
    for days in (3, 4):
        clock.now = clock.now.replace(hour=17, minute=5) + timedelta(days=days)
        for line in ("news", "day"):
            player.run(window.enter_story(partial(game.say, typed[line])))
    player.press("Ctrl+T")
    turn_to(player, "errands")
    for text, when in typed["errands"]:
        add_errand(player, text, when)
    add_errand(player, typed["note"], typed["nonsense"])
    yield "daily-bad-time"
    player.press("Esc")
    clock.pass_time(minutes=21)
    player.run(game.ring())
    player.press("Ctrl+T")
    for card in window.attendant.cards.shown:
        player.click(card.dismiss_button)
    yield "daily"
    if window.narrow:
        for tab in ("day", "together"):
            turn_to(player, tab)
            yield f"daily-{tab}"
        turn_to(player, "errands")
    player.click(window.sheet.errands.done_button)
    player.click(window.sheet.errands.edit_button)
    yield "daily-editing"
    player.click(window.sheet.errands.cancel_button)
    yield "daily-call-off"
    player.press("Esc", "Esc")
    player.click(window.sheet.errands.views.options[True])
    yield "daily-finished"
    for key, name in (("F2", "backlog"), ("F5", "timeline"), ("F10", "album"), ("F7", "title")):
        player.press(key)
        yield f"daily-{name}"
    player.click(window.title.stories_button)
    yield "daily-stories"
    player.press("Esc")
