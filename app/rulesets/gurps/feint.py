"""A feint: the feinter's roll, the foe's, and a penalty on the foe's defense against the next attack."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from app.rules.commands import Rolled
from app.rules.controls import Draft, Field, Form, Offer
from app.rules.inputs import Id
from app.rules.play import added_terms
from app.rules.prompts import Prompt, PromptKind
from app.rules.receipts import Receipt, Term, nonzero
from app.rules.text import Text, text
from app.rulesets.gurps import fields
from app.rulesets.gurps.any_roll import roll_modifiers
from app.rulesets.gurps.attack import posture_term
from app.rulesets.gurps.body import Feinted, GurpsActor, GurpsPlay
from app.rulesets.gurps.choices import Key
from app.rulesets.gurps.edition import edition_of
from app.rulesets.gurps.limbs import cannot_strike
from app.rulesets.gurps.success import margin, rolled, success_roll, too_hard
from app.rulesets.gurps.weapons import Weapon


class Feint(Rolled):
    kind = "feint"

    target: Id | None = None
    weapon: Key = ""
    # As an All-Out Attack: an attack follows at no further cost.
    all_out: bool = False


@dataclass(frozen=True)
class Lead:
    margin: int


RESIST = PromptKind("resist_feint", Lead)


def feint_penalty(lead: int, foe_margin: int, foe_succeeded: bool) -> int:
    """After a feinter's success by `lead`."""
    return -max(0, lead - foe_margin if foe_succeeded else lead)


def _melee(actor: GurpsActor) -> list[Weapon]:
    """Best first, and last what a crippled limb cannot use."""
    weapons = (weapon for weapon in actor.sheet.weapons.values() if weapon.is_melee)
    return sorted(weapons, key=lambda weapon: (cannot_strike(actor, weapon) is not None, -weapon.skill.value))


def _plan(actor: GurpsActor, prompt: Prompt, choice: Feint) -> tuple[Receipt, Text | None]:
    weapon = fields.weapon_named(actor, choice.weapon or _melee(actor)[0].id)
    low = nonzero(posture_term(actor))
    terms = (weapon.skill, *low, *roll_modifiers(actor, weapon.role), *added_terms(prompt, choice))
    receipt = success_roll(text("gurps.term.feint"), terms, actor.owners)
    twice = text("gurps.refusal.all_out_once") if choice.all_out and actor.situation.all_out else None
    distant = None if weapon.is_melee else text("gurps.refusal.feint_melee")
    return receipt, edition_of(actor).action_refusal(actor) or twice or distant or cannot_strike(
        actor, weapon
    ) or too_hard(receipt)


def feint(play: GurpsPlay, prompt: Prompt, command: Feint) -> None:
    actor = play.actor(prompt.actor_id)
    target = fields.target_named(actor, command.target)
    receipt, refusal = _plan(actor, prompt, command)
    play.require(refusal)
    receipt = rolled(play, receipt, command)
    edition_of(play).spend_action(actor, "feint")
    if command.all_out:
        actor.situation = replace(actor.situation, all_out=True, free_attacks=actor.situation.free_attacks + 1)
    line = play.say(
        "gurps.log.feints" if receipt.succeeded else "gurps.log.feint_fails", actor, target, receipt=receipt
    )
    if receipt.succeeded:
        title = text("gurps.prompt.feint", actor=target.who)
        play.ask(RESIST, target, title, Lead(max(0, margin(receipt))), source=actor, trail=(line,))


def _resistance(foe: GurpsActor, prompt: Prompt, choice: Rolled) -> Receipt:
    other, weapon = foe.sheet.best_of("shield"), _melee(foe)[0]
    skill = weapon.skill if weapon.skill.value >= other.level else Term(other.label, other.level, edition_of(foe).book)
    terms = (skill, *roll_modifiers(foe, "", defending=True), *added_terms(prompt, choice))
    return success_roll(text("gurps.check.feint"), terms, foe.owners)


class ResistFeint(Rolled):
    kind = "resist_feint"


def resist(play: GurpsPlay, prompt: Prompt[Lead], command: ResistFeint) -> None:
    foe, feinter = play.actor(prompt.actor_id), play.other_party(prompt)
    receipt = rolled(play, _resistance(foe, prompt, command), command)
    penalty = feint_penalty(prompt.data.margin, max(0, margin(receipt)), receipt.succeeded)
    feinter.situation = replace(feinter.situation, feint=Feinted(foe.id, penalty) if penalty else None)
    play.say("gurps.log.resists_feint", foe, receipt=receipt)
    play.say("gurps.log.feint_works" if penalty else "gurps.log.feint_read", foe)


def feint_form(actor: GurpsActor, prompt: Prompt, draft: Draft, targets: Sequence[GurpsActor]) -> Form:
    if closed := draft.closed("feint", text("gurps.term.feint")):
        return closed
    choice, weapons = draft.read("feint", Feint), _melee(actor)
    weapon = choice.weapon if any(each.id == choice.weapon for each in weapons) else weapons[0].id
    choice = choice.model_copy(update={"weapon": weapon})
    receipt, refusal = _plan(actor, prompt, choice)
    target = next((each for each in targets if each.id == choice.target), targets[0])
    shown = (
        fields.weapon_field(actor, weapons, weapon),
        fields.target_field(actor, targets, target.id),
        Field("all_out", text("gurps.choice.all_out_feint"), "toggle", choice.all_out, folded=True),
        *fields.modifier_fields(choice),
    )
    offer = Offer(text("gurps.control.feint", target=target.who), partial(Feint), receipt, refusal, main=True)
    return Form("feint", (offer,), shown, text("gurps.term.feint"), "receipts", folded=True)


def resist_forms(play: GurpsPlay, prompt: Prompt, draft: Draft) -> tuple[Form, ...]:
    choice = draft.read(RESIST, Rolled)
    receipt = _resistance(play.actor(prompt.actor_id), prompt, choice)
    return fields.lone_roll(RESIST, ResistFeint, receipt, choice)
