"""First aid, and the dice of any healing."""

from dataclasses import dataclass, replace

from app.rules.actor import AnyActor
from app.rules.audience import EVERYONE
from app.rules.commands import ActorCommand, Rolled
from app.rules.controls import Draft, Field, Form, Offer, one_of
from app.rules.dice import Dice
from app.rules.inputs import Id
from app.rules.panels import actor_options
from app.rules.play import AnyPlay, added_terms, data_of
from app.rules.receipts import Receipt, Term, nonzero
from app.rules.state import Prompt
from app.rules.text import Label, Text, text
from app.rulesets.gurps import fields
from app.rulesets.gurps.any_roll import trait_terms
from app.rulesets.gurps.body import is_dead, set_condition
from app.rulesets.gurps.damage import Damage, multiplied
from app.rulesets.gurps.edition import Edition
from app.rulesets.gurps.exchange import other_party
from app.rulesets.gurps.injury import shift_hit_points
from app.rulesets.gurps.sheet import Trait
from app.rulesets.gurps.statuses import cannot_act, fate, report_fate
from app.rulesets.gurps.success import rolled, success_roll, too_hard

HEALING = "healing"


class FirstAid(Rolled, ActorCommand):
    # The healer, if left out.
    target: Id | None = None


@dataclass(frozen=True)
class Cure:
    name: Label
    dice: Damage


def _plan(edition: Edition, healer: AnyActor, patient: AnyActor, choice: FirstAid) -> tuple[Receipt, Text | None]:
    untrained = Trait(
        text("gurps.trait.untrained_aid", value=edition.untrained_aid), healer.sheet.iq + edition.untrained_aid
    )
    terms = trait_terms(edition, healer, healer.sheet.skill_roles.get("first_aid", untrained))
    receipt = success_roll(text("gurps.title.first_aid"), (*terms, *added_terms(None, choice)), healer.owners)
    if healer.fighter:
        return receipt, text("gurps.refusal.after_the_fight")
    if is_dead(patient) or patient.condition.treated:
        return receipt, text("gurps.refusal.dead" if is_dead(patient) else "gurps.refusal.treated")
    return receipt, cannot_act(healer) or too_hard(receipt)


def first_aid(edition: Edition, play: AnyPlay, healer: AnyActor, command: FirstAid) -> None:
    patient = play.visible(command.target or healer.id)
    receipt, refusal = _plan(edition, healer, patient, command)
    play.require(refusal)
    receipt = rolled(play, receipt, command)
    set_condition(patient, treated=True)
    play.say("gurps.log.aid_works" if receipt.succeeded else "gurps.log.aid_fails", healer, patient, receipt=receipt)
    if receipt.succeeded:
        ask_healing(healer, patient, Cure(receipt.label, edition.first_aid(healer)))


def ask_healing(healer: AnyActor, patient: AnyActor, cure: Cure) -> None:
    title = text("gurps.prompt.healing", actor=healer.who, target=patient.who)
    healer.play.ask(HEALING, healer, title, cure, source=patient, blocking=False)


def _amount(edition: Edition, healer: AnyActor, prompt: Prompt, choice: Rolled) -> Receipt:
    cure = data_of(prompt, Cure)
    terms = (*nonzero(Term(cure.name, cure.dice.adds, edition.book)), *added_terms(prompt, choice))
    dice = Dice(cure.dice.count) if cure.dice.count else None
    return Receipt(text("gurps.healing_roll", dice=str(cure.dice)), terms, healer.owners, dice)


def heal(edition: Edition, play: AnyPlay, prompt: Prompt, command: Rolled) -> None:
    healer, patient = play.actor(prompt.actor_id), other_party(play, prompt)
    receipt = _amount(edition, healer, prompt, command)
    if receipt.dice:
        roll = play.roll(receipt.dice, command)
        terms = (*multiplied(data_of(prompt, Cure).dice, roll.total, edition.book), *receipt.terms)
        receipt = replace(receipt, roll=roll, terms=terms)
    least = nonzero(Term(text("gurps.term.at_least", least=1), max(0, 1 - receipt.total), edition.book))
    receipt = replace(receipt, terms=(*receipt.terms, *least))
    before = fate(patient)
    if before != "dead":
        shift_hit_points(patient, receipt.total)
    if healer.who.audience is EVERYONE:
        play.say("gurps.log.heals", healer, patient, receipt=receipt)
    else:
        play.say("gurps.log.healed", patient, receipt=receipt)
    report_fate(patient, before)


def first_aid_form(edition: Edition, healer: AnyActor, draft: Draft) -> Form:
    if closed := draft.closed("first_aid", text("gurps.title.first_aid")):
        return closed
    choice = draft.read("first_aid", FirstAid, combatant_id=healer.id)
    patients = fields.possible_patients(healer)
    patient = next((each for each in patients if each.id == choice.target), healer)
    receipt, refusal = _plan(edition, healer, patient, choice)
    whom = Field("target", text("gurps.choice.patient"), one_of(patients), patient.id, actor_options(patients))
    command = {"kind": "first_aid", "combatant_id": healer.id}
    offer = Offer(receipt.label, command, receipt, refusal, main=True)
    return Form("first_aid", (offer,), (whom, *fields.modifier_fields(choice)), receipt.label, "receipts", folded=True)


def healing_forms(edition: Edition, play: AnyPlay, prompt: Prompt, draft: Draft) -> tuple[Form, ...]:
    choice = draft.read(HEALING, Rolled)
    receipt = _amount(edition, play.actor(prompt.actor_id), prompt, choice)
    return fields.lone_roll(HEALING, "heal", receipt, choice)
