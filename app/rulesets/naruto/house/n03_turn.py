"""N3. A turn is one move and one ordinary action, or actions with no move, or moves alone.

A jutsu on the run has the penalty of running in N8. `turn/actions.py` spends the actions.
"""

from collections.abc import Sequence
from typing import Literal

from app.rules.inputs import Input
from app.rulesets.naruto.house.numbers import Penalty

# "act" is an ordinary action. Those after it may also go beside a move, from the actions to spare.
# "allowed" is anything else that the GM allows there.
Action = Literal["move", "act", "instant_jutsu", "draw", "fast_draw", "running_throw", "running_jutsu", "allowed"]
Objection = Literal["no_actions", "only_moves", "move_and_one_action"]


class Turn(Input):
    running_throw: Penalty = -4


def actions_spent(taken: Sequence[Action]) -> int:
    """A lone move is free, and so is a Fast-Draw."""
    free_moves = 1 if taken.count("move") == 1 else 0
    return len(taken) - taken.count("fast_draw") - free_moves


def objection_to(taken: Sequence[Action], actions: int) -> Objection | None:
    moves, spent = taken.count("move"), actions_spent(taken)
    if spent > actions or (moves > 0 and actions == 0):
        return "no_actions"
    other_actions = spent - moves
    if moves > 1 and other_actions > 0:
        return "only_moves"
    if moves > 0 and taken.count("act") > 1:
        return "move_and_one_action"
    return None
