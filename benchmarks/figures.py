"""A measured figure, and its target."""

import subprocess
import sys
import time
from dataclasses import dataclass
from math import inf
from pathlib import Path
from typing import Any

PROGRAMS = Path(sys.executable).parent
ROOT = Path(__file__).parents[1]


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    at_least: float = -inf
    at_most: float = inf
    detail: str = ""

    @property
    def holds(self) -> bool:
        return self.at_least <= self.value <= self.at_most

    def __str__(self) -> str:
        bounds = [f"≥ {self.at_least:g}"] * (self.at_least > -inf)
        bounds += [f"≤ {self.at_most:g}"] * (self.at_most < inf)
        verdict = f"{'ok' if self.holds else 'MISSED'} ({' '.join(bounds)})" if bounds else ""
        return f"{self.name:52} {self.value:8.2f} {self.unit:3} {verdict:14} {self.detail}"


def timed(*command: Any, **options: Any) -> float:
    """Wall-clock seconds for a command that must succeed."""
    start = time.perf_counter()
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    if done.returncode:
        raise SystemExit(f"{command} failed:\n{done.stdout[-3000:]}{done.stderr[-3000:]}")
    return time.perf_counter() - start
