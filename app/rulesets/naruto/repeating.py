"""The last attack again, in one tap. A jutsu takes one for its casting and one for its strike."""

from functools import partial

from app.rules.board import Tag
from app.rules.commands import Rolled
from app.rules.controls import Form, Offer
from app.rules.play import added_terms
from app.rules.prompts import Prompt
from app.rules.text import text
from app.rulesets.gurps.attack_form import again, last_attack
from app.rulesets.gurps.locations import location_label
from app.rulesets.naruto.attack import attack, plan, set_up
from app.rulesets.naruto.choices import Attack, Cast
from app.rulesets.naruto.jutsu import cast, plan_cast
from app.rulesets.naruto.jutsu_form import cost_notes
from app.rulesets.naruto.ninja import Ninja, NinjaPlay
from app.rulesets.naruto.opening import STRIKE
from app.rulesets.naruto.turn import step_refusal


def _last(ninja: Ninja, prompt: Prompt) -> Attack | Cast | None:
    if STRIKE.matches(prompt):
        last, opening = last_attack(ninja, Attack), prompt.data
        chosen_anew = opening.stalked or opening.weapon.area
        return last if last.target and last.weapon == opening.weapon.id and not chosen_anew else None
    if casting := ninja.situation.last_cast:
        return casting if casting.jutsu in ninja.sheet.jutsu_by_name else None
    last = last_attack(ninja, Attack)
    return last if last.target and last.weapon in ninja.sheet.weapons else None


class Repeat(Rolled):
    kind = "repeat"


def repeat(play: NinjaPlay, prompt: Prompt, command: Repeat) -> None:
    last = _last(play.actor(prompt.actor_id), prompt)
    if isinstance(last, Cast):
        cast(play, prompt, again(last, command))
    else:
        attack(play, prompt, again(last, command))


def _cast_again(ninja: Ninja, prompt: Prompt, last: Cast) -> Offer:
    casting = plan_cast(ninja, last, added_terms(prompt, last))
    refusal = step_refusal(ninja, casting.step) or casting.refusal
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
    last = _last(ninja, prompt)
    if last is None:
        return ()
    offer = _cast_again(ninja, prompt, last) if isinstance(last, Cast) else _attack_again(ninja, prompt, last)
    return () if offer.refusal else (Form("repeat", (offer,), layout="list"),)
