import pytest

CLONES = {"name": "Bushin", "level": 14, "cost": 3, "upkeep": 1, "effect": "clones"}


def meter(campaign, name, key):
    return campaign.combatant(name)["meters"][key]["value"]


@pytest.fixture
def cloned(site):
    campaign = site.campaign()
    kaito = campaign.add("Kaito", jutsu=[CLONES])
    campaign.begin(kaito)
    campaign.do("damage", combatant_id=kaito, amount=2)
    campaign.do("cast", jutsu="Bushin", total=9)
    return campaign


def test_a_clone_has_its_makers_wounds_and_no_chakra(cloned):
    assert [meter(cloned, "Kaito 2", key) for key in ("hp", "chakra")] == [9, 0]


def test_upkeep_that_the_gm_passes_over_stays_owed_and_adds_up(cloned):
    before = meter(cloned, "Kaito", "chakra")
    while cloned.table()["round"] < 3:
        cloned.do("end_turn")
    table = cloned.do("end_turn")
    assert [each["blocking"] for each in table["prompts"] if each["kind"] == "upkeep"] == [False]
    cloned.do("upkeep")
    assert meter(cloned, "Kaito", "chakra") == before - 2


def test_a_phone_shows_the_meters_of_the_clone_who_is_acting(site, cloned):
    phone = site.player(cloned, cloned.combatant("Kaito")["id"])
    clone = cloned.do("end_turn")["current"]
    assert f'id="me-{clone}"' in phone.get(f"/play/{cloned.id}/table").text


def test_a_player_makes_no_more_clones_than_the_sheet_gives(site):
    campaign = site.campaign()
    kaito = campaign.add("Kaito", jutsu=[CLONES | {"clones": 2}])
    campaign.begin(kaito)
    assert "at most 2" in campaign.as_player_of(kaito).send("cast", jutsu="Bushin", clones=9, total=9).text
    assert len(campaign.do("cast", jutsu="Bushin", clones=3, total=9, force=True)["combatants"]) == 4


def test_the_chronicle_counts_a_ninja_and_his_clones_as_one(site, cloned):
    cloned.do("end")
    assert "×" not in site.gm().get(f"/gm/{cloned.id}/archive").text
