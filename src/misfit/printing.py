"""Numbers as text."""

import math


def significant(value: float, digits: int = 3) -> str:
    """`value` to `digits` significant digits, without rounding away whole ones; 0 for a count."""
    if math.isinf(value):
        return "∞" if value > 0 else "−∞"
    if digits == 0 or value == 0:
        text = f"{value + 0:.0f}" if abs(value) < 10_000 else f"{value:,.0f}"
    else:
        mantissa, power = f"{value:.{digits - 1}e}".split("e")
        exponent = int(power)
        if not -3 <= exponent < 6:
            text = f"{mantissa}e{exponent}"
        else:
            text = f"{value:{',' if exponent > 3 else ''}.{max(digits - 1 - exponent, 0)}f}"
    return "−" + text[1:] if text.startswith("-") else text
