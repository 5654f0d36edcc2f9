"""What a ranged attack shoots, told from its name and its skill's in English, Portuguese or French."""

from typing import Literal

from app.rulesets.gurps.sheet.roles import words_in

Launcher = Literal["crossbow", "bow", "sling", "beam", "gun"]

# The first that fits decides, so a pistol crossbow is a crossbow and a laser pistol a beam.
_WORDS: dict[Launcher, set[str]] = {
    "crossbow": words_in("crossbow arbalest prodd speargun besta virote arbalète carreau"),
    "bow": words_in("bow longbow shortbow arrow bodkin arco flecha arc flèche"),
    "sling": words_in("sling slingshot blowpipe blowgun funda estilingue zarabatana fronde sarbacane"),
    "beam": words_in("beam laser blaster feixe rayon"),
    "gun": words_in(
        "gun gunner handgun shotgun pistol revolver rifle carbine musket smg "
        "pistola fuzil espingarda escopeta carabina mosquete metralhadora pistolet fusil carabine mousquet mitraillette"
    ),
}


def launcher_named(*names: str) -> Launcher | None:
    words = words_in(*names)
    return next((launcher for launcher, known in _WORDS.items() if not known.isdisjoint(words)), None)
