"""Counting damage and rolls from the lines that a reader sees."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from app.rules.view.board import Meter
from app.rules.view.projection import Projection
from app.rules.view.seen import SeenWho
from app.services.archive.counting.counted_lines import CountedLine
from app.services.archive.fights import sheet_name


@dataclass
class Luck:
    rolls: int = 0
    successes: int = 0
    expected: float = 0

    def add(self, rolls: int, successes: int, expected: float) -> None:
        self.rolls += rolls
        self.successes += successes
        self.expected += expected


@dataclass
class Tally:
    who: SeenWho
    # By the key of a health meter.
    dealt: Counter[str] = field(default_factory=Counter)
    taken: Counter[str] = field(default_factory=Counter)
    # Some of it was on meters that this reader may not see.
    dealt_more: bool = False
    taken_more: bool = False
    attack: Luck = field(default_factory=Luck)
    defense: Luck = field(default_factory=Luck)

    @property
    def name(self) -> str:
        return self.who.name


class _Tallies(dict[str, Tally]):
    def of(self, who: SeenWho) -> Tally:
        return self.get(who.id) or self.setdefault(who.id, Tally(who))


def by_combatant(lines: Iterable[CountedLine], health: Mapping[str, Meter], projection: Projection) -> list[Tally]:
    tallies = _Tallies()
    for line in lines:
        if line.mark == "harm":
            _count_harm(tallies, line, health, projection)
        else:
            _count_roll(tallies, line, projection)
    return list(tallies.values())


def by_character(combatants: Iterable[Tally]) -> list[Tally]:
    """Over several fights, with all the copies of a character as one."""
    tallies = _Tallies()
    for each in combatants:
        total = tallies.of(SeenWho(each.who.character_id, sheet_name(each.who), each.who.character_id))
        total.dealt += each.dealt
        total.taken += each.taken
        total.dealt_more |= each.dealt_more
        total.taken_more |= each.taken_more
        for whole, part in ((total.attack, each.attack), (total.defense, each.defense)):
            whole.add(part.rolls, part.successes, part.expected)
    return list(tallies.values())


def _count_harm(tallies: _Tallies, line: CountedLine, health: Mapping[str, Meter], projection: Projection) -> None:
    actor, target, viewer = projection.who(line.actor), projection.who(line.target), projection.viewer
    if target is None:
        return
    wounds = Counter[str]()
    for change in line.changes:
        who = projection.who(change.who)
        if who and who.id == target.id and change.meter in health and viewer.sees(change.audience):
            wounds[change.meter] += (change.after - change.before) * (1 if health[change.meter].rises else -1)
    unknown = not wounds and not viewer.plays(target.character_id)
    victim = tallies.of(target)
    victim.taken += wounds
    victim.taken_more |= unknown
    if actor and actor.id != target.id:
        attacker = tallies.of(actor)
        attacker.dealt += wounds
        attacker.dealt_more |= unknown


def _count_roll(tallies: _Tallies, line: CountedLine, projection: Projection) -> None:
    """Only where the dice decided, and the reader knows the odds: one secret term hides them."""
    actor, receipt, sees = projection.who(line.actor), line.receipt, projection.viewer.sees
    if not (actor and receipt and receipt.roll and receipt.verdict) or receipt.odds is None or receipt.forced:
        return
    if sees(receipt.audience) and all(sees(term.audience) for term in receipt.terms):
        tally = tallies.of(actor)
        luck = tally.attack if line.mark == "attack" else tally.defense
        luck.add(1, receipt.verdict.endswith("success"), receipt.odds)
