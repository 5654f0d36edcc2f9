"""One jutsu on several targets: a short row for each, and one button for all their defenses."""

from dataclasses import replace

from app.rules import panels
from app.rules.commands import Command, open_prompt
from app.rules.controls import Draft, Form
from app.rules.play import AnyPlay, data_of
from app.rules.state import Prompt
from app.rules.text import text
from app.rulesets.gurps.blow import Blow, Defend
from app.rulesets.gurps.defense import best_defense, defend
from app.rulesets.gurps.exchange import DAMAGE, DEFENSE
from app.rulesets.naruto.edition import EDITION


def in_its_turn(play: AnyPlay, prompt: Prompt, draft: Draft, forms: tuple[Form, ...]) -> tuple[Form, ...]:
    """Of the viewer's defenses and damage rolls, the first is open and the others are folded. NPCs come first."""
    mine = [each for each in play.state.prompts if each.kind in (DEFENSE, DAMAGE) and each.blocking]
    mine = [each for each in mine if play.may_answer(each)]
    if prompt not in mine or prompt == min(mine, key=lambda each: not _is_of_an_npc(play, each)):
        return forms
    (main, *others), title = forms, text("control.answer")
    return draft.closed(main.id, title) or replace(main, title=title, folded=True), *others


def _is_of_an_npc(play: AnyPlay, prompt: Prompt) -> bool:
    return play.actor(prompt.actor_id).character.kind == "npc"


def _npcs_defenses(play: AnyPlay) -> list[Prompt]:
    return [each for each in play.state.prompts if each.kind == DEFENSE and _is_of_an_npc(play, each)]


def defend_all(play: AnyPlay, command: Command) -> None:
    """Virtual dice, on the best defense of each NPC. Players answer for themselves."""
    open_prompt(play, (DEFENSE,), command.prompt_id)
    for prompt in _npcs_defenses(play):
        best = best_defense(EDITION.defenses(play.actor(prompt.actor_id), data_of(prompt, Blow), Defend()))
        play.close(prompt)
        defend(EDITION, play, prompt, Defend(defense=best.id if best else "none"))


def defend_all_forms(play: AnyPlay) -> tuple[Form, ...]:
    return panels.defend_all_forms(_npcs_defenses(play) if play.viewer.is_gm else [], "gurps.control.defend_all")
