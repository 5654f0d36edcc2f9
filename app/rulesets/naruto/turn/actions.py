"""N3: what a turn may hold, and the actions that it has left."""

from collections.abc import Sequence
from dataclasses import replace

from app.rules.effects import count_action
from app.rules.text import Text, text
from app.rulesets.gurps.combatant import is_acting
from app.rulesets.gurps.injury.statuses import cannot_act
from app.rulesets.naruto.ninja import COLLAPSES_AT, Action, Ninja, drained_to, rules_of
from app.rulesets.naruto.turn.order import full_actions

ALL_ACTIONS = ("doubled", "all_bonus")


def actions_spent(steps: Sequence[Action]) -> int:
    """A lone move is free, and so is a Fast-Draw."""
    moves = steps.count("move")
    return len(steps) - steps.count("fast_draw") - (moves == 1)


def shape_refusal(actions: int, steps: Sequence[Action]) -> Text | None:
    """A turn is one move and one ordinary action, or actions with no move, or moves alone."""
    moves = steps.count("move")
    if actions_spent(steps) > actions or (moves and not actions):
        return text("naruto.refusal.no_actions")
    if moves > 1 and actions_spent(steps) > moves:
        return text("naruto.refusal.only_moves")
    if moves and steps.count("act") > 1:
        return text("naruto.refusal.move_and_one_action")
    return None


def stun_cost(ninja: Ninja) -> int:
    """What a stun will take from the coming turn."""
    rules = rules_of(ninja).stun
    return rules.actions_lost if ninja.situation.stunned and not rules.recovery_roll else 0


def action_balance(ninja: Ninja) -> int:
    """What is left of this turn, or between turns of the coming one. The GM's word can take it below 0."""
    used = actions_spent(ninja.situation.steps) if is_acting(ninja) or ninja.situation.steps else stun_cost(ninja)
    return full_actions(ninja) - ninja.situation.lost - used


def actions_left(ninja: Ninja) -> int:
    return max(0, action_balance(ninja))


def unable(ninja: Ninja) -> Text | None:
    if ninja.situation.stunned and rules_of(ninja).stun.recovery_roll:
        return text("naruto.refusal.stunned")
    if any(way in ALL_ACTIONS for way in ninja.situation.total_defense):
        return text("naruto.refusal.total_defense")
    return cannot_act(ninja) or (text("naruto.refusal.collapsed") if drained_to(ninja, COLLAPSES_AT) else None)


def action_refusal(ninja: Ninja, step: Action = "act") -> Text | None:
    actions = max(0, full_actions(ninja) - ninja.situation.lost)
    return unable(ninja) or shape_refusal(actions, (*ninja.situation.steps, step))


def take_action(ninja: Ninja, step: Action = "act") -> None:
    before = ninja.situation.steps
    if step != "fast_draw":
        ninja.situation = replace(
            ninja.situation, steps=(*before, step), aim=None if step == "move" else ninja.situation.aim
        )
    for _ in range(actions_spent(ninja.situation.steps) - actions_spent(before)):
        count_action(ninja.play, ninja)


def ordinary_or(ninja: Ninja, exception: Action) -> Action:
    """The ordinary action while the turn allows one; after that, the exception if it allows that."""
    return exception if action_refusal(ninja) and not action_refusal(ninja, exception) else "act"
