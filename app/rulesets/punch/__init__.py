"""P.U.N.C.H.: Contractors, a Pool of dice that the team shares, and wound ranks."""

from app.rules.commands import ActorCommand, Command, Handler, acting, answering, gm_only
from app.rules.groups import END_TURNS
from app.rules.ruleset import Ruleset
from app.rulesets.punch import (
    attack,
    battleground,
    board,
    care,
    defense,
    initiative,
    last_stand,
    pool,
    recovery,
    wounds,
)
from app.rulesets.punch.actions import Act, act, action, end_of_turn
from app.rulesets.punch.calculators import CALCULATORS
from app.rulesets.punch.card import card
from app.rulesets.punch.forms.combatant import actor_forms, prompt_forms
from app.rulesets.punch.forms.table import table_forms
from app.rulesets.punch.rolls import DieRoll
from app.rulesets.punch.sample import sample
from app.rulesets.punch.settings import Settings
from app.rulesets.punch.sheet import PunchSheet, QuickOpponent, quick_named, quick_sheet
from app.rulesets.punch.state import Battleground, Condition, Stance, is_dead

COMMANDS = {
    "act": action(Act, act),
    "attack": action(attack.Attack, attack.attack),
    "care": action(care.GiveCare, care.give_care),
    "defend": answering((wounds.DEFENSE,), DieRoll, defense.defend),
    "take_hit": answering((wounds.DEFENSE,), Command, defense.take_hit),
    "defend_all": gm_only(Command, defense.defend_all),
    "end_turns": END_TURNS,
    "last_stand": acting(last_stand.LastStand, last_stand.last_stand),
    "give_up": acting(ActorCommand, last_stand.give_up),
    "initiative": Handler(initiative.TypeInitiative, initiative.type_initiative),
    "pool": gm_only(pool.ChangePool, pool.change_pool),
    "mortgage": gm_only(pool.Mortgage, pool.mortgage),
    "give_back": gm_only(pool.GiveBack, pool.give_back),
    "complication": gm_only(pool.Complication, pool.complication),
    "objective": gm_only(battleground.MarkObjective, battleground.mark_objective),
    "add_objective": gm_only(battleground.AddObjective, battleground.add_objective),
    "recover": gm_only(recovery.Recover, recovery.recover),
}

RULESET = Ruleset(
    id="punch",
    settings=Settings,
    sheet=PunchSheet,
    quick=QuickOpponent,
    quick_sheet=quick_sheet,
    quick_named=quick_named,
    quick_pc={"tier": "contractor"},
    setup=battleground.Setup,
    condition=Condition,
    stance=Stance,
    scene=Battleground,
    open_scene=battleground.open_battleground,
    initiative=initiative.roll_initiative,
    initiative_each_round=True,
    order_is_open=initiative.nobody_has_acted,
    is_down=is_dead,
    on_turn_end=end_of_turn,
    on_fight_end=battleground.debrief,
    on_restore=wounds.heal_fully,
    move_hit=wounds.move_hit,
    commands=COMMANDS,
    shift=wounds.shift,
    harm=wounds.harm,
    scopes=("action", "attack", "defense", "damage", "care", "initiative"),
    meters=board.meters,
    status=board.status,
    tags=board.tags,
    scene_meters=board.scene_meters,
    scene_items=board.scene_items,
    prompt_forms=prompt_forms,
    actor_forms=actor_forms,
    table_forms=table_forms,
    card=card,
    calculators=CALCULATORS,
    sample=sample,
)
