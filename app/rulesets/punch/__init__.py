"""P.U.N.C.H.: Contractors, a Pool of dice that the team shares, and wound ranks."""

from app.rules.commands import ActorCommand as ActorCommand
from app.rules.commands import Command as Command
from app.rules.groups import END_TURNS
from app.rules.handlers import Handler, acting, answering, gm_only
from app.rules.prompts import TURN
from app.rules.ruleset import Ruleset, forms_for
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
from app.rulesets.punch.format_1 import old_events
from app.rulesets.punch.forms.combatant import actor_forms, turn_forms
from app.rulesets.punch.forms.exchange import defense_forms
from app.rulesets.punch.forms.table import table_forms
from app.rulesets.punch.rolls import DieRoll as DieRoll
from app.rulesets.punch.sample import sample
from app.rulesets.punch.settings import Settings
from app.rulesets.punch.sheet import PunchSheet, QuickOpponent, quick_named, quick_sheet
from app.rulesets.punch.state import Battleground, Condition, PunchActor, PunchPlay, Situation, is_dead

COMMANDS: tuple[Handler[PunchPlay], ...] = (
    action(Act, act),
    action(attack.Attack, attack.attack),
    action(care.GiveCare, care.give_care),
    answering((wounds.DEFENSE,), defense.Defend, defense.defend),
    answering((wounds.DEFENSE,), defense.TakeHit, defense.take_hit),
    gm_only(defense.DefendAll, defense.defend_all),
    END_TURNS,
    acting(last_stand.LastStand, last_stand.last_stand),
    acting(last_stand.GiveUp, last_stand.give_up),
    Handler(initiative.TypeInitiative, initiative.type_initiative),
    gm_only(pool.ChangePool, pool.change_pool),
    gm_only(pool.Mortgage, pool.mortgage),
    gm_only(pool.GiveBack, pool.give_back),
    gm_only(pool.Complication, pool.complication),
    gm_only(battleground.MarkObjective, battleground.mark_objective),
    gm_only(battleground.AddObjective, battleground.add_objective),
    gm_only(recovery.Recover, recovery.recover),
)

RULESET = Ruleset[PunchSheet, Settings, PunchPlay, PunchActor](
    id="punch",
    settings=Settings,
    sheet=PunchSheet,
    quick=QuickOpponent,
    quick_sheet=quick_sheet,
    quick_named=quick_named,
    quick_pc={"tier": "contractor"},
    setup=battleground.Setup,
    condition=Condition,
    situation=Situation,
    scene=Battleground,
    open_scene=battleground.open_battleground,
    initiative=initiative.roll_initiative,
    initiative_each_round=True,
    order_is_open=initiative.nobody_has_acted,
    is_down=is_dead,
    on_turn_end=end_of_turn,
    on_fight_end=battleground.debrief,
    on_restore=wounds.heal_fully,
    on_correction=wounds.follow_correction,
    old_events=old_events,
    commands=COMMANDS,
    move_meter=wounds.move_meter,
    harm=wounds.harm,
    scopes=("action", "attack", "defense", "damage", "care", "initiative"),
    meters=board.meters,
    status=board.status,
    tags=board.tags,
    scene_meters=board.scene_meters,
    scene_items=board.scene_items,
    prompts=(forms_for(TURN, turn_forms), forms_for(wounds.DEFENSE, defense_forms)),
    actor_forms=actor_forms,
    table_forms=table_forms,
    card=card,
    calculators=CALCULATORS,
    sample=sample,
)
