"""What search reads. The lines already stored are indexed from their JSON, as `store/indexing.py` did at this point."""

import json
import unicodedata
import zlib
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

LINES_AT_ONCE = 2000
LONGEST_WORDING = 640
MESSAGE, ATTACK, WORDS, ACTOR, NAME = "m", "k", "w", "a", "n"

Stored = dict[str, Any]
Audience = list[str] | None


def upgrade() -> None:
    op.add_column("lines", sa.Column("wording", sa.Text, nullable=False, server_default=""))
    op.add_column("lines", sa.Column("effect", sa.Text))
    _index_stored_lines(op.get_bind())
    op.create_index("ix_lines_campaign_id_wording", "lines", ["campaign_id", "wording"])
    op.drop_index("ix_lines_campaign_id_corrects", "lines")
    few = sa.text("corrects IS NOT NULL")
    op.create_index(
        "ix_lines_campaign_id_corrects", "lines", ["campaign_id", "corrects"], sqlite_where=few, postgresql_where=few
    )


def _index_stored_lines(connection: sa.Connection) -> None:
    following = sa.text(
        "SELECT campaign_id, seq, position, line FROM lines"
        " WHERE (campaign_id, seq, position) > (:campaign_id, :seq, :position)"
        f" ORDER BY campaign_id, seq, position LIMIT {LINES_AT_ONCE}"
    )
    rewrite = sa.text(
        "UPDATE lines SET words = :words, wording = :wording, effect = :effect"
        " WHERE campaign_id = :campaign_id AND seq = :seq AND position = :position"
    )
    last: Stored = {"campaign_id": "", "seq": 0, "position": 0}
    while rows := connection.execute(following, last).mappings().all():
        connection.execute(rewrite, [{**row, **_Index(json.loads(row["line"])["body"]).columns()} for row in rows])
        last = dict(rows[-1])


def _fold(words: str) -> str:
    letters = unicodedata.normalize("NFKD", words.casefold())
    return " ".join("".join(letter for letter in letters if not unicodedata.combining(letter)).split())


def _digest(key: str) -> str:
    return f"{zlib.crc32(key.encode()):08x}"


class _Index:
    def __init__(self, line: Stored) -> None:
        self.line, self.readers, self.actor = line, line.get("audience"), line.get("actor")
        self.words: list[str] = []
        self.phrases: list[str] = []
        if self.actor and not self._all_see(self.actor.get("audience")):
            self._add(ACTOR, _fold(self.actor["name"]), self.actor["audience"])
        self._add(MESSAGE, _digest(line["text"]["key"]))
        for _, argument in line["text"].get("args", ()):
            self._read(argument, kind=ATTACK if line.get("mark") == "attack" else MESSAGE)
        if verdict := (line.get("receipt") or {}).get("verdict"):
            self._add(MESSAGE, _digest(f"page.verdict.{verdict}"))
        for change in line.get("changes", ()):
            self._read(change["label"], change["audience"])

    def _all_see(self, audience: Audience) -> bool:
        return audience is None or (self.readers is not None and set(self.readers) <= set(audience))

    def _add(self, kind: str, value: str, audience: Audience = None) -> None:
        phrase = f"{kind}{value}" if self._all_see(audience) else f"{kind}{value}\t{' '.join(audience or ())}"
        if phrase not in self.phrases:
            self.phrases.append(phrase)

    def _read(self, argument: Stored | str | float, audience: Audience = None, kind: str = MESSAGE) -> None:
        if isinstance(argument, dict) and "key" in argument:
            self._add(MESSAGE if argument.get("args") else kind, _digest(argument["key"]), audience)
            for _, inner in argument.get("args", ()):
                self._read(inner, audience)
        elif isinstance(argument, dict) and not self._all_see(argument.get("audience")):
            if argument != self.actor:
                self._add(NAME, _fold(argument["name"]), argument["audience"])
        else:
            said = argument["name"] if isinstance(argument, dict) else str(argument)
            if self._all_see(audience):
                self.words.append(said)
            else:
                self._add(WORDS, _fold(said), audience)

    def columns(self) -> dict[str, str | None]:
        whole = "\n".join(self.phrases)
        effect = dict(self.line["text"].get("args", ())).get("effect") if self.readers == [] else None
        return {
            "words": _fold(" ".join(self.words)),
            "wording": whole if len(whole) <= LONGEST_WORDING else whole[: LONGEST_WORDING + 1].rpartition("\n")[0],
            "effect": effect if isinstance(effect, str) else None,
        }
