"""The entry point that index.html calls."""

from pyscript import window


def start() -> None:
    from hanoi.web.events import report

    try:
        from hanoi.web.app import App

        App().begin()
    except Exception as error:
        window.hanoiBoot.fail("crashed", report(error))
    else:
        window.hanoiBoot.ready()
