#!/bin/sh
# Installs @NAME@ for you alone, in ~/.local. "./install.sh --remove" takes it away
# again, and leaves your puzzles and settings.
set -eu
cd "$(dirname "$0")/usr/share"
program=$HOME/.local/bin/backtrack
# The program looks for the window from its own folder, with links resolved.
window=$(readlink -m "$HOME/.local/bin")/../lib/backtrack/backtrack-window
share=${XDG_DATA_HOME:-$HOME/.local/share}

case ${1-} in
"")
	install -D ../bin/backtrack "$program"
	install -D ../lib/backtrack/backtrack-window "$window"
	find . -type f | while read -r file; do install -D -m 644 "$file" "$share/$file"; done
	# A menu may not have ~/.local/bin on its PATH, so the entry names the program in full,
	# escaped as the desktop entry specification asks.
	quoted=$(printf %s "$program" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
	{
		grep -v '^Exec=' "applications/@ID@.desktop"
		printf 'Exec="%s" %%f\n' "$quoted"
	} >"$share/applications/@ID@.desktop"
	echo "@NAME@ is in your applications menu. Its command is $program"
	case :$PATH: in
	*":$HOME/.local/bin:"*) ;;
	*) echo "To run it by name, add that folder to your PATH. On most systems, logging in again does." ;;
	esac
	;;
--remove)
	rm -f "$program" "$window"
	rmdir "$(dirname "$window")" 2>/dev/null || true
	find . -type f | while read -r file; do rm -f "$share/$file"; done
	echo "@NAME@ is removed."
	;;
*)
	echo "Usage: $0 [--remove]" >&2
	exit 2
	;;
esac

# A desktop that lacks one of these tools does not use its cache.
update-mime-database "$share/mime" 2>/dev/null || true
update-desktop-database "$share/applications" 2>/dev/null || true
touch -c "$share/icons/hicolor" # marks an icon cache there as stale
