"""The last attack again, in one tap."""

from functools import partial

from app.rules.text import text
from app.rules.view.board import Tag
from app.rules.view.controls import Form, Offer
from app.rulesets.gurps.attack.locations import location_label
from app.rulesets.gurps.attack.plan import Plan
from app.rulesets.gurps.attack.repeating import Repeat


def attack_again(plan: Plan, notes: tuple[Tag, ...] = ()) -> Offer:
    target, blow = plan.blows[0]
    label = text("gurps.control.repeat", attack=blow.weapon.name, target=target.who)
    if blow.location != "torso":
        notes += (Tag(location_label(blow.location)),)
    return Offer(label, partial(Repeat), plan.receipt, plan.refusal, notes)


def while_allowed(offer: Offer) -> tuple[Form, ...]:
    return () if offer.refusal else (Form("repeat", (offer,), layout="list"),)
