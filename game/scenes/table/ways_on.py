"""The buttons at a table whose game has been settled."""

from functools import partial

from game.engine.record import Goal, Length
from game.i18n.language import _
from game.places import Place, Review
from game.scenes.table.buttons import Column
from game.scenes.table.over_table import go_on
from game.scenes.table.podium import PodiumScene
from game.scenes.table.result import ResultScene
from game.session.window_seats import WindowSeats
from game.ui.board.board import Board
from game.ui.dialog import confirm
from game.ui.scene import Scene, Shell


def add_ways_on(scene: Scene, board: Board, window_seats: WindowSeats) -> None:
    app, update = scene.app, window_seats.update
    record, ending, progress = window_seats.finished_record(), update.ending, update.progress
    if not (record and ending) or ending.title:
        return
    column, way = Column(scene, board, right=True), ending.ways[-1]
    if progress.finished and len(progress.sheet.rows) > 1 and not progress.aims:
        main = column.add_main(
            "podium", _("Podium"), lambda: app.push(PodiumScene(app, window_seats))
        )
    else:
        main = column.add_main("next", way.label, partial(go_on, app, window_seats, way))
    scene.default_focus = main.id
    column.add("details", _("Details"), lambda: app.push(ResultScene(app, window_seats)), "search")
    if update.view.moves:
        column.add("review", _("Review"), partial(app.go, Review(record)), "chart")
    if way.destination is None and not record.occasion:
        column.add("seats", _("Players"), partial(app.go, Place.SEATS), "people")
    if progress.finished:
        column.add("leave", _("Main menu"), partial(app.go, Place.MENU), "menu")
    elif not progress.fixed:
        column.add("end", _("End match"), partial(_ask_to_end, app, window_seats), "trophy")


def _ask_to_end(app: Shell, window_seats: WindowSeats) -> None:
    def end() -> None:
        window_seats.end_match()
        app.push(PodiumScene(app, window_seats))

    if window_seats.update.progress.goal == Goal(Length.OPEN):
        end()
    else:
        terms = _("The scores so far become the final ones.")
        confirm(app, _("End the match early?"), terms, _("End match"), end)
