"""The numbers of copies. A gap in those that the players see would tell them how many are hidden."""

from dataclasses import replace

from app.rules.state.model import Fighter
from app.rules.state.play import Play


def highest_seen(play: Play, character_id: str) -> int:
    return play.fight.copies.get(character_id, 0) - play.fight.unseen.get(character_id, 0)


def _record_highest(play: Play, character_id: str, given: int, seen: int) -> None:
    fight = play.fight
    unseen = fight.unseen | {character_id: given - seen}
    if given == seen:
        del unseen[character_id]
    play.fight = replace(fight, copies=fight.copies | {character_id: given}, unseen=unseen)


def take_numbers(play: Play, character_id: str, count: int, hidden: bool) -> range:
    """Copies in sight follow the last that was seen, and a hidden copy that had such a number gets another.

    A character who fights as itself shows no number, and counts as the first.
    """
    original = play.fighter(character_id)
    given = play.fight.copies.get(character_id, 1 if original else 0)
    seen = highest_seen(play, character_id)
    if hidden:
        last = given
    elif seen == 0 and original and not original.hidden:
        last = 1
    else:
        last = seen
    taken = range(last + 1, last + count + 1)
    _record_highest(play, character_id, given=max(given, taken[-1]), seen=seen if hidden else taken[-1])
    for fighter in play.fight.fighters:
        if fighter.character_id == character_id and fighter.copy_number in taken:
            _renumber(play, fighter)
    return taken


def _renumber(play: Play, fighter: Fighter) -> None:
    actor = play.actor(fighter.id)
    was = actor.name
    (number,) = take_numbers(play, fighter.character_id, 1, hidden=True)
    actor.place = replace(actor.place, copy_number=number)
    play.say("log.renumbered", actor, was=was)


def note_seen(play: Play, fighter: Fighter) -> None:
    if fighter.copy_number > highest_seen(play, fighter.character_id):
        _record_highest(play, fighter.character_id, play.fight.copies[fighter.character_id], fighter.copy_number)
