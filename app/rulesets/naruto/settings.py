"""Every number and switch of the house rules, one group for each rule."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from app.rules.inputs import Input, Shown
from app.rules.refusal import Refusal
from app.rules.text import text
from app.rulesets.gurps.sheet.damage import PlainDice

RULING = Shown(origin="ruling")
BOOK = Shown(origin="book")

Level = Annotated[int, Field(ge=1, le=60)]
Step = Annotated[int, Field(ge=1, le=30)]
Bonus = Annotated[int, Field(ge=0, le=30)]
Penalty = Annotated[int, Field(ge=-30, le=0)]
Percent = Annotated[int, Field(ge=0, le=1000)]
Minutes = Annotated[int, Field(ge=1, le=10_000)]


class Chambara(Input):
    threshold: Level = 21
    step: Step = 3
    parries_follow_actions: Annotated[bool, RULING] = True
    parries: Annotated[Bonus, RULING] = 2
    blocks: Annotated[Bonus, RULING] = 1


class Initiative(Input):
    ties: Annotated[Literal["move", "speed", "die"], RULING] = "move"


class Turn(Input):
    running_throw: Penalty = -4


class SneakAttack(Input):
    unnoticed_from: Step = 4
    late_defense: Penalty = -2
    melee: Penalty = -2
    ranged: Penalty = -3
    per_level: Annotated[Bonus, RULING] = 1


class RuleOf21(Input):
    threshold: Level = 21
    penalty: Penalty = -9
    step: Step = 3
    step_penalty: Penalty = -2
    base: Level = 18
    power_blow: Penalty = -2
    accuracy_moves_bracket: Annotated[bool, RULING] = False
    accuracy_needs_aim: Annotated[bool, BOOK] = True

    @model_validator(mode="after")
    def _never_helps_the_defender(self) -> Self:
        if self.base > self.threshold:
            raise Refusal(text("naruto.refusal.base_above_threshold"), "base")
        return self


class HeavyArmor(Input):
    from_pd: Step = 2
    skill_per_pd: Penalty = -1
    cost_per_pd: Bonus = 1


class JutsuCost(Input):
    minimum: Bonus = 1
    surcharges_first: Annotated[bool, RULING] = True
    chakra_per_st: Annotated[Step, RULING] = 1
    discount_from: Annotated[Level, BOOK] = 15
    discount_step: Annotated[Step, BOOK] = 5
    chakra_is_fatigue: Annotated[bool, RULING] = False
    clones_vanish: Annotated[bool, RULING] = True


class Positions(Input):
    running: Penalty = -6
    running_cost: Bonus = 0
    upside_down: Penalty = -2
    upside_down_cost: Bonus = 0
    kneeling: Penalty = -4
    kneeling_cost: Bonus = 1
    lying: Penalty = -9
    lying_cost: Bonus = 0
    held: Penalty = -13
    held_cost: Bonus = 2


class Guarding(Input):
    tiny: Bonus = 4
    small: Bonus = 3
    large: Bonus = 2
    elsewhere: Penalty = -1


class Interception(Input):
    large: Penalty = -7
    kunai: Penalty = -8
    shuriken: Penalty = -9
    needle: Penalty = -11
    after_failure: Penalty = -4
    costs_action: Annotated[bool, RULING] = True


class TotalDefense(Input):
    least_actions: Step = 2
    extra_defenses: Bonus = 1
    one_attack_bonus: Bonus = 1
    multiplier: Annotated[int, Field(ge=1, le=10)] = 2
    all_actions_bonus: Bonus = 2
    grows_from: Level = 18
    grows_every: Step = 3
    both_grow: Annotated[bool, RULING] = False


class Shielding(Input):
    bonus: Bonus = 2
    master_bonus: Bonus = 3
    master_from: Level = 25


class VitalityPool(Input):
    per_hit_point: Step = 4
    per_ht: Annotated[Step, RULING] = 5
    out_at_zero: Annotated[bool, RULING] = True
    keeps_remainder: Annotated[bool, RULING] = False
    takes: Annotated[Literal["crushing", "everything", "nothing"], RULING] = "crushing"
    takes_every_jutsu: Annotated[bool, RULING] = False


class Stun(Input):
    ht_divisor: Step = 2
    ht_multiple: Step = 1
    actions_lost: Bonus = 1
    defense: Annotated[Penalty, RULING] = -4
    recovery_roll: Annotated[bool, RULING] = False
    vitality_shocks: Annotated[bool, RULING] = False


class Raises(Input):
    plain_up_to: Level = 14
    middle_up_to: Level = 18
    middle: Percent = 50
    high: Percent = 100
    past_age: Percent = 100

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.middle_up_to < self.plain_up_to:
            raise Refusal(text("naruto.refusal.bands_out_of_order"), "middle_up_to")
        return self


class Allies(Input):
    modifier: Annotated[int, Field(ge=-30, le=30)] = 0


class Book(Input):
    retreat: Bonus = 3
    all_out_skill: Bonus = 4
    all_out_damage: Bonus = 2
    reeling_at: Bonus = 3
    death_roll_every: Step = 5
    maximum_on_3: bool = True


class Recovery(Input):
    chakra_minutes: Annotated[Minutes, BOOK] = 10
    breathing_minutes: Annotated[Minutes, BOOK] = 2
    vitality_minutes: Minutes = 10
    hp_per_day: Bonus = 1
    first_aid: PlainDice = "1d-3"


class Settings(Input):
    chambara: Annotated[Chambara, Shown(rule="N1", origin="author")] = Chambara()
    initiative: Annotated[Initiative, Shown(rule="N2", origin="author")] = Initiative()
    turn: Annotated[Turn, Shown(rule="N3", origin="author")] = Turn()
    sneak_attack: Annotated[SneakAttack, Shown(rule="N4", origin="author")] = SneakAttack()
    rule_of_21: Annotated[RuleOf21, Shown(rule="N5", origin="author")] = RuleOf21()
    heavy_armor: Annotated[HeavyArmor, Shown(rule="N6", origin="author")] = HeavyArmor()
    casting: Annotated[JutsuCost, Shown(rule="N7", origin="author")] = JutsuCost()
    positions: Annotated[Positions, Shown(rule="N8", origin="author")] = Positions()
    guarding: Annotated[Guarding, Shown(rule="N9", origin="author")] = Guarding()
    interception: Annotated[Interception, Shown(rule="N10", origin="author")] = Interception()
    total_defense: Annotated[TotalDefense, Shown(rule="N11", origin="author")] = TotalDefense()
    shielding: Annotated[Shielding, Shown(rule="N12", origin="author")] = Shielding()
    vitality_pool: Annotated[VitalityPool, Shown(rule="N13", origin="author")] = VitalityPool()
    stun: Annotated[Stun, Shown(rule="N14", origin="author")] = Stun()
    raises: Annotated[Raises, Shown(rule="N15", origin="author")] = Raises()
    allies: Annotated[Allies, Shown(rule="N16", origin="ruling")] = Allies()
    book: Annotated[Book, Shown(rule="3e", origin="book")] = Book()
    recovery: Annotated[Recovery, Shown(rule="3e", origin="ruling")] = Recovery()
