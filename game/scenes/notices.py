"""Sentences for trouble with stored data and for files that are refused."""

from game.i18n.language import N_, _
from game.storage.json_file import Fault, FileError
from game.storage.notices import Notice, Subject, Trouble

_SUBJECTS = {
    Subject.MATCH: N_("A saved match"),
    Subject.HISTORY: N_("The history file"),
    Subject.SETTINGS: N_("The settings file"),
    Subject.LAST_TABLE: N_("The last table’s set-up"),
    Subject.PROFILES: N_("The list of players"),
    Subject.HOUSE_RULES: N_("The list of house rules"),
    Subject.PROGRESS: N_("Your learning progress"),
    Subject.JOURNEY: N_("The journey’s progress"),
    Subject.EVENINGS: N_("The record of evenings"),
    Subject.LEAGUE: N_("The League’s list of seasons"),
    Subject.PHONES: N_("The list of phones"),
    Subject.FOLDER: N_("The data folder"),
}

_TROUBLES = {
    Trouble.RESTORED: N_(
        "{what} was damaged, so the game is using its last good copy. "
        "The damaged file is kept at {path}"
    ),
    Trouble.DAMAGED: N_(
        "{what} was damaged and had no good copy, so the game is carrying on without it. "
        "The damaged file is kept at {path}"
    ),
    Trouble.NEWER: N_(
        "{what} comes from a newer version of the game, and has been left as it is. "
        "Update the game to use {path}"
    ),
    Trouble.UNREADABLE: N_(
        "{what} cannot be read, and has been left as it is. Check that you may open {path}"
    ),
    Trouble.DISK_FULL: N_(
        "The disk is full. You can play on, but nothing is saved until there is room in {path}"
    ),
    Trouble.CANNOT_WRITE: N_(
        "You can play on, but nothing is being saved: the game cannot write to {path}"
    ),
    Trouble.NOT_UPGRADED: N_(
        "Your earlier games could not be brought over yet, and have been left as they are. Close "
        "any older version of the game, and see that there is room in {path}"
    ),
}

_FAULTS = {
    Fault.MISSING: N_("There is no such file."),
    Fault.FOLDER: N_("That is a folder, not a file."),
    Fault.DEVICE: N_("That is a device, not a file."),
    Fault.UNREADABLE: N_("The file cannot be read ({reason})."),
    Fault.EMPTY: N_("The file is empty."),
    Fault.TOO_LARGE: N_("The file is larger than the limit of {limit}."),
    Fault.ENCODING: N_("The file is not Unicode text. Save it as UTF-8."),
    Fault.SYNTAX: N_("The file is not valid JSON at line {line}, column {column}."),
    Fault.TOO_DEEP: N_("The file is nested too deeply."),
    Fault.DUPLICATE_KEY: N_("The key {key} appears twice in the file."),
    Fault.BAD_NUMBER: N_("A number in the file is too long, or is NaN or Infinity."),
    Fault.WRONG_KIND: N_("In the file, {key} is missing or holds the wrong kind of value."),
    Fault.NEWER: N_("It comes from a newer version of the game."),
    Fault.NOT_A_ZIP: N_("It is not a zip file, or it was cut short."),
    Fault.FOREIGN: N_("It is a zip file, but not a backup of Tiến Lên."),
    Fault.UNSAFE_NAME: N_("It holds {name}, which would lie outside the data folder."),
    Fault.TOO_MUCH: N_("It would unpack to more than a backup can hold."),
    Fault.BAD_MEMBER: N_("The file {name} in it is damaged."),
}


def notice_text(notice: Notice) -> str:
    text = _(_TROUBLES[notice.trouble]).format(what=_(_SUBJECTS[notice.subject]), path=notice.path)
    if isinstance(notice.cause, FileError):
        return f"{text}\n{file_error_text(notice.cause)}"
    return f"{text}\n({notice.cause})" if notice.cause else text


def file_error_text(error: FileError) -> str:
    return _(_FAULTS[error.code]).format(**error.facts)
