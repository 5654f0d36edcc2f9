"""The attack form: the plain attack, the Deceptive Attack and the Rapid Strike side by side."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from app.rules.board import Tag
from app.rules.controls import Draft, Field, Form, Offer, Option
from app.rules.prompts import Prompt
from app.rules.receipts import total
from app.rules.text import text
from app.rulesets.gurps.attack.locations import RANDOM, location_label
from app.rulesets.gurps.attack.plan import Plan
from app.rulesets.gurps.attack.repeating import last_attack
from app.rulesets.gurps.forms import fields
from app.rulesets.gurps.forms.attack import compared, option_fields, plan_offer
from app.rulesets.gurps.forms.distances import distance_to, measured_to
from app.rulesets.gurps.rolls.success import known_total, open_total
from app.rulesets.gurps.turn.aiming import aimed_at
from app.rulesets.gurps4.attack import odds
from app.rulesets.gurps4.attack.choices import Attack
from app.rulesets.gurps4.attack.odds import Guarded
from app.rulesets.gurps4.attack.plan import Repeat, deepest_deception, follows_up, plan, repeatable
from app.rulesets.gurps4.combatant import Combatant, rules_of
from app.rulesets.gurps4.edition import EDITION

# Skill above this hits no more often, so it is free to spend.
SURE = 16


def _chosen(actor: Combatant, draft: Draft, targets: list[Combatant]) -> Attack:
    """The draft, with whatever is stale or not shown put back to its default."""
    last, situation, weapons = last_attack(actor, Attack), actor.situation, actor.sheet.weapons
    prepared = situation.feint or situation.evaluation
    target = prepared.target_id if prepared else aimed_at(actor) or last.target
    choice = draft.read("attack", Attack, weapon=situation.aim.weapon if situation.aim else last.weapon, target=target)
    arm, opening = weapons.get(choice.weapon) or actor.sheet.best_weapon, not follows_up(actor)
    target = fields.still_there(choice.target, targets)
    valid = {
        "weapon": arm.id,
        "target": target,
        "distance": 0 if arm.is_melee else distance_to(actor, target, draft, choice.distance, last.distance),
        "targets": (),
        "location": choice.location if choice.location in (*EDITION.locations, RANDOM) else "torso",
        "wild": choice.wild and arm.is_melee,
        "deceptive": choice.deceptive * arm.is_melee,
        "rapid": False,
        "moving": choice.moving and opening,
        "all_out": choice.all_out if opening and (arm.is_melee or choice.all_out == "skill") else None,
    }
    return choice.model_copy(update=valid)


def _all_out_field(actor: Combatant, choice: Attack) -> Field:
    arm = actor.sheet.weapons[choice.weapon]
    skill, damage = EDITION.all_out_bonuses(actor, arm)
    ways = {"skill": skill, "damage": damage, "twice": 2} if arm.is_melee else {"skill": skill}
    options = (Option(way, text(f"gurps4.all_out.{way}", value=value)) for way, value in ways.items())
    return Field(
        "all_out", text("gurps.term.all_out"), "select", choice.all_out or "", (Option("", text("gurps.no")), *options)
    )


def _deception_field(actor: Combatant, chosen: int, deepest: int) -> Field:
    cost = rules_of(actor).strikes.deceptive_cost
    levels = (
        Option(str(level), text("gurps4.choice.deception", skill=-level * cost, defense=-level))
        for level in range(1, deepest + 1)
    )
    options = (Option("", text("gurps4.choice.suggested")), *levels)
    return Field("deceptive", text("gurps4.style.deceptive"), "select", str(chosen or ""), options, folded=True)


def _fields(actor: Combatant, choice: Attack, targets: list[Combatant], deepest: int) -> Iterator[Field]:
    arm = actor.sheet.weapons[choice.weapon]
    yield fields.weapon_field(actor, list(actor.sheet.weapons.values()), arm.id)
    yield fields.target_field(actor, targets, choice.target)
    yield from (field for field in option_fields(actor, arm, choice) if field.name != "all_out")
    if not follows_up(actor):
        yield _all_out_field(actor, choice)
        yield Field("moving", text("gurps4.maneuver.move_and_attack"), "toggle", choice.moving)
    if deepest:
        yield _deception_field(actor, choice.deceptive, deepest)
    yield from fields.modifier_fields(choice)


def _suggested(plain: Plan[Combatant], guard: Guarded | None, deepest: int) -> int:
    """The deception that lands most often; or, against unknown defenses, the deepest that costs no hits."""
    actor, terms = plain.attacker, plain.receipt.terms
    cost, levels = rules_of(actor).strikes.deceptive_cost, range(1, max(1, deepest) + 1)
    if guard is None:
        return min(max(1, (open_total(terms) - SURE) // cost), levels[-1])
    return max(
        levels, key=lambda level: odds.lands(known_total(actor, terms) - level * cost, guard.first, level, guard.slack)
    )


def _offer(planned: Plan[Combatant], choice: Attack, guard: Guarded | None) -> tuple[Offer, float | None]:
    command = partial(Attack, deceptive=choice.deceptive, rapid=choice.rapid)
    if planned.refusal:
        return Offer(planned.receipt.label, command, planned.receipt, planned.refusal), None
    skill = known_total(planned.attacker, planned.receipt.terms)
    if not choice.rapid:
        chance = odds.lands(skill, guard.first, choice.deceptive, guard.slack) if guard else None
        return plan_offer(planned, command, chance), chance
    chance = odds.lands_once_in_two(skill, guard, choice.deceptive) if guard else None
    note = text("gurps4.note.two_blows") if chance is None else text("gurps4.note.one_of_two", chance=chance)
    offer = plan_offer(planned, command, None)
    return replace(offer, notes=(*offer.notes, Tag(note))), chance


def attack_form(actor: Combatant, prompt: Prompt, draft: Draft, targets: list[Combatant]) -> Form:
    choice = _chosen(actor, draft, targets)
    styles = [choice.model_copy(update={"deceptive": 0})]
    plain = plan(actor, prompt, styles[0])
    guard, melee = odds.guarded(plain), actor.sheet.weapons[choice.weapon].is_melee
    deepest = deepest_deception(open_total(plain.receipt.terms), rules_of(actor).strikes) * melee
    choice = choice.model_copy(update={"deceptive": min(choice.deceptive, deepest)})
    if melee and not plain.refusal:
        styles.append(choice.model_copy(update={"deceptive": choice.deceptive or _suggested(plain, guard, deepest)}))
        styles += [] if actor.situation.rapid_strike else [choice.model_copy(update={"rapid": True})]
    plans = (plain, *(plan(actor, prompt, style) for style in styles[1:]))
    offers, chances = zip(*(_offer(*each, guard) for each in zip(plans, styles, strict=True)), strict=True)
    title = text("gurps4.title.attacks_left", count=actor.situation.free_attacks) if follows_up(actor) else ""
    shown = measured_to(tuple(_fields(actor, choice, targets, deepest)), choice.target, draft)
    return Form("attack", compared(offers, chances), shown, title, "receipts")


def repeat_forms(actor: Combatant, prompt: Prompt) -> tuple[Form, ...]:
    """The last attack in one tap, where the form's defaults would not give it."""
    last = repeatable(actor)
    if last is None or not last.model_dump(exclude={"weapon", "target", "distance"}, exclude_defaults=True):
        return ()
    planned = plan(actor, prompt, last)
    if planned.refusal:
        return ()
    target, blow = planned.blows[0]
    notes = [Tag(text("gurps.note.defense", value=total(blow.penalties)), tone="ally")] if blow.penalties else []
    notes += [Tag(location_label(last.location))] if last.location != "torso" else []
    label = text("gurps.control.repeat", attack=blow.weapon.name, target=target.who)
    return (Form("repeat", (Offer(label, partial(Repeat), planned.receipt, notes=tuple(notes)),), layout="list"),)
