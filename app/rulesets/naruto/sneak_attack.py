"""N4: Stealth against Alertness, which the GM rolls in secret, then the attack."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from pydantic import Field as Bounds

from app.rules.audience import GM_ONLY
from app.rules.commands import Rolled
from app.rules.controls import Draft, Form, Offer
from app.rules.inputs import MAX_COMBATANTS, Id
from app.rules.play import added_terms
from app.rules.prompts import Prompt, PromptKind
from app.rules.receipts import Receipt, Term, nonzero
from app.rules.text import Text, text
from app.rulesets.gurps import fields
from app.rulesets.gurps.any_roll import trait_terms
from app.rulesets.gurps.attack import out_of, targets_of
from app.rulesets.gurps.blow import Blow
from app.rulesets.gurps.choices import Distance, Key
from app.rulesets.gurps.exchange import Trail
from app.rulesets.gurps.sheet import Trait
from app.rulesets.gurps.success import margin, rolled, success_roll
from app.rulesets.naruto.ninja import Ninja, NinjaPlay
from app.rulesets.naruto.opening import Opening, Price, ask_strike, opening_for, pay, price_refusal
from app.rulesets.naruto.settings import SneakAttack

UNTRAINED = -5


class Sneak(Rolled):
    kind = "sneak"

    weapon: Key = ""
    target: Id | None = None
    targets: Annotated[tuple[Id, ...], Bounds(max_length=MAX_COMBATANTS)] = ()
    # What the form of the attack that follows starts from.
    location: Key = "torso"
    distance: Distance = 0


@dataclass(frozen=True)
class Stalk:
    opening: Opening
    stealth_margin: int
    # Those who roll after this one.
    others: tuple[str, ...]


NOTICE = PromptKind("notice", Stalk)


def attack_penalty(ranged: bool, maneuver: int, perfect_strike: bool, rules: SneakAttack) -> tuple[Term, ...]:
    full = rules.ranged if ranged else rules.melee
    lessened = 0 if perfect_strike else min(0, full + maneuver * rules.per_level)
    return nonzero(Term(text("naruto.term.sneak_attack"), lessened, "N4"))


def unnoticed(won_by: int, rules: SneakAttack) -> bool:
    return won_by >= rules.unnoticed_from


def defense_penalty(won_by: int, rules: SneakAttack) -> tuple[Term, ...]:
    late = won_by > 0 and not unnoticed(won_by, rules)
    return nonzero(Term(text("naruto.term.sneak_attack"), rules.late_defense * late, "N4"))


def surprising(blow: Blow, won_by: int, rules: SneakAttack) -> Blow:
    """The contest takes the place of the book's penalties for the side and the back."""
    helpless = text("naruto.refusal.unnoticed") if unnoticed(won_by, rules) else None
    return replace(blow, exposure=defense_penalty(won_by, rules), helpless=helpless)


def _plan(ninja: Ninja, prompt: Prompt, choice: Sneak) -> tuple[Opening, Price, Receipt, Text | None]:
    opening, price = opening_for(ninja, prompt, choice.weapon, running=False)
    sheet = ninja.sheet
    untrained = Trait(text("naruto.term.untrained_stealth"), max(sheet.dx, sheet.iq) + UNTRAINED, "stealth")
    terms = (*trait_terms(ninja, sheet.skill_roles.get("stealth", untrained)), *added_terms(prompt, choice))
    again = text("naruto.refusal.sneak_once") if opening.stalked else None
    refusal = price_refusal(ninja, price) or again or out_of(ninja, opening.weapon)
    return opening, price, success_roll(text("naruto.skill.stealth"), terms, ninja.owners), refusal


def sneak(play: NinjaPlay, prompt: Prompt, command: Sneak) -> None:
    ninja = play.actor(prompt.actor_id)
    opening, price, receipt, refusal = _plan(ninja, prompt, command)
    targets = targets_of(ninja, opening.weapon, command.target, command.targets)
    play.require(refusal)
    receipt = rolled(play, receipt, command)
    pay(ninja, price)
    lone = targets[0] if len(targets) == 1 else None
    key = "naruto.log.sneaks_up" if lone else "naruto.log.sneaks"
    line = play.say(key, ninja, lone, receipt=receipt, audience=ninja.owners)
    aimed = replace(opening, stalked=(), location=command.location, distance=command.distance)
    stalk = Stalk(aimed, margin(receipt), tuple(target.id for target in targets))
    _go_on(ninja, stalk, (*prompt.trail, line))


def _go_on(ninja: Ninja, stalk: Stalk, trail: Trail) -> None:
    play = ninja.play
    waiting = [target_id for target_id in stalk.others if play.fighter(target_id)]
    if not waiting:
        ask_strike(ninja, stalk.opening, trail)
        return
    target = play.actor(waiting[0])
    title = text("naruto.prompt.notice", actor=target.who, attacker=ninja.who)
    play.ask(NOTICE, target, title, replace(stalk, others=tuple(waiting[1:])), source=ninja, trail=trail, secret=True)


def _alertness(target: Ninja, prompt: Prompt, choice: Rolled) -> Receipt:
    label = text("naruto.advantage.alertness")
    own, *rest = trait_terms(target, target.sheet.traits["per"])
    return success_roll(label, (Term(label, own.value, "N4"), *rest, *added_terms(prompt, choice)), GM_ONLY)


class Notice(Rolled):
    kind = "notice"


def notice(play: NinjaPlay, prompt: Prompt[Stalk], command: Notice) -> None:
    target, ninja, stalk = play.actor(prompt.actor_id), play.other_party(prompt), prompt.data
    receipt = rolled(play, _alertness(target, prompt, command), command)
    won_by = stalk.stealth_margin - margin(receipt)
    result = (
        "unnoticed" if unnoticed(won_by, play.settings.sneak_attack) else "noticed_late" if won_by > 0 else "noticed"
    )
    line = play.say(f"naruto.log.{result}", target, ninja, receipt=receipt, audience=GM_ONLY, margin=won_by)
    opening = replace(stalk.opening, stalked=(*stalk.opening.stalked, (target.id, won_by)))
    _go_on(ninja, replace(stalk, opening=opening), (*prompt.trail, line))


def stealth_offer(ninja: Ninja, prompt: Prompt, choice: Sneak, targets: list[Ninja]) -> Offer:
    """What an attack form offers in place of its attacks, once it is ticked as a sneak attack."""
    opening, _, receipt, refusal = _plan(ninja, prompt, choice)
    label = receipt.label
    if not opening.weapon.area:
        label = text("naruto.control.sneak", target=next(each.who for each in targets if each.id == choice.target))
    elif not choice.targets:
        refusal = refusal or fields.NO_TARGETS
    return Offer(label, partial(Sneak), receipt, refusal, main=True, final=refusal == fields.NO_TARGETS)


def notice_forms(play: NinjaPlay, prompt: Prompt, draft: Draft) -> tuple[Form, ...]:
    choice = draft.read(NOTICE, Rolled)
    receipt = _alertness(play.actor(prompt.actor_id), prompt, choice)
    return fields.lone_roll(NOTICE, Notice, receipt, choice)
