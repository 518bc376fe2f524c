"""Export and Import: all stars, games and programs in one file.

The file holds each value exactly as it is stored, so an older one is migrated in the usual way.
"""

import json
import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from hanoi.game.recorded import new_id
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.limits import BACKUP_MEGABYTES
from hanoi.puzzle.message import quote
from hanoi.storage.programs import SLOTS, Slot, is_program, read_program
from hanoi.storage.records import Record
from hanoi.storage.saved_games import GAME
from hanoi.storage.saves import Saves
from hanoi.storage.versions import require

MOST_BYTES = BACKUP_MEGABYTES << 20
_MARK, _VERSION = "hanoi-game", 1
_SLOTS = {slot.name: slot for slot in SLOTS}
_NAME = re.compile(r"[\w:&=,-]{1,300}", re.ASCII)

Merge = Callable[[], bool]  # It merges one value, and says whether that added anything.


class Added(NamedTuple):
    scores: int
    games: int
    programs: int


def export_all(saves: Saves) -> str:
    values: dict[str, str | None] = {
        GAME + key: record.text() for key, record in saves.games.records().items()
    }
    for scores in (saves.progress, saves.bests, saves.results):
        values |= {scores.prefix + name: scores.text(name) for name in sorted(scores.names())}
    values |= {slot.name: saves.programs.stored(slot) for slot in SLOTS}
    readable = {name: json.loads(text) for name, text in values.items() if text}
    return json.dumps({"backup": _MARK, "version": _VERSION, "values": readable}, indent=1)


def import_all(saves: Saves, content: bytes, program_heading: str) -> Added:
    """Merge a file into the saves. All of it is checked first, so that a bad file changes nothing."""
    known = {record.play for record in saves.games.records().values()}
    merges: list[tuple[str, Merge]] = []
    for name, value in _values_in(content).items():
        try:
            require(_NAME.fullmatch(name) is not None)
            merges.append(_checked(saves, name, json.dumps(value), known, program_heading))
        except HanoiError as error:
            code = "backup-newer" if error.code == "save-newer" else "backup-damaged"
            raise HanoiError(code, name=quote(name)) from None
    added = [kind for kind, merge in merges if merge()]
    return Added(*map(added.count, Added._fields))


def _values_in(content: bytes) -> dict[str, object]:
    if len(content) > MOST_BYTES:
        raise HanoiError("file-too-large", limit=BACKUP_MEGABYTES)
    try:
        backup = json.loads(content)
    except (ValueError, RecursionError):
        raise HanoiError("backup-cut" if _MARK.encode() in content[:100] else "not-a-backup") from None
    match backup:
        case {"backup": mark, "version": int(version)} if mark == _MARK and version > _VERSION:
            raise HanoiError("backup-newer")
        case {"backup": mark, "values": dict(values)} if mark == _MARK:
            return values
    raise HanoiError("not-a-backup")


def _checked(
    saves: Saves, name: str, text: str, known: set[tuple[str, str, int]], program_heading: str
) -> tuple[str, Merge]:
    """The kind of a value, and the merge that will add it. Raises HanoiError if it is not sound."""
    kind, colon, key = name.partition(":")
    if kind + colon == GAME:
        record = Record.read(text)
        record.replay()
        return "games", partial(_merge_game, saves, key, record, known)
    if is_program(kind):
        require(name in _SLOTS)
        return "programs", partial(_merge_program, saves, _SLOTS[name], read_program(text), program_heading)
    for scores in (saves.progress, saves.bests, saves.results):
        if kind + colon == scores.prefix:
            return "scores", partial(scores.offer, key, scores.parse(text))
    raise HanoiError("save-newer")


def _merge_game(saves: Saves, game_id: str, record: Record, known: set[tuple[str, str, int]]) -> bool:
    """A game is left out if it is here already, or if it has been played further here."""
    own = saves.games.record(game_id)
    is_behind = own and own.link == record.link and own.script.startswith(record.script)
    if record.play in known or is_behind:
        return False
    known.add(record.play)
    saves.games.add(new_id() if own else game_id, record.text())
    return True


def _merge_program(saves: Saves, slot: Slot, text: str, heading: str) -> bool:
    """If there is another program in its place, the imported one goes under that as a comment."""
    own, mark = saves.programs.text(slot) or "", "#" if slot.language == "Python" else "//"
    commented = "".join(f"{mark} {line}\n" for line in [heading, *text.splitlines()])
    if not text.strip() or text.strip() == own.strip() or commented.partition("\n")[2] in own:
        return False
    saves.programs.change(slot, f"{own.rstrip()}\n\n{commented}" if own.strip() else text)
    return True
