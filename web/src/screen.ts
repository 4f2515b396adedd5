// Draws the game's cells on a canvas. `engine/frame.rs` says how a cell is laid out.

import type { Cell, Frame } from "./messages.ts";
import { drawShape } from "./shapes.ts";

const WORDS_PER_CELL = 3;
const FIRST_CLUSTER = 0x110000;
const [BLANK, UPPER_HALF, LOWER_HALF, FULL_BLOCK] = [0x20, 0x2580, 0x2584, 0x2588];
const OPAQUE = 0xff000000;
const FONT = "Bridge Mono";
/** The font's advance and ascent, as shares of its size. */
const [ADVANCE, ASCENT] = [0.602, 0.95];

export async function loadFonts(): Promise<void> {
  await Promise.all(["normal", "bold"].map((weight) => document.fonts.load(`${weight} 1em "${FONT}"`)));
}

function penOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const pen = canvas.getContext("2d", { alpha: false });
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  return pen;
}

const cssColour = (word: number): string => `rgb(${[word & 255, (word >> 8) & 255, (word >> 16) & 255].join()})`;

export class Screen {
  private readonly pen: CanvasRenderingContext2D;
  /** A pixel for each half of a cell. Enlarged, it is the backgrounds and all the pixel art. */
  private readonly halves = penOf(document.createElement("canvas"));
  private shown?: Frame;
  private width = 1;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.pen = penOf(canvas);
    // A phone may throw the picture away while the tab is hidden.
    canvas.addEventListener("contextrestored", () => this.redraw());
    document.addEventListener("visibilitychange", () => this.redraw());
  }

  /** How far down the canvas the typing is, in CSS pixels. Without a cursor, at its foot. */
  get typingDepth(): number {
    const rows = this.shown?.rows ?? 0;
    return (Math.min(rows, (this.shown?.cursor?.[1] ?? rows) + 3) * 2 * this.width) / devicePixelRatio;
  }

  /** The nearest cell to a place in the window. */
  cellAt({ clientX, clientY }: MouseEvent): Cell {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const index = (share: number, count = 1): number =>
      Math.max(0, Math.min(count - 1, Math.floor(share * count) || 0));
    return [index((clientX - left) / width, this.shown?.columns), index((clientY - top) / height, this.shown?.rows)];
  }

  setCellWidth(width: number): void {
    this.width = width;
    this.redraw();
  }

  private redraw(): void {
    const frame = this.shown;
    this.shown = undefined;
    if (frame) this.draw(frame);
  }

  draw(frame: Frame): void {
    const { columns, rows } = frame;
    const before = this.shown?.columns === columns && this.shown.rows === rows ? this.shown : undefined;
    this.shown = frame;
    if (columns * rows === 0) return;
    if (!before) this.resize(columns, rows);
    const cells = new Uint32Array(frame.bytes.buffer);
    const old = before?.clusters.join() === frame.clusters.join() ? new Uint32Array(before.bytes.buffer) : undefined;
    const length = columns * WORDS_PER_CELL;
    let hasHalves = false;
    for (let y = 0; y < rows; y++) {
      const row = cells.subarray(y * length, (y + 1) * length);
      const hasCursor = frame.cursor?.[1] === y || before?.cursor?.[1] === y;
      if (old && !hasCursor && row.every((word, index) => word === old[y * length + index])) continue;
      if (!hasHalves) this.fillHalves(cells, columns, rows);
      hasHalves = true;
      this.drawRow(row, y, frame);
    }
  }

  private resize(columns: number, rows: number): void {
    const { canvas, width } = this;
    [canvas.width, canvas.height] = [columns * width, rows * 2 * width];
    canvas.style.width = `${String(canvas.width / devicePixelRatio)}px`;
    canvas.style.height = `${String(canvas.height / devicePixelRatio)}px`;
    [this.halves.canvas.width, this.halves.canvas.height] = [columns, 2 * rows];
    this.pen.imageSmoothingEnabled = false;
    this.pen.textAlign = "center";
  }

  private fillHalves(cells: Uint32Array, columns: number, rows: number): void {
    const image = new ImageData(columns, 2 * rows);
    const pixels = new Uint32Array(image.data.buffer);
    for (let index = 0; index < columns * rows; index++) {
      const at = index * WORDS_PER_CELL;
      const [symbol, ink = 0, paper = 0] = [cells[at], cells[at + 1], cells[at + 2]];
      const upper = index + Math.floor(index / columns) * columns;
      pixels[upper] = OPAQUE | (symbol === UPPER_HALF || symbol === FULL_BLOCK ? ink : paper);
      pixels[upper + columns] = OPAQUE | (symbol === LOWER_HALF || symbol === FULL_BLOCK ? ink : paper);
    }
    this.halves.putImageData(image, 0, 0);
  }

  private drawRow(row: Uint32Array, y: number, { columns, clusters, cursor }: Frame): void {
    const { pen, width } = this;
    const [top, size] = [y * 2 * width, width / ADVANCE];
    pen.save();
    pen.beginPath();
    pen.rect(0, top, columns * width, 2 * width);
    pen.clip();
    pen.drawImage(this.halves.canvas, 0, 2 * y, columns, 2, 0, top, columns * width, 2 * width);
    let [lastInk, lastWeight] = [-1, -1];
    for (let x = 0; x < columns; x++) {
      const at = x * WORDS_PER_CELL;
      const [symbol = BLANK, ink = 0, paper = 0] = [row[at], row[at + 1], row[at + 2]];
      if (symbol === BLANK || symbol === UPPER_HALF || symbol === LOWER_HALF || symbol === FULL_BLOCK) continue;
      if (ink !== lastInk) pen.fillStyle = cssColour((lastInk = ink));
      const text = symbol < FIRST_CLUSTER ? String.fromCodePoint(symbol) : (clusters[symbol - FIRST_CLUSTER] ?? "");
      if (symbol > 0xff && drawShape(pen, text, x * width, top, width)) continue;
      if (ink >>> 24 !== lastWeight) {
        lastWeight = ink >>> 24;
        pen.font = `${lastWeight ? "bold" : "normal"} ${String(size)}px "${FONT}", monospace`;
      }
      const room = (paper >>> 24) * width;
      pen.fillText(text, x * width + room / 2, top + Math.round(size * ASCENT), room + 1);
    }
    if (cursor?.[1] === y) {
      pen.fillStyle = "white";
      pen.fillRect(cursor[0] * width, top, Math.ceil(width / 6), 2 * width);
    }
    pen.restore();
  }
}
