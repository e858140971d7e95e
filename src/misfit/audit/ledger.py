"""The claims file: what was said, at which setting, and how it is checked. It holds no verdicts."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from misfit.pipeline.errors import InputError
from misfit.pipeline.reading import Real, Strict, decimal, read_mapping, validate
from misfit.pipeline.settings import Setting
from misfit.pipeline.tasks import Task, task_for

FEWEST_DATASETS = 1_000
MOST_CLAIMS = 2_000


@dataclass(frozen=True)
class Quoted:
    """A printed value, which stands for every number within `half_unit` of it."""

    value: float
    half_unit: float
    digits: int


def parse_quoted(text: str) -> Quoted:
    """A decimal, a percentage or an exact fraction."""
    if fraction := re.fullmatch(r"(\d{1,15}) */ *([1-9]\d{0,14})", text):
        return Quoted(int(fraction[1]) / int(fraction[2]), 1e-12, 4)
    number = decimal(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    _, digits, exponent = decimal(text.removesuffix("%")).as_tuple()
    if abs(number) > 1e300 or abs(int(exponent)) > 300:
        raise ValueError(f"{text!r} is not a finite number")
    return Quoted(float(number), 10.0 ** (int(exponent) - 2 * text.endswith("%")) / 2, len(digits))


def _plain_quoted(typed: Any) -> str:
    """One spelling for one value: 14, 14x and 14× are the same claim."""
    text = str(typed).strip().rstrip("xX× ").replace("_", "").replace("−", "-").replace(" %", "%")
    parse_quoted(text)
    return text


def _shaped(pattern: str, advice: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text, re.ASCII):
            raise ValueError(f"{text!r} should be {advice}")
        return text

    return AfterValidator(check)


Text = Annotated[
    str, Field(min_length=1, max_length=2_000), AfterValidator(lambda s: " ".join(s.split()))
]
Quantity = Annotated[str, _shaped(r"\w+\.\w+", "result.variable; `misfit quantities` lists them")]


class Claim(Strict):
    """`docs/audit.md` describes each key."""

    id: Annotated[
        str, _shaped(r"[A-Za-z][\w-]{0,59}", "letters, digits, _ and -, such as my_claim")
    ]
    statement: Text
    source: Text = "article"
    quoted: Annotated[str, BeforeValidator(_plain_quoted)] | None = None
    setting: Setting
    check: Literal["value", "draw", "holds", "none"]
    quantity: Quantity | None = None
    at: dict[str, str] = Field(default_factory=dict)
    under: dict[str, str] = Field(default_factory=dict, max_length=1)
    condition: Text | None = None
    tolerance: Annotated[Real, Field(ge=0)] | None = None
    matched: Quantity | None = None

    @model_validator(mode="after")
    def _complete(self) -> Self:
        needed = {"quoted": self.check in ("value", "draw"), "quantity": self.check != "none"}
        needed["tolerance"] = self.check == "holds"
        for key, wanted in needed.items():
            if wanted != (getattr(self, key) is not None):
                raise ValueError(f"check: {self.check} {'needs' if wanted else 'takes no'} {key}")
        if self.matched and not self.quoted:
            raise ValueError("matched needs a quoted value to compare with")
        if self.setting.datasets < FEWEST_DATASETS:
            raise ValueError(f"setting: datasets: a verdict needs at least {FEWEST_DATASETS}")
        if self.matched:
            self.task(self.matched)
        if self.quantity and self.task(self.quantity).uses_opening:
            raise ValueError(
                f"quantity: {self.quantity} describes the opening dataset, which is never evidence"
            )
        return self

    def task(self, quantity: str) -> Task:
        """The task that computes `quantity` at this claim's own setting."""
        return task_for(quantity.split(".")[0], self.setting)


class Ledger(Strict):
    published: Setting
    claims: Annotated[list[Claim], Field(min_length=1)]

    def tasks(self) -> list[Task]:
        """Every task that the claims need, once each."""
        pairs = [(claim, name) for claim in self.claims for name in (claim.quantity, claim.matched)]
        return list(
            {t.key: t for t in (claim.task(name) for claim, name in pairs if name)}.values()
        )


def load_ledger(path: Path) -> Ledger:
    """The ledger in `path`. A claim's setting is `published`, or the keys that differ from it."""
    content = read_mapping(path)
    published = validate(Setting, content.get("published", {}), f"{path}: published")
    entries = content.get("claims")
    if not isinstance(entries, list) or not 0 < len(entries) <= MOST_CLAIMS:
        raise InputError(f"{path}: claims: expected a list of 1 to {MOST_CLAIMS} claims")
    claims: dict[str, Claim] = {}
    for position, entry in enumerate(entries, start=1):
        if not isinstance(entry, dict):
            raise InputError(f"{path}: claim {position}: expected lines of the form 'key: value'")
        where = f"{path}: claim {entry.get('id') or position}"
        own = entry.get("setting", "published")
        if own != "published" and not isinstance(own, dict):
            raise InputError(f"{where}: setting: write 'published', or keys such as {{gamma: 50}}")
        setting = published if own == "published" else published.model_dump() | own
        claim = validate(Claim, entry | {"setting": setting}, where)
        if claims.setdefault(claim.id, claim) is not claim:
            raise InputError(f"{where}: id: used twice")
    return validate(Ledger, content | {"claims": list(claims.values())}, str(path))
