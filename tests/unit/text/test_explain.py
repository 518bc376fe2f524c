import pytest

import hanoi


def test_a_goal_for_each_disc_in_the_way():
    sentences = hanoi.explain(20)
    assert len(sentences) == 20
    assert sentences[0] == "Disc 20 must reach C, so discs 1–19 must gather on B."
    assert sentences[-1].endswith("move it from A to B.")
    assert hanoi.explain("CCC") == []


def test_the_puzzle_and_the_language_are_heeded():
    assert "only by way of B" in hanoi.explain(1, rules="adjacent")[0]
    assert hanoi.explain(5, "B", pegs=4)[0].startswith("To carry discs 1–5 to B")
    assert "圆盘" in hanoi.explain(2, lang="zh-CN")[0]
    for lang in ("xx", None, []):
        with pytest.raises(hanoi.HanoiError, match="de, en, es"):
            hanoi.explain(2, lang=lang)
