"""One person's standing: a page for their rating, and one for their achievements."""

from collections.abc import Sequence
from functools import partial

from game.i18n.language import _
from game.scenes.history.page import HistoryPage
from game.scenes.standing.cabinet import Cabinet
from game.scenes.standing.rating import rating_page
from game.storage.store import Store
from game.ui.scene import Shell
from game.ui.widgets import Child, Segmented, Widget


class StandingScene(HistoryPage):
    def __init__(self, app: Shell, store: Store, profile: str, achievement: str = "") -> None:
        """Given an achievement, it opens on that."""
        super().__init__(app, store)
        self._profile, self._cabinet = profile, Cabinet(app, profile, achievement)
        self.tab = "achievements" if achievement else "rating"

    def title(self) -> str:
        person = self.app.person(self._profile)
        return person.name if person else _("Standing")

    def load(self) -> None:
        self.career = self.history.career(self._profile)
        self._chart = self.history.rating_chart(self._profile)
        self._abandoned = self.history.statistics(self._profile, rated_only=True).abandoned

    def loaded_tools(self) -> Sequence[Child]:
        tabs = [("rating", _("Rating")), ("achievements", _("Achievements"))]
        return [Segmented("tab", _("Show"), tabs, self.tab, partial(setattr, self, "tab"))]

    def loaded_content(self) -> Widget:
        if self.tab == "rating":
            return rating_page(self.theme, self._chart, self._abandoned)
        return self._cabinet.content(self.career)
