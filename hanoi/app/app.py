"""Every intent takes one path: change the state, record help, save, and write the address."""

from importlib import import_module
from typing import NamedTuple

from hanoi.app import carrying, challenges, course, playing
from hanoi.app.browser import Browser, Opening
from hanoi.app.clock import Clock, ClockView
from hanoi.app.events import CodeOpened, Event, GameChanged, ModeEntered, SaveFailed, Won
from hanoi.app.intents import FRAME_MS, page_intents
from hanoi.app.model import Intents, Model, Panel
from hanoi.app.notices import NoticeView
from hanoi.app.panels import PANELS
from hanoi.app.sound import cues_for
from hanoi.app.stage import StageView, stage_view
from hanoi.game.recorded import RecordedGame
from hanoi.puzzle.message import Message

_NOTICE_MS = 10_000
_RETRY_MS = 1000
_ONLY_TEXT = ("help",)  # dialogs that have no panel


class PageView(NamedTuple):
    lang: str
    theme: str
    puzzle_name: str
    discs: int
    stage: StageView
    clock: ClockView | None
    tab: str
    dialog: str | None
    panels: dict[str, object]  # the view of each one that is open
    notices: list[NoticeView]
    timers: dict[str, float]  # intents that are to be sent, and after how many milliseconds


class App:
    def __init__(self, browser: Browser, opening: Opening | None = None) -> None:
        self.model = model = Model(browser, opening)
        self._panels: dict[str, Panel] = {}
        self._events: list[Event] = []
        self._was_failing = False
        self._clock = Clock(model)
        self._intents: Intents = page_intents(model, self._open_dialog) | {
            "dialog": self._open_dialog,
            "close": self._close_dialog,
            "escape": self._escape,
        }
        self._intents |= carrying.carry_intents(model)
        if opening:
            for source, target in map(tuple, opening.moves):
                playing.move(model.session, source, target)
            if opening.lifted:
                playing.tap(model.session, opening.lifted)
        self._after_intent()
        # The board is as the player left it a moment ago, and a drag there goes on.
        self._events = [event for event in self._events if not isinstance(event, ModeEntered)]

    def send(self, intent: str, *values: str | bytes) -> None:
        if not course.allows(self.model, intent, *values):
            return
        self.model.address.follow_borrowed_game(self.model.session)
        panel, _, name = intent.rpartition(":")
        (self._panel(panel).intents() if panel else self._intents)[name](*values)
        if self.model.settings.sound:
            self._events += cues_for(intent, self.model.session.events)
        self._after_intent()

    def report_fault(self, reason: str) -> list[NoticeView]:
        """After an exception: stop whatever was going on, and give the notices that say so."""
        model = self.model
        model.session.enter()
        model.dialogs.clear()
        model.notices.add(Message("notice.fault", reason=reason), ("notice.reload", model.browser.reload))
        return model.notices.view(model.lang)

    def pop_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    def view(self) -> PageView:
        model, session, lang = self.model, self.model.session, self.model.lang
        names = [session.tab, *(["review"] if session.shows_review else [])]
        if session.embedded:
            names = []
        names += [name for name in model.dialogs[-1:] if name not in _ONLY_TEXT]
        panels = {name: self._panel(name).view() for name in names}
        timers = {
            f"{name}:{intent}": ms for name in names for intent, ms in self._panel(name).timers().items()
        }
        puzzle = session.shown_solver.puzzle
        challenge = session.game.challenge if session.shown_solver is session.solver else None
        return PageView(
            lang=lang.code,
            theme=model.settings.theme,
            puzzle_name=lang.say(challenges.name_of(challenge)) if challenge else lang.puzzle(puzzle),
            discs=puzzle.discs,
            stage=course.stage_for(model, stage_view(model)),
            clock=self._clock.view(),
            tab=session.tab,
            dialog=model.dialog,
            panels=panels,
            notices=course.notices_for(model),
            timers=timers | self._timers(),
        )

    def _panel(self, name: str) -> Panel:
        if name not in self._panels:
            module, class_name = PANELS[name]
            self._panels[name] = getattr(import_module(module), class_name)(self.model)
        return self._panels[name]

    def _timers(self) -> dict[str, float]:
        model = self.model
        wanted = {
            "tick": (model.session.is_running, max(1000 / model.settings.speed, FRAME_MS)),
            "search": (model.session.is_searching, 0),
            "expire-notices": (model.notices.any_transient, _NOTICE_MS),
            "write-again": (model.address.out_of_date, _RETRY_MS),
        }
        return {intent: milliseconds for intent, (is_wanted, milliseconds) in wanted.items() if is_wanted}

    def _open_dialog(self, name: str) -> None:
        if name not in _ONLY_TEXT:
            self._panel(name).opened()
        returns_to_draft = self.model.dialog == "puzzle" and name != "puzzle"
        self.model.dialogs = ["puzzle", name] if returns_to_draft else [name]

    def _close_dialog(self) -> None:
        del self.model.dialogs[-1:]

    def _escape(self) -> None:
        if (name := self.model.dialog) is None:
            self.model.session.enter()
        elif name in _ONLY_TEXT or not self._panel(name).escape():
            self._close_dialog()

    def _after_intent(self) -> None:
        """Record any help on show, act on the new events, save, and update the address."""
        model, session = self.model, self.model.session
        if any(isinstance(event, CodeOpened) for event in session.events):
            self._panel("code").opened()
        events, session.events = session.events, []
        for aid in session.help_on_show:
            session.game.note_aid(aid)
        left = None
        for event in events:
            if isinstance(event, ModeEntered):
                model.notices.clear_transient()
            elif isinstance(event, GameChanged):
                left, model.is_new_best, model.win_dismissed = event.left, False, False
                # In a frame, the new game replaces the bad link's, so the notice stays.
                if not session.embedded:
                    model.notices.dismiss("notice.bad-link")
            elif isinstance(event, Won):
                game, model.win_dismissed = session.game, False
                may_be_best = not (game.aids or game.challenge or game.has_carried)
                model.is_new_best = may_be_best and model.saves.bests.offer(game.puzzle, game.moves)
                challenges.record_win(model)
                carrying.note_win(model)
        challenges.note_opened(model)
        model.saves.save(session.game, shown=not session.is_looking)
        self._clock.update()
        self._events += events
        self._events += model.languages.follow(model.wanted_language)
        self._report_on_saving(left)
        model.address.update(session)

    def _report_on_saving(self, left: RecordedGame | None) -> None:
        """Update the notices about saving. Call this after saving, when the outcome is known."""
        model, notices, saves = self.model, self.model.notices, self.model.saves
        for warning in saves.persistent.pop_warnings():
            notices.add(warning)
        if left and left.unfinished:
            message = Message("notice.held" if left.id in saves.games.unsaved else "notice.kept")
            notices.add(message, ("notice.go-back", lambda: model.open_saved(left.id)), transient=True)
        if saves.failing and not self._was_failing:
            notices.add(Message("run.unsaved" if saves.programs.unsaved else "notice.cannot-save"))
            self._events.append(SaveFailed())
        if not saves.failing:
            notices.dismiss("run.unsaved")
            notices.dismiss("notice.cannot-save")
            notices.dismiss("notice.held")
        self._was_failing = saves.failing
