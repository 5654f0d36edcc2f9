"""Casting a jutsu: the roll, the Chakra, then its effect."""

from dataclasses import dataclass, replace

from app.rules import effects
from app.rules.commands import ActorCommand
from app.rules.play import added_terms
from app.rules.prompts import TURN, Prompt
from app.rules.receipts import Receipt, Term, nonzero, total
from app.rules.refusal import Refusal
from app.rules.state import Effect
from app.rules.text import Text, text
from app.rulesets.gurps.attack.exchange import Trail
from app.rulesets.gurps.attack.repeating import lasting_choices
from app.rulesets.gurps.combatant import is_acting
from app.rulesets.gurps.injury.healing import Cure, ask_healing
from app.rulesets.gurps.injury.statuses import cannot_act, fate
from app.rulesets.gurps.rolls.checks import settle
from app.rulesets.gurps.rolls.success import rolled, success_roll, too_hard
from app.rulesets.gurps.rolls.traits import roll_modifiers
from app.rulesets.gurps.sheet.damage import read_damage
from app.rulesets.gurps.sheet.weapons import Weapon
from app.rulesets.naruto.attack.choices import Cast
from app.rulesets.naruto.attack.strike import Strike, ask_strike
from app.rulesets.naruto.house.n03_turn import Action
from app.rulesets.naruto.house.n08_hand_seals import Position
from app.rulesets.naruto.injury import meters, wounds
from app.rulesets.naruto.jutsu import cost, upkeep
from app.rulesets.naruto.jutsu.clones import make_clones
from app.rulesets.naruto.jutsu.cost import at_least_minimum, cost_terms, position_terms, priced
from app.rulesets.naruto.ninja import ActiveJutsu, Ninja, NinjaPlay, chakra, rules_of
from app.rulesets.naruto.sheet.armor import worn_pd
from app.rulesets.naruto.sheet.model import Jutsu
from app.rulesets.naruto.sheet.weapons import BOOK
from app.rulesets.naruto.turn.actions import action_refusal, ordinary_or, take_action

_POSITIONS: dict[str, Position] = {"standing": "standing", "crawling": "lying", "lying": "lying"}


class UseJutsu(Cast, ActorCommand):
    """The same from the sheet, which also works between fights."""

    kind = "use_jutsu"


@dataclass(frozen=True)
class Casting:
    # What a command calls the jutsu.
    key: str
    jutsu: Jutsu
    step: Action
    receipt: Receipt
    cost: tuple[Term, ...]
    refusal: Text | None


def _step(ninja: Ninja, jutsu: Jutsu, position: Position | None) -> Action:
    if jutsu.instant and jutsu.no_seals:
        return "instant_jutsu"
    if jutsu.attacks:
        return "act"
    return "running_jutsu" if position == "running" else ordinary_or(ninja, "running_jutsu")


def plan_cast(ninja: Ninja, choice: Cast, added: tuple[Term, ...] = ()) -> Casting:
    rules, sheet, situation = rules_of(ninja), ninja.sheet, ninja.situation
    key = choice.jutsu or next(iter(sheet.jutsu_by_name), "")
    jutsu = sheet.jutsu_by_name.get(key)
    if jutsu is None:
        raise Refusal(text("naruto.refusal.no_jutsu"), "jutsu")
    step, seals = _step(ninja, jutsu, choice.position), not jutsu.no_seals
    implied = "held" if situation.held else _POSITIONS.get(situation.posture, "kneeling")
    position = "running" if step == "running_jutsu" else choice.position or implied
    spells = priced(sheet, jutsu, rules.casting)
    cost = cost_terms(spells, position, seals, worn_pd(ninja), rules)
    cost = at_least_minimum(cost + nonzero(Term(text("term.modifier"), choice.extra_cost, "")), rules.casting)
    hp_paid = min(choice.hp_paid, total(cost))
    terms = (
        Term(jutsu.name, sheet.jutsu_level(jutsu), BOOK),
        # Running costs the same with seals (N8) and without (N3).
        *position_terms(position, seals or step == "running_jutsu", rules),
        *nonzero(Term(text("naruto.choice.hp_paid"), -hp_paid, BOOK)),
        *roll_modifiers(ninja, "spell"),
        *ninja.modifiers("jutsu"),
        *added,
    )
    receipt = success_roll(jutsu.name, terms, ninja.owners)
    reasons = (
        text("naruto.refusal.no_chakra", cost=total(cost)) if total(cost) - hp_paid > chakra(ninja) else None,
        text("naruto.refusal.clone_of_clone") if jutsu.effect == "clones" and situation.maker else None,
        text("naruto.refusal.too_many_clones", count=jutsu.clones) if (choice.clones or 0) > jutsu.clones else None,
        too_hard(receipt),
    )
    return Casting(key, jutsu, step, receipt, cost, next(filter(None, reasons), None))


def _paid(casting: Casting, receipt: Receipt, minimum: int) -> tuple[Term, ...]:
    """A critical success costs the minimum, a failure 1, and a critical failure all of it."""
    full = total(casting.cost)
    due = {"critical_success": min(full, minimum), "failure": min(full, 1)}.get(receipt.verdict or "", full)
    label = text("naruto.term.critical_cast" if receipt.succeeded else "naruto.term.failed_cast")
    return casting.cost + nonzero(Term(label, due - full, "N7"))


def cast(play: NinjaPlay, prompt: Prompt, command: Cast) -> None:
    _cast(play.actor(prompt.actor_id), prompt, command)


def use_jutsu(play: NinjaPlay, ninja: Ninja, command: UseJutsu) -> None:
    turn = next((prompt for prompt in play.state.prompts if prompt.kind == TURN and is_acting(ninja)), None)
    if ninja.fighter:
        play.require(None if turn else text("naruto.refusal.not_your_turn"))
        play.require(text("refusal.exchange_open") if play.busy else None)
    if turn:
        play.renew(turn)
    _cast(ninja, turn, command)


def _cast(ninja: Ninja, turn: Prompt | None, command: Cast) -> None:
    play, before = ninja.play, fate(ninja)
    casting = plan_cast(ninja, command, added_terms(turn, command))
    patient = play.visible(command.patient or ninja.id)
    play.require((action_refusal(ninja, casting.step) if turn else cannot_act(ninja)) or casting.refusal)
    receipt = rolled(play, casting.receipt, command)
    key = "naruto.log.casts" if receipt.succeeded else "naruto.log.cast_fails"
    line = play.say(key, ninja, receipt=receipt, jutsu=casting.jutsu.name)
    paid = _paid(casting, receipt, play.settings.casting.minimum)
    hp_paid = min(command.hp_paid, total(paid))
    paid += nonzero(Term(text("naruto.choice.hp_paid"), -hp_paid, BOOK))
    meters.shift(play, ninja, "chakra", -total(paid))
    bill = Receipt(text("naruto.meter.chakra"), paid, ninja.owners)
    play.say("naruto.log.pays", ninja, receipt=bill, audience=ninja.owners, jutsu=casting.jutsu.name)
    settle(ninja, before)
    if turn:
        take_action(ninja, casting.step)
    if turn and casting.jutsu.attacks:
        ninja.situation = replace(
            ninja.situation, last_cast=lasting_choices(command.model_copy(update={"jutsu": casting.key}), Cast)
        )
    if receipt.succeeded:
        _take_effect(ninja, casting.jutsu, command, patient, (line,))
    if hp_paid:
        wounds.harm(play, ninja, "hp", hp_paid)


def _take_effect(ninja: Ninja, jutsu: Jutsu, command: Cast, patient: Ninja, trail: Trail) -> None:
    play, kept_id = ninja.play, ninja.play.new_id()
    due = cost.upkeep_cost(ninja.sheet, jutsu, worn_pd(ninja), play.settings)
    if jutsu.effect == "clones" and not ninja.fighter:
        return
    if jutsu.effect != "clones":
        for earlier in [kept for kept in ninja.situation.kept if kept.name == jutsu.name]:
            upkeep.end(ninja, earlier)
    if due or jutsu.lasts or jutsu.effect in ("clones", "boost"):
        lasts = jutsu.lasts or int(due > 0)
        ninja.situation = replace(
            ninja.situation, kept=(*ninja.situation.kept, ActiveJutsu(kept_id, jutsu.name, due, lasts, lasts))
        )
    if jutsu.attacks and ninja.fighter:
        ask_strike(ninja, Strike(weapon_of(ninja, jutsu)), trail)
    elif jutsu.effect == "clones":
        make_clones(ninja, command.clones or jutsu.clones, kept_id)
    elif jutsu.effect == "boost":
        boosted = ((jutsu.boosts, jutsu.boost),) if jutsu.boost else ()
        effects.give(play, ninja, Effect(kept_id, jutsu.name, modifiers=boosted, rule=""))
    elif jutsu.effect == "healing":
        ask_healing(ninja, patient, Cure(jutsu.name, ninja.sheet.dice_of(read_damage(jutsu.damage))))


def weapon_of(ninja: Ninja, jutsu: Jutsu) -> Weapon:
    skill = ninja.sheet.skill_named(jutsu.aimed_with) if jutsu.aimed_with else None
    return Weapon(
        id=jutsu.name,
        name=jutsu.name,
        kind="spell",
        skill=Term(skill.label, skill.level, "N5") if skill else Term(jutsu.name, ninja.sheet.jutsu_level(jutsu), "N5"),
        role=skill.role if skill else "spell",
        damage=read_damage(jutsu.damage),
        type=jutsu.type,
        accuracy=jutsu.accuracy,
        pool=jutsu.pool or "",
        area=jutsu.effect == "area",
    )
