"""Chooses the sound and vibration for an intent: at most one, and none during auto-play or playback."""

from hanoi.app.events import Cue, Event, Lifted, Moved, Won


def cues_for(intent: str, events: list[Event]) -> list[Cue]:
    if intent == "tick":
        return []
    kinds = {type(event) for event in events}
    by_rank = {Won: Cue("win"), Moved: Cue("drop"), Lifted: Cue("lift")}
    return [cue for kind, cue in by_rank.items() if kind in kinds][:1]
