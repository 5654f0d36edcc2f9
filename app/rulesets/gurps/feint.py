"""A feint: the feinter's roll, the foe's, and a penalty on the foe's defense against the next attack."""

from dataclasses import dataclass

from app.rules.actor import AnyActor
from app.rules.commands import Rolled
from app.rules.controls import Draft, Field, Form, Offer
from app.rules.inputs import Id
from app.rules.play import AnyPlay, added_terms, data_of
from app.rules.receipts import Receipt, Term, nonzero
from app.rules.state import Prompt
from app.rules.text import Text, text
from app.rulesets.gurps import fields
from app.rulesets.gurps.any_roll import situation
from app.rulesets.gurps.attack import posture_term
from app.rulesets.gurps.blow import Key
from app.rulesets.gurps.body import Feinted, set_stance
from app.rulesets.gurps.edition import Edition
from app.rulesets.gurps.exchange import other_party
from app.rulesets.gurps.limbs import cannot_strike
from app.rulesets.gurps.success import margin, rolled, success_roll, too_hard
from app.rulesets.gurps.weapons import Weapon

RESIST = "resist_feint"


class Feint(Rolled):
    target: Id | None = None
    weapon: Key = ""
    # As an All-Out Attack: an attack follows at no further cost.
    all_out: bool = False


@dataclass(frozen=True)
class Lead:
    margin: int


def feint_penalty(lead: int, foe_margin: int, foe_succeeded: bool) -> int:
    """After a feinter's success by `lead`."""
    return -max(0, lead - foe_margin if foe_succeeded else lead)


def _melee(actor: AnyActor) -> list[Weapon]:
    """Best first, and last what a crippled limb cannot use."""
    weapons = (weapon for weapon in actor.sheet.weapons.values() if weapon.is_melee)
    return sorted(weapons, key=lambda weapon: (cannot_strike(actor, weapon) is not None, -weapon.skill.value))


def _plan(edition: Edition, actor: AnyActor, prompt: Prompt, choice: Feint) -> tuple[Receipt, Text | None]:
    weapon = fields.weapon_named(actor, choice.weapon or _melee(actor)[0].id)
    low = nonzero(posture_term(edition, actor))
    terms = (weapon.skill, *low, *situation(edition, actor, weapon.role), *added_terms(prompt, choice))
    receipt = success_roll(text("gurps.term.feint"), terms, actor.owners)
    twice = text("gurps.refusal.all_out_once") if choice.all_out and actor.stance.all_out else None
    distant = None if weapon.is_melee else text("gurps.refusal.feint_melee")
    return receipt, edition.action_refusal(actor) or twice or distant or cannot_strike(actor, weapon) or too_hard(
        receipt
    )


def feint(edition: Edition, play: AnyPlay, prompt: Prompt, command: Feint) -> None:
    actor = play.actor(prompt.actor_id)
    target = fields.target_named(play, actor, command.target)
    receipt, refusal = _plan(edition, actor, prompt, command)
    play.require(refusal)
    receipt = rolled(play, receipt, command)
    edition.spend_action(actor)
    if command.all_out:
        set_stance(actor, all_out=True, free_attacks=actor.stance.free_attacks + 1)
    line = play.say(
        "gurps.log.feints" if receipt.succeeded else "gurps.log.feint_fails", actor, target, receipt=receipt
    )
    if receipt.succeeded:
        title = text("gurps.prompt.feint", actor=target.who)
        play.ask(RESIST, target, title, Lead(max(0, margin(receipt))), source=actor, trail=(line,))


def _resistance(edition: Edition, foe: AnyActor, prompt: Prompt, choice: Rolled) -> Receipt:
    other, weapon = foe.sheet.best_of("shield"), _melee(foe)[0]
    skill = weapon.skill if weapon.skill.value >= other.level else Term(other.label, other.level, edition.book)
    terms = (skill, *situation(edition, foe, "", defending=True), *added_terms(prompt, choice))
    return success_roll(text("gurps.check.feint"), terms, foe.owners)


def resist(edition: Edition, play: AnyPlay, prompt: Prompt, command: Rolled) -> None:
    foe, feinter = play.actor(prompt.actor_id), other_party(play, prompt)
    receipt = rolled(play, _resistance(edition, foe, prompt, command), command)
    penalty = feint_penalty(data_of(prompt, Lead).margin, max(0, margin(receipt)), receipt.succeeded)
    set_stance(feinter, feint=Feinted(foe.id, penalty) if penalty else None)
    play.say("gurps.log.resists_feint", foe, receipt=receipt)
    play.say("gurps.log.feint_works" if penalty else "gurps.log.feint_read", foe)


def feint_form(edition: Edition, actor: AnyActor, prompt: Prompt, draft: Draft, targets: list[AnyActor]) -> Form:
    if closed := draft.closed("feint", text("gurps.term.feint")):
        return closed
    choice, weapons = draft.read("feint", Feint), _melee(actor)
    weapon = choice.weapon if any(each.id == choice.weapon for each in weapons) else weapons[0].id
    choice = choice.model_copy(update={"weapon": weapon})
    receipt, refusal = _plan(edition, actor, prompt, choice)
    target = next((each for each in targets if each.id == choice.target), targets[0])
    shown = (
        fields.weapon_field(actor, weapons, weapon),
        fields.target_field(actor, targets, target.id),
        Field("all_out", text("gurps.choice.all_out_feint"), "toggle", choice.all_out, folded=True),
        *fields.modifier_fields(choice),
    )
    offer = Offer(text("gurps.control.feint", target=target.who), {"kind": "feint"}, receipt, refusal, main=True)
    return Form("feint", (offer,), shown, text("gurps.term.feint"), "receipts", folded=True)


def resist_forms(edition: Edition, play: AnyPlay, prompt: Prompt, draft: Draft) -> tuple[Form, ...]:
    choice = draft.read(RESIST, Rolled)
    receipt = _resistance(edition, play.actor(prompt.actor_id), prompt, choice)
    return fields.lone_roll(RESIST, RESIST, receipt, choice)
