"""A ninja on the board: the meters, how each is moved, and the tags."""

from dataclasses import replace

from app.rules.board import Meter, Status, Tag
from app.rules.text import text
from app.rulesets.gurps import statuses
from app.rulesets.gurps.body import hit_points
from app.rulesets.gurps.injury import shift_hit_points
from app.rulesets.naruto.actions import full_actions
from app.rulesets.naruto.guarding import part_label
from app.rulesets.naruto.ninja import Ninja, NinjaPlay, chakra, is_reeling, max_chakra, max_vitality, rules_of, vitality
from app.rulesets.naruto.total_defense import parries
from app.rulesets.naruto.turn import action_balance, actions_left

MAX_BUDGET = 30
_LABELS = {key: text(f"naruto.meter.{key}") for key in ("hp", "vitality", "chakra", "actions", "parries")}


def meters(ninja: Ninja) -> tuple[Meter, ...]:
    sheet, rules, audience = ninja.sheet, rules_of(ninja), ninja.numbers_audience
    notches = (rules.book.reeling_at,) if 0 < rules.book.reeling_at < sheet.max_hp else ()
    pools = (
        Meter("hp", _LABELS["hp"], hit_points(ninja), sheet.max_hp, audience, role="health", notches=notches),
        Meter("vitality", _LABELS["vitality"], vitality(ninja), max_vitality(sheet, rules), audience, role="health"),
        Meter("chakra", _LABELS["chakra"], chakra(ninja), max_chakra(sheet, rules), audience),
    )
    if not ninja.fighter:
        return pools
    budgets = {"actions": (actions_left(ninja), full_actions(ninja)), "parries": parries(ninja)}
    return pools + tuple(
        Meter(key, _LABELS[key], left, max(left, full), audience, "pips", "budget")
        for key, (left, full) in budgets.items()
    )


def _missing(left: int, full: int, delta: int) -> int:
    return full - min(max(left + delta, 0), full)


def shift(play: NinjaPlay, ninja: Ninja, meter: str, delta: int) -> None:
    situation = ninja.situation
    match meter:
        case "hp":
            shift_hit_points(ninja, delta)
        case "vitality":
            ninja.condition = replace(
                ninja.condition,
                vitality_lost=_missing(vitality(ninja), max_vitality(ninja.sheet, play.settings), delta),
            )
        case "chakra":
            ninja.condition = replace(
                ninja.condition, fatigue=_missing(chakra(ninja), max_chakra(ninja.sheet, play.settings), delta)
            )
        case "actions":
            wanted = min(max(actions_left(ninja) + delta, 0), MAX_BUDGET)
            ninja.situation = replace(ninja.situation, lost=situation.lost + action_balance(ninja) - wanted)
        case "parries":
            left, full = parries(ninja)
            ninja.situation = replace(ninja.situation, parries=full - min(max(left + delta, 0), MAX_BUDGET))


def status(ninja: Ninja) -> Status:
    shares = (hit_points(ninja) / ninja.sheet.max_hp, vitality(ninja) / max_vitality(ninja.sheet, rules_of(ninja)))
    return statuses.status(ninja, min(shares))


def tags(ninja: Ninja) -> tuple[Tag, ...]:
    if ninja.down:
        return ()
    situation, found = ninja.situation, list(statuses.tags(ninja))
    if is_reeling(ninja):
        found.append(Tag(text("gurps.term.reeling"), ninja.numbers_audience, "harm"))
    if situation.guard:
        found.append(Tag(text("naruto.term.guard", part=part_label(situation.guard)), tone="ally"))
    if situation.total_defense:
        found.append(Tag(text("naruto.field.total_defense"), tone="ally"))
    if situation.maker:
        found.append(Tag(text("naruto.tag.clone"), ninja.owners))
    shown = {effect.id for effect in ninja.effects}
    return (*found, *(Tag(kept.name, ninja.owners, "resource") for kept in situation.kept if kept.id not in shown))
