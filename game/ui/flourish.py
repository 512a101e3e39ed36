"""Sparks and blossom over a page."""

from pygame import Surface

from game.ui.board.particles import Particle
from game.ui.scene import Scene


class Flourish(list[Particle]):
    """The particles that are in the air. Each leaves the list when its time is up."""

    def step(self, scene: Scene, dt: float) -> None:
        for particle in self:
            before = particle.rect
            particle.step(dt)
            if particle.age > 0:
                scene.invalidate(before.union(particle.rect) if before else particle.rect)
        self[:] = [particle for particle in self if particle.age < particle.life]

    def draw(self, surface: Surface) -> None:
        clip = surface.get_clip()
        for particle in self:
            if particle.age > 0 and clip.colliderect(particle.rect):
                particle.draw(surface)
