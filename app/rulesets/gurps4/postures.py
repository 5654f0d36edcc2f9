"""Changing posture. It is a maneuver, but for dropping, crouching, and the step between kneeling and standing."""

from functools import partial

from app.rules.controls import Draft, Form, Offer
from app.rules.prompts import Prompt
from app.rules.text import Text, text
from app.rulesets.gurps.body import POSTURES, Posture
from app.rulesets.gurps.limbs import cannot_stand
from app.rulesets.gurps.maneuvers import ChangePosture
from app.rulesets.gurps.statuses import take_posture
from app.rulesets.gurps4 import turn
from app.rulesets.gurps4.fighter import Combatant, FourthPlay

UPRIGHT = {"standing", "crouching", "kneeling"}


def _is_free(actor: Combatant, posture: Posture) -> bool:
    """Whoever has spent the turn getting to their knees has no step left to stand with."""
    stepping = {actor.situation.posture, posture} <= UPRIGHT and actor.situation.maneuver != "change_posture"
    return stepping or posture == "lying"


def _refusal(actor: Combatant, posture: Posture) -> Text | None:
    if _is_free(actor, posture):
        return turn.unable(actor) or cannot_stand(actor, posture)
    too_far = actor.situation.posture == "lying" and posture in ("standing", "crouching")
    rise_first = text("gurps4.refusal.rise_first") if too_far else None
    return turn.maneuver_refusal(actor) or cannot_stand(actor, posture) or rise_first


def change_posture(play: FourthPlay, prompt: Prompt, command: ChangePosture) -> None:
    actor = play.actor(prompt.actor_id)
    play.require(_refusal(actor, command.posture))
    if not _is_free(actor, command.posture):
        turn.take(actor, "change_posture")
    take_posture(actor, command.posture)


def posture_form(actor: Combatant, draft: Draft) -> Form:
    if closed := draft.closed("posture", text("gurps.title.posture")):
        return closed
    offers = tuple(
        Offer(
            text(f"gurps.control.posture.{each}"),
            partial(ChangePosture, posture=each),
            None,
            _refusal(actor, each),
        )
        for each in POSTURES
        if each != actor.situation.posture
    )
    return Form("posture", offers, title=text("gurps.title.posture"), folded=True)
