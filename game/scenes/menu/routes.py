"""Where the menu's buttons lead. Each imports its scene only when it is used."""

from game.i18n.language import LANGUAGES, _
from game.ui.scene import AppLike


def play(app: AppLike) -> None:
    """Deal at the remembered table."""
    from game.scenes.setup.seating import begin, remembered_table

    begin(app, remembered_table(app.store))


def resume(app: AppLike) -> None:
    """Go back to the unfinished match."""
    from game.scenes.table.launch import open_record

    if record := app.store.current_match():
        open_record(app, record, resume=True)
    else:
        app.toast(_("There is no match to continue."))
        app.home()


def set_up(app: AppLike) -> None:
    from game.scenes.setup.scene import SetupScene

    app.push(SetupScene(app))


def tutorial(app: AppLike) -> None:
    from game.scenes.learn.tutorial import start_tutorial

    app.change_settings(tutorial_offered=True)
    start_tutorial(app)


def learn(app: AppLike) -> None:
    from game.scenes.learn.hub import LearnScene

    app.push(LearnScene(app))


def rules(app: AppLike) -> None:
    from game.scenes.rules.reference import RulesReference
    from game.scenes.setup.seating import remembered_table

    app.push(RulesReference(app, remembered_table(app.store).rules, browse=True))


def history(app: AppLike) -> None:
    from game.scenes.history.list import HistoryScene

    app.push(HistoryScene(app))


def statistics(app: AppLike) -> None:
    from game.scenes.history.statistics import StatisticsScene

    app.push(StatisticsScene(app))


def players(app: AppLike) -> None:
    from game.scenes.profiles.scene import ProfilesScene

    app.push(ProfilesScene(app))


def settings(app: AppLike) -> None:
    from game.scenes.settings import SettingsScene

    app.push(SettingsScene(app))


def about(app: AppLike) -> None:
    from game.scenes.about import AboutScene

    app.push(AboutScene(app))


def next_language(code: str) -> tuple[str, str]:
    """The code and name of the language after `code`."""
    languages = list(LANGUAGES.items())
    return languages[(list(LANGUAGES).index(code) + 1) % len(languages)]
