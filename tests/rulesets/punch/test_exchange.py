import pytest
from pydantic import ValidationError

from app.rules.view.projection import Projection
from tests.rulesets.punch.setting import battleground, begin, english, hurt, pool, rank, receipt, refused, team
from tests.support.table import Table, forms_to_answer, player

THREE_MOOKS = {"character_id": "mook", "count": 3}


def shot_by_the_veteran(**setup):
    table = battleground("vet", "ana", **setup)
    table.do("attack", targets=["ana"], dice=[1, 3])
    return table


def test_a_miss_asks_for_no_defense():
    table = battleground()
    table.do("attack", targets=["vet"], dice=[2])
    assert [prompt.kind for prompt in table.state.prompts] == ["turn"]


@pytest.mark.parametrize(("face", "after"), [(5, 0), (4, 3)])
def test_a_defense_is_one_pool_die_that_must_reach_the_sd(face, after):
    table = shot_by_the_veteran(green=4)
    table.do("defend", by=player("ana"), dice=[face])
    assert (rank(table, "Ana"), pool(table)["green"]) == (after, 3)


def test_a_failed_red_defense_hurts_and_gives_a_complication():
    table = shot_by_the_veteran()
    table.do("defend", die="red", dice=[1])
    assert (rank(table, "Ana"), pool(table)["complications"]) == (3, 1)


def test_with_an_empty_pool_one_can_only_take_the_hit():
    table = shot_by_the_veteran(green=0, red=0)
    offers = table.form("defense", "defense", player("ana")).offers
    assert [(offer.command["kind"], bool(offer.refusal)) for offer in offers] == [("defend", True), ("take_hit", False)]


def test_opponents_roll_their_own_dice_and_a_veteran_at_rank_4_only_one():
    table = battleground(green=3)
    counts = [receipt(table.do("act", combatant_id=name)).dice.count for name in ("mook", "vet")]
    hurt(table, "Vet", 4)
    table.do("attack", targets=["vet"], dice=[6])
    assert [*counts, table.form("defense", "defense").offers[0].receipt.dice.count] == [1, 2, 1]
    assert pool(table)["green"] == 2
    assert "no assets" in refused(table, "act", combatant_id="mook", asset="Luck")


@pytest.mark.parametrize(
    ("name", "states"),
    [
        ("Mook", "Exhausted, Badly wounded, Dead"),
        ("Vet", "Bruised, Exhausted, Wounded, Badly wounded, Dead"),
        ("Ana", "Rank 1, Rank 2, Rank 3, Wounded, Rank 5, Rank 6, Dead"),
    ],
)
def test_each_tier_has_its_own_track(name, states):
    table, seen = battleground(), []
    while not table.actor(name).down:
        hurt(table, name, 1)
        seen.append(english(next(row.status for row in table.board(player("doc")).rows if row.name == name)))
    assert ", ".join(seen) == states


def test_damage_stops_at_the_fatal_rank_and_its_arithmetic_is_on_record():
    table = battleground()
    hurt(table, "Mook", 2)
    table.do("attack", targets=["mook"], dice=[6])
    hit, fall = table.do("take_hit")[1:]
    assert [term.value for term in hit.receipt.terms] == [2, 2, -1]
    assert [(change.before, change.after) for change in hit.changes] == [(2, 3)]
    assert (hit.mark, hit.actor.name, fall.mark) == ("harm", "Ana", "fall")


def test_a_grenade_on_three_targets_is_one_command_and_one_die():
    table = battleground("ana", THREE_MOOKS, green=5)
    table.do("attack", weapon="Grenade", targets=[each.id for each in table.state.fight.fighters[1:]], dice=[4])
    first, second, third = (prompt.id for prompt in table.state.prompts if prompt.kind == "defense")
    table.do("defend", prompt_id=third, dice=[1])
    table.do("defend", prompt_id=first, dice=[5])
    table.do("take_hit", prompt_id=second)
    assert [rank(table, f"Mook {number}") for number in (1, 2, 3)] == [0, 3, 3]
    assert pool(table)["green"] == 4


def test_the_gm_rolls_every_opponents_defense_at_once_but_no_contractors():
    table = battleground()
    table.do("attack", weapon="Grenade", targets=["vet", "mook", "doc"], dice=[4])
    assert [line.actor.name for line in table.do("defend_all") if line.mark == "defense"] == ["Vet", "Mook"]
    assert table.prompt("defense").actor_id == "doc"


def test_an_attack_that_the_rules_refuse_says_why():
    table = battleground()
    hurt(table, "Mook", 3)
    assert "one target" in refused(table, "attack", targets=["vet", "doc"])
    assert "dead" in refused(table, "attack", targets=["mook"])
    assert "turn" in refused(table, "attack", combatant_id="doc", targets=["vet"])
    assert "Bazooka" in refused(table, "attack", weapon="Bazooka", targets=["vet"])
    assert "target" in refused(table, "attack")


def test_an_open_exchange_keeps_its_numbers_when_the_sheet_changes():
    table = shot_by_the_veteran()
    table.add("Vet", "npc", tier="mook", weapons=[{"name": "Knife"}])
    assert receipt(table.do("defend", dice=[1])).total == 5
    assert rank(table, "Ana") == 3


def test_whoever_dies_before_defending_is_no_longer_waited_for():
    table = shot_by_the_veteran()
    hurt(table, "Ana", 7)
    assert not table.play().busy


def test_the_gm_can_force_an_outcome_and_override_a_weapon():
    table = battleground()
    assert receipt(table.do("attack", targets=["vet"], dice=[1], outcome="success", sd=2, damage=4)).forced
    assert receipt(table.do("defend", dice=[1, 1])).total == 2
    assert rank(table, "Vet") == 4


def test_a_hidden_attackers_name_and_weapon_never_reach_the_target():
    table = team()
    table.add("Ghost", "npc", tier="veteran", weapons=[{"name": "Crossbow"}])
    begin(table, {"character_id": "ghost", "hidden": True}, "ana")
    table.do("add_effect", combatant_id="ghost", name="Venom", modifiers={"damage": 1})
    table.do("attack", targets=["ana"], dice=[6, 6])
    ana, eyes = player("ana"), Projection(player("ana"))
    seen = [table.board(ana), [eyes.forms(forms) for forms in forms_to_answer(table.play(ana))]]
    table.do("defend", by=ana, dice=[1])
    shown = repr([seen, eyes.lines(table.lines)])
    assert [secret for secret in ("Ghost", "ghost", "Crossbow", "Venom") if secret in shown] == []
    assert table.log(ana)[-1] == "Someone hits Ana: Rank 2"


def weapon_terms(weapon, settings=None):
    table = team(settings)
    table.add("Ana", weapons=[weapon])
    begin(table).do("attack", targets=["mook"], dice=[6])
    lines = table.do("defend", dice=[1])
    return [(english(term.label), term.value) for term in (lines[0].receipt.terms[0], lines[1].receipt.terms[1])]


@pytest.mark.parametrize("name", ["Fusil à pompe", "escopeta", "FUSIL A POMPE"])
def test_a_weapon_finds_its_numbers_by_its_name_in_any_language(name):
    assert weapon_terms({"name": name}) == [(f"SD: {name} (assumed)", 4), (f"Damage: {name} (assumed)", 3)]


def test_a_straight_apostrophe_finds_a_weapon_too():
    assert [value for _, value in weapon_terms({"name": "Fusil d'assaut"})] == [5, 3]


def test_numbers_that_the_gm_typed_are_no_longer_called_assumed():
    book = {"armory": {"weapons": [{"model": "pistol", "name": "Sidearm", "sd": 3, "damage": 1}]}}
    assert weapon_terms({"name": "Pistol"}, book) == [("SD: Pistol", 3), ("Damage: Pistol", 1)]
    assert weapon_terms({"name": "Axe", "sd": 2, "damage": 4}) == [("SD: Axe", 2), ("Damage: Axe", 4)]


@pytest.mark.parametrize(
    "settings",
    [
        {"armory": {"weapons": [{"sd": 3}]}},
        {"armory": {"weapons": [{"name": "Axe"}, {"name": "axe"}]}},
        {"veteran": {"ranks": [{"rank": 2}, {"rank": 2}]}},
    ],
)
def test_house_rules_refuse_a_table_that_cannot_be_read(settings):
    with pytest.raises(ValidationError):
        Table("punch", settings)


def test_a_blast_with_no_target_cannot_be_done_anyway():
    table = battleground()
    assert [offer.final for offer in table.form("turn", "attack", weapon="Grenade").offers] == [True]
    assert not any(offer.final for offer in table.form("turn", "attack", weapon="Pistol").offers)


def test_after_acting_the_turns_end_comes_first_and_the_next_mook_keeps_the_target():
    table = battleground(THREE_MOOKS, "ana", "doc")
    table.do("attack", targets=["doc"], dice=[1])
    assert table.form("turn", "attack").folded
    end_turn, end_turns = table.form("turn", "spent").offers
    assert (end_turn.main, english(end_turns.label)) == (True, "End the turns of Mook ×3")
    table.do(**end_turn.command)
    assert (table.current, forms_to_answer(table.play())[0][0].fields[1].value) == ("Mook 2", "doc")
    table.do("end_turns")
    assert table.current == "Ana"


def test_a_player_cannot_end_the_turns_of_the_mooks():
    table = battleground(THREE_MOOKS, "ana")
    refused(table, "end_turns", by=player("ana"))
    assert table.current == "Mook 1"


def test_the_buttons_give_a_weapons_numbers_and_leave_what_is_assumed_to_the_receipt():
    table = shot_by_the_veteran()
    offer = table.form("defense", "defense", player("ana")).offers[0]
    assert [english(note.label) for note in offer.notes] == ["SD 5"]
    assert "assumed" in english(offer.receipt.terms[0].label)


def test_copies_that_enter_together_take_one_line():
    table = battleground("ana")
    assert [english(line.text) for line in table.do("join", character_id="mook", count=8)] == [
        "Mook ×8 enter the fight",
        "Mook 1 rolls initiative",
    ]


def test_a_blast_does_not_inherit_the_default_target_of_a_shot():
    table = battleground("ana", "vet", "mook")

    def ticked(targets):
        form = table.form("turn", "attack", weapon="Grenade", targets=targets)
        return next(field.value for field in form.fields if field.name == "targets")

    assert (ticked("vet"), ticked("mook"), ticked(["vet"])) == ((), ("mook",), ("vet",))
