"""What the workflow hands to one of its scripts."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from misfit.pipeline.errors import InputError
from misfit.pipeline.receipts import sign


@dataclass(frozen=True)
class Order:
    """One job: its files by name, its other arguments, and a digest of all that decides it."""

    inputs: dict[str, str]
    outputs: list[str]
    details: dict[str, Any]
    recipe: str


@contextmanager
def taking_order() -> Iterator[Order]:
    """The order on the command line. Its outputs are signed when the block ends without error."""
    order = Order(**json.loads(sys.argv[-1]))
    try:
        yield order
    except InputError as error:
        sys.exit(f"Error: {error}")
    sign(order.outputs, order.recipe)
