"""Stat blocks as pasted from forums, wikis, notes and PDFs: 3rd or 4th edition, English or Portuguese."""

from app.importers.notation import pool
from app.importers.remarks import Remarks, finished, refusal
from app.importers.statblock import attack_fields, blocks, contents, lists, markup, scores, sections, tables, titles
from app.importers.statblock.stats import Stat
from app.rules.imported import ImportedCharacter

MAX_CHARACTERS = 200
MAX_LENGTH = 100_000
MAX_LINES = 5000


def read(text: str, fallback_name: str) -> list[ImportedCharacter]:
    if len(text) > MAX_LENGTH:
        raise refusal("too_long", limit=MAX_LENGTH)
    lines = markup.plain_lines(text.strip())
    if len(lines) > MAX_LINES:
        raise refusal("too_many_lines", limit=MAX_LINES)
    found = blocks.split(sections.classified(attack_fields.joined(tables.flattened(lines))))
    if len(found) > MAX_CHARACTERS:
        raise refusal("too_many_characters", limit=MAX_CHARACTERS)
    if not found:
        raise refusal("no_stat_block")
    return [_character(block, fallback_name if len(found) == 1 else "") for block in found]


def _stats(block: blocks.Block, remarks: Remarks) -> tuple[list[Stat], list[str], list[str]]:
    """The block's stats, the other words on their lines, and the lines that give a variant's numbers."""
    stats: list[Stat] = []
    beside, variants = [], []
    core: set[str] = set()
    for part in block.parts:
        if part.stats and part.stats.core & core:
            variants.append(part.line.text)
            remarks.leave_out("repeated", part.line.text)
        elif part.stats:
            core |= part.stats.core
            stats += part.stats.stats
            beside += [part.stats.before, part.stats.rest]
    if len({stat.label.lower() for stat in stats if stat.key == "foreign"}) >= 2:
        raise refusal("other_game")
    has_lists = any(part.opens and part.section not in ("loose", "notes") for part in block.parts)
    if sum(stat.key not in ("other", "foreign") and bool(stat.values[0]) for stat in stats) + has_lists < 2:
        raise refusal("no_stat_block")
    return stats, beside, variants


def _character(block: blocks.Block, fallback_name: str) -> ImportedCharacter:
    remarks = Remarks()
    if (name := titles.uncounted(block.name)) != block.name:
        remarks.leave_out("count", block.name)
    stats, beside, variants = _stats(block, remarks)
    found = scores.read_scores(stats, remarks)
    words = "\n".join(part.line.text for part in block.parts)
    edition = scores.edition(words, found)
    if edition:
        remarks.assume(f"edition_{edition}")
    rest = contents.Contents(found, edition, remarks)
    for section, paragraph in lists.paragraphs(block.parts):
        contents.add(rest, section, paragraph)
    for leftover in beside:
        contents.add(rest, "loose", leftover)
    attacks, armor = contents.attacks_with_skills(rest), contents.armor(rest)
    character = ImportedCharacter(
        name=name,
        source="text",
        edition=edition,
        st=found.whole("st"),
        dx=found.whole("dx"),
        iq=found.whole("iq"),
        ht=found.whole("ht"),
        hp=pool(found.whole("hp"), found.whole("current_hp")),
        fp=pool(found.whole("fp"), found.whole("current_fp")),
        pools=tuple(found.pools),
        will=found.whole("will"),
        per=found.whole("per"),
        speed=found.numbers.get("speed"),
        move=found.whole("basic_move", "move"),
        dodge=found.whole("dodge"),
        parry=found.whole("parry"),
        block=found.whole("block"),
        encumbrance=scores.encumbrance(words),
        load_in_move="move" in found.numbers and "basic_move" not in found.numbers,
        load_in_dodge="dodge" in found.numbers,
        size=found.whole("size"),
        thrust=found.damage.get("thrust"),
        swing=found.damage.get("swing"),
        skills=tuple(rest.skills),
        traits=tuple(rest.traits),
        attacks=attacks,
        armor=armor,
        shield=max(rest.shields, key=lambda shield: shield.bonus or 0, default=None),
        spells=tuple(rest.spells),
        gear=tuple(rest.gear),
        notes="\n".join((*rest.notes, *variants, *dict.fromkeys(found.asides))),
    )
    return finished(character, remarks, fallback_name)
