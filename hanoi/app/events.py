"""Events: what happened during an intent. They are emitted as they happen, never inferred from the state."""

from typing import Literal, NamedTuple

from hanoi.game.recorded import RecordedGame
from hanoi.puzzle.position import Move


class ModeEntered(NamedTuple):
    """The mode has been set, which cancels anything in progress, such as a drag."""


class Lifted(NamedTuple):
    """A disc has been picked up, by a tap or a drag."""


class Moved(NamedTuple):
    move: Move


class MoveRefused(NamedTuple):
    peg: str
    repelled_by: str | None = None


class Won(NamedTuple):
    by_player: bool


class GameChanged(NamedTuple):
    left: RecordedGame
    from_home: bool


class SaveFailed(NamedTuple):
    """Something could not be stored, when until now everything had been."""


class ScreenOpened(NamedTuple):
    """A screen has come to the front, or Code has turned to another program."""


class Cue(NamedTuple):
    """A sound and a vibration."""

    name: Literal["lift", "drop", "win"]


class ShareAsked(NamedTuple):
    title: str
    fragment: str
    text: str = ""  # goes before the link, such as the result of a daily puzzle


class DownloadAsked(NamedTuple):
    name: str
    text: str


class LanguageWanted(NamedTuple):
    """The page should download this language, and then send `language-fetched`."""

    code: str


Event = (
    ModeEntered
    | Lifted
    | Moved
    | MoveRefused
    | Won
    | GameChanged
    | SaveFailed
    | ScreenOpened
    | Cue
    | ShareAsked
    | DownloadAsked
    | LanguageWanted
)
