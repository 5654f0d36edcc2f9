"""What follows a wound when the GM moves on or corrects."""


def test_a_correction_takes_back_the_crippling_and_the_stun_with_the_wound(site):
    campaign = site.campaign()
    sword = {"name": "Sword", "level": 16, "damage": "2d", "type": "cutting"}
    kaito, ren = campaign.add("Kaito", attacks=[sword]), campaign.add("Ren", skills={})
    campaign.begin(kaito, ren)
    campaign.do("damage", combatant_id=ren, amount=1)
    untouched = campaign.combatant("Ren")
    campaign.do("attack", weapon="Sword", target=ren, location="right_arm", total=9)
    campaign.do("defend", defense="none")
    wound = next(line for line in reversed(campaign.do("roll_damage", total=7)["log"]) if line["changes"])
    assert any("rippl" in tag for tag in campaign.combatant("Ren")["tags"])
    campaign.do("correct", line_id=wound["id"])
    assert campaign.combatant("Ren") == untouched


def test_a_roll_to_stay_conscious_outlasts_next_turn(site):
    campaign = site.campaign()
    aiko, ren = campaign.add("Aiko", skills={}), campaign.add("Ren")
    campaign.begin(aiko, ren)
    campaign.do("adjust", combatant_id=aiko, meter="hp", change="=-2")
    campaign.do("end_turn")
    assert campaign.do("end_turn")["current"] == ren
    campaign.do("check", total=16)
    assert campaign.combatant("Aiko")["down"]


def test_a_hit_moved_off_a_short_track_brings_its_whole_damage_and_its_fall(site):
    campaign = site.campaign("punch")
    lea, mook = campaign.add("Léa"), campaign.add("Mook", "npc", tier="mook")
    campaign.begin(lea, mook)
    wound = next(line for line in campaign.do("damage", combatant_id=mook, amount=30)["log"] if line["changes"])
    log = campaign.do("correct", line_id=wound["id"], target_id=lea)["log"]
    assert campaign.combatant("Léa")["down"] and not campaign.combatant("Mook")["down"]
    assert "Léa dies" in [line["text"] for line in log]


def test_correcting_a_copy_that_has_left_says_so_and_still_offers_targets(site):
    campaign = site.campaign()
    campaign.begin(campaign.add("Mei"), {"character_id": campaign.add("Guard", "npc"), "count": 2})
    guard = campaign.combatant("Guard 1")["id"]
    wound = next(line for line in campaign.do("damage", combatant_id=guard, amount=1)["log"] if line["changes"])
    assert "target_id" in site.gm().get(f"/gm/{campaign.id}/corrections/{wound['id']}").text
    campaign.do("leave", combatant_id=guard)
    panel = site.gm().get(f"/gm/{campaign.id}/corrections/{wound['id']}").text
    assert "Guard 1 has left the fight" in panel and "target_id" in panel


def test_a_moved_hit_lands_where_it_was_aimed_and_not_on_the_arm_that_shielded_another(site):
    campaign = site.campaign()
    kunai = {"name": "Kunai", "kind": "thrown", "level": 18, "damage": "3d", "type": "impaling"}
    ana, bo, cy = campaign.add("Ana", dx=18, attacks=[kunai]), campaign.add("Bo"), campaign.add("Cy", ht=12)
    campaign.begin(ana, bo, cy)
    campaign.do("attack", weapon="Kunai", target=bo, total=9)
    campaign.do("defend", defense="shield_left", total=5)
    wound = next(line for line in campaign.do("roll_damage", total=10)["log"] if line["text"].startswith("Ana wounds"))
    assert "arm" in wound["text"]
    campaign.do("correct", line_id=wound["id"], target_id=cy)
    assert campaign.combatant("Cy")["meters"]["hp"]["value"] == 0
