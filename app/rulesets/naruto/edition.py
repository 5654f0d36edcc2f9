"""The 3rd edition under the house rules, as the shared rules need it."""

from app.rulesets.gurps.damage import read_damage
from app.rulesets.gurps.edition import Edition
from app.rulesets.naruto import armor, defenses, locations, moments, turn, wounds
from app.rulesets.naruto.arsenal import BOOK
from app.rulesets.naruto.ninja import Ninja, rules_of

EDITION = Edition[Ninja](
    book=BOOK,
    locations=locations.LOCATIONS,
    random_locations=locations.RANDOM_LOCATIONS,
    # In meters, as in the Brazilian book.
    ranges=(2, 3, 4.5, 7, 9, 13.5, 20, 30, 45, 70, 90, 135, 200),
    acrobatic_bonus=1,
    longest_aim=4,
    trait_terms=armor.hindrance,
    action_refusal=turn.step_refusal,
    spend_action=lambda ninja, action: turn.take_step(ninja),
    all_out_bonuses=lambda ninja, weapon: (rules_of(ninja).book.all_out_skill, rules_of(ninja).book.all_out_damage),
    defenses=defenses.defenses,
    on_defense=defenses.on_defense,
    wound=wounds.wound,
    recovery=moments.recovery,
    first_aid=lambda healer: read_damage(rules_of(healer).recovery.first_aid),
)
