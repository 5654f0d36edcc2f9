"""The shared commands and forms, bound to one edition."""

from collections.abc import Callable, Mapping
from functools import partial

from app.rules.actor import AnyActor
from app.rules.commands import Handler, Rolled, acting, answering, gm_only
from app.rules.controls import Draft, Form
from app.rules.groups import END_TURNS
from app.rules.play import AnyPlay
from app.rules.state import TURN, Prompt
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
    rulings,
)
from app.rulesets.gurps.blow import Defend
from app.rulesets.gurps.edition import Edition
from app.rulesets.gurps.exchange import DAMAGE, DEFENSE, LOCATION

PromptForms = Callable[[AnyPlay, Prompt, Draft], tuple[Form, ...]]


def commands(edition: Edition) -> Mapping[str, Handler]:
    return {
        "end_turns": END_TURNS,
        "aim": answering((TURN,), aiming.TakeAim, partial(aiming.aim, edition)),
        "change_posture": answering((TURN,), maneuvers.ChangePosture, partial(maneuvers.change_posture, edition)),
        "feint": answering((TURN,), feint.Feint, partial(feint.feint, edition)),
        "resist_feint": answering((feint.RESIST,), Rolled, partial(feint.resist, edition)),
        "roll_location": answering((LOCATION,), Rolled, partial(exchange.roll_location, edition)),
        "defend": answering((DEFENSE,), Defend, partial(defense.defend, edition)),
        "tumble": answering((DEFENSE,), Rolled, partial(defense.tumble, edition)),
        "roll_damage": answering((DAMAGE,), damage_roll.RollDamage, partial(damage_roll.roll_damage, edition)),
        "check": answering((checks.CHECK,), Rolled, checks.roll_check),
        "roll": acting(any_roll.RollTrait, partial(any_roll.roll_trait, edition)),
        "ask_roll": gm_only(any_roll.AskRoll, partial(any_roll.ask_roll, edition)),
        "first_aid": acting(healing.FirstAid, partial(healing.first_aid, edition)),
        "heal": answering((healing.HEALING,), Rolled, partial(healing.heal, edition)),
        "set_status": gm_only(rulings.SetStatus, rulings.set_status),
        "set_posture": gm_only(rulings.SetPosture, rulings.set_posture),
        "cripple": gm_only(rulings.Cripple, rulings.set_crippled),
    }


def prompt_forms(edition: Edition) -> Mapping[str, PromptForms]:
    """By kind of prompt. The turn is the edition's."""
    return {
        LOCATION: exchange.location_forms,
        DEFENSE: partial(defense.defense_forms, edition),
        DAMAGE: partial(damage_roll.damage_forms, edition),
        feint.RESIST: partial(feint.resist_forms, edition),
        checks.CHECK: checks.check_forms,
        healing.HEALING: partial(healing.healing_forms, edition),
    }


def actor_forms(edition: Edition, actor: AnyActor, draft: Draft) -> tuple[Form, ...]:
    return (
        any_roll.roll_form(edition, actor, draft),
        *(() if actor.fighter else (healing.first_aid_form(edition, actor, draft),)),
        *(rulings.ruling_forms(actor, draft) if actor.play.viewer.is_gm else ()),
    )
