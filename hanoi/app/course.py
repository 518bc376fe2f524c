"""What `embed=1` and `aids=off` remove from the page. Refusing an intent here also disables its key."""

from hanoi.app.model import Model
from hanoi.app.modes import AtStep
from hanoi.app.notices import NoticeView
from hanoi.app.stage import StageView

# An entry is an intent, an intent with its first value, or a panel with all of its intents.
_AIDS = {
    *("hint", "solve", "see-review", "tab steps", "tab map", "coach:", "steps:", "map:"),
    *("review:mistake", "review:next", "review:chart", "review:try-again", "review:reveal"),
}
_NOT_IN_A_FRAME = {
    *("solve", "tab", "see-review", "share", "share-result", "dialog"),
    *("one-more", "next-level", "play-here"),
}
_LEAVE_A_STEP = {"back", "escape", "hint", "undo", "redo", "restart"}
_ABOUT_SAVING = {"notice.cannot-save", "notice.held", "notice.kept", "notice.set-aside"}


def allows(model: Model, intent: str, value: str | bytes = "", *_: object) -> bool:
    panel, colon, _name = intent.rpartition(":")
    if model.session.aids_off and _AIDS & {intent, f"{intent} {value!s:.20}", panel + colon}:
        return False
    if not model.session.embedded or (intent, value) == ("dialog", "goal"):
        return True
    if _shows_steps(model) and not model.dialog and intent in _LEAVE_A_STEP:
        return False
    return not panel and intent not in _NOT_IN_A_FRAME


def stage_for(model: Model, stage: StageView) -> StageView:
    if model.session.aids_off:
        stage = stage._replace(controls=stage.controls._replace(enabled=stage.controls.enabled - {"hint"}))
    if model.session.embedded:
        buttons = {"previous", "next"} if _shows_steps(model) else set()
        stage = stage._replace(banner=stage.banner._replace(buttons=buttons))
    return stage


def notices_for(model: Model) -> list[NoticeView]:
    notices = model.notices.view(model.lang)
    return [notice for notice in notices if not (model.session.embedded and notice.key in _ABOUT_SAVING)]


def _shows_steps(model: Model) -> bool:
    return isinstance(model.session.mode, AtStep)
