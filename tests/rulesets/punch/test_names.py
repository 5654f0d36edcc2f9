"""The rules read no translations, so these tests hold their lists of names to the catalogs."""

from typing import get_args

import pytest

from app.languages import LANGUAGES, language
from app.rulesets import ruleset_named
from app.rulesets.punch.sheet.names import Model

PUNCH = ruleset_named("punch")
MODELS = [model for model in get_args(Model) if model != "other"]


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_weapon_is_known_by_the_name_that_each_language_suggests(code):
    armory, say = PUNCH.settings().armory, language(code)
    assert [armory.named(say(f"punch.option.{model}")).key for model in MODELS] == MODELS


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_name_that_says_veteran_in_any_language_makes_one(code):
    veteran, mook = (language(code)(f"punch.option.{tier}") for tier in ("veteran", "mook"))
    assert PUNCH.quick_named(PUNCH.quick(), f"Old {veteran.upper()} 2").tier == "veteran"
    assert PUNCH.quick_named(PUNCH.quick(), mook).tier is None
    assert PUNCH.quick_named(PUNCH.quick(tier="mook"), veteran).tier == "mook"
