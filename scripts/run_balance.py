#!/usr/bin/env python3
"""Measures the Long Run for docs/balance.md: scripts/run_balance.py classes|galaxies [GAMES] [FIRST_SEED]"""
import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BINARY = os.environ.get("BINARY", ROOT / "target/release/galactic-conquest")
CLASSES = ["gunship", "tug", "minelayer", "rammer"]


def simulate(flags: str, games: int, seed: int) -> dict:
    command = [BINARY, "simulate", "--json", "--games", str(games), "--seed", str(seed), *flags.split()]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def classes(games: int, seed: int) -> None:
    """Each class's wins, in percent."""
    print("| Bot | " + " | ".join(CLASSES) + " |")
    rows = [("officer", "normal", "officer"), ("officer", "normal", "avoid"), ("officer", "normal", "fight"),
            ("casual", "easy", "officer"), ("casual", "normal", "officer")]
    for bot, difficulty, route in rows:
        flags = f"--run --bot {bot} --difficulty {difficulty} --route {route} --class "
        wins = [f"{100 * simulate(flags + name, games, seed)['win_rate']:.0f}" for name in CLASSES]
        print(f"| {bot}, {difficulty}, route {route} | " + " | ".join(wins) + " |", flush=True)


def galaxies(games: int, seed: int) -> None:
    """The officer's battles on normal, over all classes, and what is aboard when it wins."""
    reports = [simulate(f"--run --class {name}", games, seed) for name in CLASSES]
    print("| Galaxy | Over in one round | Quiet rounds | Threats a round | Hull lost | Damage to wards |")
    for number in "123":
        sums: Counter[str] = Counter()
        for report in reports:
            sums.update(report["battles"]["galaxies"][number])
        battles, rounds = sums["battles"], sums["rounds"]
        print(f"| {number} | {sums['one_round_battles'] / battles:.1%} | {sums['quiet_rounds'] / rounds:.1%} "
              f"| {sums['threats'] / rounds:.1f} | {sums['hull_lost'] / battles:.2f} | {sums['ward_damage'] / battles:.2f} |")
    aboard: Counter[str] = Counter()
    for report in reports:
        aboard.update(report["battles"]["wins_with"])
    wins = sum(report["outcomes"]["won"] for report in reports)
    print("Aboard in the most wins:", ", ".join(f"{id} {count / wins:.0%}" for id, count in aboard.most_common(6)))


if __name__ == "__main__":
    measures = {"classes": classes, "galaxies": galaxies}
    if len(sys.argv) < 2 or sys.argv[1] not in measures:
        sys.exit(__doc__)
    numbers = [int(word) for word in sys.argv[2:]] + [400, 100_000][len(sys.argv) - 2:]
    measures[sys.argv[1]](*numbers[:2])
