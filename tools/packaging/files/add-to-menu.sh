#!/bin/sh
# Adds the game in this folder to your applications menu. With --remove, takes it off again.
set -eu
here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd -P)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
entry=$menu/tienlen.desktop

case ${1-} in
--remove)
    rm -f -- "$entry"
    echo "Tiến Lên is no longer in the applications menu. Your saved games are untouched."
    ;;
'')
    # A desktop entry escapes twice: once within quotes, and once more as a value.
    program=$(printf '%s' "$here/tienlen" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
    icon=$(printf '%s' "$here/tienlen.png" | sed -e 's/\\/\\\\/g')
    mkdir -p -- "$menu"
    {
        grep -v -e '^Exec=' -e '^Icon=' "$here/tienlen.desktop"
        printf 'Exec="%s" %%f\nIcon=%s\n' "$program" "$icon"
    } >"$entry"
    echo "Tiến Lên is now in the applications menu. Run this again if you move its folder."
    ;;
*)
    echo "usage: $0 [--remove]" >&2
    exit 2
    ;;
esac
