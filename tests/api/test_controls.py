"""What a page reaches by a tick, or shows above the prompts, a script finds in /controls."""

import pytest

from tests.support.api import ok


def send_form(campaign, form_id):
    calls = ok(campaign.request("GET", "/controls"))
    form = next(form for call in calls for form in call["forms"] if form["id"] == form_id)
    values = {field["name"]: field["value"] for field in form["fields"] if field["value"] not in ("", None)}
    return ok(campaign.request("POST", "/commands", values | form["offers"][0]["command"]))


@pytest.mark.parametrize(("form_id", "said"), [("attack", "Mei attacks Guard"), ("sneak", "Mei tries to strike Guard")])
def test_a_ninjas_form_can_be_sent_as_it_is_given(site, form_id, said):
    campaign = site.campaign("naruto")
    campaign.begin(campaign.add("Mei", dx=18), campaign.add("Guard", "npc"))
    assert any(line["text"].startswith(said) for line in send_form(campaign, form_id)["log"])


def test_one_button_for_every_defense_is_on_offer(site):
    campaign = site.campaign("punch")
    ana = campaign.add("Ana", weapons=[{"name": "Bomb", "sd": 5, "damage": 1, "area": True}])
    table = campaign.begin(ana, {"character_id": campaign.add("Mook", "npc", tier="mook"), "count": 3})
    mooks = [each["id"] for each in table["combatants"] if each["id"] != ana]
    campaign.do("initiative", rolls={ana: 99})
    table = campaign.do("attack", weapon="Bomb", targets=mooks, outcome="success")
    assert [prompt["kind"] for prompt in table["prompts"]].count("defense") == 3
    assert "defense" not in [prompt["kind"] for prompt in send_form(campaign, "defend_all")["prompts"]]
