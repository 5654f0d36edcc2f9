from pathlib import Path

import click
from pydantic import ValidationError

from app.cli.opening import config_for, data_dir_option, migrated
from app.rules.inputs import MAX_NAME
from app.services.campaign.campaigns import Naming
from app.services.people.accounts import api_token_for


@click.command()
@click.argument("name")
@data_dir_option
def token(name: str, data_dir: Path | None) -> None:
    """Print a new API token for the GM called NAME, who is created if missing."""
    try:
        name = Naming(name=name).name
    except ValidationError as error:
        raise click.BadParameter(f"a name is one line of 1 to {MAX_NAME} characters", param_hint="NAME") from error
    with migrated(config_for(data_dir)) as backend:
        click.echo(api_token_for(backend, name))
