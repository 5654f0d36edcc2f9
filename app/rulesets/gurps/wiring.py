"""The shared commands and forms."""

from app.rules.controls import Draft, Form
from app.rules.groups import END_TURNS
from app.rules.handlers import Handler, acting, answering, gm_only
from app.rules.prompts import TURN
from app.rules.ruleset import forms_for
from app.rulesets.gurps import (
    aiming,
    any_roll,
    checks,
    damage_roll,
    defense,
    exchange,
    feint,
    healing,
    maneuvers,
    rest,
    rulings,
)
from app.rulesets.gurps.blow import Defend
from app.rulesets.gurps.body import GurpsActor, GurpsPlay
from app.rulesets.gurps.exchange import DAMAGE, DEFENSE, LOCATION

COMMANDS: tuple[Handler[GurpsPlay], ...] = (
    END_TURNS,
    answering((TURN,), aiming.TakeAim, aiming.aim),
    answering((TURN,), maneuvers.ChangePosture, maneuvers.change_posture),
    answering((TURN,), feint.Feint, feint.feint),
    answering((feint.RESIST,), feint.ResistFeint, feint.resist),
    answering((LOCATION,), exchange.RollLocation, exchange.roll_location),
    answering((DEFENSE,), Defend, defense.defend),
    answering((DEFENSE,), defense.Tumble, defense.tumble),
    answering((DAMAGE,), damage_roll.RollDamage, damage_roll.roll_damage),
    answering((checks.CHECK,), checks.RollCheck, checks.roll_check),
    acting(any_roll.RollTrait, any_roll.roll_trait),
    gm_only(any_roll.AskRoll, any_roll.ask_roll),
    acting(healing.FirstAid, healing.first_aid),
    answering((healing.HEALING,), healing.Heal, healing.heal),
    gm_only(rulings.SetStatus, rulings.set_status),
    gm_only(rulings.SetPosture, rulings.set_posture),
    gm_only(rulings.Cripple, rulings.set_crippled),
    gm_only(rest.Rest, rest.rest),
)


# The turn is the edition's.
PROMPTS = (
    forms_for(LOCATION, exchange.location_forms),
    forms_for(DEFENSE, defense.defense_forms),
    forms_for(DAMAGE, damage_roll.damage_forms),
    forms_for(feint.RESIST, feint.resist_forms),
    forms_for(checks.CHECK, checks.check_forms),
    forms_for(healing.HEALING, healing.healing_forms),
)


def actor_forms(actor: GurpsActor, draft: Draft) -> tuple[Form, ...]:
    return (
        any_roll.roll_form(actor, draft),
        *(() if actor.fighter else (healing.first_aid_form(actor, draft),)),
        *(rulings.ruling_forms(actor, draft) if actor.play.viewer.is_gm else ()),
    )
