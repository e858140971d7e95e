"""Short ways to write the Vega-Lite charts of the explorers."""

from typing import Any

from misfit.drawing.style import GUIDE

Spec = dict[str, Any]


def scale(title: str, domain: tuple[float, float], kind: str = "log", **more: Any) -> Spec:
    """An axis. Values beyond its ends are cut off, or drawn on them with `clamp=True`."""
    low, high = map(float, domain)
    axis: Spec = {"title": title, "format": ",.6~g", "labelOverlap": "greedy", "labelSeparation": 6}
    powers = [
        10.0**k for k in range(-12, 16) if max(low, more.get("constant", 0)) <= 10.0**k <= high
    ]
    if kind == "linear":
        axis["tickCount"] = 6
    elif len(powers) > 1:
        axis["values"] = [0] * (kind == "symlog") + powers
    settings = {"type": kind, "domain": [low, high], "nice": False, **more}
    return {"type": "quantitative", "scale": settings, "axis": axis}


def layer(
    table: str, mark: str, name: str | None = None, look: Spec | None = None, **fields: str
) -> Spec:
    """Marks from `table`, with a column for each channel in `fields`, in the legend as `name`."""
    encoding: Spec = {channel: {"field": column} for channel, column in fields.items()}
    for channel in {"x", "y"} & set(encoding):
        encoding[channel]["type"] = "quantitative"
    if name:
        encoding["color"] = {"datum": name}
    defaults: Spec = {"point": {"filled": True, "opacity": 1, "size": 90}, "rule": {"color": GUIDE}}
    shape = {
        "type": mark,
        "aria": False,
        "clip": mark != "point",
        **defaults.get(mark, {}),
        **(look or {}),
    }
    return {"data": {"name": table}, "mark": shape, "encoding": encoding}


def rule(channel: str, value: float) -> Spec:
    """A fixed reference line."""
    mark = {"type": "rule", "color": GUIDE, "aria": False}
    return {"data": {"values": [{}]}, "mark": mark, "encoding": {channel: {"datum": value}}}


def chart(
    description: str, x: Spec, y: Spec, colours: dict[str, str], *layers: Spec, height: int = 300
) -> Spec:
    """Layers on shared axes, as wide as the page allows."""
    legend = {"orient": "top", "title": None, "columns": 2, "labelLimit": 170, "symbolOpacity": 1}
    palette = {
        "scale": {"domain": list(colours), "range": list(colours.values())},
        "legend": legend,
    }
    for item in layers:
        for channel, shared in (("x", x), ("y", y), ("color", palette)):
            if channel in item["encoding"]:
                item["encoding"][channel] = shared | item["encoding"][channel]
    return {
        "description": description,
        "width": "container",
        "height": height,
        "autosize": {"type": "fit-x", "contains": "padding"},
        "layer": layers,
        "config": {
            "font": "system-ui, sans-serif",
            "background": None,
            "axis": {
                "gridColor": "#eeeeee",
                "labelFontSize": 12,
                "titleFontSize": 13,
                "titleFontWeight": 400,
            },
            "legend": {"labelFontSize": 12},
        },
    }
