"""The page as one file: Typst's HTML with its style, the charting library and the explorers."""

import json
from collections.abc import Mapping
from typing import Any

import vl_convert

from misfit.pipeline.locations import ARTICLE

# Vega compiles its expressions, hence 'unsafe-eval'. Nothing may be fetched.
POLICY = (
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; "
    "script-src 'unsafe-inline' 'unsafe-eval'"
)


def assemble_page(html: str, explorers: Mapping[str, Any]) -> str:
    style, script = (
        (ARTICLE / name).read_text(encoding="utf-8") for name in ("page.css", "page.js")
    )
    data = json.dumps(explorers, separators=(",", ":"), allow_nan=False).replace("<", r"\u003c")
    head = (
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
        f'<link rel="icon" href="data:,"><style>{style}</style>'
    )
    scripts = (
        f'<script type="application/json" id="explorers">{data}</script>'
        f'<script type="module">{vl_convert.javascript_bundle()}</script>'  # type: ignore[call-arg]
        f'<script type="module">{script}</script>'
    )
    return html.replace("</head>", f"{head}</head>", 1).replace("</body>", f"{scripts}</body>", 1)
