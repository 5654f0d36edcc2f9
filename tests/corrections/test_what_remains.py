"""After a correction, the condition is what the remaining hits, healing and rulings give."""

import pytest

from tests.archive.playing import export_of, imported
from tests.corrections.brawl import HEAD, Brawl, last_hit

GURPS = pytest.mark.parametrize("game", ["naruto", "gurps4"])


def brawl_of(site, game, **bo):
    brawl = Brawl(site.campaign(game)).seat(**bo)
    brawl.begin()
    return brawl


def test_vitality_that_ran_out_is_what_the_other_blows_leave(site):
    brawl = brawl_of(site, "naruto")
    first, *_ = [brawl.hurt(amount, meter="vitality") for amount in (20, 20, 18)]
    brawl.correct(first)
    assert brawl.meters()["vitality"] == 12


def test_a_rank_past_the_end_of_the_track_still_counts(site):
    brawl = brawl_of(site, "punch", tier="veteran")
    first, _ = brawl.hurt(3), brawl.hurt(3)
    brawl.correct(first)
    assert brawl.meters()["wounds"] == 3


@GURPS
def test_a_meter_that_was_set_stays_where_it_was_set(site, game):
    brawl = brawl_of(site, game)
    first = brawl.hurt(2)
    brawl.rule("adjust", meter="hp", change="7")
    brawl.hurt(1)
    brawl.correct(first)
    assert brawl.meters()["hp"] == 6


@GURPS
@pytest.mark.parametrize("by", ["blow", "gm"])
def test_whoever_was_knocked_out_by_something_else_stays_out(site, game, by):
    brawl = brawl_of(site, game, ht=14, st=14)
    torso = brawl.strike("Knife", 4)
    if by == "gm":
        brawl.rule("set_status", status="unconscious")
    else:
        brawl.strike("Knife", 4, HEAD[game])
        brawl.roll("knockdown", 12)
    assert brawl.looks()[1] == "Unconscious"
    brawl.correct(torso)
    assert brawl.looks()[1] == "Unconscious"


@GURPS
def test_a_stun_and_a_crippling_by_the_gm_outlast_the_only_hit(site, game):
    brawl = brawl_of(site, game)
    hit = brawl.hurt(2)
    brawl.rule("set_status", status="stunned")
    brawl.rule("cripple", limb="left_arm")
    brawl.correct(hit)
    assert brawl.looks()[2] == ["Crippled: Left arm", "Stun"]


@GURPS
def test_an_arm_stays_crippled_until_both_blows_that_crippled_it_are_corrected(site, game):
    brawl = brawl_of(site, game)
    blows = [brawl.strike("Knife", 6, "right_arm") for _ in range(2)]
    for blow, crippled in zip(blows, (True, False), strict=True):
        brawl.correct(blow)
        assert ("Crippled: Right arm" in brawl.looks()[2]) == crippled


def test_a_roll_is_judged_again_by_the_wound_that_still_calls_for_it(site):
    brawl = brawl_of(site, "gurps4", ht=14, st=14)
    brawl.hurt(8)
    skull = brawl.strike("Knife", 4, "skull")
    brawl.roll("knockdown", 12)
    assert brawl.looks()[1] == "Unconscious"
    brawl.correct(skull)
    assert brawl.looks()[2:] == (["Shock −4"], [])


@GURPS
def test_a_faint_at_no_hit_points_goes_with_the_hit_that_took_them(site, game):
    brawl = brawl_of(site, game)
    brawl.hurt(4), brawl.hurt(4)
    last = brawl.hurt(4)
    brawl.do("end_turn")
    brawl.roll("conscious", 16)
    assert brawl.looks()[1] == "Unconscious"
    brawl.correct(last)
    assert brawl.looks()[1] == "Badly wounded"


@GURPS
def test_whoever_has_come_round_is_not_put_back_to_sleep(site, game):
    brawl = brawl_of(site, game)
    brawl.hurt(5), brawl.hurt(3)
    last = brawl.hurt(4)
    brawl.rule("set_status", status="unconscious")
    brawl.rule("damage", amount=-3)
    brawl.correct(last)
    assert (brawl.meters()["hp"], brawl.campaign.combatant("Bo")["down"]) == (5, False)


@GURPS
def test_a_death_roll_that_the_gm_waived_is_not_asked_again(site, game):
    brawl = brawl_of(site, game)
    brawl.hurt(21)
    brawl.do("cancel", prompt_id=next(each["id"] for each in brawl.table["prompts"] if "alive" in each["title"]))
    brawl.correct(brawl.hurt(10))
    assert not any("alive" in title for title in brawl.looks()[3])


@GURPS
def test_armor_bought_since_does_not_soften_the_other_hits(site, game):
    brawl = brawl_of(site, game)
    first, _ = brawl.strike("Knife", 2), brawl.strike("Knife", 2)
    path = f"/characters/{brawl.id('Bo')}"
    sheet = brawl.campaign.request("GET", path).json()
    assert brawl.campaign.request(
        "PUT", path, {"name": "Bo", "kind": "pc", "sheet": sheet["sheet"] | {"armor": {"dr": 9}}}
    ).is_success
    brawl.correct(first)
    assert brawl.meters()["hp"] == 7


@GURPS
def test_a_typed_hit_meets_the_armor_of_all_but_the_one_it_was_typed_for(site, game):
    brawl = brawl_of(site, game)
    on_cy = last_hit(brawl.correct(brawl.hurt(5), to="Cy"))
    assert brawl.meters("Cy")["hp"] == 7
    brawl.correct(on_cy)
    on_bo = last_hit(brawl.correct(brawl.hurt(5, "Cy"), to="Bo"))
    brawl.correct(on_bo, to="Cy")
    assert (brawl.meters("Bo")["hp"], brawl.meters("Cy")["hp"]) == (10, 5)


@GURPS
def test_the_blow_of_a_copy_that_has_left_meets_the_new_targets_armor(site, game):
    brawl = Brawl(site.campaign(game)).seat()
    thug = brawl.campaign.add("Thug", "npc", dx=18, attacks=[{"name": "Club", "damage": "1d", "type": "cutting"}])
    brawl.begin({"character_id": thug, "count": 2}, brawl.id("Bo"), brawl.id("Cy"))
    attacker = brawl.table["current"]
    brawl.do("attack", weapon="Club", target=brawl.id("Bo"), outcome="success")
    brawl.do("defend", defense="none")
    hit = last_hit(brawl.do("roll_damage", total=4))
    brawl.do("leave", combatant_id=attacker)
    brawl.correct(hit, to="Cy")
    assert (brawl.meters("Bo")["hp"], brawl.meters("Cy")["hp"]) == (10, 7)


@pytest.mark.parametrize("game", ["naruto", "gurps4", "punch"])
@pytest.mark.parametrize("gone_by", ["leave", "end"])
def test_a_hit_on_a_copy_that_is_gone_can_be_moved_once(site, game, gone_by):
    brawl = Brawl(site.campaign(game)).seat()
    brawl.begin(brawl.id("Bo"), {"character_id": brawl.campaign.add("Guard", "npc"), "count": 2})
    hit, unhurt = brawl.hurt(2, "Guard 1"), brawl.meters()
    brawl.rule("leave", "Guard 1") if gone_by == "leave" else brawl.do("end")
    log = [line["text"] for line in brawl.correct(hit, to="Bo")["log"]]
    assert "Correction: Guard 1 did not take that hit" in log
    assert [abs(unhurt[key] - value) for key, value in brawl.meters().items() if value != unhurt[key]] == [2]
    assert brawl.campaign.send("correct", line_id=hit).status_code == 422


def test_correcting_a_hidden_copy_that_has_left_tells_the_players_nothing(site):
    brawl = Brawl(site.campaign()).seat()
    spies = {"character_id": brawl.campaign.add("Spy", "npc"), "count": 2, "hidden": True}
    brawl.begin(brawl.id("Bo"), spies)
    hit, player = brawl.hurt(2, "Spy 1"), brawl.campaign.as_player_of(brawl.id("Bo"))
    brawl.rule("leave", "Spy 1")
    seen = player.table()["log"]
    brawl.correct(hit)
    assert player.table()["log"] == seen


def test_a_hit_that_dispelled_a_clone_can_be_moved(site):
    brawl = Brawl(site.campaign()).seat()
    jutsu = {"name": "Bushin", "level": 18, "cost": 1, "effect": "clones"}
    mei = brawl.campaign.add("Mei", dx=18, jutsu=[jutsu])
    brawl.begin(mei, brawl.id("Cy"))
    brawl.do("cast", jutsu="Bushin", total=8)
    hit = brawl.hurt(5, "Mei 2")
    assert "Mei 2" not in [each["name"] for each in brawl.table["combatants"]]
    brawl.correct(hit, to="Cy")
    assert brawl.meters("Cy")["hp"] == 7


@pytest.mark.parametrize("game", ["naruto", "gurps4", "punch"])
def test_a_steps_state_does_not_grow_with_the_hits_before_it(site, game):
    brawl = brawl_of(site, game)
    for _ in range(10):
        brawl.hurt(1)
        brawl.rule("damage", amount=-1)
    sizes = [len(str(step["state"])) for step in export_of(brawl.campaign)["steps"]]
    assert sizes[-2:] == sizes[3:5]


def test_an_imported_event_that_cannot_be_read_is_refused(site):
    brawl = brawl_of(site, "naruto")
    hit = brawl.hurt(2)
    export = export_of(brawl.campaign)
    export["steps"][-1]["lines"][0]["body"]["events"][0]["data"] = {"hit": "no"}
    assert imported(brawl.campaign, export).send("correct", line_id=hit).status_code == 422


def test_a_correction_that_outlasted_a_discarded_fight_heals_nothing_twice(site):
    brawl = Brawl(site.campaign()).seat()
    hit, _ = brawl.hurt(2), brawl.hurt(3)
    brawl.begin(brawl.id("Ana"))
    brawl.do("correct", line_id=hit)
    brawl.do("discard")
    brawl.do("correct", line_id=hit)
    assert brawl.meters()["hp"] == 7
