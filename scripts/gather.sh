#!/usr/bin/env bash
# gather.sh GAME FOLDER: puts in FOLDER the pages of an archive, and all that they link to.
set -euo pipefail
game=$(realpath "$1")
mkdir -p "$2/completions"
folder=$(realpath "$2")
name=galactic-conquest
cd "$(dirname "$0")/.."

cp -r README.md CHANGELOG.md LICENSE Help.txt docs sounds text "$folder"
{ grep -ohE '\]\(\.\./(src|examples|scripts)/[^)#]*' docs/*.md || true; } | cut -c6- | sort -u |
    xargs -r cp -r --parents -t "$folder"
"$game" man --into "$folder/man"
"$game" completions bash >"$folder/completions/$name.bash"
"$game" completions elvish >"$folder/completions/$name.elv"
"$game" completions fish >"$folder/completions/$name.fish"
"$game" completions powershell >"$folder/completions/_$name.ps1"
"$game" completions zsh >"$folder/completions/_$name"
