"""A revealed fight: all that the GM saw, but for the secret effects that are still at work."""

from collections.abc import Iterable
from dataclasses import dataclass

from app.rules.audience import GM_ONLY, Audience
from app.rules.lines import Line
from app.rules.receipts import Term
from app.rules.state.model import State
from app.rules.text import Label, Text
from app.rules.view.board import Tag
from app.rules.view.projection import Projection
from app.rules.view.seen import SeenLine, SeenTag, SeenTerm


def running_secret_effects(state: State) -> frozenset[str]:
    """Their names, which is all that a stored board or line has of them."""
    return frozenset(effect.name for body in state.bodies.values() for effect in body.effects if effect.secret)


@dataclass(frozen=True, slots=True)
class Revealed(Projection):
    still_secret: frozenset[str]

    def terms(self, terms: Iterable[Term]) -> tuple[SeenTerm, ...]:
        return Projection.terms(self, (each for each in terms if self._opens(each.label, each.audience)))

    def tags(self, tags: Iterable[Tag]) -> tuple[SeenTag, ...]:
        return Projection.tags(self, (each for each in tags if self._opens(each.label, each.audience)))

    def lines(self, lines: Iterable[Line]) -> tuple[SeenLine, ...]:
        return Projection.lines(self, (each for each in lines if self._opens(each.text, each.audience)))

    def _opens(self, label: Label, audience: Audience) -> bool:
        effect = dict(label.args).get("effect") if isinstance(label, Text) else label
        return audience != GM_ONLY or effect not in self.still_secret
