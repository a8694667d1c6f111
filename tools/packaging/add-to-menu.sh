#!/bin/sh
# Puts Paper Stars in your desktop's menu. Run it again if you move this folder.
set -eu
here=$(dirname "$(readlink -f "$0")")
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
# A desktop entry has three layers of escapes: of a quoted argument, of a string, and of field codes.
program=$(printf %s "$here/paper-stars" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
mkdir -p "$menu"
{
  grep -v -e ^Exec= -e ^Icon= "$here/paper-stars.desktop"
  printf 'Exec="%s" %%f\nIcon=%s\n' "$program" "$here/paper-stars.png"
} >"$menu/paper-stars.desktop"
echo "$menu/paper-stars.desktop"
