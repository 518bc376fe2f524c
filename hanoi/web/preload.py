"""Prepares the main screens soon after start-up, so that the first press of each tab is quick too."""

from functools import partial
from importlib import import_module

from pyscript import window
from pyscript.ffi import create_proxy

from hanoi.app import panels as models
from hanoi.web import panels as drawers

_SCREENS = ("home", "steps", "code")
_PAUSE_MS = 100  # between jobs, so that the player's moves are not held up


def preload_screens() -> None:
    modules = [table[name][0] for name in _SCREENS for table in (models.PANELS, drawers.PANELS)]
    # Home shows a date, and the browser is slow to make its first date format.
    jobs = [window.Intl.DateTimeFormat.new, *(partial(import_module, module) for module in modules)]

    def do_next() -> None:
        jobs.pop(0)()
        if jobs:
            window.setTimeout(callback, _PAUSE_MS)

    callback = create_proxy(do_next)
    window.setTimeout(callback, _PAUSE_MS)
