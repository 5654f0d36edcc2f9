"""Each rule by itself, under the default settings, through the functions that a fight uses."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from app.rules.extras import Answer, Calculator
from app.rules.inputs import MAX_COMBATANTS, Input, Modifier, Words
from app.rules.receipts import Term, nonzero, total
from app.rules.text import Text, text
from app.rulesets.gurps.rolls.contest import margin_of_victory
from app.rulesets.gurps.rolls.success import odds
from app.rulesets.gurps.sheet.model import MAX_ATTRIBUTE, Level
from app.rulesets.naruto.attack import rule_of_21
from app.rulesets.naruto.attack.surprise import sneak_attack_terms, surprise_terms
from app.rulesets.naruto.defense.interception import size_term
from app.rulesets.naruto.defense.options import house_terms, shielding_terms
from app.rulesets.naruto.house import n01_actions, n02_initiative, n13_vitality, n14_stun
from app.rulesets.naruto.house.n03_turn import Action, actions_spent
from app.rulesets.naruto.house.n04_sneak_attack import is_unnoticed
from app.rulesets.naruto.house.n05_rule_of_21 import Training
from app.rulesets.naruto.house.n08_hand_seals import Position
from app.rulesets.naruto.house.n09_guarding import PARTS
from app.rulesets.naruto.house.n11_total_defense import Way
from app.rulesets.naruto.house.n15_attributes import raise_cost
from app.rulesets.naruto.jutsu.cost import Priced, cost_terms, position_terms
from app.rulesets.naruto.settings import Settings
from app.rulesets.naruto.sheet.armor import armor_penalty
from app.rulesets.naruto.sheet.attacks import Pool, Projectile
from app.rulesets.naruto.sheet.model import Cost
from app.rulesets.naruto.sheet.weapons import BOOK
from app.rulesets.naruto.turn.actions import shape_refusal

RULES = Settings()
Guarded = Literal["fingers", "one_eye", "groin", "hands", "feet", "eyes", "neck", "heart", "arm", "leg", "head"]
# A fight tells left from right. Here both the guard and the blow are on the right.
_PART = {"fingers": "right_fingers", "one_eye": "right_eye", "arm": "right_arm", "leg": "right_leg"}
_WAY: dict[str, Way] = {"one_attack": "one_bonus", "all_actions": "all_bonus"}


def _verdict(refusal: Text | None) -> Answer:
    return {"allowed": refusal is None, "reason": refusal}


class Actions(Input):
    karate: Level = 0
    breath_control: Level = 0
    jutsu_master: bool = False


def _actions(given: Actions) -> Answer:
    level = n01_actions.counted_level(given.karate, given.breath_control, given.jutsu_master)
    count = n01_actions.actions_per_turn(level, RULES.chambara)
    return {"actions": count, "terms": (Term(text("naruto.meter.actions"), count, "N1"),)}


class Fighter(Input):
    name: Words = ""
    actions: Level = 0
    move: Level = 0
    basic_speed: Annotated[float, Field(ge=0, le=MAX_ATTRIBUTE)] = 0


class Initiative(Input):
    fighters: Annotated[tuple[Fighter, ...], Field(max_length=MAX_COMBATANTS)] = ()


def _initiative(given: Initiative) -> Answer:
    def rank(fighter: Fighter) -> tuple[float, ...]:
        return n02_initiative.rank(fighter.actions, fighter.move, fighter.basic_speed, RULES.initiative)

    return {"order": [fighter.name for fighter in sorted(given.fighters, key=rank, reverse=True)]}


class Turn(Input):
    actions: Level = 0
    steps: Annotated[tuple[Action, ...], Field(max_length=100)] = ()


def _turn(given: Turn) -> Answer:
    return {**_verdict(shape_refusal(given.actions, given.steps)), "actions_spent": actions_spent(given.steps)}


class SneakAttack(Input):
    stealth: Level = 0
    stealth_roll: Annotated[int, Field(ge=0, le=18)] = 0
    alertness: Level = 0
    alertness_roll: Annotated[int, Field(ge=0, le=18)] = 0
    ranged: bool = False
    maneuver: Level = 0
    perfect_strike: bool = False


def _sneak_attack(given: SneakAttack) -> Answer:
    rules = RULES.sneak_attack
    won_by = margin_of_victory(given.stealth - given.stealth_roll, given.alertness - given.alertness_roll)
    attack = sneak_attack_terms(given.ranged, given.maneuver, given.perfect_strike, rules)
    defense = surprise_terms(won_by, rules)
    return {
        "margin": won_by,
        "can_defend": not is_unnoticed(won_by, rules),
        "attack_modifier": total(attack),
        "defense_modifier": total(defense),
        "terms": attack,
        "defense_terms": defense,
    }


class RuleOf21(Input):
    attack: Literal["unarmed", "weapon", "thrown", "ranged", "ninjutsu"] = "unarmed"
    skill: Level = 0
    karate: Level = 0
    throwing_art: Level = 0
    breath_control: Level = 0
    advantages: Annotated[
        tuple[Literal["weapon_master", "ranged_weapon_master", "jutsu_master"], ...], Field(max_length=9)
    ] = ()
    before: Modifier = 0
    after: Modifier = 0
    accuracy: Level = 0


def _rule_of_21(given: RuleOf21) -> Answer:
    rules, masteries = RULES.rule_of_21, dict.fromkeys(given.advantages, True)
    karate = given.skill if given.attack == "unarmed" else given.karate
    skill = max(given.skill, given.throwing_art) if given.attack == "thrown" else given.skill
    training = Training(karate, given.throwing_art, given.breath_control, **masteries)
    before = nonzero(Term(text("naruto.term.before"), min(0, given.before), "N5"))
    after = nonzero(Term(text("naruto.term.after"), given.after + max(0, given.before), "N5"))
    kind = "spell" if given.attack == "ninjutsu" else given.attack
    if refusal := rule_of_21.ineligible(kind, skill, training, rules) or rule_of_21.too_low(skill, before, rules):
        return _verdict(refusal)
    accuracy = nonzero(Term(text("gurps.term.accuracy"), min(given.accuracy, skill), BOOK))
    terms, defense = rule_of_21.apply_rule(Term(text("gurps.field.skill"), skill, BOOK), before, accuracy, after, rules)
    numbers = {"target": total(terms), "odds": odds(total(terms)), "defense_modifier": total(defense)}
    return {**_verdict(None), **numbers, "terms": terms, "defense_terms": defense}


class Spell(Input):
    cost: Cost = 0
    discount: Cost = 0


class Jutsu(Input):
    spells: Annotated[tuple[Spell, ...], Field(max_length=100)] = ()
    position: Position = "standing"
    seals: bool = True
    armor_pd: Level = 0


def _jutsu(given: Jutsu) -> Answer:
    spells = [Priced(spell.cost, spell.discount) for spell in given.spells]
    terms = position_terms(given.position, given.seals, RULES) + armor_penalty(
        "spell", given.armor_pd, RULES.heavy_armor
    )
    cost = cost_terms(spells, given.position, given.seals, given.armor_pd, RULES)
    return {"modifier": total(terms), "cost": total(cost), "terms": terms, "cost_terms": cost}


class Defense(Input):
    defense: Literal["dodge", "parry", "block"] = "dodge"
    guarding: Guarded | None = None
    struck: Guarded | Literal["torso"] = "torso"
    karate: Level = 0
    total_defense: Literal["one_attack", "all_actions"] | None = None
    shielding: bool = False
    failed_interception: bool = False
    stunned: bool = False


def _defense(given: Defense) -> Answer:
    terms = house_terms(
        RULES,
        guard=_PART.get(given.guarding or "", given.guarding or ""),
        struck="torso" if given.struck == "torso" else PARTS[_PART.get(given.struck, given.struck)].locations[0],
        ways=(_WAY[given.total_defense],) if given.total_defense else (),
        karate=given.karate,
        stunned=given.stunned,
        intercepted=given.failed_interception,
    )
    if given.shielding and given.defense == "parry":
        terms += shielding_terms(given.karate, RULES.shielding)
    return {"modifier": total(terms), "terms": terms}


class Intercept(Input):
    projectile: Projectile = "kunai"


def _intercept(given: Intercept) -> Answer:
    term = size_term(given.projectile, RULES.interception)
    return {"modifier": term.value, "terms": (term,)}


class Stun(Input):
    ht: Level = 0
    damage: Annotated[int, Field(ge=0, le=9999)] = 0
    pool: Pool = "hp"


def _stun(given: Stun) -> Answer:
    loss = n13_vitality.loss_from(given.damage, given.pool, RULES.vitality_pool)
    stunned = n14_stun.stuns(loss.hp, loss.vitality, given.ht, RULES.stun)
    return {"stunned": stunned, "hp_lost": loss.hp, "vitality_lost": loss.vitality}


class AttributeCost(Input):
    level: Level = 0
    new_level: Level = 0
    past_age_limit: bool = False


def _attribute_cost(given: AttributeCost) -> Answer:
    return {"points": raise_cost(given.level, given.new_level, given.past_age_limit, RULES.raises)}


CALCULATORS: Mapping[str, Calculator] = {
    "actions": Calculator(Actions, _actions),
    "initiative": Calculator(Initiative, _initiative),
    "turn": Calculator(Turn, _turn),
    "sneak_attack": Calculator(SneakAttack, _sneak_attack),
    "rule_of_21": Calculator(RuleOf21, _rule_of_21),
    "jutsu": Calculator(Jutsu, _jutsu),
    "defense": Calculator(Defense, _defense),
    "intercept": Calculator(Intercept, _intercept),
    "stun": Calculator(Stun, _stun),
    "attribute_cost": Calculator(AttributeCost, _attribute_cost),
}
