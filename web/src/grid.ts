// How many cells fit, and how large.

/** A cell is `width` device pixels wide and twice as high, so each half is a whole square. */
export interface Grid {
  columns: number;
  rows: number;
  width: number;
}

type Size = [columns: number, rows: number];

const WITH_PIXEL_ART: Size = [100, 32];
const WIDE: Size = [80, 24];
const NARROW: Size = [50, 36];
/** The width of a cell in CSS pixels. Below this, larger letters matter more than larger art. */
const SMALL_CELL = 8;
const LARGEST_CELL = 12;

/** For a space of so many CSS pixels. */
export function gridFor(across: number, down: number, pixelRatio: number): Grid {
  const [wide, high] = [across * pixelRatio, down * pixelRatio];
  const widthFor = ([columns, rows]: Size): number => Math.floor(Math.min(wide / columns, high / rows / 2));
  const choices = [WITH_PIXEL_ART, WIDE].map(widthFor);
  const fitting = choices.find((it) => it >= SMALL_CELL * pixelRatio) ?? Math.max(widthFor(WIDE), widthFor(NARROW));
  const width = Math.max(1, Math.min(fitting, Math.round(LARGEST_CELL * pixelRatio)));
  return { columns: Math.floor(wide / width), rows: Math.floor(high / width / 2), width };
}
