"""Findings as one HTML file, which needs no other file, no script and no network."""

from collections.abc import Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined

from five_towers.arena.balance import Figure, Findings


def in_words(figure: Figure | None, percent: bool) -> str:
    if not figure:
        return "no games"
    margin = max(figure.mean - figure.low, figure.high - figure.mean)
    return f"{figure.mean:.1%} ± {100 * margin:.1f}" if percent else f"{figure.mean:.2f} ± {margin:.2f}"


def html(findings: Sequence[Findings], level: str, seed: int) -> str:
    templates = Environment(
        loader=PackageLoader("five_towers.arena", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template("report.html").render(
        findings=findings, level=level, seed=seed, in_words=in_words
    )
