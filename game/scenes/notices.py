"""Sentences for trouble with stored data and for files that are refused."""

from game.i18n.language import N_, _
from game.storage.json_file import Advice, Fault, FileError
from game.storage.notices import Notice, Subject, Trouble

_SUBJECTS = {
    Subject.MATCH: N_("The saved match"),
    Subject.HISTORY: N_("The history file"),
    Subject.SETTINGS: N_("The settings file"),
    Subject.LAST_TABLE: N_("The last table’s set-up"),
    Subject.PROFILES: N_("The list of players"),
    Subject.HOUSE_RULES: N_("The list of house rules"),
    Subject.PROGRESS: N_("Your learning progress"),
    Subject.JOURNEY: N_("The journey’s progress"),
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
    Trouble.BUSY: N_(
        "{what} is busy: another program has it open. Close that program to see your games. "
        "New ones are kept until then."
    ),
    Trouble.FAILED: N_(
        "{what} could not be used, and has been left as it is. New games are kept until it can be."
    ),
    Trouble.SECOND_COPY: N_(
        "The game is already open in another window. This one saves its own match, "
        "but not changes to the settings."
    ),
}

_FAULTS = {
    Fault.MISSING: N_("There is no such file."),
    Fault.FOLDER: N_("That is a folder, not a file."),
    Fault.DEVICE: N_("That is a device, not a file."),
    Fault.UNREADABLE: N_("The file cannot be read ({reason})."),
    Fault.EMPTY: N_("The file is empty."),
    Fault.TOO_LARGE: N_("The file is larger than the limit of {limit}."),
    Fault.TOO_MANY: N_("The file has too many values: more than the limit of {limit} “{mark}”."),
    Fault.ENCODING: N_("Line {line} of the file is not {encoding} text. Save it as UTF-8."),
    Fault.SYNTAX: N_("The file is not valid JSON at line {line}, column {column}."),
    Fault.CUT_SHORT: N_("The file stops before its end. It may have been cut short."),
    Fault.TOO_DEEP: N_("The file is nested deeper than the limit of {limit} levels."),
    Fault.DUPLICATE_KEY: N_("The key {key} appears twice in the file."),
    Fault.LONG_NUMBER: N_("A number in the file is longer than the limit of {limit} digits."),
    Fault.NOT_A_NUMBER: N_("{word} is not a number that JSON allows."),
    Fault.WRONG_KIND: N_("In the file, {key} is missing or holds the wrong kind of value."),
}

_ADVICE: dict[object, str] = {
    Advice.QUOTES: N_('Use straight double quotes (").'),
    Advice.COMMA: N_("Remove the comma before the closing bracket."),
    Advice.FENCE: N_("Remove the ``` lines around it."),
    Advice.COMMENT: N_("Comments are not allowed."),
    Advice.INVISIBLE: N_("Remove the invisible character {found}."),
    Advice.EXTRA: N_("Remove what comes after its end."),
    Advice.UNEXPECTED: N_("Look there for a missing or extra comma, colon or quote."),
}


def notice_text(notice: Notice) -> str:
    text = _(_TROUBLES[notice.trouble]).format(what=_(_SUBJECTS[notice.subject]), path=notice.path)
    if isinstance(notice.cause, FileError):
        return f"{text}\n{file_error_text(notice.cause)}"
    return f"{text}\n({notice.cause})" if notice.cause else text


def file_error_text(error: FileError) -> str:
    sentences = _FAULTS[error.code], _ADVICE.get(error.facts.get("advice"))
    return " ".join(_(sentence).format(**error.facts) for sentence in sentences if sentence)
