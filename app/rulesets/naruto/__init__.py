"""Ninja house rules on GURPS 3rd edition. docs/naruto.md numbers them N1 to N16."""

from functools import partial

from app.rules.commands import Command, Rolled, acting, answering, gm_only
from app.rules.ruleset import Ruleset
from app.rules.state import TURN
from app.rulesets.gurps import rest, wiring
from app.rulesets.gurps.checks import take_back
from app.rulesets.gurps.edition import SCOPES
from app.rulesets.gurps.exchange import DEFENSE
from app.rulesets.gurps.moved_hit import move_hit
from app.rulesets.gurps.quick import translating
from app.rulesets.gurps.restoring import shake_off_wounds
from app.rulesets.naruto import (
    actions,
    adoption,
    advancement,
    allies,
    area,
    attack,
    calculators,
    card,
    clones,
    forms,
    guarding,
    impact,
    jutsu,
    meters,
    moments,
    ninja,
    opening,
    quick,
    repeating,
    sample,
    sneak_attack,
    steps,
    total_defense,
    upkeep,
    wounds,
)
from app.rulesets.naruto.edition import EDITION
from app.rulesets.naruto.opening import STRIKE
from app.rulesets.naruto.settings import Settings
from app.rulesets.naruto.sheet import NinjaSheet

COMMANDS = {
    **wiring.commands(EDITION),
    "attack": opening.attacking(attack.Attack, attack.attack),
    "repeat": opening.attacking(Rolled, repeating.repeat),
    "sneak": opening.attacking(sneak_attack.Sneak, sneak_attack.sneak),
    "notice": answering((sneak_attack.NOTICE,), Rolled, sneak_attack.notice),
    "hold_back": answering((STRIKE,), Command, opening.hold_back),
    "step": answering((TURN,), steps.TakeStep, steps.step),
    "fast_draw": answering((TURN,), Rolled, steps.fast_draw),
    "guard": answering((TURN,), guarding.Guard, guarding.guard),
    "total_defense": answering((TURN,), total_defense.TakeTotalDefense, total_defense.take_total_defense),
    "defend_all": gm_only(Command, area.defend_all),
    "step_in": answering((DEFENSE,), allies.StepIn, allies.step_in),
    "cast": answering((TURN,), jutsu.Cast, jutsu.cast),
    "use_jutsu": acting(jutsu.UseJutsu, jutsu.use_jutsu),
    "upkeep": answering((upkeep.UPKEEP,), upkeep.Upkeep, upkeep.answer_upkeep),
    "end_jutsu": acting(upkeep.EndJutsu, upkeep.end_jutsu),
    "rest": gm_only(rest.Rest, partial(rest.rest, moments.recovery)),
}

RULESET = Ruleset(
    id="naruto",
    shares=("gurps",),
    notice="gurps.notice",
    settings=Settings,
    sheet=NinjaSheet,
    quick=quick.Quick,
    quick_sheet=quick.quick_sheet,
    in_language=translating({"Karate": "naruto.skill.karate", "Stealth": "naruto.skill.stealth"}),
    condition=ninja.Condition,
    stance=ninja.Stance,
    initiative=actions.initiative,
    leader=clones.maker_of,
    in_mid_action=moments.in_mid_action,
    is_down=ninja.is_down,
    on_turn_start=moments.start_turn,
    on_turn_resume=moments.open_turn,
    on_turn_end=moments.end_turn,
    on_fight_end=moments.end_fight,
    after_command=clones.dismiss_orphans,
    on_restore=shake_off_wounds,
    on_correction=partial(take_back, wounds.death_rolls),
    move_hit=partial(move_hit, EDITION),
    commands=COMMANDS,
    shift=meters.shift,
    harm=wounds.harm,
    scopes=(*SCOPES, "pd", "jutsu"),
    meters=meters.meters,
    status=meters.status,
    tags=meters.tags,
    prompt_forms=forms.prompt_forms,
    actor_forms=forms.actor_forms,
    table_forms=forms.table_forms,
    card=card.card,
    calculators=calculators.CALCULATORS,
    sample=sample.sample,
    adopt=adoption.adopt,
    impact=impact.impact,
    purchases=advancement.purchases,
)
