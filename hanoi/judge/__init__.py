"""Moves become a verdict, and a trace becomes a diagnosis. Nothing here runs a program.

check, verdict, wrong_move, pasted    a list of moves
trace, task                           what is judged, and against what
recursion, sightings, solution(s)     the solver and the moves that a trace shows
tree, roles, blame, runaway           the calls, and the line that is wrong
explaining, side_claims, answers      what is said of moves, of what is printed beside them, and of answers
finding, diagnosis, showing, mending  what is handed back
"""
