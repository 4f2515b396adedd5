#!/usr/bin/env bash
# Builds the release archives and their checksums in target/archives/, on Linux x86-64: see docs/releasing.md.
set -euo pipefail
cd "$(dirname "$0")/.."

name=galactic-conquest
linux=x86_64-unknown-linux-gnu
oldest_glibc=2.17
windows=x86_64-pc-windows-gnu
target=${CARGO_TARGET_DIR:-target}
dist=$target/archives

for tool in cargo cargo-about cargo-zigbuild x86_64-w64-mingw32-gcc tar zip sha256sum; do
    if ! command -v "$tool" >/dev/null; then
        echo "$tool is not installed: docs/releasing.md lists what a release needs." >&2
        exit 1
    fi
done

read -ra cross_flags <<<"${CROSS_FLAGS:-}"
cargo zigbuild --locked --profile dist --target "$linux.$oldest_glibc"
cargo build --locked --profile dist --target "$windows" "${cross_flags[@]}"

game=$target/$linux/dist/$name
version=$("$game" --version)
version=${version##* }

# Makes the folder of one archive, around the program that was built for a platform.
gather() {
    local folder=$1
    local platform=$2
    local program=$3
    scripts/gather.sh "$game" "$folder"
    cp "$target/$platform/dist/$program" "$folder"
    cargo about generate --locked --fail --target "$platform" --config scripts/about.toml \
        --output-file "$folder/THIRD-PARTY.txt" scripts/about.hbs
}

for_linux=$name-$version-linux-x86_64
for_windows=$name-$version-windows-x86_64
rm -rf "$dist"
gather "$dist/$for_linux" "$linux" "$name"
gather "$dist/$for_windows" "$windows" "$name.exe"

cd "$dist"
tar --sort=name --owner=0 --group=0 --numeric-owner -czf "$for_linux.tar.gz" "$for_linux"
zip -qrX "$for_windows.zip" "$for_windows"
rm -r "$for_linux" "$for_windows"
sha256sum "$for_linux.tar.gz" "$for_windows.zip" | tee SHA256SUMS
