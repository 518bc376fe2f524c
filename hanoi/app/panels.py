"""The module and class of every panel. None is imported at start-up, to keep that short."""

PANELS = {
    "class": ("hanoi.app.code.classroom.panel", "ClassPanel"),
    "code": ("hanoi.app.code.code", "CodePanel"),
    "frame": ("hanoi.app.more.frame", "FramePanel"),
    "games": ("hanoi.app.home.games", "GamesPanel"),
    "goal": ("hanoi.app.play.goal", "GoalPanel"),
    "home": ("hanoi.app.home.home", "HomePanel"),
    "map": ("hanoi.app.learn.map", "MapPanel"),
    "more": ("hanoi.app.more.menu", "MorePanel"),
    "playback": ("hanoi.app.parts.playback", "PlaybackPanel"),
    "puzzle": ("hanoi.app.home.puzzle", "PuzzlePanel"),
    "review": ("hanoi.app.play.review", "ReviewPanel"),
    "settings": ("hanoi.app.more.settings", "SettingsPanel"),
    "steps": ("hanoi.app.learn.steps", "StepsPanel"),
    "tree": ("hanoi.app.parts.tree", "TreePanel"),
    "why": ("hanoi.app.play.why", "WhyPanel"),
}
