"""A corrected hit lands on its right target, against that one's own armor."""

from dataclasses import replace

from app.rules.actor import AnyActor
from app.rules.play import AnyPlay, Recalled, data_of
from app.rules.receipts import Receipt
from app.rulesets.gurps.blow import Blow, Hit
from app.rulesets.gurps.edition import Edition
from app.rulesets.gurps.exchange import DAMAGE
from app.rulesets.gurps.injury import IGNORES_DR, lost_label


def move_hit(edition: Edition, rightful: AnyActor, recalled: Recalled, receipt: Receipt) -> None:
    """Where there was no blow, or its attacker has gone, the injury is all that is known."""
    play = rightful.play
    if hit := _hit(play, recalled, receipt):
        edition.wound(rightful, hit)
    else:
        meter = next(meter for meter in rightful.meters if lost_label(meter.label) == receipt.label)
        play.ruleset.harm(play, rightful, meter.key, receipt.total)


def _hit(play: AnyPlay, recalled: Recalled, receipt: Receipt) -> Hit | None:
    attacker, victim = recalled.line.actor, recalled.line.target
    if not attacker or not victim or not (play.fighter(attacker.id) or attacker.id in play.world.characters):
        return None
    still_open = {prompt.id for prompt in recalled.after.prompts}
    for prompt in recalled.before.prompts:
        if (prompt.kind, prompt.source_id) == (DAMAGE, victim.id) and prompt.id not in still_open:
            blow, rolled = data_of(prompt, Blow), receipt.terms[0].value
            undeflected = replace(blow, location=blow.aimed[0], pool=blow.aimed[1]) if blow.aimed else blow
            return Hit(play.actor(attacker.id), undeflected, rolled, IGNORES_DR in receipt.terms)
    return None
