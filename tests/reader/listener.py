"""Stands in for the system's screen reader, in the tests that have no screen."""

from game.ui.reader.system import ROOT, Command, ReaderLink


class Listener(ReaderLink):
    """Keeps its own copy of the tree from the changes that it is sent, as AccessKit does."""

    def __init__(self, driver, hears_announcements=True):
        self.driver, self._hears = driver, hears_announcements
        self.entries, self.focus, self.updates = {}, ROOT, 0
        self._asked, self._said = [], []
        driver.app.window.reader_link = self
        self.ask("on")

    def commands(self):
        asked, self._asked = self._asked, []
        return asked

    def show(self, changed, focus):
        known = self.entries | changed

        def reached(number):
            yield number, known[number]
            for child in known[number].children:
                yield from reached(child)

        self.entries, self.focus, self.updates = dict(reached(ROOT)), focus, self.updates + 1
        # AccessKit ends the program over either of these.
        assert focus in self.entries
        assert changed.keys() <= self.entries.keys()
        self._said += [entry.name for entry in changed.values() if entry.role == "announcement"]

    def hears_announcements(self):
        return self._hears

    def ask(self, verb, target=ROOT, amount=0.0):
        self._asked.append(Command(verb, target, amount))
        self.driver.step()

    def number(self, name, role=None):
        found = [n for n, e in self.entries.items() if e.name == name and role in (None, e.role)]
        assert found, f"no {name!r} in {self.names()}"
        return found[-1]

    def find(self, name, role=None):
        return self.entries[self.number(name, role)]

    def click(self, name, role=None):
        self.ask("click", self.number(name, role))

    def names(self, role=None):
        return [entry.name for entry in self.entries.values() if role in (None, entry.role)]

    @property
    def focused(self):
        return self.entries[self.focus]

    def heard(self):
        """All that has been announced since this was last called."""
        self.driver.step()
        said, self._said = self._said, []
        return " ".join(said)

    def everything(self):
        """Every word in the tree."""
        return "\n".join(f"{e.name} {e.description} {e.value or ''}" for e in self.entries.values())

    def outline(self, number=ROOT, depth=0):
        entry = self.entries[number]
        marks = "*" * (number == self.focus) + "✓" * bool(entry.checked) + "-" * (not entry.enabled)
        note = f" ({entry.description})" if entry.description else ""
        line = f"{' ' * depth}{entry.role}{marks}: {entry.name}{note}\n"
        return line + "".join(self.outline(child, depth + 1) for child in entry.children)
