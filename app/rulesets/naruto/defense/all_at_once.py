"""One command for the defenses of every NPC in an area."""

from app.rules.commands.handlers import open_prompt
from app.rules.commands.model import Command
from app.rules.state.prompts import Prompt
from app.rulesets.gurps.attack.blow import Blow, Defend
from app.rulesets.gurps.attack.exchange import DEFENSE
from app.rulesets.gurps.defense.active import best_defense, defend
from app.rulesets.gurps.edition import edition_of
from app.rulesets.naruto.ninja import NinjaPlay


def is_of_an_npc(play: NinjaPlay, prompt: Prompt) -> bool:
    return play.actor(prompt.actor_id).character.kind == "npc"


def defenses_of_npcs(play: NinjaPlay) -> list[Prompt[Blow]]:
    return [each for each in play.asked(DEFENSE) if is_of_an_npc(play, each)]


class DefendAll(Command):
    kind = "defend_all"


def defend_all(play: NinjaPlay, command: DefendAll) -> None:
    """Virtual dice, on the best defense of each NPC. Players answer for themselves."""
    open_prompt(play, (DEFENSE,), command.prompt_id)
    for prompt in defenses_of_npcs(play):
        best = best_defense(edition_of(play).defenses(play.actor(prompt.actor_id), prompt.data, Defend()))
        play.close(prompt)
        defend(play, prompt, Defend(defense=best.id if best else "none"))
