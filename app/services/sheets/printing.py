"""A sheet on paper, which the GM may hand to a player."""

from dataclasses import replace

from app.services.live.views import Card, View
from app.services.seats import Seat


def card_to_print(seat: Seat, character_id: str) -> Card | None:
    """As if its secret effects were not there, so that no total tells of them. None if the screen's card will do."""
    table = seat.table
    body = table.state.bodies.get(character_id)
    if not seat.viewer.is_gm or body is None or not any(effect.secret for effect in body.effects):
        return None
    known = replace(body, effects=tuple(effect for effect in body.effects if not effect.secret))
    state = replace(table.state, bodies={**table.state.bodies, character_id: known})
    return View(table.imagining(table.world, state), seat.viewer).card(character_id)
