"""How a lesson or a puzzle steers the real table."""

from game.engine.cards import Cards
from game.engine.moves import Move
from game.engine.view import View
from game.ui.scene import AppLike


class Guide:
    """Each method is given the learner's view, except `reply`."""

    shows_tracker = False

    def title(self) -> str:
        raise NotImplementedError

    def prompt(self, view: View) -> str:
        raise NotImplementedError

    def finish(self, app: AppLike, view: View) -> None:
        """Called once, a moment after `is_done`, in place of the result screen."""
        raise NotImplementedError

    def is_done(self, view: View) -> bool:
        return view.over

    def waiting(self, view: View) -> bool:
        """Whether to hold the table behind a Continue button, which calls `proceed`."""
        return False

    def proceed(self) -> None:
        """The learner has read the prompt."""

    def objection(self, view: View, move: Move) -> str | None:
        """Why not to make this legal move, if it is to be turned down."""
        return None

    def reply(self, view: View) -> Move | None:
        """An opponent's move, from that opponent's view. None leaves it to the bot."""
        return None

    def suggestion(self, view: View) -> Move | None:
        """What Hint selects. None leaves it to the usual hints."""
        return None

    def highlight(self, view: View) -> Cards:
        return 0
