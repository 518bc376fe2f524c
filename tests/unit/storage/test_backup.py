"""Export and Import, through the More menu."""

import json
from pathlib import Path

import pytest

from tests.support.storage import MemoryStorage
from tests.support.tab import SOLUTION, Tab


def exported(tab):
    (download,) = tab.do("dialog more", "more:export").events
    tab.do("close")
    return download.text.encode()


def imported(tab, content):
    note = tab.do("dialog more").send("more:file", content).view.panels["more"].note
    tab.do("close")
    return note


def backup(values):
    return json.dumps({"backup": "hanoi-game", "version": 1, "values": values}).encode()


def program(tab):
    return tab.do("tab code").view.panels["code"].editor["text"]


@pytest.fixture
def veteran():
    tab = Tab().taps(SOLUTION).follow("#level=14").solve(2).follow("#daily=2026-12-25").solve()
    return tab.follow("#discs=5").taps("ac ab").do("tab code").send("code:type", "print('汉诺塔')\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_everything_arrives_on_a_new_device_and_a_second_import_adds_nothing(veteran, encoding):
    content, tab = exported(veteran).decode().replace("\n", "\r\n").encode(encoding), Tab()
    assert imported(tab, content).endswith("Games: 4. Programs: 1.")
    kept = {key: text for key, text in veteran.persistent_storage.items() if key != "hanoi-game:last"}
    assert tab.persistent_storage == kept
    assert (imported(tab, content), tab.persistent_storage) == (
        "Everything in that file is here already.",
        kept,
    )


def test_import_merges_and_never_overwrites(veteran):
    tab = Tab("#level=14").solve().follow("#level=1").solve(4).follow("#discs=5").taps("ab")
    tab.do("tab code").send("code:type", "mine = 1\n")
    for _ in range(2):
        imported(tab, exported(veteran))
    assert program(tab) == "mine = 1\n\n# The program from the imported file:\n# print('汉诺塔')\n"
    assert [tile.stars for tile in tab.home().chapter.tiles[:3]] == [3, 0, 3]
    assert (tab.board, [row.picture["position"] for row in tab.saved_games()]) == (("AAAAB", 1), ["AAABC"])


def test_programs_in_c_and_cpp_travel_and_merge_with_their_own_comments():
    one = Tab("#exercise=4").do("code:language C++", "code:type plus", "code:language C", "code:type c")
    two = Tab("#exercise=4").do("code:language C", "code:type mine")
    assert imported(two, exported(one)).endswith("Programs: 2.")
    assert program(two) == "mine\n\n// The program from the imported file:\n// c\n"
    assert program(two.do("code:language C++")) == "plus"


def test_a_game_that_went_further_on_either_device_is_kept():
    one, two = Tab("#discs=5").taps("ac"), Tab()
    early = exported(one)
    imported(two, early)
    assert "here already" in imported(one.taps("ab"), early)
    imported(two.follow("#discs=5").taps("cb"), exported(one))
    assert (two.board, [row.picture["position"] for row in two.saved_games()]) == (("AAAAB", 2), ["AAABC"])


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_values_of_every_format_are_migrated(version):
    stored = json.loads((Path(__file__).parents[2] / "data" / f"storage-v{version}.json").read_bytes())
    values = {key.removeprefix("hanoi-game:"): json.loads(text) for key, text in stored.items()}
    del values["last"], values["settings"]
    tab = Tab()
    assert imported(tab, backup(values)).startswith("Imported")
    assert tab.follow("#discs=4&goal=B").do("redo").board == ("AABC", 2)


def test_a_file_cut_anywhere_changes_nothing(veteran):
    content, tab = exported(veteran), Tab()
    for length in range(30, len(content), 97):
        assert (
            imported(tab, content[:length])
            == "The file is cut short or damaged. Export it again. Nothing was changed."
        )
    assert tab.persistent_storage == {}


STAR = {"progress:level:1": {"version": 1, "score": 3}}


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (b"", "not a file that Export made"),
        (b"\x89PNG\r\n", "not a file that Export made"),
        (b"[" * 100_000, "not a file that Export made"),
        (b'{"values": {}}', "not a file that Export made"),
        (b" " * (17 << 20), "limit is 16 MB"),
        (b'{"backup": "hanoi-game", "version": 2}', "newer version"),
        (backup(STAR | {"game:a": {"version": 99}}), "newer version"),
        (backup(STAR | {"game:a": {"version": 3, "link": "discs=3"}}), "damaged at “game:a”"),
        (backup(STAR | {"program:9": {"version": 1, "text": ""}}), "damaged at “program:9”"),
        (backup(STAR | {"best:discs=3": {"version": 1, "moves": -1}}), "damaged"),
        (backup(STAR | {"progress:<b>": {"version": 1, "score": 1}}), "damaged at “progress:<b>”"),
    ],
    ids=range(11),
)
def test_a_wrong_file_is_named_and_changes_nothing(content, says):
    tab = Tab()
    assert (says in imported(tab, content), tab.persistent_storage) == (True, {})


def test_with_a_full_storage_the_player_is_told_to_keep_the_file_and_can_still_export(veteran):
    storage = MemoryStorage()
    storage.full = True
    tab = Tab("", storage)
    assert "keep the file" in imported(tab, exported(veteran))
    assert json.loads(exported(tab)) == json.loads(exported(veteran))
