"""The dialog at the end of a lesson or a puzzle."""

from game.scenes.table.launch import close_table
from game.ui.dialog import Dialog


class Ending(Dialog):
    """Nothing is left to do at the table below, so Esc closes that too."""

    def back(self) -> None:
        close_table(self.app)
