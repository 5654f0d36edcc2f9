"""One jutsu on several targets: a short row for each, and one button for all their defenses."""

from collections.abc import Callable
from dataclasses import replace
from itertools import chain

from app.rules.state.prompts import Prompt
from app.rules.text import text
from app.rules.view import forms
from app.rules.view.controls import Draft, Form
from app.rulesets.gurps.attack.blow import Blow
from app.rulesets.gurps.attack.exchange import DAMAGE, DEFENSE
from app.rulesets.naruto.defense.all_at_once import DefendAll, defenses_of_npcs, is_of_an_npc
from app.rulesets.naruto.ninja import NinjaPlay


def in_its_turn(
    play: NinjaPlay,
    prompt: Prompt[Blow],
    draft: Draft,
    build: Callable[[NinjaPlay, Prompt[Blow], Draft], tuple[Form, ...]],
) -> tuple[Form, ...]:
    """Of the viewer's defenses and damage rolls, the first is open and the others are folded."""
    if not _holds_up_the_blow(play, prompt) or prompt.id == _first_to_answer(play).id:
        return build(play, prompt, draft)
    title = text("control.answer")
    closed = draft.closed(prompt.kind, title)
    if closed and prompt.kind == DAMAGE:
        return (closed,)
    main, *others = build(play, prompt, draft)
    return closed or replace(main, title=title, folded=True), *others


def _holds_up_the_blow(play: NinjaPlay, prompt: Prompt) -> bool:
    return prompt.kind in (DEFENSE, DAMAGE) and prompt.blocking and play.may_answer(prompt)


def _first_to_answer(play: NinjaPlay) -> Prompt:
    """Defenses come before damage, and those of NPCs first."""
    prompts = play.state.prompts
    of_npcs = (each for each in prompts if each.kind == DEFENSE and is_of_an_npc(play, each))
    defenses = (each for each in prompts if each.kind == DEFENSE)
    return next(each for each in chain(of_npcs, defenses, prompts) if _holds_up_the_blow(play, each))


def defend_all_forms(play: NinjaPlay) -> tuple[Form, ...]:
    return forms.defend_all_forms(
        defenses_of_npcs(play) if play.viewer.is_gm else [], DefendAll, "gurps.control.defend_all"
    )
