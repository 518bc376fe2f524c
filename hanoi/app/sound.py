"""Which sound and vibration an intent has earned: at most one, and none for what plays by itself."""

from hanoi.app.events import Cue, Event, Lifted, Moved, Won


def cues_for(intent: str, events: list[Event]) -> list[Cue]:
    if intent == "tick":
        return []
    kinds = {type(event) for event in events}
    by_rank = {Won: Cue("win"), Moved: Cue("drop"), Lifted: Cue("lift")}
    return [cue for kind, cue in by_rank.items() if kind in kinds][:1]
