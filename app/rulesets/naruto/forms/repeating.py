"""The last attack or casting again, in one tap."""

from functools import partial

from app.rules.board import Tag
from app.rules.controls import Form, Offer
from app.rules.play import added_terms
from app.rules.prompts import Prompt
from app.rules.text import text
from app.rulesets.gurps.attack.locations import location_label
from app.rulesets.naruto.attack.choices import Attack, Cast
from app.rulesets.naruto.attack.plan import plan, set_up
from app.rulesets.naruto.attack.repeating import Repeat, last_choices
from app.rulesets.naruto.forms.jutsu import cost_notes
from app.rulesets.naruto.jutsu.casting import plan_cast
from app.rulesets.naruto.ninja import Ninja
from app.rulesets.naruto.turn.actions import action_refusal


def _cast_again(ninja: Ninja, prompt: Prompt, last: Cast) -> Offer:
    casting = plan_cast(ninja, last, added_terms(prompt, last))
    refusal = action_refusal(ninja, casting.step) or casting.refusal
    label = text("naruto.control.cast_again", jutsu=casting.jutsu.name)
    return Offer(label, partial(Repeat), casting.receipt, refusal, cost_notes(ninja, casting)[:1])


def _attack_again(ninja: Ninja, prompt: Prompt, last: Attack) -> Offer:
    setup = set_up(ninja, prompt, last)
    planned = plan(setup, last.style)
    label = text("gurps.control.repeat", attack=setup.weapon.name, target=setup.blows[0][0].who)
    notes = (Tag(location_label(last.location)),) if last.location != "torso" else ()
    return Offer(label, partial(Repeat), planned.receipt, planned.refusal, notes)


def repeat_forms(ninja: Ninja, prompt: Prompt) -> tuple[Form, ...]:
    """Only while the rules allow it."""
    last = last_choices(ninja, prompt)
    if last is None:
        return ()
    offer = _cast_again(ninja, prompt, last) if isinstance(last, Cast) else _attack_again(ninja, prompt, last)
    return () if offer.refusal else (Form("repeat", (offer,), layout="list"),)
