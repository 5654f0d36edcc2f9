"""One combatant during a command: always current, and changed by assignment."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Generic, Literal, Self, TypeVar

from app.rules.audience import EVERYONE, GM_ONLY, Audience
from app.rules.board import Meter
from app.rules.events import Event, filed
from app.rules.generics import ConditionT, SceneT, SettingsT, SheetT, SituationT
from app.rules.receipts import Term
from app.rules.refusal import Refusal
from app.rules.state import Body, Effect, Fighter
from app.rules.text import Who, text

if TYPE_CHECKING:
    from app.rules.play import Play

COUNTER = "counter:"


@dataclass(frozen=True)
class Character(Generic[SheetT]):
    id: str
    name: str
    kind: Literal["pc", "npc"]
    sheet: SheetT
    retired: bool = False


class Actor(Generic[SheetT, ConditionT, SituationT, SettingsT, SceneT]):
    def __init__(
        self, play: Play[SheetT, ConditionT, SituationT, SettingsT, SceneT], actor_id: str, character: Character[SheetT]
    ) -> None:
        self.play = play
        self.id = actor_id
        self.character = character
        self.sheet = character.sheet

    @property
    def fighter(self) -> Fighter | None:
        """None outside a fight."""
        return self.play.fighter(self.id)

    @property
    def place(self) -> Fighter:
        """The same, for one who must be in the fight."""
        fighter = self.fighter
        if fighter is None:
            raise Refusal(text("refusal.not_in_fight"), "combatant_id")
        return fighter

    @place.setter
    def place(self, place: Fighter) -> None:
        fighters = (place if each.id == self.id else each for each in self.play.fight.fighters)
        self.play.fight = replace(self.play.fight, fighters=tuple(fighters))

    def other(self, actor_id: str) -> Self:
        return type(self)(self.play, actor_id, self.play.actor(actor_id).character)

    def others_in_sight(self) -> list[Self]:
        return [self.other(each.id) for each in self.play.in_sight() if each.id != self.id]

    @property
    def name(self) -> str:
        fighter = self.fighter
        return (
            f"{self.character.name} {fighter.copy_number}" if fighter and fighter.copy_number else self.character.name
        )

    @property
    def owners(self) -> Audience:
        """Its player and the GM: the audience of its sheet and of the terms of its rolls."""
        return (self.character.id,)

    @property
    def hidden(self) -> bool:
        fighter = self.fighter
        return fighter is not None and fighter.hidden

    @property
    def numbers_audience(self) -> Audience:
        """The audience of its meters: the owners, unless the GM shows them to all."""
        fighter = self.fighter
        return EVERYONE if fighter and fighter.meters_shown and not fighter.hidden else self.owners

    @property
    def who(self) -> Who:
        fighter = self.fighter
        known = not fighter.hidden if fighter else self.character.kind == "pc"
        return Who(self.id, self.name, self.character.id, EVERYONE if known else self.owners)

    @property
    def down(self) -> bool:
        """Every list of targets asks, so the answer is kept while the state stays the same."""
        state = self.play.state
        known = self.play.known_down.get(self.id)
        if known is None or known[0] is not state:
            fighter = self.fighter
            down = bool(fighter and fighter.out) or self.play.ruleset.is_down(self)
            known = self.play.known_down[self.id] = state, down
        return known[1]

    @property
    def body(self) -> Body[ConditionT, SituationT]:
        return self.play.state.bodies.get(self.id) or self.play.ruleset.fresh_body

    @body.setter
    def body(self, body: Body[ConditionT, SituationT]) -> None:
        before = self.meters
        self._keep(body)
        self.play.note_changes(self.who, before, self.meters)

    def _keep(self, body: Body[ConditionT, SituationT]) -> None:
        self.play.state = replace(self.play.state, bodies=self.play.state.bodies | {self.id: body})

    @property
    def condition(self) -> ConditionT:
        return self.body.condition

    @condition.setter
    def condition(self, condition: ConditionT) -> None:  # type: ignore[misc]
        self.body = replace(self.body, condition=condition)

    @property
    def situation(self) -> SituationT:
        return self.body.situation

    @situation.setter
    def situation(self, situation: SituationT) -> None:  # type: ignore[misc]
        # A situation moves budgets only, and the log does not follow those.
        self._keep(replace(self.body, situation=situation))

    @property
    def effects(self) -> tuple[Effect, ...]:
        return self.body.effects

    @effects.setter
    def effects(self, effects: tuple[Effect, ...]) -> None:
        self.body = replace(self.body, effects=effects)

    def undergo(self, event: Event[Self]) -> None:
        with self.undergoing(event):
            event.apply(self)

    @contextmanager
    def undergoing(self, event: Event[Self]) -> Iterator[None]:
        """For a caller that does what the event does, and logs more. Events on the way are part of this one."""
        outer = self.play.undergoing
        if self.id not in outer:
            self.file(event)
        self.play.undergoing = outer | {self.id}
        yield
        self.play.undergoing = outer

    def file(self, event: Event[Self]) -> None:
        self.play.unfiled.append(filed(self.id, event))

    @property
    def meters(self) -> tuple[Meter, ...]:
        spent = dict(self.body.spent)
        counters = (
            Meter(
                COUNTER + item.name,
                item.name,
                item.amount - spent.get(item.filed_under, 0),
                item.amount,
                self.owners,
                "count",
            )
            for item in self.sheet.counters
        )
        return (*self.play.ruleset.meters(self), *counters)

    def spent(self, counter: str) -> int:
        return dict(self.body.spent).get(self._filed_under(counter), 0)

    def spend(self, counter: str, amount: int) -> None:
        spent = dict(self.body.spent) | {self._filed_under(counter): self.spent(counter) + amount}
        self.body = replace(self.body, spent=tuple(item for item in spent.items() if item[1]))

    def _filed_under(self, counter: str) -> str:
        return next((each.filed_under for each in self.sheet.counters if each.name == counter), counter)

    def modifiers(self, *scopes: str) -> tuple[Term, ...]:
        """What named effects add to a number that falls under any of these scopes."""
        return tuple(
            Term(effect.name, value, effect.rule, GM_ONLY if effect.secret else EVERYONE)
            for effect in self.effects
            for scope, value in effect.modifiers
            if scope in scopes
        )


ActorT = TypeVar("ActorT", bound=Actor)
