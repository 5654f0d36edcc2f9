"""A GURPS character as read from a file or a paste, before a ruleset makes a sheet of it. `None` is "not stated"."""

from dataclasses import dataclass
from typing import Literal

from app.rules.text import Text

Source = Literal["gcs", "gca5", "foundry", "text"]
DamageType = Literal["cr", "cut", "imp", "pi-", "pi", "pi+", "pi++", "burn", "cor", "tox", "fat", ""]
ParryKind = Literal["plain", "unbalanced", "fencing", "none"]

# The location of armor that covers every part that has no entry of its own.
EVERYWHERE = "all"


@dataclass(frozen=True, slots=True)
class Pool:
    maximum: int
    current: int | None = None
    name: str = ""


@dataclass(frozen=True, slots=True)
class Skill:
    name: str
    level: int
    technique: bool = False
    note: str = ""


@dataclass(frozen=True, slots=True)
class Trait:
    """An advantage, disadvantage, perk or quirk. The level is not repeated in the name."""

    name: str
    level: int | None = None
    points: int | None = None
    note: str = ""


@dataclass(frozen=True, slots=True)
class Damage:
    """Six-sided dice plus adds, times the multiplier."""

    dice: int
    adds: int = 0
    multiplier: int = 1
    type: DamageType = ""
    armor_divisor: float = 1

    @property
    def roll(self) -> str:
        adds = f"{self.adds:+}" if self.adds else ""
        return f"{self.dice}d{adds}" + (f"x{self.multiplier}" if self.multiplier != 1 else "")


@dataclass(frozen=True, slots=True)
class Attack:
    """One way of using one weapon. Its damage and parry hold every bonus of the sheet but a shield's."""

    name: str
    usage: str = ""
    skill: str = ""
    level: int | None = None
    damage_text: str = ""
    damage: Damage | None = None
    parry: int | None = None
    parry_kind: ParryKind = "plain"
    ranged: bool = False
    accuracy: int | None = None
    reach: str = ""
    range: str = ""
    note: str = ""


@dataclass(frozen=True, slots=True)
class Armor:
    """All the protection of one location, without the 2 points that every skull has."""

    # all, eye, skull, face, neck, torso, vitals, groin, arm, hand, leg, foot, tail, wing, or the source's own word.
    location: str
    dr: int
    pd: int = 0
    # Set only where the two sides differ.
    side: Literal["", "left", "right"] = ""
    # The whole DR against one kind of damage, where it differs: (("crushing", 2),).
    against: tuple[tuple[str, int], ...] = ()
    note: str = ""


@dataclass(frozen=True, slots=True)
class Shield:
    name: str
    # Its passive defense or defense bonus.
    bonus: int | None = None


@dataclass(frozen=True, slots=True)
class Spell:
    """Cost and upkeep are as written: "2", "1 to 3", "Half"."""

    name: str
    level: int | None = None
    cost: str = ""
    upkeep: str = ""
    time: str = ""


@dataclass(frozen=True, slots=True)
class ImportedCharacter:
    name: str
    source: Source
    edition: Literal[3, 4] | None = None
    st: int | None = None
    dx: int | None = None
    iq: int | None = None
    ht: int | None = None
    hp: Pool | None = None
    fp: Pool | None = None
    # The other pools, each with its name.
    pools: tuple[Pool, ...] = ()
    will: int | None = None
    per: int | None = None
    speed: float | None = None
    # From a file, Move and the defenses are those of an unhurt character with no shield, and Move and Dodge
    # are those with no load. From text they are as printed.
    move: int | None = None
    dodge: int | None = None
    parry: int | None = None
    block: int | None = None
    # 0 (none) to 4 (extra-heavy), and whether `move` and `dodge` already hold its penalty.
    encumbrance: int | None = None
    load_in_move: bool = False
    load_in_dodge: bool = False
    size: int | None = None
    thrust: Damage | None = None
    swing: Damage | None = None
    skills: tuple[Skill, ...] = ()
    traits: tuple[Trait, ...] = ()
    attacks: tuple[Attack, ...] = ()
    armor: tuple[Armor, ...] = ()
    shield: Shield | None = None
    spells: tuple[Spell, ...] = ()
    gear: tuple[str, ...] = ()
    notes: str = ""
    assumed: tuple[Text, ...] = ()
    left_out: tuple[Text, ...] = ()
