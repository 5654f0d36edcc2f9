"""What the API sends is what its OpenAPI description says, with no field more or less."""

import random

import jsonschema_rs
import pytest

from app.rulesets import RULESET_IDS
from tests.support.api import ok

CAMPAIGN = "/api/v1/campaigns/{campaign_id}"


@pytest.fixture
def description(site):
    return ok(site.client.get("/api/v1/openapi.json"))


def schema_of(description, method, path, status="200"):
    return description["paths"][path][method]["responses"][status]["content"]["application/json"]["schema"]


def validator(description, method, path, status="200"):
    """Stricter than the description, which leaves room for new fields."""
    models = description["components"]["schemas"]
    closed = {name: {"additionalProperties": False} | model for name, model in models.items()}
    schema = schema_of(description, method, path, status)
    return jsonschema_rs.Draft202012Validator(schema | {"components": {"schemas": closed}})


def some_command(controls, chance):
    """Mostly the first form, which attacks or defends."""
    forms = controls[0]["forms"]
    form = forms[0] if chance.random() < 0.7 else chance.choice(forms)
    values = {field["name"]: field["value"] for field in form["fields"] if field["value"] not in ("", None)}
    command = values | form["offers"][0]["command"]
    return command | {"outcome": "success"} if command["kind"] == "attack" else command


@pytest.mark.parametrize("game", RULESET_IDS)
def test_the_tables_and_controls_of_a_fight_are_as_described_for_the_gm_and_a_player(site, description, game):
    table_is, controls_are = (validator(description, "get", CAMPAIGN + path) for path in ("/table", "/controls"))
    answer_is = validator(description, "post", f"{CAMPAIGN}/commands")
    refusal_is = validator(description, "post", f"{CAMPAIGN}/commands", "4XX")
    campaign, chance = site.campaign(game), random.Random(1)
    opponent = {"tier": "mook"} if game == "punch" else {}
    mei, guard = campaign.add("Mei"), campaign.add("Guard", "npc", **opponent)
    campaign.add("Ren")
    player = campaign.as_player_of(mei)
    table_is.validate(player.table())
    campaign.begin(mei, {"character_id": guard, "count": 2}, notes="For the GM")
    while campaign.table()["current"] != mei:
        campaign.do("end_turn")
    assert ok(player.request("GET", "/controls"))
    lines = campaign.do("damage", combatant_id=mei, amount=1)["log"]
    for _ in range(12):
        for viewer in (player, campaign):
            table_is.validate(viewer.table())
            controls = ok(viewer.request("GET", "/controls"))
            controls_are.validate(controls)
        if not controls:
            break
        answer = campaign.request("POST", "/commands", some_command(controls, chance))
        if not answer.is_success:
            refusal_is.validate(answer.json())
            answer = campaign.send("end_turn")
        answer_is.validate(ok(answer))
        lines += ok(answer)["log"]
    refusal_is.validate(player.send("end").json())
    assert any(line["changes"] for line in lines)
    assert any(line["receipt"]["roll"] for line in lines if line["receipt"])


@pytest.mark.parametrize("game", RULESET_IDS)
def test_characters_and_a_games_schemas_are_as_described(site, description, game):
    campaign = site.campaign(game)
    mei = campaign.add("Mei")
    answers = {
        f"{CAMPAIGN}/characters": campaign.request("GET", "/characters"),
        f"{CAMPAIGN}/characters/{{character_id}}": campaign.request("GET", f"/characters/{mei}"),
        "/api/v1/rules/{ruleset}": site.client.get(f"/api/v1/rules/{game}"),
    }
    for path, answer in answers.items():
        validator(description, "get", path).validate(ok(answer))


def test_a_table_with_a_field_more_less_or_of_another_type_is_not_as_described(site, description):
    campaign = site.campaign()
    table = campaign.begin(campaign.add("Mei"))
    table_is, (mei,) = validator(description, "get", f"{CAMPAIGN}/table"), table["combatants"]
    nameless = {key: value for key, value in mei.items() if key != "name"}
    for wrong in (mei | {"mood": "calm"}, nameless, mei | {"meters": {"hp": {"value": "10", "max": 10}}}):
        assert not table_is.is_valid(table | {"combatants": [wrong]})


def test_the_streams_data_is_described_as_the_table(description):
    content = description["paths"][f"{CAMPAIGN}/stream"]["get"]["responses"]["200"]["content"]
    data = content["text/event-stream"]["itemSchema"]["properties"]["data"]
    assert data["contentSchema"] == schema_of(description, "get", f"{CAMPAIGN}/table")
