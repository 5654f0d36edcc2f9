"""The weapons and the tier that the rules know, by any of their English, Portuguese and French names."""

from typing import Literal

from app.rules.text import fold

Model = Literal["other", "unarmed", "knife", "pistol", "submachine_gun", "rifle", "shotgun", "sniper_rifle", "grenade"]

WEAPON_NAMES: dict[Model, tuple[str, ...]] = {
    "unarmed": ("Bare hands", "Mãos nuas", "Mains nues"),
    "knife": ("Knife", "Faca", "Couteau"),
    "pistol": ("Pistol", "Pistola", "Pistolet"),
    "submachine_gun": ("Submachine gun", "Submetralhadora", "Pistolet-mitrailleur"),
    "rifle": ("Assault rifle", "Fuzil de assalto", "Fusil d'assaut"),
    "shotgun": ("Shotgun", "Escopeta", "Fusil à pompe"),
    "sniper_rifle": ("Sniper rifle", "Fuzil de precisão", "Fusil de précision"),
    "grenade": ("Grenade", "Granada"),
}


def bare_name(name: str) -> str:
    """Without case or accents, and with one kind of apostrophe."""
    return fold(name).replace("’", "'")


def names_of(model: Model) -> set[str]:
    return {model, *map(bare_name, WEAPON_NAMES[model])}


def says_veteran(name: str) -> bool:
    """Without accents, "Vétéran" is this word, and "Veterano" starts with it."""
    return "veteran" in fold(name)
