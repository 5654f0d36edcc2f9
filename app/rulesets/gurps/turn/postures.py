"""Changing posture."""

from app.rules.commands.model import Command
from app.rules.state.prompts import Prompt
from app.rules.text import Text
from app.rulesets.gurps.combatant import GurpsActor, GurpsPlay, Posture
from app.rulesets.gurps.edition import edition_of
from app.rulesets.gurps.injury.limbs import cannot_stand
from app.rulesets.gurps.injury.statuses import cannot_act, take_posture

_HEIGHT = {"standing": 2, "crouching": 2, "kneeling": 1, "sitting": 1, "crawling": 0, "lying": 0}


class ChangePosture(Command):
    kind = "change_posture"

    posture: Posture


def _rises(actor: GurpsActor, posture: Posture) -> bool:
    return _HEIGHT[posture] > _HEIGHT[actor.situation.posture]


def posture_refusal(actor: GurpsActor, posture: Posture) -> Text | None:
    unable = edition_of(actor).action_refusal(actor) if _rises(actor, posture) else cannot_act(actor)
    return unable or cannot_stand(actor, posture)


def change_posture(play: GurpsPlay, prompt: Prompt, command: ChangePosture) -> None:
    """Getting up takes an action. Getting down takes none."""
    actor = play.actor(prompt.actor_id)
    play.require(posture_refusal(actor, command.posture))
    if _rises(actor, command.posture):
        edition_of(play).spend_action(actor, "change_posture")
    take_posture(actor, command.posture)
