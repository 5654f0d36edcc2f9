"""Restoring someone fully also ends what their wounds left in the fight."""

from app.rules.actor import AnyActor
from app.rulesets.gurps.body import set_stance
from app.rulesets.gurps.checks import owed


def shake_off_wounds(actor: AnyActor) -> None:
    """A posture that was chosen stays."""
    if actor.down or actor.stance.felled_by:
        set_stance(actor, posture="standing", felled_by="")
    set_stance(actor, stunned=False, stunned_by="", knocked_out_by="", shock=0, fresh_shock=0, jolts=())
    actor.play.close(*owed(actor), *owed(actor, "recovery"))
