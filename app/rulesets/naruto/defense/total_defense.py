"""Taking Total Defense, by N11, and the parries and blocks that are left."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from app.rules.commands.model import Command
from app.rules.receipts import Term, nonzero
from app.rules.state.prompts import Prompt
from app.rules.text import Text, text
from app.rulesets.naruto.house.n01_actions import parries_per_turn
from app.rulesets.naruto.house.n11_total_defense import (
    TAKE_EVERY_ACTION,
    TotalDefense,
    Way,
    bonus,
    extra_defenses,
    parries_or_blocks,
)
from app.rulesets.naruto.ninja import Ninja, NinjaPlay, rules_of
from app.rulesets.naruto.turn.actions import action_refusal, actions_left, take_action
from app.rulesets.naruto.turn.order import full_actions


class TakeTotalDefense(Command):
    kind = "total_defense"

    way: Way


def bonus_terms(ways: Sequence[Way], karate: int, rules: TotalDefense) -> tuple[Term, ...]:
    return nonzero(Term(text("naruto.field.total_defense"), bonus(ways, karate, rules), "N11"))


@dataclass(frozen=True)
class Allowance:
    """Between two turns."""

    parries: int
    blocks: int
    either: int


def _allowance(ninja: Ninja) -> Allowance:
    rules, taken = rules_of(ninja), ninja.situation.total_defense
    usual_parries = parries_per_turn(full_actions(ninja), rules.chambara)
    return Allowance(
        parries=parries_or_blocks(usual_parries, taken, rules.total_defense),
        blocks=parries_or_blocks(rules.chambara.blocks, taken, rules.total_defense),
        either=extra_defenses(taken, rules.total_defense),
    )


def _spare(allowed: int, used: int) -> int:
    return max(0, allowed - used)


def parries(ninja: Ninja) -> tuple[int, int]:
    """Those left, and all of them."""
    allowed, used = _allowance(ninja), ninja.situation
    extra_blocks_made = max(0, used.blocks - allowed.blocks)
    available = allowed.parries + _spare(allowed.either, extra_blocks_made)
    return _spare(available, used.parries), allowed.parries + allowed.either


def blocks_left(ninja: Ninja) -> int:
    allowed, used = _allowance(ninja), ninja.situation
    extra_parries_made = max(0, used.parries - allowed.parries)
    available = allowed.blocks + _spare(allowed.either, extra_parries_made)
    return _spare(available, used.blocks)


def total_defense_refusal(ninja: Ninja, way: Way) -> Text | None:
    situation, least = ninja.situation, rules_of(ninja).total_defense.least_actions
    if situation.all_out:
        return text("naruto.refusal.all_out_or_total")
    if way not in TAKE_EVERY_ACTION and full_actions(ninja) < least:
        return text("naruto.refusal.too_few_actions", count=least)
    if refusal := action_refusal(ninja):
        return refusal
    if way in TAKE_EVERY_ACTION and situation.actions_taken:
        return text("naruto.refusal.already_acted")
    if way == "one_bonus" and way in situation.total_defense:
        return text("naruto.refusal.bonus_once")
    return None


def take_total_defense(play: NinjaPlay, prompt: Prompt, command: TakeTotalDefense) -> None:
    ninja = play.actor(prompt.actor_id)
    play.require(total_defense_refusal(ninja, command.way))
    for _ in range(actions_left(ninja) if command.way in TAKE_EVERY_ACTION else 1):
        take_action(ninja)
    ninja.situation = replace(ninja.situation, total_defense=(*ninja.situation.total_defense, command.way))
    play.say("naruto.log.total_defense", ninja)
