"""The labels and headings of stat blocks, in English and Portuguese."""

import re
from functools import lru_cache
from typing import Literal

from app.rules.text import fold

Section = Literal["loose", "traits", "skills", "techniques", "spells", "attacks", "gear", "notes"]
CORE = ("st", "dx", "iq", "ht")


def spelled(words: str) -> str:
    """A pattern for any of the comma-separated words. An accent may be missing, garbled, or gone with its letter."""

    def letter(written: str) -> str:
        if written in " .":
            return " ?" if written == " " else r"\.?"
        return re.escape(written) if written.isascii() else f"(?:Ã.|[{written}{fold(written)}\ufffd? ])?"

    return "|".join("".join(map(letter, word)) for word in sorted(words.split(", "), key=len, reverse=True))


class Vocabulary:
    def __init__(self, meanings: dict[str, str]) -> None:
        self.pattern = spelled(", ".join(meanings.values()))
        self.meaning = lru_cache(maxsize=4096)(self._meaning)
        self._named = re.compile("|".join(f"(?P<{key}>{spelled(words)})" for key, words in meanings.items()), re.I)

    def _meaning(self, written: str) -> str:
        found = self._named.fullmatch(written.strip(" :"))
        return found.lastgroup or "" if found else ""


LABELS = Vocabulary(
    {
        "st": "ST, STR, Strength, Força",
        "dx": "DX, DEX, Dexterity, Destreza",
        "iq": "IQ, INT, QI, Intelligence, Inteligência",
        "ht": "HT, Health, Saúde",
        "hp": "HP, HPs, Hit Points, Hit Pts., Hits, PV, PVs, Pontos de Vida, Pts. de Vida, Vida, Max HP",
        "fp": "FP, FPs, Fatigue, Fatigue Points, Fat., PF, PFs, Fadiga, Pontos de Fadiga, Pts. de Fadiga, Fad.",
        "current_hp": "Current HP, PV Atual, PV Atuais",
        "current_fp": "Current FP, PF Atual, PF Atuais",
        "will": "Will, Willpower, Wil, Vontade, Vont., Von, VT, FV, Força de Vontade",
        "per": "Per, Perception, Percepção, Perc., Percep.",
        "speed": "Speed, Basic Speed, Base Speed, Spd., BS, Velocidade, Velocidade Básica, Velocidade Bás., Vel., "
        "Vel. Básica, Vel. Bás., Veloc., Veloc. Básica, Veloc. Bás., VB",
        "basic_move": "Basic Move, Base Move, BM, Deslocamento Básico, Desl. Básico, Desloc. Básico, Desl. Bás., "
        "Desloc. Bás., Movimento Básico, Mov. Básico, Mov. Bás.",
        "move": "Move, Movement, Ground Move, MV, Deslocamento, Desl., Desloc., Movimento, Movimentação, Mov.",
        "dodge": "Dodge, Ddg., Esquiva, Esq.",
        "parry": "Parry, Aparar, Apara",
        "block": "Block, Bloqueio, Bloquear, Bloq.",
        "dr": "DR, RD, Damage Resistance, Resistência a Dano, Resistência a Danos, Resistência ao Dano",
        "pd": "PD, DP, Passive Defense, Defesa Passiva",
        "size": "SM, MT, Size Modifier, Modificador de Tamanho",
        "damage": "Damage, Basic Damage, Dmg., Dam., Dano, Dano Básico",
        "thrust": "Thrust, Thr., GDP, Ponta, Golpe de Ponta",
        "swing": "Swing, Sw., GeB, Bal., Balanço, Golpe em Balanço",
        "vitality": "Vitalidade, Vitality",
        "pool": "Chakra, Mana, MP, PM, Pontos de Magia, ER, Energy Reserve, Reserva de Energia",
        "lift": "BL, Basic Lift, BC, Base de Carga",
        "other": "TL, NT, Age, Idade, Height, Altura, Weight, Wt., Peso, Size, Tamanho, Fright Check, Total, Points, "
        "Pontos, Point Total, Total Points, Total de Pontos, Page, Página, Initiative, Iniciativa",
        "foreign": "Con, Wis, Cha, Constitution, Wisdom, Sabedoria, Constituição",
    }
)

HEADINGS = Vocabulary(
    {
        "loose": "Attributes, Attribute, Atributos, Atributo, Stats, Statistics, Estatísticas, Characteristics, "
        "Characteristic, Característica, Stat, "
        "Defenses, Defences, Defesas, Combat, Combate, Ficha, Secondary, Secundários, Derived, Derivados, "
        "Physical, Mental, Stat Block",
        "traits": "Advantages, Advantage, Disadvantages, Disadvantage, Ads, Adv., Advs., Disads, Disad., Disadv., "
        "Traits, Perks, Quirks, Features, Powers, Abilities, Vantagens, Vantagem, Desvantagens, Desvantagem, Vant., "
        "Desv., Peculiaridades, Qualidades, Características, Traços, Poderes",
        "skills": "Skills, Skill, Skils, Perícias, Perícia, Habilidades",
        "techniques": "Techniques, Technique, Maneuvers, Manoeuvres, Manobras, Manobra, Técnicas, Técnica",
        "spells": "Spells, Spell, Grimoire, Magias, Magia, Mágicas, Mágica, Grimório, Feitiços, Jutsus, Jutsu",
        "attacks": "Attacks, Attack, Weapons, Weapon, Weaponry, Melee, Ranged, Ataques, Ataque, Armas, Arma",
        "gear": "Gear, Equipment, Possessions, Inventory, Items, Loadout, Armor, Armour, Equipamento, Equipamentos, "
        "Armadura, Armaduras, Posses, Inventário, Itens, Pertences",
        "notes": "Notes, Note, Description, Background, Social Background, History, Biography, Tactics, Personality, "
        "Class, Creature Type, Habitat, Variant, Variants, Variations, Treasure, Notas, Nota, Obs., Observações, "
        "Observação, Descrição, História, Histórico, Personalidade, Classe, Táticas, Variante, Variantes",
    }
)
QUALIFIERS = spelled(
    "Combat, Primary, Secondary, Background, Other, Melee, Ranged, Hand, Natural, Basic, Base, Typical, Derived, Game, "
    "GURPS, Racial, Special, Notable, Key, Main, Relevant, Active, Physical, Mental, Social, Known, Core, Outras, "
    "Outros, Principais, de Combate, Básicos, Básicas, Derivados, Derivadas, Secundários, Secundárias, Primários, "
    "Físicas, Mentais, Sociais, Ativas, Naturais, Especiais, Raciais, Corpo a Corpo, à Distância, de Longo Alcance"
)

COLUMNS = Vocabulary(
    {
        "name": "Name, Nome, NPC, Character, Personagem, Item, Location, Local",
        "level": "NH, Level, Lvl., SL, Skill Level, Nível, Value, Valor, Score, To Hit, Effective, "
        "Effective Level, Effective Skill, Final, NH Final, Roll, Target",
        "points": "Cost, Custo, Points, Pontos, Pts., CP",
        "kind": "Type, Tipo, Difficulty, Diff., Dificuldade, Dif., RSL, Relative Level, NH Relativo, Controla, Attr.",
        "usage": "Usage, Mode, Modo, Uso",
        "detail": "Reach, Alcance, Range, Acc, Prec., Precisão, Energy, Energia, Upkeep, Maintain, Manutenção, Time, "
        "Tempo",
    }
)
