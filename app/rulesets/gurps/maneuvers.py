"""Actions with no roll: aiming, and changing posture."""

from app.rules.actor import AnyActor
from app.rules.commands import Command
from app.rules.controls import Draft, Form, Offer
from app.rules.play import AnyPlay
from app.rules.state import Prompt
from app.rules.text import Text, text
from app.rulesets.gurps.attack import turns_aimed
from app.rulesets.gurps.blow import Key
from app.rulesets.gurps.body import POSTURES, Aim, Posture, set_stance
from app.rulesets.gurps.edition import Edition
from app.rulesets.gurps.fields import weapon_named
from app.rulesets.gurps.statuses import cannot_act, take_posture
from app.rulesets.gurps.weapons import Weapon

_HEIGHT = {"standing": 2, "crouching": 2, "kneeling": 1, "sitting": 1, "crawling": 0, "lying": 0}


class TakeAim(Command):
    weapon: Key = ""


class ChangePosture(Command):
    posture: Posture


def _aim_refusal(edition: Edition, actor: AnyActor, weapon: Weapon) -> Text | None:
    if weapon.is_melee:
        return text("gurps.refusal.aim_melee")
    if turns_aimed(actor, weapon) >= edition.longest_aim:
        return text("gurps.refusal.aimed_enough")
    return edition.action_refusal(actor)


def aim(edition: Edition, play: AnyPlay, prompt: Prompt, command: TakeAim) -> None:
    actor = play.actor(prompt.actor_id)
    weapon = weapon_named(actor, command.weapon)
    play.require(_aim_refusal(edition, actor, weapon))
    edition.spend_action(actor)
    set_stance(actor, aim=Aim(weapon.id, turns_aimed(actor, weapon) + 1))
    play.say("gurps.log.aims", actor, attack=weapon.name)


def aim_offers(edition: Edition, actor: AnyActor) -> tuple[Offer, ...]:
    return tuple(
        Offer(
            text("gurps.control.aim", attack=weapon.name, value=weapon.accuracy + turns_aimed(actor, weapon)),
            {"kind": "aim", "weapon": weapon.id},
            refusal=_aim_refusal(edition, actor, weapon),
        )
        for weapon in actor.sheet.weapons.values()
        if not weapon.is_melee
    )


def _rises(actor: AnyActor, posture: Posture) -> bool:
    return _HEIGHT[posture] > _HEIGHT[actor.stance.posture]


def _posture_refusal(edition: Edition, actor: AnyActor, posture: Posture) -> Text | None:
    return edition.action_refusal(actor) if _rises(actor, posture) else cannot_act(actor)


def change_posture(edition: Edition, play: AnyPlay, prompt: Prompt, command: ChangePosture) -> None:
    """Getting up takes an action. Getting down takes none."""
    actor = play.actor(prompt.actor_id)
    play.require(_posture_refusal(edition, actor, command.posture))
    if _rises(actor, command.posture):
        edition.spend_action(actor)
    take_posture(actor, command.posture)


def posture_offer(edition: Edition, actor: AnyActor, posture: Posture) -> Offer:
    command = {"kind": "change_posture", "posture": posture}
    return Offer(text(f"gurps.control.posture.{posture}"), command, refusal=_posture_refusal(edition, actor, posture))


def posture_form(edition: Edition, actor: AnyActor, draft: Draft) -> Form:
    if closed := draft.closed("posture", text("gurps.title.posture")):
        return closed
    offers = tuple(posture_offer(edition, actor, posture) for posture in POSTURES if posture != actor.stance.posture)
    return Form("posture", offers, title=text("gurps.title.posture"), folded=True)
