"""A jutsu is a spell that is paid for in Chakra, and whose clones end with it."""

from app.rules.commands.model import ActorCommand
from app.rules.inputs import Id
from app.rules.state.prompts import Prompt
from app.rulesets.gurps.casting import upkeep
from app.rulesets.gurps.casting.caster import ActiveSpell, Magic
from app.rulesets.naruto.jutsu.clones import dismiss_clones_of
from app.rulesets.naruto.ninja import Ninja, NinjaPlay, chakra

NINJUTSU = Magic[Ninja](catalog="naruto", noun="jutsu", meter="chakra", energy=chakra, on_end=dismiss_clones_of)


def count_turn(ninja: Ninja) -> None:
    upkeep.count_turn(NINJUTSU, ninja)


def answer_upkeep(play: NinjaPlay, prompt: Prompt[ActiveSpell], command: upkeep.Upkeep) -> None:
    upkeep.pay_or_let_go(NINJUTSU, play.actor(prompt.actor_id), prompt.data, command)


class EndJutsu(ActorCommand):
    kind = "end_jutsu"

    jutsu_id: Id


def end_jutsu(play: NinjaPlay, ninja: Ninja, command: EndJutsu) -> None:
    upkeep.end_spell(NINJUTSU, ninja, upkeep.active_spell(ninja, command.jutsu_id))
