"""A form that is opened and saved changes nothing, and a bad value is told beside its own field."""

import random
from itertools import count

import pytest

from app.languages import language
from app.rulesets import RULESET_IDS, ruleset_named
from tests.contract.arbitrary import edited
from tests.pages.filling import form_with, send
from tests.support.api import ok
from tests.support.site import problems

pytestmark = pytest.mark.parametrize("game", RULESET_IDS)


def sample_of(game):
    return ruleset_named(game).sample(language("fr"), (f"c{number}" for number in count()).__next__)


def test_a_sheet_comes_through_its_editor_unchanged(site, game):
    campaign, gm, chance = site.campaign(game), site.gm(), random.Random(1)
    for character in sample_of(game).characters:
        sheet = ruleset_named(game).sheet.model_validate(character.sheet)
        for version in (sheet, edited(edited(sheet, chance), chance)):
            key = campaign.add(character.name, character.kind, **version.model_dump(mode="json"))
            before = ok(campaign.request("GET", f"/characters/{key}"))
            assert problems(send(gm, f"/gm/{campaign.id}/characters/{key}/edit", "sheet")) == {}
            assert ok(campaign.request("GET", f"/characters/{key}")) == before


def test_the_house_rules_come_through_their_page_unchanged(site, game):
    campaign, gm, chance = site.campaign(game), site.gm(), random.Random(1)
    settings = ruleset_named(game).settings()
    for _ in range(5):
        before = ok(campaign.request("PUT", "/settings", settings.model_dump(mode="json")))
        assert problems(send(gm, f"/gm/{campaign.id}/rules", "rules")) == {}
        assert ok(campaign.request("GET", "/settings")) == before
        settings = edited(edited(settings, chance), chance)


def test_a_prepared_encounter_comes_through_its_page_unchanged(site, game):
    gm = site.gm()
    home = gm.go(f"/samples/{game}")
    path = next(word for word in gm.get(home).text.split('"') if word.endswith("/start")).removesuffix("/start")
    before = form_with(gm.get(path), "title")
    gm.go(*before)
    assert form_with(gm.get(path), "title") == before


def test_a_name_is_enough_for_a_new_character_and_for_four_quick_npcs(site, game):
    campaign, gm = site.campaign(game), site.gm()
    assert send(gm, f"/gm/{campaign.id}/new-character", "sheet", {"name": "Mei"}).is_success
    assert send(gm, f"/gm/{campaign.id}/characters", "quick", {"name": "Bandit x4"}).is_success
    campaign.begin(campaign.combatant("Mei")["id"])
    gm.go(f"/gm/{campaign.id}/combatants", {"name": "ban"})
    assert sorted(each["name"] for each in campaign.table()["combatants"]) == [*(f"Bandit {n}" for n in "1234"), "Mei"]


def test_each_bad_number_is_told_beside_its_own_field(site, game):
    campaign, gm, character = site.campaign(game), site.gm(), sample_of(game).characters[0]
    key = campaign.add(character.name, **character.sheet)
    for path, field in ((f"characters/{key}/edit", "sheet"), ("rules", "rules"), ("characters", "quick")):
        action, values = form_with(gm.get(f"/gm/{campaign.id}/{path}"), field)
        numbers = [name for name in values if name.startswith(field) and "".join(values[name]).lstrip("-").isdigit()]
        spoiled = random.Random(1).sample(numbers, min(len(numbers), 10))
        response = gm.submit(action, values | {"name": "Mei"} | dict.fromkeys(spoiled, "9" * 90))
        assert problems(response).keys() == set(spoiled)
