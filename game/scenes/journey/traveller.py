"""The person whose journey is on the screen."""

from dataclasses import replace

from game.engine.record import Seat
from game.journey.progress import JourneyProgress
from game.journey.stops import Prize
from game.storage.journey import JourneyLog
from game.storage.profiles import Profiles
from game.ui.display import Display


class Traveller:
    def __init__(self, seat: Seat, log: JourneyLog, profiles: Profiles) -> None:
        self.seat, self.log, self._profiles = seat, log, profiles

    @property
    def progress(self) -> JourneyProgress:
        return JourneyProgress(self.log.attempts, self.seat.profile)

    def uses(self, app: Display, prize: Prize) -> bool:
        owner = self._profiles.get(self.seat.profile) if prize.kind == "avatar" else app.settings
        return getattr(owner, prize.kind, None) == prize.id

    def use(self, app: Display, prize: Prize) -> None:
        if prize.kind != "avatar":
            app.change_settings(**{prize.kind: prize.id})
        elif profile := self._profiles.get(self.seat.profile):
            self._profiles.update(replace(profile, avatar=prize.id))
