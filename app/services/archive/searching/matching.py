"""Which stored lines say some words, as one reader sees them in one language."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property
from string import Formatter

from sqlalchemy import ColumnElement, and_, bindparam, case, false, literal, or_, select, true

from app.languages import LANGUAGES, Language, language
from app.rules.audience import GM, Viewer
from app.rules.text import fold
from app.services.archive.reading import Reading
from app.store.indexing import Kind, Phrase, key_digest, phrases_of
from app.store.schema import lines

# Messages put these against the names and numbers in them.
_WORD = re.compile(r"[^\s,.:;!?()'’\"“”«»×+−/·]+")
_SOMEONE = key_digest("someone")


def terms_of(words: str) -> list[str]:
    folded = fold(words)
    return list(dict.fromkeys(_WORD.findall(folded) or folded.split()))


class Matching:
    """Conditions on lines, in a query that has their fight."""

    def __init__(self, reader: Reading) -> None:
        self.reader = reader

    def says(self, terms: Iterable[str], say: Language, cast: Mapping[str, str]) -> ColumnElement[bool]:
        """`cast` has the names that characters bear today, by which their lines are found too."""
        return and_(true(), *(self._says(term, say, cast) for term in terms))

    def involves(self, *character_ids: str) -> ColumnElement[bool]:
        """An actor counts only for a reader who saw who it was."""
        if not character_ids:
            return false()
        unseen = self._has(lambda phrase, viewer: phrase.kind == Kind.ACTOR and not viewer.sees(phrase.audience))
        acts = and_(lines.c.actor_character_id.in_(character_ids), ~unseen)
        return or_(acts, lines.c.target_character_id.in_(character_ids))

    def _says(self, term: str, say: Language, cast: Mapping[str, str]) -> ColumnElement[bool]:
        return or_(
            lines.c.words.contains(term, autoescape=True),
            self._has(lambda phrase, viewer: term in _shown(phrase, viewer, say)),
            self.involves(*(key for key, name in cast.items() if term in fold(name))),
        )

    def _has(self, fits: Callable[[Phrase, Viewer], bool]) -> ColumnElement[bool]:
        """Lines with such a phrase. A revealed fight is read with the GM's eyes."""
        own, revealed = (
            {wording for phrase, wordings in self._wordings.items() if fits(phrase, viewer) for wording in wordings}
            for viewer in (self.reader.viewer, GM)
        )
        if own == revealed:
            return _among(own)
        # The first half needs no fight, so the database looks up only those of the lines that pass it.
        return and_(_among(own | revealed), case((self.reader.revealed, _among(revealed)), else_=_among(own)))

    @cached_property
    def _wordings(self) -> dict[Phrase, list[str]]:
        """The campaign's wordings, by each of their phrases. The query hops along the index from one to the next."""
        found = select(literal("", lines.c.wording.type).label("wording")).cte(recursive=True)
        later = select(lines.c.wording).where(
            lines.c.campaign_id == self.reader.table.id, lines.c.wording > found.c.wording
        )
        following = later.order_by(lines.c.wording).limit(1).scalar_subquery()
        found = found.union_all(select(following).select_from(found).where(found.c.wording.is_not(None)))
        by_phrase: dict[Phrase, list[str]] = {}
        for wording in filter(None, self.reader.connection.scalars(select(found))):
            for phrase in phrases_of(wording):
                by_phrase.setdefault(phrase, []).append(wording)
        return by_phrase


def _among(wordings: set[str]) -> ColumnElement[bool]:
    """Written into the query, which may hold more of them than a database takes as parameters."""
    listed = bindparam(None, sorted(wordings), lines.c.wording.type, expanding=True, literal_execute=True)
    return lines.c.wording.in_(listed) if wordings else false()


def _shown(phrase: Phrase, viewer: Viewer, say: Language) -> str:
    if not viewer.sees(phrase.audience):
        return _fixed_words(say)[_SOMEONE] if phrase.kind in (Kind.ACTOR, Kind.NAME) else ""
    if phrase.kind == Kind.ATTACK:
        # A table that mixes languages calls the game's own attacks by any of their names.
        return " ".join(_fixed_words(each).get(phrase.value, "") for each in (say, *map(language, LANGUAGES)))
    return _fixed_words(say).get(phrase.value, "") if phrase.kind == Kind.MESSAGE else phrase.value


@cache
def _fixed_words(say: Language) -> dict[str, str]:
    """Each message without its placeholders, folded, by the digest of its key. Plural forms share theirs."""
    found = defaultdict[str, str](str)
    for key, message in say.messages.items():
        fixed = fold(" ".join(words for words, *_ in Formatter().parse(message)))
        for stored in {key, key.removesuffix(".one").removesuffix(".other")}:
            found[key_digest(stored)] += f" {fixed}"
    return dict(found)
