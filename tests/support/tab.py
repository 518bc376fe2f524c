"""A browser tab with no browser: the page's model, with a history and a storage in memory."""

from itertools import count
from pathlib import Path

from hanoi.app.app import App
from hanoi.app.keys import Key, intent_for
from hanoi.locales.catalog import FOLDER, language_codes
from hanoi.text.language import language
from tests.support.storage import MemoryStorage

SOLUTION = "ac ab cb ac ba bc ac"
_IDLE = ("expire-notices", "write-again", "minute")
_seconds = count(1_800_000_000)


class Tab:
    day = "2026-12-25"
    not_downloaded = ()  # language codes

    def __init__(self, fragment="", storage=None, opening=None):
        self.persistent_storage = MemoryStorage() if storage is None else storage
        self.tab_storage = MemoryStorage()
        self.history, self.place = [(fragment, None)], 0
        self.refuses_history, self.visible = False, True
        self.reload(opening)

    # What the model asks of a browser

    def now(self):
        return next(_seconds)

    def today(self):
        return self.day

    def minutes_to_midnight(self):
        return 200

    def format_day(self, day, lang):
        return day

    def is_visible(self):
        return self.visible

    def address(self, fragment):
        return "https://example.org/hanoi/" + fragment

    def language(self):
        return "en"

    def language_names(self):
        return {code: language(code).say("language") for code in language_codes()}

    def catalog_text(self, code):
        return None if code in self.not_downloaded else Path(FOLDER, f"{code}.json").read_text("utf-8")

    def format_time(self, milliseconds, lang):
        return "today"

    def reload(self, opening=None):
        self.app = App(self, opening)
        self.events, self.view = self.app.pop_events(), self.app.view()
        return self

    def fragment(self):
        return self.history[self.place][0]

    def history_entry(self):
        return self.history[self.place][1]

    def write_history(self, fragment, entry, *, push):
        if not self.refuses_history and push:
            self._push(fragment, entry)
        elif not self.refuses_history:
            self.history[self.place] = fragment, entry
        return not self.refuses_history

    def _push(self, fragment, entry):
        self.place += 1
        self.history[self.place :] = [(fragment, entry)]

    # What a person does

    def another(self, fragment=""):
        return Tab(fragment, self.persistent_storage)

    def send(self, *intent):
        self.app.send(*intent)
        self.events, self.view = self.app.pop_events(), self.app.view()
        return self

    def do(self, *intents):
        for intent in intents:
            self.send(*intent.split())
        return self

    def taps(self, pegs):
        return self.do(*(f"tap {peg}" for peg in pegs.replace(" ", "").upper()))

    def key(self, name, **details):
        intent = intent_for(self.app.model, Key(name, **details))
        return self.send(*intent) if intent else self

    def follow(self, fragment):
        self._push(fragment, None)
        return self.send("navigated")

    def go(self, entries):
        self.place += entries
        assert 0 <= self.place < len(self.history)
        return self.send("navigated")

    def start(self, discs):
        return self.do("dialog puzzle", f"puzzle:choose discs {discs}", "puzzle:begin")

    def check(self, text, task=""):
        """Paste a program's output into the Code tab, and press Run."""
        return self.do("tab code").send("code:type", text).send("code:task", task).send("code:run")

    def wait(self):
        """Until nothing is playing, searching or being judged."""
        for _ in range(100_000):
            if not (intents := [name for name in self.view.timers if name not in _IDLE]):
                return self
            self.send(intents[0])
        raise AssertionError(f"{intents} never ends")

    def solve(self, wasted=0):
        """Win by hand, after so many moves there and back."""
        game = self.wait().game
        for _ in range(wasted // 2):
            move = game.hint()
            self.send("drop", move.source, move.target).send("drop", move.target, move.source)
        for _ in range(game.remaining):
            move = game.hint()
            self.send("drop", move.source, move.target)
        assert game.solved
        return self

    def home(self):
        return self.send("home").view.panels["home"]

    def saved_games(self):
        rows = self.send("dialog", "games").send("games:more").send("games:more").view.panels["games"].games
        self.send("close")
        return rows

    # What a person sees

    @property
    def board(self):
        """The position, and the count of moves."""
        return self.view.stage.board["position"], int(self.view.stage.score.moves.replace(",", ""))

    @property
    def status(self):
        return self.view.stage.controls.status

    @property
    def win(self):
        return " ".join(self.view.stage.win[:2]) if self.view.stage.win else None

    @property
    def notices(self):
        return {notice.key.removeprefix("notice."): notice.text for notice in self.view.notices}

    @property
    def code(self):
        return self.view.panels["code"]

    @property
    def game(self):
        return self.app.model.session.game
