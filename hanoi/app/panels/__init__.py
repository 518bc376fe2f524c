"""One module a tab or dialog. `hanoi.web.panels` has a module of the same name that draws it."""

# The module and class of every panel. Each is imported when it first opens, to keep start-up short.
PANELS = {
    "check": ("hanoi.app.panels.check", "CheckPanel"),
    "coach": ("hanoi.app.panels.coach", "CoachPanel"),
    "code": ("hanoi.app.panels.code", "CodePanel"),
    "frame": ("hanoi.app.panels.frame", "FramePanel"),
    "games": ("hanoi.app.panels.games", "GamesPanel"),
    "goal": ("hanoi.app.panels.goal", "GoalPanel"),
    "levels": ("hanoi.app.panels.levels", "LevelsPanel"),
    "map": ("hanoi.app.panels.map", "MapPanel"),
    "playback": ("hanoi.app.panels.playback", "PlaybackPanel"),
    "puzzle": ("hanoi.app.panels.puzzle", "PuzzlePanel"),
    "review": ("hanoi.app.panels.review", "ReviewPanel"),
    "settings": ("hanoi.app.panels.settings", "SettingsPanel"),
    "steps": ("hanoi.app.panels.steps", "StepsPanel"),
    "tree": ("hanoi.app.panels.tree", "TreePanel"),
}
