"""GURPS, 4th edition: only what differs from the shared rules. docs/gurps4.md describes it."""

from functools import partial

from app.rules.commands import ActorCommand as ActorCommand
from app.rules.commands import Command as Command
from app.rules.commands import Rolled as Rolled
from app.rules.handlers import Handler, acting, answering
from app.rules.handlers import gm_only as gm_only
from app.rules.prompts import TURN
from app.rules.ruleset import Ruleset as Ruleset
from app.rulesets.gurps import rest as rest
from app.rulesets.gurps import wiring
from app.rulesets.gurps.aiming import TakeAim as TakeAim
from app.rulesets.gurps.aiming import aim as aim
from app.rulesets.gurps.checks import CHECK, take_back
from app.rulesets.gurps.edition import SCOPES, GurpsRuleset
from app.rulesets.gurps.feint import Feint
from app.rulesets.gurps.maneuvers import ChangePosture
from app.rulesets.gurps.moved_hit import move_hit
from app.rulesets.gurps.quick import translating
from app.rulesets.gurps.restoring import shake_off_wounds
from app.rulesets.gurps4 import (
    adoption,
    attack,
    calculators,
    card,
    fighter,
    forms,
    impact,
    maneuvers,
    meters,
    moments,
    postures,
    quick,
    sample,
    turn,
    waiting,
    wounds,
)
from app.rulesets.gurps4.choices import Attack
from app.rulesets.gurps4.edition import EDITION
from app.rulesets.gurps4.settings import Settings
from app.rulesets.gurps4.sheet import FourthSheet
from app.rulesets.gurps4.waiting import INTERRUPT, in_turn_or_wait

COMMANDS: tuple[Handler[fighter.FourthPlay], ...] = (
    *wiring.COMMANDS,
    in_turn_or_wait(Attack, attack.attack),
    in_turn_or_wait(attack.Repeat, attack.repeat),
    in_turn_or_wait(Feint, maneuvers.feint),
    in_turn_or_wait(maneuvers.TakeManeuver, maneuvers.take_plain),
    answering((TURN,), maneuvers.Evaluate, maneuvers.evaluate),
    answering((TURN,), maneuvers.AllOutDefense, maneuvers.defend_all_out),
    answering((TURN,), ChangePosture, postures.change_posture),
    answering((TURN,), waiting.Wait, waiting.wait),
    acting(waiting.Spring, waiting.spring),
    answering((INTERRUPT,), waiting.HoldBack, waiting.hold),
    answering((CHECK,), moments.HoldStill, moments.hold_still),
    acting(meters.SpendFatigue, meters.spend_fatigue),
)

RULESET = GurpsRuleset[FourthSheet, Settings, fighter.FourthPlay, fighter.Combatant](
    id="gurps4",
    edition=EDITION,
    settings=Settings,
    sheet=FourthSheet,
    quick=quick.Quick,
    quick_sheet=quick.quick_sheet,
    in_language=translating({"Brawling": "gurps4.skill.brawling"}),
    condition=fighter.Condition,
    situation=fighter.Situation,
    initiative=turn.initiative,
    in_mid_action=turn.in_mid_action,
    is_down=fighter.is_down,
    on_turn_start=moments.start_turn,
    on_turn_resume=moments.open_turn,
    on_turn_end=moments.end_turn,
    on_fight_end=moments.end_fight,
    on_restore=shake_off_wounds,
    on_correction=partial(take_back, wounds.death_rolls),
    move_hit=move_hit,
    commands=COMMANDS,
    shift=meters.shift,
    harm=wounds.harm,
    scopes=SCOPES,
    meters=meters.meters,
    status=meters.status,
    tags=meters.tags,
    prompts=forms.PROMPTS,
    actor_forms=forms.actor_forms,
    table_forms=forms.table_forms,
    card=card.card,
    calculators=calculators.CALCULATORS,
    sample=sample.sample,
    rule_charts=impact.impact,
    import_sheet=adoption.adopt,
)
