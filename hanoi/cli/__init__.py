"""The `hanoi` command. See docs/command-line.md."""

import sys
from collections.abc import Sequence

from hanoi.cli.arguments import language_in, parse
from hanoi.cli.status import FAILED, INTERRUPTED, print_error
from hanoi.cli.streams import set_up_streams
from hanoi.puzzle.errors import HanoiError
from hanoi.text.language import language


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    set_up_streams()
    lang = language()
    failure = HanoiError("out-of-memory")  # created now, while there is still memory for it
    try:
        lang = language(language_in(words)).or_english()
        command, options = parse(words)
        return command(options, lang)
    except HanoiError as error:
        failure = error
    except MemoryError:
        pass  # reported below, once the traceback has released what filled the memory
    except KeyboardInterrupt:
        return INTERRUPTED
    print_error(failure, lang)
    return FAILED
