"""Changing posture. It is a maneuver, but for dropping, crouching, and the step between kneeling and standing."""

from app.rules.state.prompts import Prompt
from app.rules.text import Text, text
from app.rulesets.gurps.combatant import Posture
from app.rulesets.gurps.injury.limbs import cannot_stand
from app.rulesets.gurps.injury.statuses import take_posture
from app.rulesets.gurps.turn.postures import ChangePosture
from app.rulesets.gurps4.combatant import Combatant, FourthPlay
from app.rulesets.gurps4.turn import one_maneuver

UPRIGHT = {"standing", "crouching", "kneeling"}


def _is_free(actor: Combatant, posture: Posture) -> bool:
    """Whoever has spent the turn getting to their knees has no step left to stand with."""
    stepping = {actor.situation.posture, posture} <= UPRIGHT and actor.situation.maneuver != "change_posture"
    return stepping or posture == "lying"


def posture_refusal(actor: Combatant, posture: Posture) -> Text | None:
    if _is_free(actor, posture):
        return one_maneuver.unable(actor) or cannot_stand(actor, posture)
    too_far = actor.situation.posture == "lying" and posture in ("standing", "crouching")
    rise_first = text("gurps4.refusal.rise_first") if too_far else None
    return one_maneuver.maneuver_refusal(actor) or cannot_stand(actor, posture) or rise_first


def change_posture(play: FourthPlay, prompt: Prompt, command: ChangePosture) -> None:
    actor = play.actor(prompt.actor_id)
    play.require(posture_refusal(actor, command.posture))
    if not _is_free(actor, command.posture):
        one_maneuver.take(actor, "change_posture")
    take_posture(actor, command.posture)
