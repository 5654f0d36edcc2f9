from app.rules.view.controls import Draft, as_request
from app.rules.view.forms import answerable_prompts, prompt_forms
from tests.rulesets.naruto.dojo import EN, KUNAI, Dojo, dojo, duel, ninja, refused, terms, why
from tests.support.table import player

BUSHIN = {"name": "Bushin", "level": 14, "cost": 1}
FOCUS = {"name": "Focus", "level": 14, "cost": 1, "instant": True, "no_seals": True}


def miss(fight, weapon="punch", **choices):
    return fight.attack(weapon, 17, **choices)[0].receipt


def test_n1_karate_24_gives_three_actions_and_no_fourth():
    fight = duel(ninja(24))
    for left in (2, 1, 0):
        miss(fight)
        assert fight.meter("Kaito", "actions") == left
    with refused("No action is left"):
        miss(fight)
    fight.next_round()
    assert fight.meter("Kaito", "actions") == 3


def test_n1_a_jutsu_master_counts_from_breath_control_whatever_the_armor():
    master = ninja(12, "Mestre em Jutsu", skills={"controle de respiracao": 24}, armor={"pd": 3})
    assert duel(master).meter("Kaito", "actions") == 3


def test_n1_a_sheet_can_override_its_actions():
    assert duel(ninja(12, overrides={"actions": 4})).meter("Kaito", "actions") == 4


def test_the_gm_can_force_an_action_and_give_one_back():
    fight = duel(ninja(12))
    miss(fight)
    fight.attack(total=17, force=True)
    fight.do("adjust", combatant_id="kaito", meter="actions", change="+1")
    assert fight.meter("Kaito", "actions") == 1
    assert miss(fight).verdict == "critical_failure"


def lineup(settings=None):
    fight = Dojo("naruto", settings)
    fight.add("Runner", **ninja(12, overrides={"move": 9}))
    fight.add("Quick", **ninja(12, dx=15))
    fight.add("Master", **ninja(21, dx=8))
    fight.add("Plain", **ninja(12))
    fight.begin()
    return fight.order


def test_n2_more_actions_go_first_then_move_then_basic_speed():
    assert lineup() == ["Master", "Runner", "Quick", "Plain"]


def test_n2_ties_can_go_straight_to_basic_speed():
    assert lineup({"initiative": {"ties": "speed"}})[:2] == ["Master", "Quick"]


def test_n3_a_move_leaves_one_ordinary_action():
    fight = duel(ninja(24))
    fight.do("step", step="move")
    miss(fight)
    assert why(fight.attacks()["plain"]) == "A turn with a move holds one ordinary action."


def test_n3_two_attacks_leave_no_move():
    fight = duel(ninja(24))
    miss(fight)
    miss(fight)
    with refused("one ordinary action"):
        fight.do("step", step="move")


def test_n3_every_action_can_go_to_moving_and_then_to_nothing_else():
    fight = duel(ninja(24))
    fight.do("step", step="move")
    fight.do("step", step="move")
    with refused("holds nothing else"):
        fight.do("step", step="draw")
    fight.do("step", step="move")
    assert fight.meter("Kaito", "actions") == 0


def test_n3_after_the_ordinary_action_a_throw_on_the_run_is_at_minus_4():
    fight = duel(ninja(24, attacks=[KUNAI | {"level": 16}]))
    fight.do("step", step="move")
    assert miss(fight, "Kunai").total == 16
    assert terms(miss(fight, "Kunai")) == [("Kunai", 16), ("On the run", -4)]


def test_n3_a_throw_on_the_run_can_come_first_and_keep_the_ordinary_action():
    fight = duel(ninja(21, attacks=[KUNAI | {"level": 16}]))
    assert miss(fight, "Kunai", running=True).total == 12
    fight.do("step", step="move")
    assert miss(fight).total == 21


def test_n3_a_jutsu_on_the_run_takes_minus_6_once_and_an_instant_one_nothing():
    fight = duel(ninja(24, jutsu=[BUSHIN, FOCUS]))
    fight.do("step", step="move")
    miss(fight)
    assert terms(fight.do("cast", jutsu="Bushin", total=7)[0].receipt) == [("Bushin", 14), ("Running", -6)]
    assert fight.do("cast", jutsu="Focus", total=7)[0].receipt.total == 14


def test_n3_a_fast_draw_is_free_and_a_failed_one_costs_the_action():
    fight = duel(ninja(21, "Combat Reflexes", skills={"Sacar Rápido (Faca)": 12}))
    fight.do("fast_draw", total=13)
    assert fight.meter("Kaito", "actions") == 2
    fight.do("fast_draw", total=14)
    assert fight.meter("Kaito", "actions") == 1


def test_getting_up_takes_an_action_and_getting_down_none():
    fight = duel(ninja(21))
    fight.do("change_posture", posture="lying")
    assert (fight.meter("Kaito", "actions"), fight.attacks()["plain"].receipt.total) == (2, 17)
    fight.do("change_posture", posture="standing")
    assert fight.meter("Kaito", "actions") == 1


def test_an_effect_that_lasts_two_actions_ends_with_the_second():
    fight = duel(ninja(24))
    fight.do("add_effect", combatant_id="kaito", name="Sand", ends="actions", count=2, modifiers={"attack": -3})
    assert [miss(fight).total for _ in range(3)] == [21, 21, 24]


def test_the_smallest_sheet_can_fight():
    small = {"st": 10, "dx": 12, "iq": 10, "ht": 11, "skills": {"Karate": 22}}
    fight = dojo(kaito=dict(small), ren=dict(small))
    fight.attack("kick", style="after")
    assert fight.needs("parry") == 10
    fight.do("defend", defense="parry", total=12)
    fight.do("roll_damage", total=6)
    assert (fight.meter("Ren", "vitality"), fight.meter("Ren", "hp")) == (47, 9)


def test_a_turn_with_no_action_left_says_why_and_offers_its_end():
    fight = duel(ninja(12, attacks=[KUNAI | {"level": 16}]), ninja(12, attacks=[KUNAI | {"level": 18}]))
    fight.attack("Kunai")
    fight.do("defend", defense="intercept", total=5)
    for viewer, reason in (("kaito", "No action is left"), ("ren", "lost to an interception")):
        play = fight.play(player(viewer))
        first = prompt_forms(play, answerable_prompts(play)[0], Draft())[0]
        assert reason in EN.show(first.title) and first.offers[0].main
        fight.do(**as_request(first.offers[0].command), by=player(viewer))
    assert fight.current == "Kaito"


def test_actions_typed_down_to_none_are_not_blamed_on_a_rule():
    fight = duel(ninja(12))
    fight.do("adjust", combatant_id="kaito", meter="actions", change="0")
    play = fight.play(player("kaito"))
    assert EN.show(prompt_forms(play, answerable_prompts(play)[0], Draft())[0].title) == "No action is left this turn."
    fight.next_round()
    assert not fight.actor("Kaito").situation.actions_typed
