#!/bin/sh
# Puts Ringbreaker in the applications menu, or takes it out again. Saves and settings are never touched.
#
#   ./install.sh [--remove] [PREFIX]
#
# PREFIX is ~/.local unless it is given. As root, /usr/local serves every user.
set -eu
fail() { echo "install.sh: $*" >&2 && exit 1; }
here=$(dirname "$0")

remove=
if [ "${1:-}" = --remove ]; then remove=yes && shift; fi
case $#:${1:-} in 0: | 1:[!-]*) ;; *) fail "usage: ./install.sh [--remove] [PREFIX]" ;; esac
prefix=$(realpath -m -s "${1:-$HOME/.local}")
share=$prefix/share
[ $# = 1 ] || share=${XDG_DATA_HOME:-$share}

game=$prefix/bin/ringbreaker
entry=$share/applications/ringbreaker.desktop
png=$share/icons/hicolor/256x256/apps/ringbreaker.png
svg=$share/icons/hicolor/scalable/apps/ringbreaker.svg
docs=$share/doc/ringbreaker

if [ "$remove" ]; then
    [ -e "$game" ] || [ -e "$entry" ] || fail "Ringbreaker is not installed in $prefix"
    rm -rf "$game" "$entry" "$png" "$svg" "$docs"
    echo "Removed Ringbreaker from $prefix. Your saves and settings are still there."
    exit
fi

# A desktop entry cannot name these in a way that every desktop reads.
case $game in *[\"\`\$\\%=[:cntrl:]]*) fail "choose a PREFIX with none of \" \` \$ \\ % = in it" ;; esac
install -D -m 755 "$here/ringbreaker" "$game"
install -D -m 644 "$here/ringbreaker.png" "$png"
install -D -m 644 "$here/ringbreaker.svg" "$svg"
install -D -m 644 -t "$docs" "$here"/*.txt
mkdir -p "$share/applications"
# The full path, because a desktop's PATH often lacks ~/.local/bin.
{ grep -v '^Exec=' "$here/ringbreaker.desktop" && printf 'Exec="%s"\n' "$game"; } >"$entry"
# Desktops trust their icon cache until this folder changes.
touch "$share/icons/hicolor"
echo "Installed $game. Ringbreaker is now in your applications menu."
