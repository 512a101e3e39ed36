"""Sparks and confetti over a page."""

from pygame import Surface

from game.ui.board.particles import Particle
from game.ui.scene import Scene


class Flourish(list[Particle]):
    """The particles that are in the air. Each leaves the list when its time is up."""

    def step(self, scene: Scene, dt: float) -> None:
        for particle in self:
            scene.invalidate(particle.rect)
            particle.step(dt)
            scene.invalidate(particle.rect)
        self[:] = [particle for particle in self if particle.age < particle.life]

    def draw(self, surface: Surface) -> None:
        for particle in self:
            particle.draw(surface)
