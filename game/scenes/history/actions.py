"""What can be done with a game or match that is chosen from history."""

from functools import partial

from game.engine.record import Record
from game.i18n.language import _
from game.scenes.desktop import copy_text, open_outside
from game.scenes.names import seat_name
from game.ui import text
from game.ui.dialog import Action, Dialog, close_action
from game.ui.scene import AppLike


def watch(app: AppLike, record: Record, seat: int) -> None:
    from game.scenes.history.replay import ReplayScene

    app.push(ReplayScene(app, record, 0, seat))


def review(app: AppLike, record: Record, seat: int, *, ask: bool) -> None:
    """With `ask`, a game of several people starts by asking whose moves to grade."""
    from game.scenes.learn.review import ReviewScene

    def begin(chosen: int) -> None:
        app.push(ReviewScene(app, record, 0, chosen))

    people = {index: player for index, player in enumerate(record.seats) if not player.bot}
    if not ask or len(people) < 2:
        begin(seat)
        return
    style, room = app.theme.strong, app.theme.px(150)
    choices = [
        Action(f"seat-{n}", text.shorten(seat_name(app, who), style, room), partial(begin, n))
        for n, who in people.items()
    ]
    app.push(Dialog(app, _("Review"), _("Whose moves should be reviewed?"), choices))


def same_deal(app: AppLike, record: Record, seat: int) -> None:
    from game.scenes.learn.deal import DealScene

    app.push(DealScene(app, record, 0, seat))


def resume(app: AppLike, record: Record, _seat: int) -> None:
    from game.scenes.table.launch import open_record

    open_record(app, record, resume=True)


def export(app: AppLike, record: Record, _seat: int) -> None:
    try:
        path = app.store.export(record)
    except OSError as error:
        message = _("The record could not be written: {reason}.").format(reason=error.strerror)
        app.push(Dialog(app, _("Not exported"), message, [close_action()]))
        return

    advice = _("Send this file to a friend. Dropping it on the game’s window opens it.")
    actions = [
        Action("show", _("Open the folder"), partial(open_outside, path.parent)),
        Action("copy", _("Copy the path"), partial(copy_text, app, str(path)), closes=False),
        close_action(),
    ]
    where = _("{file}\nin {folder}").format(file=path.name, folder=path.parent)
    app.push(Dialog(app, _("Record exported"), f"{advice}\n\n{where}", actions))
