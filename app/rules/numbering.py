"""The numbers of copies. A gap in those that the players see would tell them how many are hidden."""

from dataclasses import replace

from app.rules.play import Play
from app.rules.state import Fighter


def highest_seen(play: Play, character_id: str) -> int:
    return play.fight.copies.get(character_id, 0) - play.fight.unseen.get(character_id, 0)


def _keep(play: Play, character_id: str, given: int, seen: int) -> None:
    fight = play.fight
    unseen = {key: count for key, count in (fight.unseen | {character_id: given - seen}).items() if count}
    play.fight = replace(fight, copies=fight.copies | {character_id: given}, unseen=unseen)


def take_numbers(play: Play, character_id: str, count: int, hidden: bool) -> range:
    """Copies in sight follow the last that was seen, and a hidden copy that had such a number gets another.

    A character who fights as itself shows no number, and counts as the first.
    """
    original = play.fighter(character_id)
    given, seen = play.fight.copies.get(character_id, 1 if original else 0), highest_seen(play, character_id)
    last = given if hidden else seen or (1 if original and not original.hidden else 0)
    taken = range(last + 1, last + count + 1)
    _keep(play, character_id, max(given, taken[-1]), seen if hidden else taken[-1])
    for fighter in play.fight.fighters:
        if fighter.character_id == character_id and fighter.copy_number in taken:
            _renumber(play, fighter)
    return taken


def _renumber(play: Play, fighter: Fighter) -> None:
    actor = play.actor(fighter.id)
    was = actor.name
    actor.place = replace(actor.place, copy_number=take_numbers(play, fighter.character_id, 1, hidden=True)[0])
    play.say("log.renumbered", actor, was=was)


def note_seen(play: Play, fighter: Fighter) -> None:
    if fighter.copy_number > highest_seen(play, fighter.character_id):
        _keep(play, fighter.character_id, play.fight.copies[fighter.character_id], fighter.copy_number)
