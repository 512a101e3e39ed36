"""The notes round the table: the match's name, the tracker, aims, rules, a plan or a lesson."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.engine.cards import NO_SUITS, SUIT_SYMBOLS, SUITS
from game.engine.rules import Rules
from game.i18n.glance import at_a_glance
from game.i18n.language import _
from game.scenes.names import rules_name
from game.scenes.table import readout
from game.scenes.table.buttons import Press
from game.scenes.table.plan import plan_note
from game.scenes.table.tracker import draw_tracker
from game.session.messages import AimLine, Aims, Update
from game.session.presenter.screen import Message, ModePrompt, SeatAction, SeatScreen
from game.ui import paint, text
from game.ui.board.board import Board
from game.ui.scene import Scene
from game.ui.stars import forfeit_picture, star_picture
from game.ui.theme import (
    EGGSHELL,
    GOLD,
    GOLD_LIGHT,
    GOOD,
    INK,
    MUTED,
    RED,
    Style,
)
from game.ui.widgets import (
    Button,
    Canvas,
    Child,
    Column,
    Heading,
    IconButton,
    Label,
    Picture,
    Row,
    Scroll,
)


def add_corners(
    scene: Scene,
    board: Board,
    update: Update,
    screen: SeatScreen,
    way: SeatAction | None,
    press: Press,
    hinting: bool,
) -> None:
    """`way` is the button on the mode's prompt, if it has one. The buttons are added first."""
    if update.ending and update.ending.title:
        board.crowd(False)
        return  # A mode's last words lie where the notes would.
    view, prompt, settings, geometry = (
        update.view,
        screen.prompt,
        scene.app.settings,
        board.geometry,
    )
    left, ordered = geometry.wing("left"), False
    deep = min(left.h, geometry.px(116))  # enough to cover what stands on the table
    is_taught = update.prompt and not update.prompt.gives_way
    plan = screen.plan if screen.plan and screen.plan.steps and not is_taught else None
    opening = update.progress.number == 1 and len(view.moves) < view.players and not view.over
    tracking = prompt.tracker if prompt else settings.tracker and not view.over
    # In larger text a hint's words reach up into the tracker's room.
    if tracking and not (hinting and scene.theme.text_scale > 1):
        facts = screen.tracker, view.rules.suits, scene.theme, settings.four_colour
        tracker = Canvas(lambda s, rect: draw_tracker(s, rect, *facts), _("Card tracker"))
        tracker.id = "tracked-cards"
        scene.add(tracker, left.move_to(h=deep))
    elif opening and screen.aims and view.rules.preset != "classic" and not (hinting or prompt):
        _hang(scene, _main_rules(scene, view.rules, left, True), left)  # The aims have their room.
    elif ordered := settings.show_order and not (view.over or hinting):
        _hang(scene, _card_order(scene, screen, view.rules), left)
    room, note = geometry.wing("right"), None
    for button in scene.controls.widgets:
        if button.rect.colliderect(room):
            room.h = button.rect.top - geometry.px(4) - room.y
    if plan:
        note = plan_note(scene, plan, room)
    elif prompt:
        note = _prompt(scene, prompt, way, press, room)
    elif screen.aims:
        note = _aims(scene, screen.aims, screen.rating, room)
    elif screen.rating and opening:
        note = _main_rules(scene, view.rules, room, ordered)
    if note:
        _hang(scene, note, room, deep if prompt and not plan else 0)
    board.crowd(bool(note and note.rect.bottom > geometry.message().top))
    if screen.rating and not screen.aims:
        name = rules_name(scene.app, view.rules, update.progress.rules_picked_as)
        _add_title(scene, screen, name, geometry.title())


def toast_rooms(scene: Scene, board: Board, update: Update, said: Message | None) -> list[Rect]:
    """Bare cloth if there is any, then the wall, and only at worst a note or the message."""
    geometry, taken = board.geometry, [widget.rect for widget in scene.controls.widgets]
    view, left = update.view, geometry.wing("left")
    bare = [left, geometry.wing("right")]
    if not (view.pile or view.over or board.dealing):
        bare.append(geometry.pile_room)
    if said and not said.text:
        bare.append(geometry.message())
    middle = geometry.pile_room.copy()
    middle.h = geometry.message().bottom - middle.y
    covering = [geometry.message() if view.over else left]
    if not view.over and left.collidelist(taken) >= 0:
        covering.insert(0, geometry.overhead())
    return [*(room for room in bare if room.collidelist(taken) < 0), *covering, middle]


def _hang(scene: Scene, column: Column, room: Rect, least: int = 0) -> Rect:
    """Add it at the top of `room`, no taller than it needs to be."""
    column.attach(scene)
    height = min(room.h, max(least, column.wanted_height(room.w)))
    return scene.add(column, Rect(room.topleft, (room.w, height))).rect


def _add_title(scene: Scene, screen: SeatScreen, rules: str, room: Rect) -> None:
    small = scene.theme.caption.sized(scene.theme.span(12))
    note = _note(
        Label(f"{screen.title} · {screen.rating}", small, EGGSHELL, align="right", elide=True),
        Label(rules, small, MUTED, align="right", elide=True),
    )
    note.attach(scene)
    width = min(room.w, note.wanted_width())
    _hang(scene, note, Rect(room.right - width, room.y, width, room.h))


def _note(*children: Child) -> Column:
    return Column(*children, gap=0, padding=(11, 5), ground=paint.note)


def _card_order(scene: Scene, screen: SeatScreen, rules: Rules) -> Column:
    """Which cards beat which, for a newcomer. It is low, to clear the things on the table."""
    suits = _("Suits do not count")
    if rules.suits != NO_SUITS:
        symbols = "  ".join(SUIT_SYMBOLS[SUITS.index(suit)] for suit in rules.suits)
        suits = _("Within a rank: {suits}").format(suits=symbols)
    ranks = [rank.rank for rank in screen.tracker]
    dismiss = partial(scene.app.change_settings, show_order=False)
    title = scene.theme.text_scale <= 1 and _("From lowest to highest")
    return _note(
        Row(
            Canvas(partial(_draw_stairs, ranks), " ".join(ranks)).sized(height=29).grow(),
            IconButton("no-order", "close", dismiss, _("I know the order"), "quiet").sized(26, 26),
            gap=2,
        ),
        Row(
            title and Label(title, "caption", GOLD_LIGHT, elide=True, size=11.5).grow(),
            Label(suits, lines=1, size=11.5),
            gap=4,
        ),
    )


def _draw_stairs(ranks: Sequence[str], surface: Surface, rect: Rect) -> None:
    """A small card for each rank, each standing higher than the one before."""
    step = rect.w / len(ranks)
    high = min(rect.h, round(step * 1.25))
    for number, rank in enumerate(ranks):
        share = number / (len(ranks) - 1)
        card = Rect(rect.x + number * step, 0, step * 0.92, high)
        card.bottom = rect.bottom - round(share * (rect.h - high))
        paint.rounded(surface, card, GOLD_LIGHT if share == 1 else EGGSHELL, round(step / 7))
        size = step * (0.72 if len(rank) == 1 else 0.58)
        text.draw_text(surface, rank, Style(round(size), "bold", INK), card, "center")


def _main_rules(scene: Scene, rules: Rules, room: Rect, ordered: bool) -> Column:
    """A line for each rule, as far as they fit. Those that every table shares give way first.

    The first is the order of the cards, which is left out if it is `ordered` in its own note.
    """
    lines, more = at_a_glance(rules)[ordered:], list[str]()
    usual = [line for line in at_a_glance(Rules()) if line in lines]
    while True:
        note = _note(
            Heading(_("Rules"), "caption", GOLD_LIGHT, elide=True),
            *map(_bulleted, lines),
            *(Label(line, "caption", size=11.5) for line in more),
        )
        note.attach(scene)
        if note.wanted_height(room.w) <= room.h or not lines:
            return note
        lines.remove(usual.pop() if usual else lines[-1])
        more = [_("… and more in the menu (Esc)")]


def _bulleted(line: str) -> Row:
    words = Label(line, "caption", EGGSHELL, size=11.5)
    bullet = Label("•", "caption", GOLD, size=11.5)
    return Row(bullet, words.grow(), gap=5, align="start").read_as(line)


def _aims(scene: Scene, aims: Aims, rating: str, room: Rect) -> Column:
    """In the largest letters that fit. If none do, the note scrolls, showing only whole lines."""

    def row(line: AimLine, size: float) -> Row:
        mark = forfeit_picture if line.forfeit else partial(star_picture, met=line.met)
        return Row(
            Picture(mark, size + 2),
            Label(
                line.words, ink=MUTED if line.met is False else EGGSHELL, lines=1, size=size
            ).grow(),
            Label(line.figure, "strong", GOOD if line.met else GOLD_LIGHT, lines=1, size=size),
            gap=6,
        ).read_as(readout.aim(line))

    def sheet(share: float, below: Child) -> Column:
        chief, *others = aims.lines
        small = partial(Label, style="caption", size=13 * share)
        note = _note(
            Row(small(aims.title, elide=True).grow(), small(rating, lines=1)),
            row(chief, 14 * share),
            *(row(line, 12.5 * share) for line in others),
            below,
        ).named(readout.aims_heading(aims))
        note.attach(scene)
        return note

    for share in (1, 0.92, 0.84):
        words = Label(aims.note, "caption", GOLD_LIGHT, size=12 * share)
        if (note := sheet(share, aims.note and words)).wanted_height(room.w) <= room.h:
            return note
    spare, line = room.h - sheet(share, None).wanted_height(room.w), words.style.line_height
    room.h -= spare % line
    return sheet(share, Scroll("aims-note", words))


def _prompt(
    scene: Scene, prompt: ModePrompt, way: SeatAction | None, press: Press, room: Rect
) -> Column:
    """A lesson speaks from a sheet of paper, in the largest letters that fit on it."""
    small = scene.theme.strong.sized(scene.theme.px(13))
    aside = way and Button(way.name, way.label, partial(press, way.name), icon="play", style=small)
    for size in (16, 14.5, 13.5, 12.5, 11.5, 10.5):
        sheet = Column(
            Row(
                Heading(prompt.title, "strong", RED).grow(), aside and aside.sized(height=26), gap=4
            ),
            Label(prompt.words, ink=INK, size=size).announced(),
            gap=2,
            padding=(11, 6),
            justify="center",
            ground=paint.paper,
        )
        sheet.attach(scene)
        if sheet.wanted_height(room.w) <= room.h:
            break
    return sheet
