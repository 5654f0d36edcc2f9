import pytest
from pydantic import ValidationError

from app.rules.engine import handlers
from app.rules.inputs import MOST_FIELDS, Input, list_limits
from app.rulesets import RULESET_IDS, ruleset_named
from app.store.documents import sheet_codec
from tests.support.api import FIGHTER, ok


def errors_of(model, given):
    with pytest.raises(ValidationError) as refused:
        model.model_validate(given)
    return [(error["type"], error["loc"]) for error in refused.value.errors()]


def test_a_list_is_counted_before_its_items_are_checked():
    sheet = ruleset_named("naruto").sheet
    assert errors_of(sheet, {"attacks": [0] * 100_000}) == [("too_long", ("attacks",))]
    assert errors_of(sheet, {"skills": dict.fromkeys(map(str, range(501)))}) == [("too_long", ("skills",))]
    assert errors_of(sheet, {"jutsu": [{"name": "A", "spells": [0] * 13}]}) == [("too_long", ("jutsu", 0, "spells"))]


def test_a_flood_of_unknown_fields_names_three():
    errors = errors_of(ruleset_named("punch").sheet, dict.fromkeys(map(str, range(50_000))))
    assert errors == [("extra_forbidden", (name,)) for name in "012"]


def test_a_calculator_refuses_a_long_list_with_its_limit(site):
    refused = site.client.post("/api/v1/rules/naruto/turn", json={"steps": [0] * 300_000})
    assert [(each["field"], each["code"]) for each in refused.json()["errors"]] == [("steps", "invalid.too_long")]


def inputs(model=Input):
    for each in model.__subclasses__():
        yield each
        yield from inputs(each)


def test_every_list_that_a_game_takes_has_a_limit():
    for game in RULESET_IDS:
        handlers(ruleset_named(game))
    models = [each for each in inputs() if each.__module__.startswith("app.rulesets.")]
    lists = [
        (model, name)
        for model in models
        for name, field in model.model_fields.items()
        if any(kind in str(field.annotation) for kind in ("tuple[", "list[", "dict["))
    ]
    assert len(lists) > 30
    assert [(model, name) for model, name in lists if name not in list_limits(model)] == []
    assert max(len(model.model_fields) for model in inputs()) < MOST_FIELDS


def test_an_edit_reads_no_other_sheet_again(site, monkeypatch):
    campaign = site.campaign()
    ids = [campaign.add(f"Thug {number}", "npc") for number in range(20)]
    codec, read = sheet_codec(ruleset_named("naruto")), []
    load = codec.load
    monkeypatch.setattr(codec, "load", lambda stored: read.append(stored) or load(stored))
    edited = {"name": "Boss", "kind": "npc", "sheet": FIGHTER | {"ht": 14}}
    ok(campaign.request("PUT", f"/characters/{ids[3]}", edited))
    assert 0 < len(read) < 5
    assert [each["meters"]["hp"]["max"] for each in campaign.begin(ids[3])["combatants"]] == [14]
