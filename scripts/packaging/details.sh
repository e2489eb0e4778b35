# shellcheck shell=sh disable=SC2034 # the scripts that source this use the variables
# Sourced from the root of the repository by each build and smoke test. It gives
# them the details of FyneApp.toml and a folder, $work, that is removed at the end.

detail() { sed -n "s/^$1 = \"\(.*\)\"\$/\1/p" FyneApp.toml; }
name=$(detail Name) id=$(detail ID) version=$(detail Version) icon=$(detail Icon)
summary="Watch backtracking solve Sudoku, Killer Sudoku and N-Queens"
root=$PWD dist=$PWD/dist

umask 022
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM

# fill TEMPLATE [SED-OPTION...]: prints it with the details in place of @NAME@ and the like.
fill() {
	template=$1
	shift
	sed -e "s/@NAME@/$name/g; s/@ID@/$id/g; s/@VERSION@/$version/g; s/@SUMMARY@/$summary/g" "$@" "$template"
}

# disk_image VERB [ARGUMENT...] is hdiutil, tried up to five times: it fails with
# "Resource busy" while macOS scans a new image.
disk_image() {
	for pause in 2 5 10 20; do
		hdiutil "$@" && return
		sleep $pause
	done
	hdiutil "$@"
}

# enter_copy moves to a copy of the source, because "fyne package" rewrites FyneApp.toml.
enter_copy() {
	mkdir "$work/source"
	cp -R ./*.go go.mod go.sum FyneApp.toml assets cli engine gui "$work/source"
	cd "$work/source" || exit
}
