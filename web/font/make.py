"""Cuts the page's font out of DejaVu Sans Mono. See docs/browser.md."""

import subprocess
import sys
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

HERE: Path = Path(__file__).parent
# Latin, punctuation and arrows. To these come all the letters of the game's own text.
RANGES: list[range] = [range(0x20, 0x180), range(0x2010, 0x2027), range(0x2190, 0x219A)]


def letters_of_the_game() -> set[int]:
    listed: str = subprocess.check_output(["git", "ls-files", "src", "text", "*.txt"], cwd=HERE.parents[1], text=True)
    texts = ((HERE.parents[1] / name).read_text(encoding="utf-8", errors="ignore") for name in listed.splitlines())
    return {ord(letter) for text in texts for letter in text}


def cut(source: Path, name: str, letters: set[int]) -> set[int]:
    font = TTFont(source, recalcTimestamp=False)
    subsetter = Subsetter(Options(hinting=False, layout_features=[], drop_tables=["FFTM", "GPOS", "GSUB"]))
    subsetter.populate(unicodes=letters)
    subsetter.subset(font)
    font.flavor = "woff2"
    font.save(HERE / name)
    return set(font.getBestCmap())


def main(folder: Path) -> None:
    wanted: set[int] = letters_of_the_game().union(*RANGES)
    regular: set[int] = cut(folder / "DejaVuSansMono.ttf", "regular.woff2", wanted)
    bold: set[int] = cut(folder / "DejaVuSansMono-Bold.ttf", "bold.woff2", wanted)
    (HERE / "letters").write_text("".join(map(chr, sorted(regular & bold))) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
