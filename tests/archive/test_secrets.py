import re
from itertools import count

import pytest

from app.rulesets import RULESET_IDS
from tests.archive.playing import crawl, found, page, read, step_address, titles


def normalized(text):
    """Ids numbered as they first appear, and no clock."""
    numbers, seen = count(), {}
    text = re.sub(r'(csrf"? ?(value)?=")\w+|\d\d:\d\d:\d\d|<svg class="pace".*?</figure>', "", text, flags=re.S)
    text = re.sub(r"[\d.]+ min on", "", text)
    return re.sub(r"\b[0-9a-f]{12}\b", lambda id: seen.setdefault(id[0], f"id{next(numbers)}"), text)


def players_archive(site, game, secrets):
    campaign = site.campaign(game)
    mei, bandit, assassin = campaign.add("Mei"), campaign.add("Bandit", "npc"), campaign.add("Assassin", "npc")
    player = site.player(campaign, mei)

    def secretly():
        if secrets:
            campaign.do("note", note="Poison in the well", secret=True)
            campaign.do("add_effect", combatant_id=bandit, name="Bribed", secret=True)

    campaign.begin(mei, bandit, notes="The ferryman is a traitor" if secrets else "")
    if secrets:
        campaign.do("join", character_id=assassin, hidden=True)
        campaign.do("damage", combatant_id=assassin, amount=1)
        campaign.do("set_flags", combatant_id=assassin, out=True)
    for victim in (mei, bandit):
        secretly()
        campaign.do("damage", combatant_id=victim, amount=1)
    secretly()
    campaign.do("end")
    if secrets:
        campaign.do("note", note="Poison in the tea", secret=True)

    base = f"/play/{campaign.id}/archive"
    searches = [f"{base}/search?{query}" for query in ("q=poison", "q=assassin", "q=i", f"character={assassin}")]
    return [*crawl(player, base).values(), *(page(player, path) for path in searches)]


@pytest.mark.parametrize("game", RULESET_IDS)
def test_two_fights_that_differ_only_in_secrets_give_a_player_the_same_archive(site, game, monkeypatch):
    monkeypatch.setattr("app.services.live.commands.secrets.randbelow", lambda sides: 2)
    monkeypatch.setattr("app.services.archive.replay.STEPS_PER_PAGE", 3)
    plain, secretive = (players_archive(site, game, secrets) for secrets in (False, True))
    assert len(plain) > 12
    assert list(map(normalized, secretive)) == list(map(normalized, plain))


def test_the_address_of_a_secret_step_leads_a_player_nowhere(ambush):
    ambush.campaign.do("damage", combatant_id=ambush.ids["Assassin"], amount=1)
    secret = step_address(ambush.gm, ambush.gm_fight, 2)
    assert ambush.player.get(secret.replace("/gm/", "/play/")).status_code == 404


def test_a_blow_from_hiding_does_not_name_its_author(ambush):
    campaign, ids = ambush.campaign, ambush.ids
    while campaign.table()["current"] != ids["Assassin"]:
        campaign.do("end_turn")
    campaign.do("attack", target=ids["João"], weapon="kick", total=10)
    campaign.do("defend", defense="none")
    campaign.do("roll_damage", total=5)
    assert "Assassin" in read(ambush.gm, ambush.gm_fight)

    pages = crawl(ambush.player, f"{ambush.base}/archive")
    assert "Someone wounds João" in pages[ambush.fight]
    assert not any("Assassin" in text or ids["Assassin"] in text for text in pages.values())
    script = campaign.as_player_of(ids["João"])
    assert found(script, "assassin") == found(script, character=ids["Assassin"]) == []


def test_revealing_a_fight_opens_all_but_the_private_notes(ambush):
    campaign = ambush.campaign
    campaign.do("damage", combatant_id=ambush.ids["Assassin"], amount=4)
    assert "once it has ended" in ambush.gm.submit(f"{ambush.gm_fight}/revealed", {"revealed": "true"}).text
    campaign.do("end")
    assert not ambush.player.submit(f"{ambush.gm_fight}/revealed", {"revealed": "true"}).is_success
    ambush.gm.go(f"{ambush.gm_fight}/revealed", {"revealed": "true"})

    script = campaign.as_player_of(ambush.ids["João"])
    assert "HP 10 → 6" in read(ambush.player, f"{ambush.fight}/replay?step=2")
    assert titles(script, "assassin") == ["Caratê at the bridge"] and titles(script, "traitor") == []
    assert not any("traitor" in text for text in crawl(ambush.player, f"{ambush.base}/archive").values())

    ambush.gm.go(f"{ambush.gm_fight}/revealed", {"revealed": "false"})
    assert titles(script, "assassin") == []


def test_a_revealed_fight_that_undo_reopens_is_secret_again(ambush):
    ambush.campaign.do("end")
    ambush.gm.go(f"{ambush.gm_fight}/revealed", {"revealed": "true"})
    ambush.campaign.do("undo")
    assert not any("Assassin" in text for text in crawl(ambush.player, f"{ambush.base}/archive").values())


def test_another_campaigns_fight_is_not_found(site, ambush):
    other = site.campaign(gm="Otto")
    assert site.gm("Otto").get(ambush.gm_fight.replace(ambush.campaign.id, other.id)).status_code == 404
