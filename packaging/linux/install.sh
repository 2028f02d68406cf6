#!/bin/sh
# Installs Dreadtable for this user: the menu entry, the command and the .dread file type.
set -eu

here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
# Not $data/dreadtable: where case is ignored, that is the folder of saved games.
program=$data/dreadtable-program
link=$HOME/.local/bin/dreadtable
entry=$data/applications/dreadtable.desktop
type=$data/mime/packages/dreadtable.xml
svg=$data/icons/hicolor/scalable/apps/dreadtable.svg
png=$data/icons/hicolor/256x256/apps/dreadtable.png

refresh() {
    # A desktop without these tools finds the files by itself.
    update-mime-database "$data/mime" >/dev/null 2>&1 || true
    update-desktop-database "$data/applications" >/dev/null 2>&1 || true
    touch -c "$data/icons/hicolor"
}

case "$*" in
"") ;;
--remove)
    [ "$(readlink "$link")" != "$program/dreadtable" ] || rm "$link"
    rm -rf "$entry" "$type" "$svg" "$png" "$program"
    refresh
    echo "Dreadtable is removed. Your games, Memories and packs are kept."
    exit
    ;;
*)
    echo "usage: install.sh [--remove]" >&2
    exit 2
    ;;
esac

if [ ! -x "$here/dreadtable" ]; then
    echo "There is no program beside this script. Unpack the whole archive, and run it from there." >&2
    exit 1
fi
mkdir -p "${link%/*}" "${entry%/*}" "${type%/*}" "${svg%/*}" "${png%/*}"
# Copied whole first, so that a full disk leaves the older copy working.
rm -rf "$program.new"
cp -RP "$here" "$program.new"
rm -rf "$program"
mv "$program.new" "$program"

cp "$program/share/dreadtable.xml" "$type"
cp "$program/share/dreadtable.svg" "$svg"
cp "$program/share/dreadtable.png" "$png"
# A desktop entry is unescaped twice. GLib looks for the program before it reads %%, hence env.
quoted=$(printf '%s' "$program/dreadtable" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
{
    grep -v '^Exec=' "$program/share/dreadtable.desktop"
    printf 'Exec=env "%s" %%f\n' "$quoted"
} >"$entry"
refresh

if [ -e "$link" ] && [ "$(readlink "$link")" != "$program/dreadtable" ]; then
    echo "$link is another copy of Dreadtable, and is left as it is."
else
    ln -sf "$program/dreadtable" "$link"
fi
echo "Dreadtable is in your applications menu, and opens .dread files."
echo "To remove it, run install.sh --remove, here or in $program"
