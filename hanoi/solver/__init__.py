"""Shortest solutions. Read the modules in this order.

The two plain ideas:

    textbook        a tower on three pegs, by recursion, in five lines
    breadth_first   any puzzle at all, by trying every move

The same recursion, readable at any step without making the moves before it:

    legs, plan      a recursive call of known length, which can be skipped instead of run

The methods. Each has `takes(puzzle)` and `plan(puzzle)`, and `solve` picks the first that takes a puzzle:

    variants        magnetic and two-colour boards; `gates` finds the distances
    three_pegs      any start, goal and rules; `costs` counts the moves
    frame_stewart   more pegs, from tower to tower
    search          more pegs, any position and rules

`reasons` explains a plan's first move as a chain of goals.

The other modules are only for speed, and can be left unread:

    blocks                 lists the moves of a long plan
    bit_formula            finds the m-th move of the textbook puzzle from the bits of m
    fast_search, bitsets   search large boards
"""
