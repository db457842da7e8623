"""A position that someone gives, to start a game or an analysis from."""

from dataclasses import replace

from five_towers.match.refusals import Refused
from five_towers.rules.positions import read_position, write_position
from five_towers.rules.variants import Rules


def position_for(text: str, variants: str | None) -> str:
    """The position as it is stored. If it names no variants, it takes these.

    Raises NotationError or Refused.
    """
    asked = Rules.parse(variants or "")
    beside = replace(asked, players=2)
    named = len("/".join(part.strip() for part in text.split("/")).split()) != 5
    table, hands = read_position(text if named else f"{text} {beside}")
    if variants and table.rules not in (asked, replace(beside, players=max(3, asked.players))):
        raise Refused("position_has_other_variants")
    return write_position(table, hands)
