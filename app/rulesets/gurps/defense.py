"""The defender's answer. The edition lists the defenses; this rolls the one chosen and moves the exchange on."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from app.rules.board import Tag
from app.rules.commands import Rolled
from app.rules.controls import Draft, Field, Form, Offer, Option
from app.rules.play import added_terms
from app.rules.prompts import Prompt
from app.rules.receipts import Receipt, Term, nonzero
from app.rules.refusal import Refusal
from app.rules.text import Text, text
from app.rulesets.gurps.any_roll import trait_terms
from app.rulesets.gurps.blow import Blow, Defend, Defense
from app.rulesets.gurps.body import POSTURE_DEFENSE, GurpsActor, GurpsPlay
from app.rulesets.gurps.edition import edition_of
from app.rulesets.gurps.exchange import DEFENSE, ask_damage, ask_defense
from app.rulesets.gurps.fields import modifier_fields
from app.rulesets.gurps.limbs import lame
from app.rulesets.gurps.statuses import cannot_act
from app.rulesets.gurps.success import open_total, rolled, success_roll

FAILED_TUMBLE = -2


def active_terms(book: str, defender: GurpsActor, blow: Blow) -> tuple[Term, ...]:
    """What bears on a dodge, a parry and a block alike."""
    posture = defender.situation.posture
    low = nonzero(Term(text(f"gurps.posture.{posture}"), POSTURE_DEFENSE[posture], book))
    return (*low, *blow.penalties, *blow.exposure, *defender.modifiers("defense"))


def tumble_terms(book: str, blow: Blow) -> tuple[Term, ...]:
    return nonzero(Term(text("gurps.term.tumble"), blow.tumble, book))


def no_active_defense(defender: GurpsActor, blow: Blow) -> Text | None:
    all_out = text("gurps.refusal.all_out") if defender.situation.all_out else None
    return cannot_act(defender) or blow.helpless or all_out


def retreats(defender: GurpsActor, blow: Blow, choice: Defend) -> bool:
    """One retreat covers all of that foe's melee attacks until the defender's turn."""
    return choice.retreat or (blow.weapon.is_melee and defender.situation.retreated_from == blow.attacker_id)


def retreat_refusal(defender: GurpsActor, blow: Blow) -> Text | None:
    situation = defender.situation
    if not blow.weapon.is_melee:
        return text("gurps.refusal.retreat_melee")
    if situation.retreated_from not in ("", blow.attacker_id):
        return text("gurps.refusal.retreat_once")
    if situation.stunned or situation.held or situation.posture in ("sitting", "kneeling"):
        return text("gurps.refusal.retreat_stuck")
    return lame(defender)


def best_defense(defenses: Iterable[Defense]) -> Defense | None:
    return max((each for each in defenses if each.stops_freely), key=lambda each: open_total(each.terms), default=None)


def _receipt(defender: GurpsActor, defense: Defense, prompt: Prompt[Blow], choice: Defend) -> Receipt:
    return success_roll(defense.label, (*defense.terms, *added_terms(prompt, choice)), defender.owners)


def defend(play: GurpsPlay, prompt: Prompt[Blow], command: Defend) -> None:
    edition = edition_of(play)
    defender, attacker, blow = play.actor(prompt.actor_id), play.other_party(prompt), prompt.data
    if command.defense == "none":
        ask_damage(attacker, defender, blow, (*prompt.trail, play.say("gurps.log.no_defense", defender)))
        return
    defenses = {defense.id: defense for defense in edition.defenses(defender, blow, command)}
    if command.defense not in defenses:
        raise Refusal(text("invalid.choice", choices=", ".join([*defenses, "none"])), "defense")
    defense = defenses[command.defense]
    play.require(defense.refusal)
    if command.retreat and defense.active:
        play.require(retreat_refusal(defender, blow))
        defender.situation = replace(defender.situation, retreated_from=attacker.id)
    receipt = rolled(play, _receipt(defender, defense, prompt, command), command)
    situation = defender.situation
    defender.situation = replace(
        defender.situation,
        parries=situation.parries + (defense.id == "parry"),
        blocks=situation.blocks + (defense.id == "block"),
    )
    edition.on_defense(defender, defense)
    key = f"{defense.catalog}.log.{defense.id}_{'works' if receipt.succeeded else 'fails'}"
    trail = (*prompt.trail, play.say(key, defender, receipt=receipt, mark="defense"))
    if receipt.succeeded:
        if defense.deflects_to:
            ask_damage(attacker, defender, defense.deflects_to, trail)
    elif defense.second_chance:
        ask_defense(attacker, defender, replace(blow, tried=(*blow.tried, defense.id)), trail)
    else:
        ask_damage(attacker, defender, blow, trail)


def _tumble(defender: GurpsActor, blow: Blow, added: tuple[Term, ...]) -> tuple[Receipt, Text | None]:
    skill = defender.sheet.skill_roles.get("acrobatics")
    if skill is None:
        raise Refusal(text("gurps.refusal.no_trait"))
    terms = trait_terms(defender, skill, defending=True)
    receipt = success_roll(text("gurps.term.tumble"), (*terms, *added), defender.owners)
    refusal = no_active_defense(defender, blow) or (
        text("gurps.refusal.tumble_once") if defender.situation.tumbled else None
    )
    return receipt, refusal


class Tumble(Rolled):
    kind = "tumble"


def tumble(play: GurpsPlay, prompt: Prompt[Blow], command: Tumble) -> None:
    defender, blow = play.actor(prompt.actor_id), prompt.data
    receipt, refusal = _tumble(defender, blow, added_terms(None, command))
    play.require(refusal)
    receipt = rolled(play, receipt, command)
    defender.situation = replace(defender.situation, tumbled=True)
    key = "gurps.log.succeeds" if receipt.succeeded else "gurps.log.fails"
    line = play.say(key, defender, receipt=receipt, roll=receipt.label)
    blow = replace(blow, tumble=edition_of(play).acrobatic_bonus if receipt.succeeded else FAILED_TUMBLE)
    ask_defense(play.other_party(prompt), defender, blow, (*prompt.trail, line))
    play.amend(replace(play.state.prompts[-1], terms=prompt.terms))


def _tumble_form(defender: GurpsActor, blow: Blow, draft: Draft) -> Form:
    title = text("gurps.term.tumble")
    if closed := draft.closed("tumble", title):
        return closed
    receipt, refusal = _tumble(defender, blow, ())
    note = Tag(text("gurps.note.tumble", success=edition_of(defender).acrobatic_bonus, failure=FAILED_TUMBLE))
    offer = Offer(title, partial(Tumble), receipt, refusal, (note,))
    return Form("tumble", (offer,), title=title, layout="receipts", folded=True)


def defense_forms(play: GurpsPlay, prompt: Prompt[Blow], draft: Draft) -> tuple[Form, ...]:
    defender, blow = play.actor(prompt.actor_id), prompt.data
    stuck = retreat_refusal(defender, blow)
    may_retreat = blow.weapon.is_melee and not (no_active_defense(defender, blow) or defender.situation.retreated_from)
    # The GM keeps the choice, to force it.
    may_retreat = may_retreat and (play.viewer.is_gm or not stuck)
    choice = draft.read(DEFENSE, Defend)
    choice = choice.model_copy(update={"retreat": choice.retreat and may_retreat})
    defenses = edition_of(play).defenses(defender, blow, choice)
    best = best_defense(defenses)
    offers = [
        Offer(
            defense.label,
            partial(Defend, defense=defense.id),
            _receipt(defender, defense, prompt, choice) if defense.terms else None,
            defense.refusal or (stuck if choice.retreat and defense.active else None),
            (Tag(defense.note),) if defense.note else (),
            main=defense is best,
        )
        for defense in sorted(defenses, key=lambda each: each.refusal is not None)
    ]
    offers.append(Offer(text("gurps.control.take_hit"), partial(Defend, defense="none"), main=best is None))
    fields = [Field("retreat", text("gurps.term.retreat"), "toggle", choice.retreat)] if may_retreat else []
    armed = [Option(each.id, each.name) for each in defender.sheet.weapons.values() if each.parry]
    if len(armed) > 1:
        weapons = (Option("", text("gurps.choice.best_weapon")), *armed)
        fields.append(Field("weapon", text("gurps.choice.parry_with"), "select", choice.weapon, weapons, folded=True))
    form = Form(DEFENSE, tuple(offers), (*fields, *modifier_fields(choice)), layout="list")
    if "acrobatics" in defender.sheet.skill_roles and not blow.tumble:
        return form, _tumble_form(defender, blow, draft)
    return (form,)
