"""Aiming: one weapon at one foe, for an action or several."""

from collections.abc import Sequence

from app.rules.actor import AnyActor
from app.rules.commands import Command
from app.rules.controls import Draft, Field, Offer
from app.rules.inputs import Id
from app.rules.play import AnyPlay
from app.rules.receipts import Term, nonzero
from app.rules.state import Prompt
from app.rules.text import Text, text
from app.rulesets.gurps import fields
from app.rulesets.gurps.blow import Key
from app.rulesets.gurps.body import Aim, set_stance
from app.rulesets.gurps.edition import Edition
from app.rulesets.gurps.weapons import Weapon

SNAP_SHOT = -4


class TakeAim(Command):
    weapon: Key = ""
    # The foe already aimed at, if left out.
    target: Id | None = None


def turns_aimed(attacker: AnyActor, weapon: Weapon, target_ids: Sequence[str]) -> int:
    aim: Aim | None = attacker.stance.aim
    return aim.turns if aim and aim.weapon == weapon.id and aim.target_id in ("", *target_ids) else 0


def steadiness(edition: Edition, weapon: Weapon, turns: int, effective: int) -> tuple[Term, ...]:
    """What aiming for longer gives beside Accuracy, or what not aiming costs."""
    if turns:
        return nonzero(Term(text("gurps.term.aim"), turns - 1, edition.book))
    hasty = weapon.snap_shot > 0 and effective < weapon.snap_shot
    return nonzero(Term(text("gurps.term.snap_shot"), SNAP_SHOT * hasty, edition.book))


def aimed_at(actor: AnyActor) -> str | None:
    aim: Aim | None = actor.stance.aim
    return aim.target_id if aim and aim.target_id else None


def _steadier(edition: Edition, actor: AnyActor, weapon: Weapon, target_id: str) -> Aim:
    """The aim after one more action of it."""
    return Aim(weapon.id, min(turns_aimed(actor, weapon, [target_id]) + 1, edition.longest_aim), target_id)


def _refusal(edition: Edition, actor: AnyActor, weapon: Weapon) -> Text | None:
    return text("gurps.refusal.aim_melee") if weapon.is_melee else edition.action_refusal(actor)


def aim(edition: Edition, play: AnyPlay, prompt: Prompt, command: TakeAim) -> None:
    actor = play.actor(prompt.actor_id)
    weapon = fields.weapon_named(actor, command.weapon)
    target = fields.target_named(play, actor, command.target) if command.target else None
    play.require(_refusal(edition, actor, weapon))
    edition.spend_action(actor)
    set_stance(actor, aim=_steadier(edition, actor, weapon, target.id if target else aimed_at(actor) or ""))
    play.say("gurps.log.aims_at" if target else "gurps.log.aims", actor, target, attack=weapon.name)


def aim_controls(
    edition: Edition, actor: AnyActor, draft: Draft, form_id: str
) -> tuple[tuple[Offer, ...], tuple[Field, ...]]:
    """A button for each ranged weapon, with the bonus that it would give, and the choice of the foe."""
    weapons = [weapon for weapon in actor.sheet.weapons.values() if not weapon.is_melee]
    targets = fields.possible_targets(actor) if weapons else []
    target_id = fields.still_there(draft.read(form_id, TakeAim, target=aimed_at(actor)).target, targets)

    def offer(weapon: Weapon) -> Offer:
        bonus = weapon.accuracy + _steadier(edition, actor, weapon, target_id or "").turns - 1
        label = text("gurps.control.aim", attack=weapon.name, value=bonus)
        return Offer(label, {"kind": "aim", "weapon": weapon.id}, refusal=_refusal(edition, actor, weapon))

    return tuple(map(offer, weapons)), (fields.target_field(actor, targets, target_id),) if targets else ()
