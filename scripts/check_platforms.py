#!/usr/bin/env python3
"""Checks that a seed is the same game on other platforms: scripts/check_platforms.py [PLATFORM...]

Runs on Linux x86-64; docs/releasing.md says what it needs.
"""
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
TARGET = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")
NAME = "galactic-conquest"


class Platform(NamedTuple):
    """How to build the game for another machine, and what runs it here."""

    build: str
    triple: str
    program: str
    emulator: str


# The Linux builds are static, so that qemu needs no libraries of theirs. They are debug builds, in which an
# overflow of a 32-bit `usize` stops the game. The Windows build is the one that is released.
PLATFORMS = {
    "i686": Platform("cargo-zigbuild rustc", "i686-unknown-linux-musl", f"debug/{NAME}", "qemu-i386"),
    "aarch64": Platform("cargo-zigbuild rustc", "aarch64-unknown-linux-musl", f"debug/{NAME}", "qemu-aarch64"),
    "windows": Platform("cargo build --profile dist", "x86_64-pc-windows-gnu", f"dist/{NAME}.exe", "wine"),
}
# Battles and runs may be retuned, so they are recorded afresh. Text as a seed tries its hash too.
FRESH_GAMES = {"battle": "--scenario skirmish --seed 7", "run": "--run --seed everywhere"}
MOST_ORDERS = 2000


def build_native() -> Path:
    """The game that records and gives the expected results, unless BINARY names one."""
    if "BINARY" in os.environ:
        return Path(os.environ["BINARY"]).resolve()
    subprocess.run(["cargo", "build", "--locked"], cwd=ROOT, check=True)
    return TARGET / "debug" / NAME


def build(platform: Platform) -> Path:
    flags = shlex.split(os.environ.get("CROSS_FLAGS", ""))
    command = [*platform.build.split(), "--locked", "--bin", NAME, "--target", platform.triple, *flags]
    if platform.triple.endswith("musl"):
        # Zig brings its own C library and start-up files.
        command += ["--", "-C", "link-self-contained=no"]
    subprocess.run(command, cwd=ROOT, check=True)
    return TARGET / platform.triple / platform.program


def prepare_wine() -> None:
    """Builds the library that wine 8 lacks, where wine will find it."""
    folder = TARGET / "wine"
    folder.mkdir(exist_ok=True)
    source = ROOT / "scripts/wine_console.c"
    subprocess.run(["x86_64-w64-mingw32-gcc", "-shared", source, "-o", folder / "bcryptprimitives.dll"], check=True)
    os.environ.update(WINEPATH=str(folder), WINEDEBUG="-all")


def record_by_hints(native: Path, flags: str, record: Path) -> None:
    """Plays a game to its end as the first officer advises."""
    command = [native, "--json", "--record", record, *flags.split()]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as game:

        def give(order: str) -> dict:
            print(order, file=game.stdin, flush=True)
            return json.loads(game.stdout.readline())

        game.stdout.readline()
        for _ in range(MOST_ORDERS):
            if give(give("hint")["hint"]["order"])["view"]["outcome"]:
                return
    sys.exit(f"{flags}: the game had not ended after {MOST_ORDERS} orders")


def verify(game: list, record: Path) -> tuple[int, str]:
    """The status and the words of `replay --verify`. A bare file name reads the same on every platform."""
    done = subprocess.run([*game, "replay", "--verify", record.name], cwd=record.parent,
                          stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace")
    return done.returncode, (done.stdout + (done.stderr if done.returncode else "")).strip()


def agrees(name: str, game: list, verdicts: dict[Path, str]) -> bool:
    """Whether every record verifies there, and ends as it does here."""
    same = 0
    for record, verdict in verdicts.items():
        status, said = verify(game, record)
        if (status, said) == (0, verdict):
            same += 1
        else:
            print(f"{name}: {record.name} gave status {status}: {said or 'no output'}")
    print(f"{name}: {same} of {len(verdicts)} records are the same game", flush=True)
    return same == len(verdicts)


def main(names: list[str]) -> None:
    for name in names:
        if name not in PLATFORMS:
            sys.exit(f"{name} is not one of {', '.join(PLATFORMS)}")
        if not shutil.which(PLATFORMS[name].emulator):
            sys.exit(f"{PLATFORMS[name].emulator} is not installed, and {name} needs it")
    native = build_native()
    if "windows" in names:
        prepare_wine()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["GALACTIC_CONQUEST_HOME"] = folder
        records = sorted((ROOT / "tests/fixtures").rglob("*.voyage"))
        for game, flags in FRESH_GAMES.items():
            records.append(Path(folder) / f"{game}.voyage")
            record_by_hints(native, flags, records[-1])
        verdicts = {}
        for record in records:
            status, verdicts[record] = verify([native], record)
            print(verdicts[record], flush=True)
            if status:
                sys.exit(f"{record} does not verify on this machine")
        results = [agrees(name, [PLATFORMS[name].emulator, build(PLATFORMS[name])], verdicts) for name in names]
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main(sys.argv[1:] or list(PLATFORMS))
