"""Draw the app's icons: `python -m scripts.icons`, in the test environment."""

from playwright.sync_api import sync_playwright

from five_towers.web.build import WEB
from scripts.programs import installed

ICONS = WEB / "static" / "icons"
INK, BRASS = "#232a4a", "#f3d88c"
TOWER = "M-15-46h7v5h4.5v-5h7v5H8v-5h7v11l-4 3-3.5 17h-15L-11-32l-4-3z"
"""One tower, with its battlements outward. The center is at 0, 0, and all five lie within 49 of it."""


def emblem(scale: float, colour: str, rings: bool = True) -> str:
    """Five towers round the center, on the board's rings."""
    lines = "".join(f'<circle r="{radius}"/>' for radius in (24, 38) if rings)
    towers = "".join(f'<path d="{TOWER}" transform="rotate({72 * turn})"/>' for turn in range(5))
    return (
        f'<g transform="scale({scale})" fill="{colour}">'
        f'<g fill="none" stroke="{colour}" stroke-width="1.4" opacity=".4">{lines}</g>'
        f'{towers}<circle r="8.5"/></g>'
    )


def ground(corner: int) -> str:
    return f'<rect x="-50" y="-50" width="100" height="100" rx="{corner}" fill="{INK}"/>'


DRAWINGS = {
    "icon": (ground(22) + emblem(0.86, BRASS), (192, 512)),
    # A launcher may cut away all but the middle four fifths.
    "maskable": (ground(0) + emblem(0.68, BRASS), (192, 512)),
    # iOS rounds the corners itself, and turns whatever is transparent black.
    "apple-touch": (ground(0) + emblem(0.8, BRASS), (180,)),
    # Android's status bar uses only the outline.
    "badge": (emblem(1, "#fff", rings=False), (96,)),
}


def main() -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=installed("chromium")).new_page()
        for name, (drawing, sizes) in DRAWINGS.items():
            for size in sizes:
                page.set_content(
                    f'<svg viewBox="-50 -50 100 100" width="{size}" height="{size}">{drawing}</svg>'
                )
                page.locator("svg").screenshot(path=ICONS / f"{name}-{size}.png", omit_background=True)
                print(ICONS / f"{name}-{size}.png")


if __name__ == "__main__":
    main()
