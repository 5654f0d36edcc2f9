"""What a game supplies. docs/architecture.md says how to write one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from app.rules.actor import AnyActor, Character
from app.rules.board import Item, Meter, Status, Tag
from app.rules.commands import Handler
from app.rules.controls import Draft, Form, Section
from app.rules.extras import Adoption, Calculator, Impact, Purchase, Sample
from app.rules.imported import ImportedCharacter
from app.rules.inputs import Input, Sheet
from app.rules.play import AnyPlay, Recalled
from app.rules.receipts import Receipt
from app.rules.state import Body, Prompt


@dataclass(frozen=True)
class NoScene:
    """For a game whose fights hold nothing but their combatants."""


class NoSetup(Input):
    pass


def _nothing(*_: object) -> tuple[()]:
    return ()


@dataclass(frozen=True, eq=False, kw_only=True)
class Ruleset:
    id: str
    # Other prefixes under which the labels of its generated forms are looked for.
    shares: tuple[str, ...] = ()

    # What people type. Every field of the settings and the setup has a default. Their forms are generated.
    settings: type[Input]
    sheet: type[Sheet]
    # The few numbers that make a usable NPC, and its sheet given those and the settings.
    quick: type[Input]
    quick_sheet: Callable[[Any, Any], Sheet]
    # Those numbers, completed from the name that was typed with them.
    quick_named: Callable[[Any, str], Any] = lambda quick, name: quick
    # The quick sheet, with the names that it made up put through a translator of message keys.
    in_language: Callable[[Any, Callable[[str], str]], Sheet] = lambda sheet, translate: sheet
    # The quick numbers that a new player character's sheet starts from, where an NPC's defaults do not fit.
    quick_pc: Mapping[str, Any] = field(default_factory=dict)
    # What a fight is prepared with, beside its roster.
    setup: type[Input] = NoSetup

    # What the timeline holds: frozen dataclasses. A condition and a stance have a default for every field.
    condition: type[Any]
    stance: type[Any]
    scene: type[Any] = NoScene
    open_scene: Callable[[AnyPlay, Any], Any] = lambda play, setup: NoScene()

    # The turn. `initiative` may roll; a higher result acts first.
    initiative: Callable[[AnyPlay, AnyActor], tuple[float, ...]]
    initiative_each_round: bool = False
    # Whether nobody has acted yet in a round whose first turn may still change hands.
    order_is_open: Callable[[AnyPlay], bool] = lambda play: False
    # The id of the one behind whom this actor takes its turns, if any.
    leader: Callable[[AnyActor], str] = lambda actor: ""
    # Whether the actor's last action still has an attack to roll. An effect that counts actions lasts until then.
    in_mid_action: Callable[[AnyActor], bool] = lambda actor: False
    is_down: Callable[[AnyActor], bool]
    on_turn_start: Callable[[AnyPlay, AnyActor], object] = _nothing
    # In place of `on_turn_start`, for a turn that comes back after a delay.
    on_turn_resume: Callable[[AnyPlay, AnyActor], object] = _nothing
    on_turn_end: Callable[[AnyPlay, AnyActor], object] = _nothing
    on_fight_end: Callable[[AnyPlay], object] = _nothing
    # What follows from any change, whichever command made it. It runs before the turn is given.
    after_command: Callable[[AnyPlay], object] = _nothing
    # Before an actor's condition is made new: end what the wounds left elsewhere.
    on_restore: Callable[[AnyActor], object] = _nothing

    # Take back what followed from a corrected hit, given its victim, its line's id, and the stances around it.
    on_correction: Callable[[AnyActor, str, Any, Any], object] = _nothing
    # Land that hit on its right target, given its line's receipt, and log the harm. If None, only the meters move.
    move_hit: Callable[[AnyActor, Recalled, Receipt], None] | None = None
    commands: Mapping[str, Handler]
    # Move a meter by so much and log nothing: a correction, with no stun, shock or rolls.
    shift: Callable[[AnyPlay, AnyActor, str, int], None]
    # The quick way: so much harm to a health meter, logged, with whatever certainly follows.
    harm: Callable[[AnyPlay, AnyActor, str, int], None]
    # What a named effect can modify, such as "attack". Each has the message `<game>.scope.<scope>`.
    scopes: tuple[str, ...]

    # The board. A row may depend on the settings, the scene, the round, whether it is that actor's turn, and the
    # actor's own sheet, body and place, but on no other combatant.
    # The first health meter is the one that the `damage` command hurts.
    meters: Callable[[AnyActor], tuple[Meter, ...]]
    status: Callable[[AnyActor], Status]
    tags: Callable[[AnyActor], tuple[Tag, ...]] = _nothing
    scene_meters: Callable[[AnyPlay], tuple[Meter, ...]] = _nothing
    scene_items: Callable[[AnyPlay], tuple[Item, ...]] = _nothing

    # The controls: to answer a prompt, for a combatant at any time, and for the table as a whole.
    prompt_forms: Callable[[AnyPlay, Prompt, Draft], tuple[Form, ...]]
    actor_forms: Callable[[AnyPlay, AnyActor, Draft], tuple[Form, ...]] = _nothing
    table_forms: Callable[[AnyPlay, Draft], tuple[Form, ...]] = _nothing
    # The live sheet. It depends only on the settings, the game night, and the actor's own sheet and body.
    card: Callable[[AnyActor], tuple[Section, ...]]

    calculators: Mapping[str, Calculator] = field(default_factory=dict)
    # Given a translator of message keys and a source of ids.
    sample: Callable[[Callable[[str], str], Callable[[], str]], Sample]
    # Given the settings before and after, and the campaign's characters.
    impact: Callable[[Any, Any, Sequence[Character[Any]]], Impact] = lambda before, after, characters: Impact()
    # Given the settings and a sheet. None for a game without points.
    purchases: Callable[[Any, Any], tuple[Purchase, ...]] | None = None
    # Given an imported character, the settings, and the sheet that it updates, if any. None if files are not read.
    adopt: Callable[[ImportedCharacter, Any, Any], Adoption] | None = None
    # The message key of a notice that the game's publisher asks for.
    notice: str = ""

    @cached_property
    def fresh_body(self) -> Body[Any, Any]:
        return Body(self.condition(), self.stance())
