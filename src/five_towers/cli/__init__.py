"""The five-towers command. Each subcommand has a module, and imports what is slow only when it runs."""

import typer

from five_towers.cli import replay

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(replay.replay)


@app.callback()
def start() -> None:
    """Five Towers."""


def main() -> None:
    app(prog_name="five-towers")
