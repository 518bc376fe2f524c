import json
import re
from collections import defaultdict

import pytest
from babel import Locale
from babel.numbers import format_decimal

from hanoi import HanoiError
from hanoi.locales.catalog import ENGLISH, Catalog, language_codes
from hanoi.locales.numbers import grouped, ungrouped
from hanoi.locales.plurals import RULES, plural_category
from hanoi.text.language import Language, language
from tests.support.catalogs import game_sentences

COUNTS = [*range(230), 1001, 1011, 10**6, 10**6 + 1, 2 * 10**6, 10**7, 2**64 - 1]
TRANSLATIONS = [code for code in language_codes() if code != "en"]


def forms_by_key(catalog):
    """Such as {"draw.moves": {"one": "…", "other": "…"}}. A sentence with no plural has the form ""."""
    forms = defaultdict(dict)
    for name, sentence in catalog.sentences.items():
        key, _, category = name.partition("_")
        forms[key][category] = sentence
    return forms


def fields(sentence):
    return set(re.findall(r"\{\{(\w+)\}\}", sentence))


def translated(code, **groups):
    return Language(Catalog(code, json.dumps(groups))).say


@pytest.mark.parametrize("code", RULES)
def test_plural_categories_are_those_of_cldr(code):
    assert [plural_category(code, n) for n in COUNTS] == [Locale(code).plural_form(n) for n in COUNTS]


@pytest.mark.parametrize("code", language_codes())
def test_a_language_has_a_plural_rule_and_a_sentence_for_every_count(code):
    assert code.partition("_")[0] in RULES
    needed = {Locale.parse(code).plural_form(count) for count in COUNTS}
    for key, forms in forms_by_key(Catalog(code)).items():
        assert forms.keys() == {""} or forms.keys() >= needed, key


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_a_translation_shows_the_same_values_as_the_english(code):
    english = forms_by_key(ENGLISH)
    for key, forms in forms_by_key(Catalog(code)).items():
        shown = fields("".join(english[key].values()))
        assert english[key] and ("" in forms) == ("" in english[key]), key
        for sentence in forms.values():
            assert fields(sentence) - {"count"} == shown - {"count"}, key
            is_short = len(re.sub(r"\{\{\w+\}\}", "", sentence).split()) < 4  # such as "Pause", in German
            assert is_short or sentence not in english[key].values(), key


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_a_language_has_all_of_the_game_and_all_or_none_of_code(code):
    game = {name.partition("_")[0] for name in game_sentences()}
    assert Catalog(code).is_complete == (code == "zh")
    assert forms_by_key(Catalog(code)).keys() == (forms_by_key(ENGLISH).keys() if code == "zh" else game)


@pytest.mark.parametrize("code", RULES)
def test_numbers_are_grouped_as_in_cldr_and_can_be_typed_so(code):
    for number in (999, 12_345, 2**64 - 1):
        assert grouped(number, code) == format_decimal(number, locale=code)
        assert ungrouped(grouped(number, code).replace("\u202f", " "), code) == str(number)
    assert ungrouped("1.5e3", code) == "1.5e3"


def test_a_sentence_agrees_with_its_count():
    say = language().say
    assert [say("draw.moves", count=n) for n in (0, 1, 1000)] == [
        "0 moves made",
        "1 move made",
        "1,000 moves made",
    ]
    forms = {"moves_one": "{{count}} ход", "moves_few": "{{count}} хода", "moves_many": "{{count}} ходов"}
    say = translated("ru", draw=forms)
    assert [say("draw.moves", count=n) for n in (21, 3, 12)] == ["21 ход", "3 хода", "12 ходов"]
    assert [language("pt").say("score.moves", count=n) for n in (0, 1)] == ["jogadas", "jogada"]


def test_what_a_language_lacks_is_said_in_english_with_english_plurals():
    say = translated("fr", page={"hint": "Indice", "undo": ""}, draw={"moves_other": "{{count}} coups"})
    assert [say(f"page.{name}") for name in ("hint", "undo", "redo")] == ["Indice", "Undo", "Redo"]
    assert [say("draw.moves", count=n) for n in (0, 1, 2)] == ["0 moves made", "1 move made", "2 coups"]


def test_an_error_with_a_plural_keeps_its_released_fields():
    error = HanoiError("goal-size", start=1, goal=2)
    assert (str(error), error.fields) == (
        "The start has 1 disc, but the goal has 2.",
        {"start": 1, "goal": 2},
    )


def test_tags():
    assert [language(tag).code for tag in ("zh", "zh-CN", "ZH_hans", "en-GB")] == ["zh", "zh", "zh", "en"]
    for tag in ("xx", "", "../en", "__init__"):
        with pytest.raises(HanoiError, match="de, en, es"):
            language(tag)


def test_users_text_is_never_read_as_a_template():
    assert "“{{limit}}”" in str(HanoiError("number-too-long", text="{{limit}}", limit=5))
