"""One person's standing: a page for their rating, and one for their achievements."""

from functools import partial

from pygame import Rect

from game.i18n.language import _
from game.scenes.history.page import HistoryPage
from game.scenes.standing.cabinet import Cabinet
from game.scenes.standing.rating import add_rating
from game.storage.store import Store
from game.ui.layout import FILL, columns
from game.ui.scene import Shell
from game.ui.widgets.choices import Segmented


class StandingScene(HistoryPage):
    def __init__(self, app: Shell, store: Store, profile: str, achievement: str = "") -> None:
        """Given an achievement, it opens on that."""
        super().__init__(app, store)
        self._profile, self._cabinet = profile, Cabinet(self, profile, achievement)
        self.tab = "achievements" if achievement else "rating"

    def title(self) -> str:
        person = self.app.person(self._profile)
        return person.name if person else _("Standing")

    def load(self) -> None:
        self.career = self.history.career(self._profile)
        self._chart = self.history.rating_chart(self._profile)
        self._abandoned = self.history.statistics(self._profile).abandoned

    def build_loaded(self, body: Rect) -> None:
        tabs = [("rating", _("Rating")), ("achievements", _("Achievements"))]
        place = columns(self.header, [FILL, self.theme.text_px(280)])[1]
        self.add(Segmented("tab", place, tabs, self.tab, partial(setattr, self, "tab")))
        if self.tab == "rating":
            add_rating(self, body, self._chart, self._abandoned)
        else:
            self._cabinet.build(body, self.career)
