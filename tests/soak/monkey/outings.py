"""Short plans, by keys and clicks, for the places that chance alone would seldom reach."""

from PySide6.QtWidgets import QAbstractButton, QApplication

from app.window import hotkeys
from app.window.kit.edit_menu import Editor
from tests.soak.monkey.hands import Lost
from tests.soak.monkey.lines import SENSIBLE, TIMES, WALKS

_DEEPEST = 12


class Outings:
    """Each raises `Lost` where the window is not as it expects, and the whims take over from there."""

    def __init__(self, desk, hands, dice, downloads, url):
        self._desk, self._hands, self._dice, self._downloads, self._url = desk, hands, dice, downloads, url
        self.weights = {
            self.to_a_story: 8,
            self.converse: 8,
            self.open_a_page: 12,
            self.open_from_the_title: 4,
            self.connect: 3,
            self.begin_a_story: 2,
            self.begin_daily_life: 2,
            self.begin_in_company: 2,
            self.let_them_talk: 2,
            self.reach_an_ending: 1,
            self.add_an_errand: 2,
            self.keep_company: 1,
            self.open_a_setting: 3,
            self.look_behind_the_scenes: 3,
            self.set_up_a_side_server: 2,
            self.import_a_card: 2,
            self.import_for_a_card: 1,
            self.write_someone: 2,
            self.step_into_a_novel: 4,
            self.take_up_a_newer_pack: 1,
        }

    def button(self, *labels):
        """The first of these, by its English words, that a click would reach."""
        buttons = [each for each in self._desk.within_reach() if isinstance(each, QAbstractButton)]
        found = (each for label in labels for each in buttons if getattr(each, "_label", "") == label)
        return next(filter(self._desk.is_uncovered, found), None)

    def push(self, *labels, if_there=False):
        if not self._desk.front or not (button := self.button(*labels)):
            if if_there:
                return
            raise Lost
        self._hands.click(button)

    def back_out(self):
        """By Esc, to the title or the story. Only unsaved work and the companion need anything else."""
        for _ in range(_DEEPEST):
            if dialog := QApplication.activeModalWidget():
                self._hands.answer(dialog, None)
            elif not self._desk.front:
                with self._hands.doing("bring the window forward"):
                    self._desk.window.come_forward()
            elif self._desk.screen in ("TitleScreen", "PlayScreen"):
                return
            elif way_out := self.button("Discard", "Full window"):
                self._hands.click(way_out)
            else:
                self._hands.press("Esc")
        raise Lost

    def to_the_title(self):
        self.back_out()
        for _ in range(2):  # The first key may only bring back a hidden interface.
            if self._desk.screen == "PlayScreen":
                self._hands.press(hotkeys.PAGE_KEYS["title"])
        self._on("TitleScreen")
        if self._desk.window.notice.isVisible():
            self._hands.press("Esc")

    def to_a_story(self):
        self.back_out()
        if self._desk.screen == "TitleScreen":
            self.to_the_title()
            self.push("Continue", "New story")
            self.push("Begin", "Not now", if_there=True)
        self._on("PlayScreen")

    def converse(self):
        self.to_a_story()
        for _ in range(self._dice.randint(2, 8)):
            self._say(self._dice.choice(SENSIBLE))

    def open_a_page(self):
        self.to_a_story()
        pages = ["backlog", "drawer", "relationship", "company", "daily", "help", *["timeline", "album"] * 3]
        self._hands.press(hotkeys.PAGE_KEYS[self._dice.choice(pages)])

    def open_from_the_title(self):
        self.to_the_title()
        self.push(
            self._dice.choice(
                ["Stories", "Endings", "Characters and packs", "Step into a novel", "New story"]
            )
        )

    def connect(self):
        self.back_out()
        self._hands.press(hotkeys.CONNECTION)
        source = self._dice.choice(["other", "other", "lapp"])
        if not self._on("ConnectionSheet").rail.entries[source].isVisible():
            sheet = self._on("ConnectionSheet")
            self._hands.click(sheet.rail.entries[sheet.source])
        self._hands.click(self._on("ConnectionSheet").rail.entries[source])
        if source == "other":
            self._fill("ConnectionSheet", lambda sheet: sheet.server.address, self._url)
            self._fill("ConnectionSheet", lambda sheet: sheet.server.picker.field, "mock")
            self._fill("ConnectionSheet", lambda sheet: sheet.server.timeout, self._dice.choice(["2", "60"]))
        self._hands.click(self._on("ConnectionSheet").test_button)

    def begin_a_story(self, time="Story"):
        self._choose_a_pack()
        self.push(time, if_there=True)
        self.push("Begin")

    def begin_daily_life(self):
        self.begin_a_story("Daily life")

    def begin_in_company(self):
        self._choose_a_pack()
        self.push("Company")
        self._hands.press("Down", "Space", "Right", "Space")
        self.push("Choose")
        self.push("Begin")

    def let_them_talk(self):
        self.to_a_story()
        self._hands.press(hotkeys.PAGE_KEYS["company"])
        self.push("Let them talk", "Invite someone")

    def reach_an_ending(self):
        self.back_out()
        self._hands.press(hotkeys.CONNECTION)
        for _ in range(2):
            sheet = self._on("ConnectionSheet")
            offline = sheet.rail.entries["offline"]
            self._hands.click(offline if offline.isVisible() else sheet.rail.entries[sheet.source])
        self.push("Play offline", if_there=True)
        self._choose_a_pack("nana")
        self.push("Story", if_there=True)
        self.push("Begin")
        for turn in self._dice.choice(WALKS):
            self._on("PlayScreen")
            self._say(turn["en" if self._desk.view.lang == "en" else "zh-CN"])
        for _ in range(40):
            if not self._desk.play.ending.isVisible():
                self._hands.press(hotkeys.WAIT[0])

    def add_an_errand(self):
        self.back_out()
        self._hands.press(hotkeys.PAGE_KEYS["daily"])
        self.push("Errands", if_there=True)
        self._fill("DailySheet", lambda sheet: sheet.errands.form.text, self._dice.choice(SENSIBLE))
        self._fill("DailySheet", lambda sheet: sheet.errands.form.when, self._dice.choice(TIMES))
        self._hands.press("Return")

    def keep_company(self):
        self.to_a_story()
        self.push("More")
        self.push("Companion mode")

    def open_a_setting(self, label=None):
        self.back_out()
        self._hands.press(hotkeys.PAGE_KEYS["settings"])
        label = label or self._dice.choice(["Voice", "Daily life", "Your data", "Your data", "Memory"])
        if not self.button(label):
            self._hands.click(self._on("SettingsSheet").tabs.options["story"])
        self.push(label)

    def look_behind_the_scenes(self):
        self.to_a_story()
        if not (window := self._desk.window).preferences.settings.spoilers:
            with self._hands.doing("allow spoilers"):
                window.tasks.start(window.preferences.change(spoilers=True))
        if window.game.model and self._dice.random() < 0.4:
            self._hands.press(hotkeys.TOKENS)
            return
        self.open_a_setting("Inspector")
        if self._dice.random() < 0.6:
            self.push("Ledger")

    def set_up_a_side_server(self):
        tab = self._dice.choice([None, "speaking", "listening"])
        self.open_a_setting("Voice" if tab else "Memory")
        if tab:
            self._hands.click(self._on("VoiceSheet").tabs.options[tab])
            self._hands.click(getattr(self._on("VoiceSheet"), tab).way.options["server"])
        for index, text in enumerate((self._url, "mock")):
            fields = [each for each in self._desk.within_reach() if isinstance(each, Editor)]
            if len(fields) <= index:
                raise Lost
            self._hands.click(fields[index])
            self._hands.paste(text)
        self._hands.press("Return")

    def import_a_card(self):
        self._drop(
            self._dice.choice(self._downloads.cards), *[self._downloads.chat] * self._dice.randint(0, 1)
        )
        self.push("Import and play", "Import")
        if self._dice.random() < 0.5:
            self.push("Play", if_there=True)
            self.push("More")
            self.push("Begin daily life")

    def import_for_a_card(self):
        self._drop(
            self._dice.choice([self._downloads.sprites, self._downloads.chat, self._downloads.lorebook])
        )
        self.push("Choose a character", "Import")

    def write_someone(self):
        self.to_the_title()
        self.push("Characters and packs")
        self.push(self._dice.choice(["New character", "New persona"]))
        self._hands.type(self._dice.choice(["Bo", "小林"]))

    def step_into_a_novel(self):
        self._drop(self._dice.choice(self._downloads.novels[:2]))
        self._hands.press("Return")
        self._on("WizardSheet")
        self._hands.press(self._dice.choice("3456"), "Return")
        self._hands.click(self._dice.choice(list(self._on("WizardSheet").wizard.tabs.values())))
        if self._dice.random() < 0.3:
            self.push("Choose whom to meet", if_there=True)
            self.push(self._dice.choice(["Let a model read along", "Play"]))

    def take_up_a_newer_pack(self):
        self._drop(self._downloads.newer_pack())
        self.push("Import only", "Import")
        self._choose_a_pack("ferry")
        self.push("Begin")
        self._drop(self._downloads.newer_pack())
        self.push("Import only", "Import")
        self.to_the_title()
        self.push("Continue")

    def _on(self, screen):
        if self._desk.screen != screen:
            raise Lost
        return self._desk.window.sheet

    def _fill(self, screen, field_of, text):
        self._hands.click(field_of(self._on(screen)))
        self._hands.paste(text)

    def _say(self, line):
        self._hands.paste(line)
        self._hands.press("Return")

    def _drop(self, *paths):
        self.back_out()
        self._hands.drop(*paths)

    def _choose_a_pack(self, pack=None):
        """As Play does it among the packs, which spares the search for its tile."""
        self.to_the_title()
        window, pack = self._desk.window, pack or self._dice.choice(["nana", "orbit", "xiaoman", "shenyan"])
        with self._hands.doing(f"choose the pack {pack}"):
            window.go(lambda: window.show_new_story(pack))
        self._hands.click(self._dice.choice(list(self._on("NewStorySheet").languages.options.values())))
