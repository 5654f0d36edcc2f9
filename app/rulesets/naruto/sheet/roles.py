"""The skills, advantages and projectiles that the house rules know by name."""

from app.rulesets.gurps.sheet import roles
from app.rulesets.gurps.sheet.roles import bare_name, by_alias

ROLES = {
    **roles.ROLES,
    **by_alias(
        throwing_art="Arte do Arremesso, Arte de Arremesso, Art du lancer",
        invisibility_art="Arte da Invisibilidade, Art de l'invisibilité",
        climbing="Escalada, Escalade",
        swimming="Natação, Natation",
        power_blow="Golpe Vigoroso, Golpe Poderoso, Coup puissant",
        flying_leap="Salto Voador, Saut volant, Bond volant",
        pressure_points="Pontos de Pressão, Points de pression",
        pressure_secrets="Pontos Secretos, Segredos dos Pontos de Pressão, Points secrets",
        sneak_attack="Ataque Furtivo, Attaque furtive, Attaque sournoise",
        perfect_strike="Golpe Perfeito, Frappe parfaite, Coup parfait",
        jutsu_master="Mestre em Jutsu, Mestre em Jutsus, Mestre de Jutsu, Maître du jutsu, Maître des jutsus",
        ranged_weapon_master="Mestre em Armas de Longo Alcance, Mestre de Armas de Longo Alcance, "
        "Maître d'armes à distance, Maître des armes de trait",
        alertness="Prontidão, Vigilance",
        strong_will="Força de Vontade, Volonté de fer, Forte volonté",
        weak_will="Vontade Fraca, Faible volonté",
        toughness="Rijeza, Robustesse",
    ),
}

# Offered as completions, each as the message `naruto.skill.<role>` or `naruto.advantage.<role>`.
SKILLS = (
    *("karate", "judo", "brawling", "breath_control", "throwing_art", "stealth", "acrobatics", "fast_draw"),
    *("knife", "staff", "fencing", "shield", "running", "climbing", "swimming", "first_aid"),
    *("power_blow", "flying_leap", "invisibility_art", "pressure_points", "pressure_secrets"),
)
ADVANTAGES = (
    *("combat_reflexes", "alertness", "jutsu_master", "weapon_master", "ranged_weapon_master", "perfect_strike"),
    *("sneak_attack", "high_pain_threshold", "low_pain_threshold", "strong_will", "weak_will", "toughness"),
)

# The first word found decides, so a giant shuriken is large.
_PROJECTILES = by_alias(
    large="fuuma, fuma, giant, gigante, géant, axe, machado, hache, sword, espada, épée, spear, lança, lance",
    needle="needles, senbon, agulha, agulhas, aiguille, aiguilles",
    bolt="crossbow, besta, virote, arbalète, carreau",
    shuriken="shurikens",
    knife="faca, couteau, dagger, adaga, dague",
    kunai="kunais",
)


def projectile_named(name: str) -> str | None:
    words = bare_name(name).split()
    return next((size for word, size in _PROJECTILES.items() if word in words), None)
