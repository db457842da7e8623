"""What the command says about a game, from its view or its summary."""

from five_towers.rules.json_values import Json

_HOW = {
    "center": "by the center",
    "control": "by control of the bases",
    "turn-limit": "at the turn limit",
    "timeout": "on time",
}


def others(game: Json) -> list[Json]:
    """The players besides the bot."""
    own = game["yours"] or game.get("given_up") or [(game["challenge"] or {}).get("to")]
    return [player for seat, player in enumerate(game["players"], 1) if seat not in own]


def title(game: Json) -> str:
    """Such as `against Ada (5+3, rated)`."""
    names = [player["name"] or "Anonymous" for player in others(game)]
    terms = [game["clock"] or "untimed", game["variants"], "rated" if game["rated"] else ""]
    return f"against {' and '.join(names)} ({', '.join(filter(None, terms))})"


def started(game: Json, root: str, resumed: bool) -> str:
    return f"{'Picked up the game' if resumed else 'Playing'} {title(game)}: {root}/game/{game['id']}"


def result(game: Json, root: str) -> str:
    replay = f"{root}/game/{game['id']}"
    if not game["outcome"]:
        return f"Lost {title(game)}, where the others play on: {replay}"
    reason = game["outcome"]["reason"]
    if reason == "aborted":
        return f"The game {title(game)} was aborted"
    verb = {"won": "Won", "lost": "Lost"}.get(game["result"], "Drew")
    return f"{verb} {title(game)} {_HOW.get(reason, f'by {reason}')}: {replay}/replay"
