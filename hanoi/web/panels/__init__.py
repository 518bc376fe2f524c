"""One module a tab or dialog, named as in `hanoi.app.panels`. Each draws its view and sends intents."""

# The module and class that draw each panel. Each is imported when it first opens, to keep start-up short.
PANELS = {
    "class": ("hanoi.web.panels.classroom", "ClassPanel"),
    "code": ("hanoi.web.panels.code", "CodePanel"),
    "frame": ("hanoi.web.panels.frame", "FramePanel"),
    "games": ("hanoi.web.panels.games", "GamesPanel"),
    "goal": ("hanoi.web.panels.goal", "GoalPanel"),
    "home": ("hanoi.web.panels.home", "HomePanel"),
    "map": ("hanoi.web.panels.map", "MapPanel"),
    "more": ("hanoi.web.panels.more", "MorePanel"),
    "puzzle": ("hanoi.web.panels.puzzle", "PuzzlePanel"),
    "review": ("hanoi.web.panels.review", "ReviewPanel"),
    "settings": ("hanoi.web.panels.settings", "SettingsPanel"),
    "steps": ("hanoi.web.panels.steps", "StepsPanel"),
    "why": ("hanoi.web.panels.why", "WhyPanel"),
}
