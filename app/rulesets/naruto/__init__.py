"""Ninja house rules on GURPS 3rd edition. docs/naruto.md numbers them N1 to N16."""

from functools import partial

from app.rules.commands import Command as Command
from app.rules.commands import Rolled as Rolled
from app.rules.handlers import Handler, acting, answering, gm_only
from app.rules.prompts import TURN
from app.rules.ruleset import Ruleset as Ruleset
from app.rulesets.gurps import rest as rest
from app.rulesets.gurps import wiring
from app.rulesets.gurps.checks import take_back
from app.rulesets.gurps.edition import SCOPES, GurpsRuleset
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
from app.rulesets.naruto.choices import Attack, Cast
from app.rulesets.naruto.edition import EDITION
from app.rulesets.naruto.opening import STRIKE
from app.rulesets.naruto.settings import Settings
from app.rulesets.naruto.sheet import NinjaSheet

COMMANDS: tuple[Handler[ninja.NinjaPlay], ...] = (
    *wiring.COMMANDS,
    opening.attacking(Attack, attack.attack),
    opening.attacking(repeating.Repeat, repeating.repeat),
    opening.attacking(sneak_attack.Sneak, sneak_attack.sneak),
    answering((sneak_attack.NOTICE,), sneak_attack.Notice, sneak_attack.notice),
    answering((STRIKE,), opening.HoldBack, opening.hold_back),
    answering((TURN,), steps.TakeStep, steps.step),
    answering((TURN,), steps.FastDraw, steps.fast_draw),
    answering((TURN,), guarding.Guard, guarding.guard),
    answering((TURN,), total_defense.TakeTotalDefense, total_defense.take_total_defense),
    gm_only(area.DefendAll, area.defend_all),
    answering((DEFENSE,), allies.StepIn, allies.step_in),
    answering((TURN,), Cast, jutsu.cast),
    acting(jutsu.UseJutsu, jutsu.use_jutsu),
    answering((ninja.UPKEEP,), upkeep.Upkeep, upkeep.answer_upkeep),
    acting(upkeep.EndJutsu, upkeep.end_jutsu),
)

RULESET = GurpsRuleset[NinjaSheet, Settings, ninja.NinjaPlay, ninja.Ninja](
    id="naruto",
    edition=EDITION,
    settings=Settings,
    sheet=NinjaSheet,
    quick=quick.Quick,
    quick_sheet=quick.quick_sheet,
    in_language=translating({"Karate": "naruto.skill.karate", "Stealth": "naruto.skill.stealth"}),
    condition=ninja.Condition,
    situation=ninja.Situation,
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
    move_hit=move_hit,
    commands=COMMANDS,
    shift=meters.shift,
    harm=wounds.harm,
    scopes=(*SCOPES, "pd", "jutsu"),
    meters=meters.meters,
    status=meters.status,
    tags=meters.tags,
    prompts=forms.PROMPTS,
    actor_forms=forms.actor_forms,
    table_forms=forms.table_forms,
    card=card.card,
    calculators=calculators.CALCULATORS,
    sample=sample.sample,
    import_sheet=adoption.adopt,
    rule_charts=impact.impact,
    purchases=advancement.purchases,
)
