"""Widgets that are given a rectangle, for pages that do not yet list theirs."""

from collections.abc import Callable

from pygame import Rect

from game.ui.widgets import text_field


class TextField(text_field.TextField):
    def __init__(
        self,
        name: str,
        rect: Rect,
        text: str,
        on_change: Callable[[str], object],
        placeholder: str = "",
        max_length: int = 40,
        on_submit: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(name, text, on_change, placeholder, max_length, on_submit)
        self.rect = Rect(rect)


class NameField(TextField, text_field.NameField):
    pass
