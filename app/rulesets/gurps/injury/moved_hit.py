"""A corrected hit lands on its right target, against that one's own armor."""

from dataclasses import replace

from app.rules.play import Recalled
from app.rules.receipts import Receipt
from app.rulesets.gurps.attack.blow import Hit
from app.rulesets.gurps.attack.exchange import DAMAGE
from app.rulesets.gurps.combatant import GurpsActor, GurpsPlay
from app.rulesets.gurps.edition import edition_of
from app.rulesets.gurps.injury.wounding import IGNORES_DR, lost_label


def move_hit(rightful: GurpsActor, recalled: Recalled, receipt: Receipt) -> None:
    """Where there was no blow, or its attacker has gone, the injury is all that is known."""
    play = rightful.play
    if hit := _hit(play, recalled, receipt):
        edition_of(rightful).wound(rightful, hit)
    else:
        meter = next(meter for meter in rightful.meters if lost_label(meter.label) == receipt.label)
        play.ruleset.harm(play, rightful, meter.key, receipt.total)


def _hit(play: GurpsPlay, recalled: Recalled, receipt: Receipt) -> Hit | None:
    attacker, victim = recalled.line.actor, recalled.line.target
    if not attacker or not victim or not (play.fighter(attacker.id) or attacker.id in play.world.characters):
        return None
    still_open = {prompt.id for prompt in recalled.after.prompts}
    for prompt in recalled.before.prompts:
        if DAMAGE.matches(prompt) and prompt.source_id == victim.id and prompt.id not in still_open:
            blow, rolled = prompt.data, receipt.terms[0].value
            undeflected = replace(blow, location=blow.aimed[0], pool=blow.aimed[1]) if blow.aimed else blow
            return Hit(play.actor(attacker.id), undeflected, rolled, IGNORES_DR in receipt.terms)
    return None
