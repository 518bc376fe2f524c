"""Every intent takes one path: change the state, record help, save, and write the address."""

from importlib import import_module
from typing import NamedTuple

from hanoi.app import challenges
from hanoi.app.address import link_of
from hanoi.app.browser import Browser, Opening
from hanoi.app.clock import Clock, ClockView
from hanoi.app.events import Event, GameChanged, ModeEntered, SaveFailed, ScreenOpened, Won
from hanoi.app.intents import FRAME_MS, GESTURES, page_intents
from hanoi.app.model import Intents, Model, Panel
from hanoi.app.notices import NoticeView
from hanoi.app.panels import PANELS
from hanoi.app.play.stage import StageView, stage_view
from hanoi.app.sound import cues_for
from hanoi.game.challenge import Challenge
from hanoi.game.recorded import RecordedGame
from hanoi.puzzle.message import Message

_NOTICE_MS = 10_000
_RETRY_MS = 1000
_MINUTE_MS = 30_000  # The time until the next daily puzzle is kept right to the minute.
_ONLY_TEXT = ("help",)  # dialogs that have no panel
_SCREEN_PANELS = {"home": ["home"], "play": [], "learn": ["steps"], "code": ["code"]}
# These act on the board as the player sees it, so they never wait for what another tab has done to it.
_ON_THE_BOARD = (*GESTURES, "undo", "redo", "hint", "tick")


class PageView(NamedTuple):
    lang: str
    theme: str
    screen: str
    tab: str
    sheet: str | None
    puzzle_name: str  # on the button that leads Home
    has_news: bool  # whether today's puzzle is unplayed
    stage: StageView
    clock: ClockView | None
    dialog: str | None
    panels: dict[str, object]  # the view of each one that is open
    notices: list[NoticeView]
    timers: dict[str, float]  # intents that are to be sent, and after how many milliseconds


class App:
    def __init__(self, browser: Browser, opening: Opening | None = None) -> None:
        self.model = model = Model(browser, opening)
        self._panels: dict[str, Panel] = {}
        self._events: list[Event] = []
        self._warned: set[str] = set()  # of what cannot be saved
        self._clock = Clock(model)
        self._intents: Intents = page_intents(model, self._open_dialog, self._link_to_share) | {
            "dialog": self._open_dialog,
            "close": self._close_dialog,
            "escape": self._escape,
        }
        if opening:
            for source, target in map(tuple, opening.moves):
                self._intents["drop"](source, target)
            if opening.lifted:
                self._intents["tap"](opening.lifted)
        if not (opening and (opening.moves or opening.lifted)):
            self._follow_other_tabs()
        self._after_intent()
        # The board is as the player left it a moment ago, and a drag there goes on.
        self._events = [event for event in self._events if not isinstance(event, ModeEntered)]

    def send(self, intent: str, *values: str | bytes) -> None:
        session = self.model.session
        if not session.may.send(intent, *values):
            return
        if intent not in _ON_THE_BOARD or session.mode.is_looking:
            self._follow_other_tabs()
        panel, _, name = intent.rpartition(":")
        (self._panel(panel).intents() if panel else self._intents)[name](*values)
        if self.model.settings.sound:
            self._events += cues_for(intent, session.events)
        self._after_intent()

    def report_fault(self, reason: str) -> list[NoticeView]:
        """After an exception: stop whatever was going on, and give the notices that say so."""
        model = self.model
        model.session.show("play")
        model.dialogs.clear()
        model.notices.add(Message("notice.fault", reason=reason), ("notice.reload", model.browser.reload))
        return model.notices.view(model.lang)

    def pop_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    def view(self) -> PageView:
        model, session, lang = self.model, self.model.session, self.model.lang
        names, stage = self._open_panels(), stage_view(model)
        timers = {
            f"{name}:{intent}": ms for name in names for intent, ms in self._panels[name].timers().items()
        }
        challenge = session.game.challenge if session.shown_solver is session.solver else None
        return PageView(
            lang=lang.code,
            theme=model.settings.theme,
            screen=session.screen,
            tab=session.tab,
            sheet=session.sheet,
            puzzle_name=self._name_of(challenge) if challenge else lang.puzzle(session.shown_solver.puzzle),
            has_news=not model.saves.score_of(today := challenges.todays(model))
            and session.game.challenge != today,
            stage=stage,
            clock=self._clock.view(),
            dialog=model.dialog,
            panels={name: self._panels[name].view() for name in names},
            notices=[notice for notice in model.notices.view(lang) if session.may.show_notice(notice.key)],
            timers=timers | self._timers(stage),
        )

    def _name_of(self, challenge: Challenge) -> str:
        is_today = challenge == challenges.todays(self.model)
        return self.model.lang.say("challenge.today" if is_today else challenge.caption)

    def _screen_panels(self) -> list[str]:
        session = self.model.session
        if not session.may.navigate:
            return []
        if session.sheet in ("why", "review"):
            return [str(session.sheet)]
        return _SCREEN_PANELS[session.screen] + ([session.sheet] if session.sheet else [])

    def _open_panels(self) -> list[str]:
        names = self._screen_panels() + [name for name in self.model.dialogs[-1:] if name not in _ONLY_TEXT]
        return names + [
            name for name, panel in self._panels.items() if panel.works_unseen and name not in names
        ]

    def _panel(self, name: str) -> Panel:
        if name not in self._panels:
            module, class_name = PANELS[name]
            self._panels[name] = getattr(import_module(module), class_name)(self.model)
        return self._panels[name]

    def _link_to_share(self) -> str:
        links = (self._panel(name).link() for name in self._screen_panels())
        return next(filter(None, links), None) or link_of(self.model.session)

    def _timers(self, stage: StageView) -> dict[str, float]:
        model, session = self.model, self.model.session
        wanted = {
            # Whatever is playing by itself waits while a dialog hides it.
            "tick": (session.mode.running and not model.dialog, max(1000 / model.settings.speed, FRAME_MS)),
            "search": (session.is_searching, 0),
            "expire-notices": (model.notices.any_transient, _NOTICE_MS),
            "write-again": (model.address.out_of_date, _RETRY_MS),
            "minute": (session.screen == "home" or bool(stage.win and stage.win.week), _MINUTE_MS),
        }
        return {intent: milliseconds for intent, (is_wanted, milliseconds) in wanted.items() if is_wanted}

    def _open_dialog(self, name: str) -> None:
        if name not in _ONLY_TEXT:
            self._panel(name).opened()
        returns_to_draft = self.model.dialog == "puzzle" and name == "games"
        self.model.dialogs = ["puzzle", name] if returns_to_draft else [name]

    def _close_dialog(self) -> None:
        del self.model.dialogs[-1:]

    def _escape(self) -> None:
        if (name := self.model.dialog) is None:
            self.model.session.mode.escape(self.model.session)
        elif name in _ONLY_TEXT or not self._panel(name).escape():
            self._close_dialog()

    def _follow_other_tabs(self) -> None:
        """Take up the game as another tab has left it. A hidden tab waits until it is looked at again."""
        model, session = self.model, self.model.session
        if model.browser.is_visible() and (newer := model.saves.games.follow(session.game)):
            has_moved = (newer.script, newer.cursor) != (session.game.script, session.game.cursor)
            session.game = newer
            if has_moved:
                session.mode.game_moved_on(session)

    def _after_intent(self) -> None:
        model, session = self.model, self.model.session
        self._events += model.languages.follow(model.wanted_language)
        if any(isinstance(event, ScreenOpened) for event in session.events):
            for name in self._screen_panels():
                self._panel(name).opened()
        events, session.events = session.events, []
        for aid in session.help_on_show:
            session.game.note_aid(aid)
        left = self._react_to(events)
        challenges.note_opened(model)
        model.saves.save(session.game)
        self._clock.update()
        self._events += events
        for name in self._open_panels():
            self._panel(name).refresh()
        self._report_on_saving(left)
        model.address.update(session)

    def _react_to(self, events: list[Event]) -> RecordedGame | None:
        """Returns the game that the player has left, if they should be told that it is kept."""
        model, left = self.model, None
        for event in events:
            if isinstance(event, ModeEntered):
                model.notices.clear_transient()
            elif isinstance(event, GameChanged):
                left, model.is_new_best = None if event.from_home else event.left, False
                if model.session.may.navigate:  # In a frame, the new game only stands in for the bad link's.
                    model.notices.dismiss("notice.bad-link")
            elif isinstance(event, Won):
                challenges.record_win(model)
        return left

    def _report_on_saving(self, left: RecordedGame | None) -> None:
        """Only after saving can the page say whether things are saved."""
        model, notices, saves = self.model, self.model.notices, self.model.saves
        for warning in saves.pop_warnings():
            notices.add(warning)
        if left and left.unfinished:
            message = Message("notice.held" if left.id in saves.games.unsaved else "notice.kept")
            notices.add(message, ("notice.go-back", lambda: model.open_saved(left.id)), transient=True)
        if saves.failing and not self._warned:
            self._events.append(SaveFailed())
        # A warning about a program does not cover a game, nor the other way round.
        is_other = saves.failing and not saves.programs.unsaved
        due = {"run.unsaved": saves.programs.unsaved, "notice.cannot-save": saves.games.unsaved or is_other}
        for key in due:
            if due[key] and key not in self._warned:
                notices.add(Message(key))
                self._warned.add(key)
        if not saves.failing:
            self._warned.clear()
            for key in (*due, "notice.held"):
                notices.dismiss(key)
