"""The kinds of mistake that a teacher would talk about. Each gathers several of the judge's findings."""

from hanoi.grading.classwork.grades import Grade

_FINDINGS = {
    "pegs-in-call": "call-source call-target call-spare first-call argument-order",
    "wrong-move": "wrong-move wrong-step wrong-step-unplaced wrong-carry no-such-peg other-peg",
    "order": "too-soon early-move",
    "size-in-call": "call-count first-count no-smaller",
    "base-case": "no-base goes-on skips-base no-discs endless restarts always-returns empty-body",
    "missing-step": "missing-part missing-move no-recursion stops-early returns-early under-base-case "
    "unused-generator dropped-moves only-returns",
    "extra-step": "extra-call extra-move past-end past-end-unplaced",
    "printing": "wrong-disc disc-one wrong-total unfilled-braces wrong-format join",
    "input": "typed-text text-and-number no-ampersand",
    "never-starts": "guard-inside",
    "wrong-answer": "wrong-count-answer wrong-step-answer no-answer wrong-lines only-small",
    "too-slow": "lists-moves too-much-work",
    "syntax": "syntax not-a-program copied-marks wide-mark wide-space reserved-word else-if needs-indent "
    "extra-indent dropped-out uneven-indent colon unpaired equals not-compiled semicolon text-for-char",
    "names": "unknown-name misspelt unquoted-peg outside-function undeclared local",
}
_MISTAKE_OF_FINDING = {finding: mistake for mistake, kinds in _FINDINGS.items() for finding in kinds.split()}
_MISTAKE_OF_OUTCOME = {
    "solved": "extra-step",
    "unfinished": "missing-step",
    "illegal": "wrong-move",
    "error": "crash",
    "timeout": "never-ends",
}
MISTAKES = tuple({*_FINDINGS, *_MISTAKE_OF_OUTCOME.values()})


def mistake_in(grade: Grade) -> str | None:
    """None if the program is right, or if the judge cannot tell."""
    if grade.outcome not in _MISTAKE_OF_OUTCOME:
        return None
    kind = grade.finding.kind if grade.finding else ""
    return _MISTAKE_OF_FINDING.get(kind, _MISTAKE_OF_OUTCOME[grade.outcome])
