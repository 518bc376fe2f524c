"""Shortest solutions. Read `legs`, then `plan`, then `three_pegs`: the rest builds on those."""
