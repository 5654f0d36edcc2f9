"""GURPS, 4th edition: only what differs from the shared rules. docs/gurps4.md describes it."""

from functools import partial

from app.rules.commands import ActorCommand, Command, Rolled, acting, answering, gm_only
from app.rules.ruleset import Ruleset
from app.rules.state import TURN
from app.rulesets.gurps import rest, wiring
from app.rulesets.gurps.aiming import TakeAim, aim
from app.rulesets.gurps.checks import CHECK, take_back
from app.rulesets.gurps.edition import SCOPES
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
from app.rulesets.gurps4.edition import EDITION, taking
from app.rulesets.gurps4.settings import Settings
from app.rulesets.gurps4.sheet import FourthSheet
from app.rulesets.gurps4.waiting import INTERRUPT, in_turn_or_wait

COMMANDS = {
    **wiring.commands(EDITION),
    "attack": in_turn_or_wait(attack.Attack, attack.attack),
    "repeat": in_turn_or_wait(Rolled, attack.repeat),
    "feint": in_turn_or_wait(Feint, maneuvers.feint),
    "maneuver": in_turn_or_wait(maneuvers.TakeManeuver, maneuvers.take_plain),
    "aim": answering((TURN,), TakeAim, partial(aim, taking("aim"))),
    "evaluate": answering((TURN,), maneuvers.Evaluate, maneuvers.evaluate),
    "all_out_defense": answering((TURN,), maneuvers.AllOutDefense, maneuvers.defend_all_out),
    "change_posture": answering((TURN,), ChangePosture, postures.change_posture),
    "wait": answering((TURN,), waiting.Wait, waiting.wait),
    "spring": acting(ActorCommand, waiting.spring),
    "hold_back": answering((INTERRUPT,), Command, waiting.hold),
    "hold_still": answering((CHECK,), Command, moments.hold_still),
    "spend_fp": acting(meters.SpendFatigue, meters.spend_fatigue),
    "rest": gm_only(rest.Rest, partial(rest.rest, moments.recovery)),
}

RULESET = Ruleset(
    id="gurps4",
    shares=("gurps",),
    notice="gurps.notice",
    settings=Settings,
    sheet=FourthSheet,
    quick=quick.Quick,
    quick_sheet=quick.quick_sheet,
    in_language=translating({"Brawling": "gurps4.skill.brawling"}),
    condition=fighter.Condition,
    stance=fighter.Stance,
    initiative=turn.initiative,
    in_mid_action=turn.in_mid_action,
    is_down=fighter.is_down,
    on_turn_start=moments.start_turn,
    on_turn_resume=moments.open_turn,
    on_turn_end=moments.end_turn,
    on_fight_end=moments.end_fight,
    on_restore=shake_off_wounds,
    on_correction=partial(take_back, wounds.death_rolls),
    move_hit=partial(move_hit, EDITION),
    commands=COMMANDS,
    shift=meters.shift,
    harm=wounds.harm,
    scopes=SCOPES,
    meters=meters.meters,
    status=meters.status,
    tags=meters.tags,
    prompt_forms=forms.prompt_forms,
    actor_forms=forms.actor_forms,
    table_forms=forms.table_forms,
    card=card.card,
    calculators=calculators.CALCULATORS,
    sample=sample.sample,
    impact=impact.impact,
    adopt=adoption.adopt,
)
