"""Everything that the judge knows about an exercise. It is data, and holds no solution."""

from dataclasses import dataclass, field
from typing import Any

from course_utils.judging.values import decode, encode


@dataclass(frozen=True)
class KnownMistake:
    name: str
    advice: str
    outputs: list[Any]


@dataclass(frozen=True)
class Tier:
    """Earned by a score at or below `limit`. The label finishes the sentence "That ..."."""

    label: str
    limit: float
    points: int


@dataclass(frozen=True)
class Rules:
    """How outputs are judged: by `validator`, by `metric` and `tiers`, or else by tolerance."""

    rtol: float = 1e-6
    atol: float = 1e-9
    validator: str | None = None
    metric: str | None = None
    tiers: list[Tier] = field(default_factory=list)


@dataclass(frozen=True)
class Task:
    name: str
    points: int
    parameters: list[str]
    cases: list[tuple[Any, ...]]
    expected: list[Any]
    mistakes: list[KnownMistake]
    hints: list[str]
    banned: list[str]
    rules: Rules

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {
            "cases": [encode(case) for case in self.cases],
            "expected": [encode(value) for value in self.expected],
            "mistakes": [
                vars(mistake) | {"outputs": [encode(value) for value in mistake.outputs]}
                for mistake in self.mistakes
            ],
            "rules": vars(self.rules) | {"tiers": [vars(tier) for tier in self.rules.tiers]},
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Task":
        rules = data["rules"]
        decoded = {
            "cases": decode(data["cases"]),
            "expected": decode(data["expected"]),
            "mistakes": [
                KnownMistake(item["name"], item["advice"], decode(item["outputs"]))
                for item in data["mistakes"]
            ],
            "rules": Rules(**rules | {"tiers": [Tier(**tier) for tier in rules["tiers"]]}),
        }
        return cls(**data | decoded)
