"""Widgets that are given a rectangle, for pages that do not yet list theirs."""

from collections.abc import Callable, Sequence

from pygame import Rect

from game.ui.widgets import choice
from game.ui.widgets.choice import Value


class Toggle(choice.Toggle):
    def __init__(
        self,
        name: str,
        rect: Rect,
        text: str,
        value: bool,
        on_change: Callable[[bool], object],
        enabled: bool = True,
        note: str = "",
    ) -> None:
        super().__init__(name, text, value, on_change, enabled=enabled, note=note)
        self.rect = Rect(rect)


class _OneOf(choice.OneOf[Value]):
    def __init__(
        self,
        name: str,
        rect: Rect,
        options: Sequence[tuple[Value, str]],
        value: Value,
        on_change: Callable[[Value], object],
        enabled: bool = True,
    ) -> None:
        super().__init__(name, "", options, value, on_change, enabled=enabled)
        self.rect = Rect(rect)


class Segmented(_OneOf[Value], choice.Segmented[Value]):
    pass


class Tabs(_OneOf[Value], choice.Tabs[Value]):
    pass


class Stepper(_OneOf[Value], choice.Stepper[Value]):
    pass


class Slider(choice.Slider):
    def __init__(
        self,
        name: str,
        rect: Rect,
        value: float,
        on_change: Callable[[float], object],
        steps: int = 20,
    ) -> None:
        super().__init__(name, "", value, on_change, steps)
        self.rect = Rect(rect)
