"""What a notebook shows."""

from __future__ import annotations

import re
from html import escape
from typing import Any

# These can be read on a light ground and on a dark one.
_ALLY, _FOE = "#11968c", "#e0562f"
_STYLE = f"""
.skirmish .strong, .skirmish dt {{ font-weight: bold }}
.skirmish .faint, .skirmish .floor, .skirmish .map th {{ opacity: .65 }}
.skirmish .ally {{ color: {_ALLY} }}
.skirmish .foe, .skirmish .bad {{ color: {_FOE} }}
.skirmish .good, .skirmish .fix dt {{ color: #2b9a48 }}
.skirmish .caution {{ color: #b57c00 }}
.skirmish .mark {{ color: #8a6fe8 }}
.skirmish .reversed {{ background: #ffd35c; color: #000 }}
.skirmish .fact {{ display: grid; grid-template-columns: 7em 1fr }}
.skirmish .fact > *, .skirmish .entry p {{ float: none; width: auto; margin: 0; padding: 0 }}
.skirmish .entry .detail {{ margin-left: 1.5em }}
.skirmish .drawing {{ display: flex; flex-wrap: wrap; gap: 2em; font-family: monospace }}
.skirmish .map :is(th, td) {{ min-width: 1.4em; padding: 0; text-align: center }}
.skirmish .wall {{ background: #8885; color: transparent }}
.skirmish .next-step::before {{ content: "Next: " }}
.skirmish .legend {{ list-style: none }}
"""


def report_as_html(html: str, text: str) -> str:
    """A report's document in its colours, or its text if it has none."""
    if not html:
        return f"<pre>{escape(text)}</pre>"
    return f'<div class="skirmish"><style>{_STYLE}</style>{html}</div>'


def model_as_svg(model: dict[str, Any]) -> str:
    """A cave from above, or two armies as bars."""
    return _cave(model) if model["battle"] == "cave" else _armies(model)


def _svg(width: float, height: float, scale: float, shapes: list[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width * scale:.0f}" height="{height * scale:.0f}" font-family="sans-serif">'
        f'<rect width="{width}" height="{height}" fill="#fbfaf6"/>{"".join(shapes)}</svg>'
    )


def _cave(model: dict[str, Any]) -> str:
    rows = model["map"]
    walls = "".join(
        f"M{run.start()} {y}H{run.end()}v1H{run.start()}z"
        for y, row in enumerate(rows)
        for run in re.finditer("#+", row)
    )
    shapes = [f'<path d="{walls}" fill="#cfcabf"/>']
    for unit in model["units"]:
        token = (
            f'<circle r="9.5" fill="{_ALLY}"/>'
            if unit["side"] == "elves"
            else f'<rect x="-9" y="-9" width="18" height="18" rx="2" fill="{_FOE}"/>'
        )
        shapes.append(
            f'<g transform="translate({unit["x"] + 0.5} {unit["y"] + 0.5}) scale(.05)">{token}'
            f'<text y="3" font-size="9" text-anchor="middle" fill="#fff">{unit["hit_points"]}'
            "</text></g>"
        )
    width, height = len(rows[0]), len(rows)
    return _svg(width, height, min(36, 704 / max(width, height)), shapes)


def _armies(model: dict[str, Any]) -> str:
    sides = [("Immune system", "immune_system", _ALLY), ("Infection", "infection", _FOE)]
    most = max((group["units"] for _, key, _ in sides for group in model[key]), default=1)
    shapes = []
    for x, (title, key, colour) in zip((10, 290), sides, strict=True):
        shapes.append(f'<text x="{x}" y="20" font-size="14" font-weight="bold">{title}</text>')
        for row, group in enumerate(model[key]):
            y = 42 + 26 * row
            shapes.append(
                f'<text x="{x}" y="{y}" font-size="12">{group["number"]}: {group["units"]} units, '
                f"{escape(group['damage_type'])}</text>"
                f'<rect x="{x}" y="{y + 4}" width="{260 * group["units"] / most:.1f}" height="5" '
                f'fill="{colour}"/>'
            )
    return _svg(560, 36 + 26 * max(len(model[key]) for _, key, _ in sides), 1, shapes)
