import os
import platform
import sys

from benchmarks import checking, grading, page, running, solver

suites = {
    "solver": solver.measure,
    "checking": checking.measure,
    "grading": grading.measure,
    "page": page.measure,
    "running": running.measure,
}
print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores\n")
print("| Measure | Ours | Beside | Result | Target | |\n|---|---|---|---|---|---|")
missed = 0
for name in sys.argv[1:] or suites:
    for row in suites[name]():
        print(row, flush=True)
        missed += not row.met
sys.exit(1 if missed else 0)
