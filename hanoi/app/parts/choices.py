"""A control that offers a few choices, and the one for speed that goes with any playback."""

from typing import NamedTuple

from hanoi.app.model import Model
from hanoi.storage.preferences import SPEEDS


class Choice(NamedTuple):
    options: dict[str, str]  # labels, by value
    chosen: str
    barred: tuple[str, ...] = ()


def speed_choice(model: Model) -> Choice:
    labels = {str(speed): model.lang.say("page.per-second", moves=str(speed)) for speed in SPEEDS}
    return Choice(labels, str(model.settings.speed))
