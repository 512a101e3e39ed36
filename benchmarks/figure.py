"""One measured number, with what it is compared to."""

import importlib
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """A measurement. The baseline and the targets are in the same unit as the value."""

    name: str
    value: float
    unit: str
    baseline: float | None = None
    baseline_name: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @property
    def missed(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        too_low = self.at_least is not None and self.value < self.at_least
        return too_high or too_low

    def cells(self) -> tuple[str, str, str, str]:
        """The name, value, baseline and target, as printed."""
        baseline = ""
        if self.baseline is not None:
            baseline = f"{self.baseline_name} {self._amount(self.baseline)}".strip()
            if self.baseline:
                baseline += f" (×{_number(self.value / self.baseline)})"
        bounds = (("at least", self.at_least), ("at most", self.at_most))
        target = ", ".join(f"{word} {self._amount(at)}" for word, at in bounds if at is not None)
        if target:
            target += ": MISSED" if self.missed else ": met"
        return self.name, self._amount(self.value), baseline, target

    def _amount(self, value: float) -> str:
        return f"{_number(value)} {self.unit}".strip()


def figures_of(topic: str) -> list[Figure]:
    """Run one benchmark module."""
    return list(importlib.import_module(f"benchmarks.{topic}").measure())


def _number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
