"""There is no map, so a shooter's form remembers how far each target was."""

from app.rules.order.copies import earlier_copies
from app.rules.view.controls import Draft, Field
from app.rulesets.gurps.combatant import GurpsActor

# A form's own note of the target that its distance was drawn for.
MEASURED_TO = "measured_to"


def distance_to(shooter: GurpsActor, target_id: str | None, draft: Draft, typed: float, last: float) -> float:
    """What is typed for this target; or else its distance from this shooter, or from an earlier copy.

    For a target that was never shot at, the field stays as it is, or starts from the last shot.
    """
    shown_for = draft.values.get(MEASURED_TO) if draft.form_id == "attack" else None
    if shown_for == target_id or (typed and shown_for is None):
        return typed
    known = [each for actor in (shooter, *earlier_copies(shooter)) for each in actor.situation.distances]
    for known_id, distance in known:
        if known_id == target_id:
            return distance
    if shown_for is not None:
        return typed
    return known[0][1] if known else last


def measured_to(fields: tuple[Field, ...], target_id: str | None, draft: Draft) -> tuple[Field, ...]:
    """These fields, with the note that a distance among them needs on a page."""
    if draft.is_scripts or not any(field.name == "distance" for field in fields):
        return fields
    return (*fields, Field(MEASURED_TO, "", "hidden", target_id))
