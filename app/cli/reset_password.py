"""`roundkeeper reset-password NAME`."""

from pathlib import Path

import click
from pydantic import ValidationError

from app.cli.opening import config_for, data_dir_option, migrated, place_of
from app.rules.text import fold
from app.services.people import accounts
from app.services.people.accounts import MAX_PASSWORD, MIN_PASSWORD, NewPassword


@click.command("reset-password")
@click.argument("name")
@data_dir_option
def reset_password(name: str, data_dir: Path | None) -> None:
    """Ask for a new password for the GM called NAME, and sign them out everywhere."""
    with migrated(config_for(data_dir), if_missing=f"No GM is called {name}") as backend:
        users = accounts.all_users(backend)
        user = next((each for each in users if fold(each.name) == fold(name)), None)
        if user is None:
            names = ", ".join(each.name for each in users) or "none"
            raise click.ClickException(f"No GM is called {name} in {place_of(backend.database)}. Accounts: {names}.")
        wanted = click.prompt("New password", hide_input=True, confirmation_prompt=True, value_proc=_acceptable)
        accounts.reset_password(backend, user, wanted)
    click.echo(f"{user.name} has a new password and is signed out everywhere. Their API tokens still work.")


def _acceptable(password: str) -> NewPassword:
    try:
        return NewPassword(password=password)
    except ValidationError as error:
        raise click.UsageError(f"A password has {MIN_PASSWORD} to {MAX_PASSWORD} characters.") from error
