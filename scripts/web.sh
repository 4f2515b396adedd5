#!/usr/bin/env bash
# web.sh [serve]: writes the site to target/web/, and serves it if asked. See docs/browser.md.
set -euo pipefail
cd "$(dirname "$0")/.."

wasm=wasm32-unknown-unknown
profile=${PROFILE:-web}

fail() {
    echo "$1" >&2
    exit 1
}

[[ $# -eq 0 || $* == serve ]] || fail "Usage: scripts/web.sh [serve]"
command -v cargo >/dev/null || fail "Rust is not installed. Install it with rustup."
[[ -d $(rustc --print target-libdir --target $wasm) ]] ||
    fail "Rust cannot build WebAssembly yet. Run: rustup target add $wasm"
command -v npm >/dev/null || fail "npm is not installed. Install Node.js 20 or later, which has it."
command -v xz >/dev/null || fail "xz is not installed. Install the package xz or xz-utils."

mkdir -p "${CARGO_TARGET_DIR:-target}"
target=$(cd "${CARGO_TARGET_DIR:-target}" && pwd)
# The engine names source files in its panics, and a public site should not tell whose they were.
export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo"
# A folder of its own, since this may be another toolchain than the terminal game's.
cargo rustc --locked --package galactic-conquest-web --target $wasm --profile "$profile" \
    --target-dir "$target/wasm" -- -C strip=symbols -C link-arg=--compress-relocations

cd web
[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
npx tsx tools/build.ts "$target/wasm/$wasm/${profile/#dev/debug}/engine.wasm" "$target/web"
if [[ $# -eq 1 ]]; then
    exec npx sirv "$target/web" --dev --port "${PORT:-8000}"
fi
