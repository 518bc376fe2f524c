"""What a page may do. This is the only place that reads a link's `embed` and `aids` options."""

from typing import NamedTuple

from hanoi.storage.links import Options

# An entry is an intent, an intent with its first value, or a panel with all of its intents.
_HELP = {
    *("hint", "why", "solve", "see-review", "tab learn", "why:", "steps:", "map:", "class:"),
    *("review:mistake", "review:next", "review:chart", "review:try-again", "review:reveal"),
}
_NAVIGATION = {
    *("solve", "why", "tab", "home", "see-review", "share", "share-result", "dialog"),
    *("one-more", "next", "another", "open", "play-here"),
}
_ABOUT_SAVING = {"notice.cannot-save", "notice.held", "notice.kept", "notice.set-aside"}


class Permissions(NamedTuple):
    help: bool = True  # It may give the answer away: hints, solutions, reviews, blame.
    navigate: bool = True  # It may leave the linked puzzle, and use the tab's history.

    @classmethod
    def of(cls, options: Options) -> "Permissions":
        return cls(help=not options.aids_off, navigate=not options.embed)

    def send(self, intent: str, value: str | bytes = "", *_: object) -> bool:
        """Whether an intent is allowed. Keys send intents too, so this covers them."""
        panel, colon, _name = intent.rpartition(":")
        if not self.help and _HELP & {intent, f"{intent} {value!s:.20}", panel + colon}:
            return False
        if self.navigate or (intent, value) == ("dialog", "goal"):
            return True
        return not panel and intent not in _NAVIGATION

    def show_notice(self, key: str) -> bool:
        """A frame on someone's course page says nothing about storage."""
        return self.navigate or key not in _ABOUT_SAVING
