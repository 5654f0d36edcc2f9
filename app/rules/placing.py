"""Places in the order. Changing one never gives or takes a turn: each fighter carries its own `acted` flag."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import accumulate

from app.rules.play import Play


def set_initiatives(play: Play, initiatives: Mapping[str, tuple[float, ...]]) -> None:
    """Move fighters to where these initiatives belong, behind any equals."""
    order = [each for each in play.fight.fighters if each.id not in initiatives]
    for fighter in play.fight.fighters:
        if (initiative := initiatives.get(fighter.id)) is not None:
            # Delays and moves by hand unsort the order: the last place that leaves the fewest on the wrong side.
            misplaced = list(accumulate((1 if each.initiative < initiative else -1 for each in order), initial=0))
            place = min(reversed(range(len(misplaced))), key=misplaced.__getitem__)
            order.insert(place, replace(fighter, initiative=initiative))
    play.fight = replace(play.fight, fighters=tuple(order))


def followers(play: Play, leader_id: str) -> list[str]:
    """Those who take their turns behind this one, as clones do."""
    return [each.id for each in play.combatants() if play.ruleset.leader(each) == leader_id]


def move(play: Play, actor_id: str, beside: str | None, *, behind: bool) -> None:
    """Put a fighter next to another, or else last. Its followers come along, unless it is moved among them."""
    following = followers(play, actor_id)
    moved = [actor_id] if beside in following else [actor_id, *following]
    fighters = {each.id: each for each in play.fight.fighters}
    order = [each for each in fighters if each not in moved]
    place = order.index(beside) + behind if beside else len(order)
    order[place:place] = moved
    play.fight = replace(play.fight, fighters=tuple(fighters[each] for each in order))


def has_gone_by(play: Play, actor_id: str) -> bool:
    """Whether the round has passed this place: all above it have acted, and the next below has, or is acting."""
    current = play.fight.current
    order = [each for each in play.fight.fighters if each.id in (actor_id, current) or not play.actor(each.id).down]
    place = [each.id for each in order].index(actor_id)
    above, next_below = order[:place], order[place + 1 : place + 2]
    return all(each.acted for each in above) and any(each.acted or each.id == current for each in next_below)
