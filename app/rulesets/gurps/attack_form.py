"""What any attack form has: its fields, the ways to attack side by side, and the last attack again."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import TypeVar

from app.rules.board import Tag
from app.rules.commands import Rolled
from app.rules.controls import Field, Offer, Option, Sends
from app.rules.groups import earlier_copies
from app.rules.receipts import total
from app.rules.refusal import Refusal
from app.rules.text import Text, text
from app.rulesets.gurps.attack import Plan
from app.rulesets.gurps.body import GurpsActor
from app.rulesets.gurps.choices import AttackCommand
from app.rulesets.gurps.edition import edition_of
from app.rulesets.gurps.fields import options
from app.rulesets.gurps.locations import RANDOM, Location, location_label
from app.rulesets.gurps.weapons import Weapon

AttackT = TypeVar("AttackT", bound=AttackCommand)
RolledT = TypeVar("RolledT", bound=Rolled)
# What belongs to one roll, and is not repeated.
_ONCE = {"prompt_id", "combatant_id", "force", "dice", "total", "outcome", "all_out"}


def lasting_choices(command: RolledT, model: type[RolledT]) -> RolledT:
    return model.model_validate(command.model_dump(exclude=_ONCE, exclude_defaults=True))


def last_attack(attacker: GurpsActor, model: type[AttackT]) -> AttackT:
    """Its own, or else an earlier copy's; with no target unless that one still stands in sight."""
    made = (each.situation.last_attack for each in (attacker, *earlier_copies(attacker)))
    last = next((each for each in made if isinstance(each, model)), model())
    play = attacker.play
    if last.target and last.target != attacker.id and play.fighter(last.target):
        target = play.actor(last.target)
        if play.viewer.sees(target.who.audience) and not target.down:
            return last
    return last.model_copy(update={"target": None})


def again(last: RolledT | None, command: Rolled) -> RolledT:
    """The same choices with this command's dice."""
    if last is None:
        raise Refusal(text("gurps.refusal.nothing_to_repeat"))
    return last.model_copy(update={name: getattr(command, name) for name in command.model_fields_set})


@cache
def _places(locations: tuple[Location, ...]) -> tuple[Option, ...]:
    def label(place: Location) -> Text:
        return text("gurps.with_value", label=place.label, value=place.to_hit) if place.to_hit else place.label

    return (*(Option(place.id, label(place)) for place in locations), Option(RANDOM, location_label(RANDOM)))


def option_fields(attacker: GurpsActor, weapon: Weapon, choice: AttackCommand) -> tuple[Field, ...]:
    places = _places(tuple(edition_of(attacker).locations.values()))
    all_out = options("gurps.all_out", ("skill", "damage", "twice"), text("gurps.no"))
    sides = options("gurps.side", ("side", "behind"), text("gurps.side.front"))
    distance = Field("distance", text("gurps.choice.distance"), "number", _plain(choice.distance))
    wild = Field("wild", text("gurps.term.wild"), "toggle", choice.wild, folded=True)
    return (
        Field("location", text("gurps.choice.location"), "select", choice.location, places),
        *(() if weapon.is_melee else (distance,)),
        Field("all_out", text("gurps.term.all_out"), "select", choice.all_out or "", all_out, folded=True),
        Field("side", text("gurps.choice.side"), "select", choice.side or "", sides, folded=True),
        Field("darkness", text("gurps.choice.darkness"), "number", choice.darkness or None, folded=True),
        Field("off_hand", text("gurps.term.off_hand"), "toggle", choice.off_hand, folded=True),
        *((wild,) if weapon.is_melee else ()),
    )


def _plain(number: float) -> float | None:
    return (int(number) if number == int(number) else number) or None


def plan_offer(plan: Plan, command: Sends, chance: float | None) -> Offer:
    notes = []
    if penalty := total(plan.blows[0][1].penalties):
        notes.append(Tag(text("gurps.note.defense", value=penalty), tone="ally"))
    if chance is not None:
        notes.append(Tag(text("gurps.note.lands", chance=chance)))
    return Offer(plan.receipt.label, command, plan.receipt, plan.refusal, tuple(notes))


def compared(offers: Sequence[Offer], chances: Sequence[float | None]) -> tuple[Offer, ...]:
    """Ways to make one attack. The likeliest to land is marked, and is the main one; failing that, the first is."""
    known = {index: chance for index, chance in enumerate(chances) if chance is not None and not offers[index].refusal}
    best = max(known, key=known.__getitem__, default=0)
    mark = Tag(text("gurps.note.best"), tone="ally") if len(known) > 1 else None
    return tuple(replace(offer, main=True, best=mark) if index == best else offer for index, offer in enumerate(offers))
