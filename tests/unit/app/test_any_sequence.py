"""Random intents, reloads, Back, two tabs and a failing storage, beside a ledger kept by the test itself."""

import json
import os
import re
from copy import deepcopy
from random import Random

import pytest

from hanoi.app import events
from hanoi.app.modes.replay import AtProgramMove
from hanoi.storage.links import game_link
from tests.support import oracle
from tests.support.tab import Tab

LOOKS = [
    *("escape", "back", "tab play", "tab learn", "tab learn", "home", "why", "close-sheet", "see-review"),
    *("share", "expire-notices", "storage-changed", "step-by 1", "step-by -1"),
    *("tap A", "grab A 1", "resize-tower -1", "settings:switch warn"),
]
LOOKS_BY_PANEL = {
    "steps": [
        "steps:type 2",
        "steps:type 99",
        "steps:type x",
        "steps:view map",
        "steps:view calls",
        "steps:discs 2",
        "playback:play",
        "tree:step into",
        "playback:go last",
    ],
    "map": ["map:press 0 866", "map:press 500 0", "map:zoom -1"],
    "review": ["playback:scrub 0", "playback:scrub 1", "review:reveal", "playback:play"],
}
PLAYS = [
    "undo",
    "redo",
    "restart",
    "hint",
    "solve",
    "tick",
    "play-here",
    "one-more",
    "review:try-again",
    "try-again",
]
LINKS = ["#discs=2", "#discs=3", "#start=AB", "#discs=x", "#lang=zh", "#level=1", "#level=14", "#home", ""]
STEP_LINKS = ["#discs=2&step=1", "#discs=3&step=4", "#discs=64&step=9", "#discs=20&pegs=5&step=3"]
LISTS = ["A->B\nA->C\nB->C", "A->B\nA->B", "A->C"]
SEEDS = range(int(os.environ.get("HANOI_SEQUENCES", "16")))
STEPS = 40
RULES = []


def rule(**choices):
    """Makes a method one of the random actions. Each argument is drawn from its choices."""

    def register(method):
        RULES.append((method, choices))
        return method

    return register


def line_of(game):
    """All that makes a game whole: its puzzle, its turns, and how many of them are not undone."""
    return game_link(game.puzzle, game.challenge), game.script, game.cursor


def moment_of(game):
    return game.id, "".join(re.findall(r"(?:\[\d+\])?.", game.script)[: game.cursor])


def shows_help(tab):
    """Whether the view gives away the player's own puzzle."""
    arrow, shown = tab.view.stage.board["arrow"], tab.app.model.session.shown_solver.puzzle
    is_own_puzzle = shown[1:] == tab.game.puzzle[1:] and shown.discs < 20
    shows_hint = arrow is not None and arrow[2] == "hint"
    if tab.game.challenge:  # Looking around is free there.
        return shows_hint and not tab.view.panels.get("review")
    shows_step = "steps" in tab.view.panels and tab.view.panels["steps"].result.pair not in ("", "none")
    return is_own_puzzle and (shows_hint or shows_step or tab.view.panels.get("map"))


def after_reload(tab):
    """The tab as a reload would leave it, on a copy of its storage and history."""
    twin = Tab.__new__(Tab)
    vars(twin).update(deepcopy({k: v for k, v in vars(tab).items() if k not in ("app", "view", "events")}))
    return twin.reload()


class Browsing:
    def __init__(self):
        first = Tab("#discs=2")
        self.storage, self.tabs = first.persistent_storage, [first, first.another("#discs=2")]
        self.storage["hanoi-game:progress:carry"] = '{"version":1,"score":64}'
        self.left = [[], []]  # by tab: the unfinished games that it has left, and nobody has taken up
        self.marks = [{}, {}]  # by tab and moment: whether the attempt was "helped", or "played for"
        self.ever = {}  # by goal: every mark that a game of it has had
        self.clean_wins = {}

    def act(self, index, action, *, looks=False, plays_for_me=False, restarts=False):
        tab = self.tabs[index]
        game, line, (_, played) = tab.game, line_of(tab.game), moment_of(tab.game)
        marks, was_unfinished = self.marks_of(index), game.moves > 0 and not game.solved
        action(tab)
        is_same_game = looks or tab.game is game
        if looks:
            assert line_of(tab.game) == line
        elif is_same_game and line_of(game) != line:
            assert "cannot-save" in tab.notices or line_of(game) in self.stored_lines()
        if was_unfinished and not is_same_game:
            self.leave(index, game)
            assert "kept" not in tab.notices or line in self.stored_lines()
        self.forget_games_taken_up()

        _, now_played = moment_of(tab.game)
        if not is_same_game or now_played.count("-") != played.count("-"):
            marks = set() if restarts else self.marks_of(index)
        elif len(now_played) < len(played) and "played for" in marks:  # those moves may be the ones undone
            marks = marks - {"played for"} | {"helped"}
        if shows_help(tab):
            marks = marks | {"helped"}
        if plays_for_me and tab.game.moves and (not is_same_game or now_played != played):
            marks = marks | {"played for"}
        self.marks[index][moment_of(tab.game)] = marks
        self.ever.setdefault(tab.game.puzzle.goal, set()).update(marks)
        if any(isinstance(event, events.Won) for event in tab.events):
            self.check_credit(tab, marks)
        # As in a browser, each tab hears of the other's writes.
        for each in (1 - index, index):
            self.tabs[each].do("storage-changed")
        self.forget_games_taken_up()

    def leave(self, index, game):
        has_gone_on_elsewhere = game.id in self.tabs[1 - index].app.model.saves.games.unsaved
        if not has_gone_on_elsewhere:
            self.left[index].append(line_of(game))

    def marks_of(self, index):
        return self.marks[index].get(moment_of(self.tabs[index].game), set())

    def forget_games_taken_up(self):
        in_play = [line_of(tab.game) for tab in self.tabs]
        self.left = [[line for line in left if line not in in_play] for left in self.left]

    def stored_lines(self):
        records = [json.loads(text) for key, text in self.storage.items() if ":game:" in key]
        return [(record["link"], record["script"], record["cursor"]) for record in records]

    def check_credit(self, tab, marks):
        """A win is credited to whoever made the moves."""
        game, ever = tab.game, self.ever[tab.game.puzzle.goal]
        assert bool(game.aids) >= bool(marks)
        assert bool(game.aids) <= bool(ever)
        assert ("played for" in marks) <= (game.main_aid in ("auto", "program")) <= ("played for" in ever)
        fewest = oracle.distances_from(str(game.puzzle.start), oracle.all_pairs(game.puzzle.pegs))[
            str(game.position)
        ]
        assert (tab.view.stage.win.title in ("Perfect!", "完美！")) == (
            game.moves == fewest and not game.aids
        )
        if not game.aids and "[" not in moment_of(game)[1].rpartition("-")[2]:
            self.clean_wins.setdefault(game.puzzle, []).append(game.moves)

    @rule(index=[0, 1], good=[True, True, False], moves=range(1, 5))
    def move_by_hand(self, index, good, moves):
        for _ in range(moves):
            game = self.tabs[index].game
            if game.puzzle.discs < 6 and not game.solved:
                move = game.hint() if good else game.legal_moves()[-1]
                self.act(index, lambda tab, move=move: tab.send("drop", move.source, move.target))

    @rule(index=[0, 1], peg="ABC")
    def carry_a_tower(self, index, peg):
        source = self.tabs[index].game.position.peg_of(1)
        self.act(index, lambda tab: tab.send("drop-tower", source, peg))

    @rule(index=[0, 1], intent=PLAYS)
    def play(self, index, intent):
        from_program = isinstance(self.tabs[index].app.model.session.mode, AtProgramMove)
        itself = intent == "tick" or (from_program and intent in ("solve", "review:try-again"))
        self.act(
            index,
            lambda tab: tab.do(intent),
            plays_for_me=itself,
            restarts=intent in ("restart", "try-again"),
        )

    @rule(index=[0, 1], moves=range(1, 8))
    def let_it_solve(self, index, moves):
        for intent in ("solve", *["tick"] * moves):
            self.play(index, intent)

    @rule(index=[0, 1], choice=range(100))
    def look(self, index, choice):
        tab = self.tabs[index]
        intents = LOOKS + [intent for name in tab.view.panels for intent in LOOKS_BY_PANEL.get(name, []) * 3]
        intent = intents[choice % len(intents)]
        self.act(index, lambda tab: tab.do(intent), looks=intent != "tap A")

    @rule(index=[0, 1], text=LISTS)
    def check_a_list(self, index, text):
        self.act(index, lambda tab: tab.check(text), looks=True)

    @rule(index=[0, 1], link=LINKS + STEP_LINKS)
    def follow_a_link(self, index, link):
        self.act(index, lambda tab: tab.follow(link), looks=link in STEP_LINKS)

    @rule(index=[0, 1], discs=[2, 3])
    def start_a_puzzle(self, index, discs):
        self.act(index, lambda tab: tab.start(discs).do("close"))

    @rule(index=[0, 1], entries=[-1, -1, -2, 1])
    def go_back_or_forward(self, index, entries):
        if 0 <= self.tabs[index].place + entries < len(self.tabs[index].history):
            self.act(index, lambda tab: tab.go(entries))

    @rule(index=[0, 1])
    def reload(self, index):
        self.act(index, Tab.reload, looks=True)

    @rule(index=[0, 1], choice=range(10))
    def open_a_saved_game(self, index, choice):
        rows = []
        self.act(index, lambda tab: rows.extend(tab.saved_games()), looks=True)
        if rows:
            self.act(index, lambda tab: tab.send("games:open", rows[choice % len(rows)].id))

    @rule()
    def fill_or_free_the_storage(self):
        self.storage.full = not self.storage.full

    @rule(index=[0, 1])
    def close_the_tab_and_open_another(self, index):
        if self.storage.full:
            return
        self.act(index, lambda tab: tab.do("storage-changed"), looks=True)
        if (closed := self.tabs[index].game).moves and not closed.solved:
            self.leave(index, closed)
        self.tabs[index], self.marks[index] = self.tabs[index].another(), {}
        self.forget_games_taken_up()

    def check(self):
        for tab in self.tabs:
            assert tab.app.view() == tab.app.view(), "a view must change nothing"
        self.my_games_can_be_got_back_whole_and_help_is_never_forgotten()
        self.the_page_never_says_saved_when_it_is_not()
        self.only_the_players_own_game_is_won_and_only_a_clean_win_is_a_best()

    def my_games_can_be_got_back_whole_and_help_is_never_forgotten(self):
        for index, tab in enumerate(self.tabs):
            twin = after_reload(tab).do("tab play")
            assert line_of(twin.game) == line_of(tab.game)
            if self.marks_of(index) and not tab.game.solved:
                assert tab.game.aids and twin.game.aids >= tab.game.aids
            listed = [line_of(twin.send("games:open", row.id).game) for row in twin.saved_games()]
            assert all(line in listed for line in self.left[index])

    def the_page_never_says_saved_when_it_is_not(self):
        for tab, left in zip(self.tabs, self.left, strict=True):
            assert "cannot-save" in tab.notices or all(line in self.stored_lines() for line in left)

    def only_the_players_own_game_is_won_and_only_a_clean_win_is_a_best(self):
        for tab in self.tabs:
            assert tab.win is None or (tab.game.solved and tab.board[1] == tab.game.moves)
            for puzzle, best in tab.app.model.saves.bests.all().items():
                assert best in self.clean_wins.get(puzzle, [])


@pytest.mark.parametrize("seed", SEEDS)
def test_no_sequence_loses_a_game_or_misplaces_credit(seed):
    chance, browsing = Random(seed), Browsing()
    for _ in range(STEPS):
        action, choices = chance.choice(RULES)
        arguments = {name: chance.choice(values) for name, values in choices.items()}
        print(action.__name__, arguments)  # pytest shows this if the sequence fails.
        action(browsing, **arguments)
        browsing.check()
