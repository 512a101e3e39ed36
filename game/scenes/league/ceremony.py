"""The end of a season that went well: a climb to the next division, or a place on the podium."""

from collections.abc import Sequence

from pygame import Surface

from game.i18n.language import _
from game.league import words
from game.league.divisions import DIVISIONS
from game.league.season import ME, knock_out, next_division, position, table, trophies
from game.scenes.ceremony.podium import RISE_SECONDS, PodiumCeremony
from game.scenes.ceremony.stage import CLIMAX, DRUM_ROLL, FLOOR, Ceremony
from game.scenes.ceremony.steps import PODIUM_HEIGHT, Podium, Step
from game.scenes.league.trophies import cup
from game.scenes.league.visit import Visit
from game.storage.league import PLACEMENT, Season
from game.ui.occasion import Beat
from game.ui.scene import Shell
from game.ui.theme import GOLD_LIGHT
from game.ui.tween import ease_out, ease_out_back
from game.ui.widgets import Button, Child, Label, Row, Spacer, Widget

_CITADEL = "occasions/citadel"


def ceremony_for(app: Shell, visit: Visit, season: Season) -> Ceremony | None:
    """For a season that is over. One that won nothing has none."""
    if next_division(season) > max(0, season.division):
        return PromotionScene(app, visit, season)
    return SeasonPodium(app, visit, season) if trophies(season) else None


class PromotionScene(Ceremony):
    """The divisions are a stair. The person ducks down behind one step and comes up on a higher."""

    painting = _CITADEL
    default_focus = "onward"

    def __init__(self, app: Shell, visit: Visit, season: Season) -> None:
        super().__init__(app)
        self._season, self._from, self._to = season, max(0, season.division), next_division(season)
        self._steps = [
            Step(
                visit.seat(season, ME),
                len(DIVISIONS) - number,
                words.division_name(number),
                "",
                emblem=division.emblem,
                manner="cheer" if number == self._to else "calm",
            )
            for number, division in enumerate(DIVISIONS)
        ]
        note = _("Next: {division}").format(division=words.division_name(self._to))
        opening = Beat("opening", 1.2, "medal", _finish(season))
        self.begin([opening, DRUM_ROLL, self.climax(words.season_verdict(season), note)])

    def build(self) -> None:
        room = self.area(90, FLOOR - PODIUM_HEIGHT, 780, PODIUM_HEIGHT)
        self._stair = Podium(self.app, self._steps, room)
        super().build()
        self.add(
            _spoils(self._season, cups=self.reached(CLIMAX)), self.area(24, FLOOR + 16, 912, 86)
        )
        if self.over:
            self.add(Row(*_buttons(self)), self.area(24, 548, 912, 44))

    def animate(self) -> None:
        super().animate()
        self.prepare()
        self._stair.prepare((self._from, self._to))
        self.invalidate(self._stair.reach(self._to if self.reached(CLIMAX) else self._from))

    def draw_scenery(self, surface: Surface) -> None:
        risen, share = [0.0] * len(self._steps), self.since(CLIMAX, RISE_SECONDS)
        risen[self._from] = 1 - self.since(DRUM_ROLL.name, DRUM_ROLL.seconds * 0.8) ** 3
        self.draw_spotlight(surface, self._stair.places[self._to])
        if share:
            risen[self._to] = ease_out_back(share)
            self._stair.draw_glory(surface, self._to, ease_out(share))
        self._stair.draw(surface, risen)


class SeasonPodium(PodiumCeremony):
    """Of the Tết cup, if the person reached its final, and otherwise of the table."""

    painting = _CITADEL
    default_focus = "onward"

    def __init__(self, app: Shell, visit: Visit, season: Season) -> None:
        self._season, best = season, trophies(season)[0]
        placed = [(line.player, str(line.points)) for line in table(season)[:3]]
        if best.is_tet:
            final = knock_out(season)[-1]
            won = dict(zip(final.players, final.won, strict=True))
            score = "{}–{}".format
            first, second = final.winner, final.loser
            placed = [
                (first, score(won[first], won[second])),
                (second, score(won[second], won[first])),
            ]
        steps = [
            Step(seat, place, seat.name, figure)
            for place, (player, figure) in enumerate(placed, 1)
            for seat in [visit.seat(season, player)]
        ]
        is_champion = best.is_tet and best.place == 1
        title = words.season_verdict(season) if is_champion else words.trophy_name(best)
        super().__init__(app, steps, title, _("The League"))

    def story(self) -> Widget:
        return _spoils(self._season, cups=True)

    def buttons(self) -> Sequence[Child]:
        return _buttons(self)


def _finish(season: Season) -> str:
    if season.division == PLACEMENT:
        return ""
    return _("You finished {place}.").format(place=words.ordinal(position(season)))


def _spoils(season: Season, cups: bool) -> Widget:
    won: list[Widget] = [
        Row(cup(each, 68), Label(words.trophy_name(each), "heading", GOLD_LIGHT, lines=1), gap=10)
        for each in trophies(season) * cups
    ]
    return Row(*(won or [Label(_finish(season), "heading", lines=1)]), gap=36, justify="center")


def _buttons(scene: Ceremony) -> Sequence[Child]:
    return [
        Spacer(),
        Button("onward", _("Continue"), scene.back, "primary").irreversible().sized(240),
    ]
