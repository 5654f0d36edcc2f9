"""Aiming: one weapon at one foe, for an action or several."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from app.rules.commands import Command
from app.rules.controls import Draft, Field, Offer
from app.rules.inputs import Id
from app.rules.prompts import Prompt
from app.rules.receipts import Term, nonzero
from app.rules.text import Text, text
from app.rulesets.gurps import fields
from app.rulesets.gurps.body import Aim, GurpsActor, GurpsPlay
from app.rulesets.gurps.choices import Key
from app.rulesets.gurps.edition import edition_of
from app.rulesets.gurps.weapons import Weapon

SNAP_SHOT = -4


class TakeAim(Command):
    kind = "aim"

    weapon: Key = ""
    # The foe already aimed at, if left out.
    target: Id | None = None


def turns_aimed(attacker: GurpsActor, weapon: Weapon, target_ids: Sequence[str]) -> int:
    aim = attacker.situation.aim
    return aim.turns if aim and aim.weapon == weapon.id and aim.target_id in ("", *target_ids) else 0


def steadiness(book: str, weapon: Weapon, turns: int, effective: int) -> tuple[Term, ...]:
    """What aiming for longer gives beside Accuracy, or what not aiming costs."""
    if turns:
        return nonzero(Term(text("gurps.term.aim"), turns - 1, book))
    hasty = weapon.snap_shot > 0 and effective < weapon.snap_shot
    return nonzero(Term(text("gurps.term.snap_shot"), SNAP_SHOT * hasty, book))


def aimed_at(actor: GurpsActor) -> str | None:
    aim = actor.situation.aim
    return aim.target_id if aim and aim.target_id else None


def _steadier(actor: GurpsActor, weapon: Weapon, target_id: str) -> Aim:
    """The aim after one more action of it."""
    return Aim(weapon.id, min(turns_aimed(actor, weapon, [target_id]) + 1, edition_of(actor).longest_aim), target_id)


def _refusal(actor: GurpsActor, weapon: Weapon) -> Text | None:
    return text("gurps.refusal.aim_melee") if weapon.is_melee else edition_of(actor).action_refusal(actor)


def aim(play: GurpsPlay, prompt: Prompt, command: TakeAim) -> None:
    actor = play.actor(prompt.actor_id)
    weapon = fields.weapon_named(actor, command.weapon)
    target = fields.target_named(actor, command.target) if command.target else None
    play.require(_refusal(actor, weapon))
    edition_of(play).spend_action(actor, "aim")
    actor.situation = replace(
        actor.situation, aim=_steadier(actor, weapon, target.id if target else aimed_at(actor) or "")
    )
    play.say("gurps.log.aims_at" if target else "gurps.log.aims", actor, target, attack=weapon.name)


def aim_controls(actor: GurpsActor, draft: Draft, form_id: str) -> tuple[tuple[Offer, ...], tuple[Field, ...]]:
    """A button for each ranged weapon, with the bonus that it would give, and the choice of the foe."""
    weapons = [weapon for weapon in actor.sheet.weapons.values() if not weapon.is_melee]
    targets = fields.possible_targets(actor) if weapons else []
    target_id = fields.still_there(draft.read(form_id, TakeAim, target=aimed_at(actor)).target, targets)

    def offer(weapon: Weapon) -> Offer:
        bonus = weapon.accuracy + _steadier(actor, weapon, target_id or "").turns - 1
        label = text("gurps.control.aim", attack=weapon.name, value=bonus)
        return Offer(label, partial(TakeAim, weapon=weapon.id), refusal=_refusal(actor, weapon))

    return tuple(map(offer, weapons)), (fields.target_field(actor, targets, target_id),) if targets else ()
