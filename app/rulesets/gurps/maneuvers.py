"""Changing posture."""

from app.rules.actor import AnyActor
from app.rules.commands import Command
from app.rules.controls import Draft, Form, Offer
from app.rules.play import AnyPlay
from app.rules.state import Prompt
from app.rules.text import Text, text
from app.rulesets.gurps.body import POSTURES, Posture
from app.rulesets.gurps.edition import Edition
from app.rulesets.gurps.limbs import cannot_stand
from app.rulesets.gurps.statuses import cannot_act, take_posture

_HEIGHT = {"standing": 2, "crouching": 2, "kneeling": 1, "sitting": 1, "crawling": 0, "lying": 0}


class ChangePosture(Command):
    posture: Posture


def _rises(actor: AnyActor, posture: Posture) -> bool:
    return _HEIGHT[posture] > _HEIGHT[actor.stance.posture]


def _posture_refusal(edition: Edition, actor: AnyActor, posture: Posture) -> Text | None:
    unable = edition.action_refusal(actor) if _rises(actor, posture) else cannot_act(actor)
    return unable or cannot_stand(actor, posture)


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
