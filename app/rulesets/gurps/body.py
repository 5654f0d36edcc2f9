"""What the timeline holds for a combatant. An edition extends both records."""

from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

from app.rules.actor import AnyActor

Posture = Literal["standing", "crouching", "kneeling", "sitting", "crawling", "lying"]
POSTURES: tuple[Posture, ...] = get_args(Posture)
POSTURE_ATTACK = {"standing": 0, "crouching": -2, "kneeling": -2, "sitting": -2, "crawling": -4, "lying": -4}
POSTURE_DEFENSE = {"standing": 0, "crouching": 0, "kneeling": -2, "sitting": -2, "crawling": -3, "lying": -3}
CERTAIN_DEATH = -5


@dataclass(frozen=True)
class Condition:
    injury: int = 0
    fatigue: int = 0
    # By a failed roll or the GM's word. What follows from a meter alone is never stored.
    unconscious: bool = False
    dead: bool = False
    # The log lines of the wounds whose death rolls were owed when one failed.
    killed_by: tuple[str, ...] = ()
    # The log line and the hit points of each wound that left it dead without a roll, in case the death is corrected.
    unrolled: tuple[tuple[str, int], ...] = ()
    crippled: tuple[str, ...] = ()
    # First aid was tried since the last wound.
    treated: bool = False


@dataclass(frozen=True, slots=True)
class Aim:
    weapon: str
    turns: int
    # Empty if no foe was named: it then holds for the one who is shot at.
    target_id: str = ""


@dataclass(frozen=True, slots=True)
class Feinted:
    target_id: str
    penalty: int
    # Made in this turn, so it holds through the next.
    fresh: bool = True


@dataclass(frozen=True, slots=True)
class Jolt:
    """One wound's share of the shock, in case that wound is corrected."""

    id: str
    amount: int
    fresh: bool = False


@dataclass(frozen=True)
class Stance:
    posture: Posture = "standing"
    stunned: bool = False
    held: bool = False
    shock: int = 0
    # The part of the shock that came during the combatant's own turn, and so outlasts it.
    fresh_shock: int = 0
    jolts: tuple[Jolt, ...] = ()
    # Where a failed roll after a wound brought these about: the id of that wound's log line.
    felled_by: str = ""
    stunned_by: str = ""
    knocked_out_by: str = ""
    aim: Aim | None = None
    feint: Feinted | None = None
    # The choices of the last attack command, as JSON.
    last_attack: str = ""
    # How far the latest targets of its shots were, by their ids.
    distances: tuple[tuple[str, float], ...] = ()
    # Since the start of the combatant's last turn:
    parries: int = 0
    blocks: int = 0
    retreated_from: str = ""
    tumbled: bool = False
    all_out: bool = False
    free_attacks: int = 0


def set_stance(actor: AnyActor, **changes: Any) -> None:
    actor.stance = replace(actor.stance, **changes)


def set_condition(actor: AnyActor, **changes: Any) -> None:
    actor.condition = replace(actor.condition, **changes)


def hit_points(actor: AnyActor) -> int:
    left: int = actor.sheet.max_hp - actor.condition.injury
    return left


def is_dead(actor: AnyActor) -> bool:
    return bool(actor.condition.dead or hit_points(actor) <= CERTAIN_DEATH * actor.sheet.injury_scale)


def is_acting(actor: AnyActor) -> bool:
    fight = actor.play.state.fight
    return fight is not None and fight.current == actor.id


def start_turn(actor: AnyActor) -> None:
    set_stance(actor, parries=0, blocks=0, retreated_from="", tumbled=False, all_out=False)


def end_turn(actor: AnyActor) -> None:
    stance: Stance = actor.stance
    feint = replace(stance.feint, fresh=False) if stance.feint and stance.feint.fresh else None
    jolts = tuple(replace(jolt, fresh=False) for jolt in stance.jolts if jolt.fresh)
    set_stance(actor, shock=stance.fresh_shock, fresh_shock=0, jolts=jolts, feint=feint, free_attacks=0)
