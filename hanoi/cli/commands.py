"""What each command does. The site is imported when used, so that the rest start quickly."""

from argparse import Namespace
from functools import partial
from pathlib import Path

from hanoi.boards import read_any_puzzle
from hanoi.cli.formats import FORMATS
from hanoi.cli.status import DONE
from hanoi.cli.streams import clean, input_lines, write, write_lines, write_stderr
from hanoi.draw.picture import picture
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message
from hanoi.puzzle.numbers import read_number
from hanoi.solver.plan import Plan
from hanoi.solver.reasons import in_brief, reasons
from hanoi.solver.solve import plan_for
from hanoi.text.language import Language, language


def solve(options: Namespace, lang: Language) -> int:
    start = options.start
    if start is None:
        write_stderr(lang.say("cli.ask-discs"), end="")
        if (start := next(filter(None, map(clean, input_lines())), None)) is None:
            raise HanoiError("no-input")
    write(FORMATS[options.format](plan_of(options, start), lang))
    return DONE


def position(options: Namespace, lang: Language) -> int:
    plan = plan_of(options, options.start)
    reached = plan.position(read_number(options.m))
    write_lines(reached, picture(reached, plan.puzzle.peg_names))
    return DONE


def hint(options: Namespace, lang: Language) -> int:
    plan = plan_of(options, options.start)
    write_lines(plan.move(1) or "none")
    chain = reasons(plan)
    messages = [reason.message for reason in chain] if options.all else in_brief(chain)
    left = "cli.solved" if not plan.length else "cli.left" if plan.proven else "cli.left-unproven"
    write_lines(*map(lang.say, [*messages, Message(left, count=plan.length)]))
    return DONE


def build(options: Namespace, lang: Language) -> int:
    from hanoi.site.build import build_site

    build_site(Path(options.folder), partial(_report, lang))
    write_lines(lang.say("cli.built", path=options.folder))
    return DONE


def play(options: Namespace, lang: Language) -> int:
    import webbrowser

    from hanoi.site.build import cached_site
    from hanoi.site.serve import SiteServer

    # The port first: if it is taken, there is no use in building.
    with SiteServer(options.port) as server, cached_site(partial(_report, lang)) as server.folder:
        server.adds_compiler, server.report = True, partial(_report, lang)
        address = server.address + (f"#lang={language(options.lang).code}" if options.lang else "")
        write_lines(lang.say("cli.serving", address=address))
        server.serve_until_interrupted(None if options.no_open else partial(webbrowser.open, address))
    return DONE


def plan_of(options: Namespace, start: str) -> Plan:
    return plan_for(
        read_any_puzzle(start, options.goal, read_number(options.pegs), options.rules, options.variant)
    )


def _report(lang: Language, message: Message) -> None:
    write_stderr(lang.say(message))
