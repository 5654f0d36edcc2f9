"""N11: giving up one attack, or every action, for more defenses or better ones."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from app.rules.commands import Command
from app.rules.prompts import Prompt
from app.rules.receipts import Term, nonzero
from app.rules.text import Text, text
from app.rulesets.naruto.ninja import Ninja, NinjaPlay, rules_of
from app.rulesets.naruto.settings import TotalDefense
from app.rulesets.naruto.turn.actions import ALL_ACTIONS, action_refusal, actions_left, take_action
from app.rulesets.naruto.turn.order import full_actions

# For one attack: a defense more, or a bonus. For every action: twice the defenses, or a greater bonus.
Way = Literal["extra", "one_bonus", "doubled", "all_bonus"]


class TakeTotalDefense(Command):
    kind = "total_defense"

    way: Way


def bonus(ways: Sequence[str], karate: int, rules: TotalDefense) -> int:
    growth = max(0, (karate - rules.grows_from) // rules.grows_every + 1)
    if "all_bonus" in ways:
        return rules.all_actions_bonus + growth
    return rules.one_attack_bonus + growth * rules.both_grow if "one_bonus" in ways else 0


def bonus_terms(ways: Sequence[str], karate: int, rules: TotalDefense) -> tuple[Term, ...]:
    return nonzero(Term(text("naruto.field.total_defense"), bonus(ways, karate, rules), "N11"))


def _budgets(ninja: Ninja) -> tuple[int, int, int]:
    """Parries, blocks, and extra defenses that may be either."""
    rules, ways = rules_of(ninja), ninja.situation.total_defense
    times = rules.total_defense.multiplier if "doubled" in ways else 1
    parries = full_actions(ninja) if rules.chambara.parries_follow_actions else rules.chambara.parries
    return parries * times, rules.chambara.blocks * times, ways.count("extra") * rules.total_defense.extra_defenses


def parries(ninja: Ninja) -> tuple[int, int]:
    """Those left, and all of them."""
    own, blocks, extra = _budgets(ninja)
    return max(0, own + max(0, extra - max(0, ninja.situation.blocks - blocks)) - ninja.situation.parries), own + extra


def blocks_left(ninja: Ninja) -> int:
    parries, own, extra = _budgets(ninja)
    return max(0, own + max(0, extra - max(0, ninja.situation.parries - parries)) - ninja.situation.blocks)


def total_defense_refusal(ninja: Ninja, way: Way) -> Text | None:
    situation, least = ninja.situation, rules_of(ninja).total_defense.least_actions
    if situation.all_out:
        return text("naruto.refusal.all_out_or_total")
    if way in ALL_ACTIONS:
        return action_refusal(ninja) or (text("naruto.refusal.already_acted") if situation.steps else None)
    if full_actions(ninja) < least:
        return text("naruto.refusal.too_few_actions", count=least)
    return action_refusal(ninja) or (
        text("naruto.refusal.bonus_once") if way == "one_bonus" and way in situation.total_defense else None
    )


def take_total_defense(play: NinjaPlay, prompt: Prompt, command: TakeTotalDefense) -> None:
    ninja = play.actor(prompt.actor_id)
    play.require(total_defense_refusal(ninja, command.way))
    for _ in range(actions_left(ninja) if command.way in ALL_ACTIONS else 1):
        take_action(ninja)
    ninja.situation = replace(ninja.situation, total_defense=(*ninja.situation.total_defense, command.way))
    play.say("naruto.log.total_defense", ninja)
