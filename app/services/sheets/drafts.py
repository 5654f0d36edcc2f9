"""What a sheet that is not saved yet would give."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from app.rules import engine
from app.rules.audience import GM
from app.rules.inputs import Sheet
from app.rules.state.character import Character
from app.rules.state.model import State
from app.rules.view.seen import SeenMeter, SeenSection
from app.services.live.commands import fair_die
from app.services.live.table import Table
from app.services.live.views import View
from app.services.seats import Seat

DRAFT = "draft"
# What an `adjust` command can set.
LOWEST_METER = -9999


@dataclass(frozen=True)
class Derived:
    meters: tuple[SeenMeter, ...]
    sections: tuple[SeenSection, ...]


def derived_values(seat: Seat, sheet: Sheet, lost: Mapping[str, int] = {}, wounds_of: str | None = None) -> Derived:
    """Under the campaign's house rules: unhurt, or with these losses, or with the wounds of that character."""
    body = seat.table.state.bodies.get(wounds_of) if wounds_of and seat.viewer.plays(wounds_of) else None
    world = replace(seat.table.world, characters={DRAFT: Character(DRAFT, "", "pc", sheet)})
    table = seat.table.imagining(world, State(bodies={DRAFT: replace(body, effects=())} if body else {}))
    for command in commands_to_lose(table, DRAFT, lost):
        table = table.imagining(world, engine.apply(world, table.state, GM, command, fair_die, DRAFT).state)
    card = View(table, GM).card(DRAFT)
    return Derived(card.row.meters, card.sections)


def commands_to_lose(table: Table, character_id: str, lost: Mapping[str, int]) -> list[dict[str, str]]:
    """Meters are set, not hurt, so old wounds bring no stun and no rolls."""
    meters = table.play(GM).actor(character_id).meters
    left = {meter: max(LOWEST_METER, meter.max - lost[meter.key]) for meter in meters if meter.key in lost}
    return [
        {"kind": "adjust", "combatant_id": character_id, "meter": meter.key, "change": f"={value}"}
        for meter, value in left.items()
        if meter.value != value
    ]
