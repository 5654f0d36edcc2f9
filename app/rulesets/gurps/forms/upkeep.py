"""Keeping a spell up, or letting it go."""

from functools import partial

from app.rules.text import Text, text
from app.rules.view.controls import Form, Offer
from app.rulesets.gurps.casting.caster import ActiveSpell, CasterT, Magic
from app.rulesets.gurps.casting.upkeep import UPKEEP, Upkeep, upkeep_refusal


def end_label(magic: Magic[CasterT], spell: ActiveSpell) -> Text:
    return text(f"{magic.catalog}.control.end_{magic.noun}", **{magic.noun: spell.name})


def upkeep_form(magic: Magic[CasterT], caster: CasterT, due: ActiveSpell) -> Form:
    label, refusal = text(f"{magic.catalog}.control.keep", cost=due.upkeep), upkeep_refusal(magic, caster, due)
    pay = Offer(label, partial(Upkeep), refusal=refusal, main=refusal is None)
    let_go = Offer(end_label(magic, due), partial(Upkeep, let_go=True), main=refusal is not None)
    return Form(UPKEEP, (pay, let_go))
