"""Size limits. Input over a limit is refused at once, with an error that names the limit."""

MAX_DISCS = 5_000
MIN_PEGS = 3
MAX_PEGS = 26
MAX_DIGITS = 4_000
MAX_LIST_MEGABYTES = 256
MAX_LIST_MOVES = 5_000_000

# The most discs that are searched exactly, by number of pegs: up to 17 million positions each.
SEARCH_DISCS = {4: 12, 5: 10, 6: 9}
# The same limit for rules other than classic, which need the slower plain search: up to 78,125 positions.
RULES_DISCS = {4: 8, 5: 7, 6: 6}

PAGE_DISCS = 64
PAGE_PEGS = 6
BACKUP_MEGABYTES = 16
PAGE_MOVES = 100_000
# Only carries make a game longer than this, and its review then numbers turns instead of moves.
LONGEST_NUMBERED = 10**6
PAGE_LIST_MEGABYTES = 16
PROGRAM_DISCS = 12  # the largest run that the Code tab plays
PROGRAM_CHARACTERS = 100_000
EXERCISE_COUNT = 8
LEVEL_COUNT = 52
LEGEND_STAGES = 5
