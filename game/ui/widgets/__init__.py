"""The widgets that a page lists. A scene makes them afresh each time it is built."""

from game.ui.widgets.base import Child, Control, Widget, clipped
from game.ui.widgets.button import Button, IconButton, Kind, Tile
from game.ui.widgets.choice import Segmented, Slider, Stepper, Tabs, Toggle
from game.ui.widgets.containers import (
    Box,
    Column,
    Divider,
    Grid,
    Layers,
    Panel,
    Row,
    Spacer,
    corner,
)
from game.ui.widgets.label import Heading, Label, big_figure, captioned, with_note
from game.ui.widgets.picture import (
    Canvas,
    CardRow,
    Decoration,
    Icon,
    IconDisc,
    Picture,
    ProgressBar,
)
from game.ui.widgets.scroll import Scroll, VirtualList
from game.ui.widgets.text_field import NameField, TextField

__all__ = [
    "Box", "Button", "Canvas", "CardRow", "Child", "Column", "Control", "Decoration", "Divider",
    "Grid", "Heading", "Icon", "IconButton", "IconDisc", "Kind", "Label", "Layers", "NameField",
    "Panel", "Picture", "ProgressBar", "Row", "Scroll", "Segmented", "Slider", "Spacer", "Stepper",
    "Tabs", "TextField", "Tile", "Toggle", "VirtualList", "Widget", "big_figure", "captioned",
    "clipped", "corner", "with_note",
]  # fmt: skip
