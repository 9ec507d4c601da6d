from pathlib import Path
from string import Formatter
from typing import get_args

import pytest
from babel.messages.extract import extract_from_dir

import app
from app.translations import LANGUAGE_NAMES, closest_language, read_catalogue, tr
from app.translations.compiling import catalogues
from app.window.advice import ADVICE
from engine.errors import ErrorCode

TRANSLATED = [language for language in LANGUAGE_NAMES if language != "en"]


def fields(message):
    return {name for _, name, _, _ in Formatter().parse(message) if name}


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_catalogue_holds_exactly_the_messages_in_the_source(language):
    found = extract_from_dir(Path(app.__file__).parent, keywords={"tr": None, "phrase": None})
    assert set(read_catalogue(language)) == {message for _, _, message, _, _ in found}


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_translation_keeps_its_fields(language):
    catalogue = read_catalogue(language)
    assert [message for message, text in catalogue.items() if fields(message) != fields(text)] == []


def test_the_compiled_catalogues_are_up_to_date():
    is_current = catalogues() == {language: read_catalogue(language) for language in TRANSLATED}
    assert is_current, "Run: python -m app.translations.compiling"


def test_traditional_chinese_has_taiwans_terms_and_quotation_marks():
    catalogue = read_catalogue("zh-TW")
    assert (catalogue["Settings"], catalogue["Full screen"], catalogue["III"]) == ("設定", "全螢幕", "參")
    assert catalogue["Wait for it, or press Stop."] == "請稍候，或按「停止」。"


def test_every_error_code_has_a_message_of_its_own():
    assert set(ADVICE) == set(get_args(ErrorCode))
    assert len({advice.happened for advice in ADVICE.values()}) == len(ADVICE)


def test_braces_in_a_value_are_only_text():
    assert tr("{name}!", name="{0.__class__}") == "{0.__class__}!"


@pytest.mark.parametrize(
    ("system", "language"),
    [
        (["zh-Hans-CN"], "zh-CN"),
        (["zh-Hans-HK"], "zh-CN"),
        (["zh"], "zh-CN"),
        (["de-DE", "zh_TW.UTF-8", "en"], "zh-TW"),
        (["zh-HK"], "zh-TW"),
        (["zh-MO"], "zh-TW"),
        (["zh-Hant"], "zh-TW"),
        (["en-GB", "zh"], "en"),
        (["C"], "en"),
    ],
)
def test_the_system_language_is_followed(system, language):
    assert closest_language(system) == language
