import random

import pytest

from hanoi import HanoiError
from hanoi.puzzle.numbers import read_number


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("0", 0),
        (" 42 ", 42),
        ("007", 7),
        ("１２３", 123),
        ("1,000,000", 10**6),
        ("1_000", 1000),
        ("1 000 000", 10**6),
        ("1\u202f000", 1000),
        ("1e6", 10**6),
        ("25E2", 2500),
        ("2^63", 2**63),
        ("2**63", 2**63),
        ("2 ^ 64 - 1", 2**64 - 1),
        ("2^63+1,000", 2**63 + 1000),
        ("２＾１０", 1024),
        ("-3", -3),
        ("-2^3+1", -7),
        ("1^99999999999", 1),
        ("9" * 4000, 10**4000 - 1),
        ("10^4000-1", 10**4000 - 1),
    ],
    ids=lambda value: str(value)[:20],
)
def test_numbers(text, number):
    assert read_number(text) == number


@pytest.mark.parametrize(
    ("code", "texts"),
    [
        ("fraction", ["1.5", "2.0", ".5", "1.5e3", "1e-3", "1/2", "2^-1"]),
        (
            "not-a-number",
            ["", "x", "1,00", "12 34", "1,000 000", "2^", "2^3^4", "2⁶³", "1+1", "0x10", "nan", "٣"],
        ),
        (
            "number-too-long",
            ["2^99999999999", "1e4000", "9" * 4001, "1" * 10**6, "3^13000", "1e" + "9" * 3000],
        ),
    ],
)
def test_refusals_are_short_and_name_the_cause(code, texts):
    for text in texts:
        with pytest.raises(HanoiError) as refusal:
            read_number(text)
        assert refusal.value.code == code, text[:20]
        assert len(str(refusal.value)) < 150


def test_any_number_survives_any_spelling():
    chance = random.Random(1)
    for _ in range(300):
        number = chance.getrandbits(chance.randrange(1, 300))
        power = number.bit_length()
        spellings = [str(number), f"{number:,}", f"{number:_}", f"2^{power}-{2**power - number}"]
        assert {read_number(text) for text in spellings} == {number}


def test_noise_is_a_number_or_a_refusal():
    chance = random.Random(2)
    outcomes = set()
    for _ in range(3000):
        try:
            outcomes.add(type(read_number("".join(chance.choices("0129,_ e^*+-.", k=chance.randrange(9))))))
        except HanoiError:
            outcomes.add(HanoiError)
    assert outcomes == {int, HanoiError}
