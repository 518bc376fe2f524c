"""The entry point that index.html calls."""

from pyscript import window


def start() -> None:
    from hanoi.web.port import report

    try:
        from hanoi.web.page import Page
        from hanoi.web.preload import preload_screens

        Page()
    except Exception as error:
        window.hanoiBoot.fail("crashed", report(error))
    else:
        window.hanoiBoot.ready()
        preload_screens()
