"""Counting damage and rolls from the lines that a reader sees. A corrected line counts for nothing."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from app.rules.audience import Viewer
from app.rules.board import Meter
from app.rules.seen import SeenLine, SeenWho
from app.services.archive.fights import sheet_name
from app.services.archive.log import Entry

COUNTED = ("attack", "defense", "harm")


@dataclass(frozen=True)
class Luck:
    rolls: int = 0
    successes: int = 0
    expected: float = 0

    def __add__(self, other: "Luck") -> "Luck":
        return Luck(self.rolls + other.rolls, self.successes + other.successes, self.expected + other.expected)


@dataclass
class Tally:
    who: SeenWho
    # By the key of a health meter.
    dealt: Counter[str] = field(default_factory=Counter)
    taken: Counter[str] = field(default_factory=Counter)
    # Some of it was on meters that this reader may not see.
    dealt_more: bool = False
    taken_more: bool = False
    attack: Luck = Luck()
    defense: Luck = Luck()

    @property
    def name(self) -> str:
        return self.who.name


class _Tallies(dict[str, Tally]):
    def of(self, who: SeenWho) -> Tally:
        return self.get(who.id) or self.setdefault(who.id, Tally(who))


def by_combatant(entries: Iterable[Entry], health: Mapping[str, Meter], viewer: Viewer) -> list[Tally]:
    tallies = _Tallies()
    for entry in entries:
        if entry.line.mark != "harm":
            _count_roll(tallies, entry.line)
        elif not entry.corrected:
            _count_harm(tallies, entry.line, health, viewer)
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
        total.attack += each.attack
        total.defense += each.defense
    return list(tallies.values())


def _count_harm(tallies: _Tallies, line: SeenLine, health: Mapping[str, Meter], viewer: Viewer) -> None:
    if line.target is None:
        return
    wounds = Counter[str]()
    for change in line.changes:
        if change.who and change.who.id == line.target.id and change.meter in health:
            wounds[change.meter] += (change.after - change.before) * (1 if health[change.meter].rises else -1)
    unknown = not wounds and not viewer.plays(line.target.character_id)
    victim = tallies.of(line.target)
    victim.taken += wounds
    victim.taken_more |= unknown
    if line.actor and line.actor.id != line.target.id:
        attacker = tallies.of(line.actor)
        attacker.dealt += wounds
        attacker.dealt_more |= unknown


def _count_roll(tallies: _Tallies, line: SeenLine) -> None:
    """Only where the dice decided, and the reader knows the odds."""
    receipt = line.receipt
    if not (line.actor and receipt and receipt.roll and receipt.verdict) or receipt.odds is None or receipt.forced:
        return
    tally, luck = tallies.of(line.actor), Luck(1, receipt.verdict.endswith("success"), receipt.odds)
    if line.mark == "attack":
        tally.attack += luck
    else:
        tally.defense += luck
