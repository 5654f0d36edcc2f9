"""What the environment says."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from app.store.database import Database, sqlite_file

MAX_STREAMS = 5000


class Config(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="ROUNDKEEPER_", env_ignore_empty=True)

    database_url: str | None = Field(default=None, validation_alias="DATABASE_URL")
    data_dir: Path = Field(default_factory=lambda: user_data_path("roundkeeper", appauthor=False))
    host: str = "0.0.0.0"
    # The address in QR codes and links, when it is not the one that the GM's browser uses.
    public_url: str | None = None
    # For each worker.
    max_streams: int = Field(default=MAX_STREAMS, ge=2, le=30_000)

    @field_validator("public_url")
    @classmethod
    def _only_an_origin(cls, given: str | None) -> str | None:
        if given is None:
            return None
        url = HttpUrl(given)
        if url.path != "/" or url.query or url.fragment or url.username:
            raise ValueError("give a scheme and a host only, as in https://rounds.example.org")
        return str(url).rstrip("/")

    def named_database(self) -> Database:
        """It may not exist. Nothing is created until it is used."""
        return Database(self.database_url) if self.database_url else sqlite_file(self.data_dir / "roundkeeper.sqlite3")

    def open_database(self) -> Database:
        if not self.database_url:
            self.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        return self.named_database()
