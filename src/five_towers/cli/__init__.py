"""The five-towers command. Each subcommand has a module, and imports what is slow only when it runs."""

import typer

from five_towers.cli import admin, arena, balance, bot, db, replay, review, serve

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(serve.play)
app.command()(serve.serve)
app.command()(replay.replay)
app.command()(review.review)
app.command()(arena.arena)
app.command()(balance.balance)
app.command()(bot.bot)
app.add_typer(db.app, name="db")
app.add_typer(admin.app, name="admin")


def main() -> None:
    try:
        app(prog_name="five-towers")
    except SystemError as error:
        # Ctrl+C inside compiled code comes out wrapped, once for each call that it passes through.
        cause: BaseException | None = error
        while isinstance(cause, SystemError):
            cause = cause.__cause__
        if not isinstance(cause, KeyboardInterrupt):
            raise
        raise SystemExit(130) from None
