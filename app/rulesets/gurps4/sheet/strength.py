"""Damage by ST. It is the shared table from ST 8 to 26, kinder to the weak below, and has no end."""

from app.rulesets.gurps.sheet.damage import STRONGEST, Basis, Damage, read_damage, strength_damage

SHARED_FROM = 8
# Each pair of points from ST 27 to 40, then each five from 45 to 70.
_IN_PAIRS = {"thrust": "3d-1 3d 3d+1 3d+2 4d-1 4d 4d+1", "swing": "5d+1 5d+2 6d-1 6d 6d+1 6d+2 7d-1"}
_IN_FIVES = {"thrust": "5d 5d+2 6d 7d-1 7d+1", "swing": "7d+1 8d-1 8d+1 9d 9d+2"}


def basic_damage(st: int, basis: Basis) -> Damage:
    swung = basis == "swing"
    if st < SHARED_FROM:
        return Damage(1, (st - 1) // 2 - 6 + swung)
    if st <= STRONGEST:
        return strength_damage(st, basis)
    if st < 45:
        return read_damage(_IN_PAIRS[basis].split()[(min(st, 40) - 27) // 2])
    if st < 70:
        return read_damage(_IN_FIVES[basis].split()[(st - 45) // 5])
    return Damage(st // 10 + 1 + 2 * swung, 2 * (st < 100 and st % 10 >= 5))
