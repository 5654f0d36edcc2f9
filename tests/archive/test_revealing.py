from tests.archive.playing import crawl, found, page, read
from tests.support.api import ok


def curse(ambush, name, **effect):
    given = {"name": name, "secret": True, "modifiers": {"attack": -3}} | effect
    ambush.campaign.do("add_effect", combatant_id=ambush.ids["João"], **given)


def test_revealing_a_fight_keeps_the_secret_effects_that_still_run(site, ambush):
    campaign, joao = ambush.campaign, ambush.ids["João"]
    curse(ambush, "Lycanthropy", ends="never")
    curse(ambush, "Dazzled")
    while campaign.table()["current"] != joao:
        campaign.do("end_turn")
    campaign.do("attack", target=ambush.ids["Bandit 1"], weapon="kick", total=17)
    campaign.do("end")
    ambush.gm.go(f"{ambush.gm_fight}/revealed", {"revealed": "true"})

    script = campaign.as_player_of(joao)
    pages = crawl(ambush.player, f"{ambush.base}/archive")
    assert not any("Lycanthropy" in text for text in pages.values())
    assert "Dazzled starts on João" in pages[ambush.fight] and "Lycanthropy" in page(ambush.gm, ambush.gm_fight)
    assert found(script, "lycan") == [] and found(script, "dazzled") != []
    # The beginning, the one effect, and no gap for the other.
    assert "Dazzled starts" in read(ambush.player, f"{ambush.fight}/replay?step=2")
    assert "Lycanthropy" not in page(ambush.gm, f"{ambush.gm_fight}/recap.md")

    (body,) = (each for each in site.backend.table(campaign.id, 0).state.bodies.values() if each.effects)
    ok(campaign.send("end_effect", combatant_id=joao, effect_id=body.effects[0].id))
    assert "Lycanthropy starts on João" in page(ambush.player, ambush.fight)
