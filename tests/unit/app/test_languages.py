"""A language that has not been downloaded yet."""

import pytest

from hanoi.app.events import LanguageWanted
from tests.support.tab import Tab


@pytest.fixture
def tab():
    tab = Tab()
    tab.not_downloaded = ["zh"]
    return tab.do("settings:choose lang zh")


def test_it_is_asked_for_once_and_shown_when_it_comes(tab):
    assert (tab.view.lang, tab.events) == ("en", [LanguageWanted("zh")])
    assert LanguageWanted("zh") not in tab.taps("ac").events
    tab.not_downloaded = []
    tab.do("language-fetched zh")
    assert (tab.view.lang, tab.notices, tab.board) == ("zh", {}, ("AAC", 1))


def test_a_failed_download_is_told_and_can_be_tried_again(tab):
    tab.do("language-fetched zh")
    assert tab.notices == {"no-language": "简体中文 could not be downloaded. Check your connection."}
    tab.do("accept-notice notice.no-language")
    assert (tab.notices, tab.events) == ({}, [LanguageWanted("zh")])


def test_a_download_that_is_no_longer_wanted_changes_nothing(tab):
    tab.do("settings:choose lang en", "language-fetched zh")
    assert (tab.view.lang, tab.notices) == ("en", {})


def test_code_is_wholly_english_in_a_language_that_has_only_the_game():
    tab = Tab("#discs=12&lang=de")
    assert (tab.view.lang, tab.view.stage.score.remaining) == ("de", "4.095")
    assert (tab.do("tab code").view.lang, tab.view.puzzle_name) == ("en", "3 discs")
    assert (
        tab.do("tab learn", "steps:type 1.000").view.panels["steps"].result.place == "Schritt 1.000 von 4.095"
    )
    assert tab.view.lang == "de" and Tab("#exercise=1&lang=zh").view.lang == "zh"
