// Lines and blocks are drawn, not written, so that they meet their neighbours at any size.

/** Rectangles in eighths of a cell: left, top, right and bottom. */
const BLOCKS: Record<string, [number, number, number, number][]> = {
  "▌": [[0, 0, 4, 8]],
  "▐": [[4, 0, 8, 8]],
  "▙": [
    [0, 0, 4, 4],
    [0, 4, 8, 8],
  ],
  "▟": [
    [4, 0, 8, 4],
    [0, 4, 8, 8],
  ],
  "▛": [
    [0, 0, 8, 4],
    [0, 4, 4, 8],
  ],
  "▚": [
    [0, 0, 4, 4],
    [4, 4, 8, 8],
  ],
  "▞": [
    [4, 0, 8, 4],
    [0, 4, 4, 8],
  ],
};
Array.from("▁▂▃▄▅▆▇█").forEach((letter, index) => (BLOCKS[letter] = [[0, 7 - index, 8, 8]]));

const SHADES: Record<string, number> = { "░": 0.25, "▒": 0.5, "▓": 0.75 };

/** The arms of each line: up, down, left and right. Capitals are heavy. */
// prettier-ignore
const LINES: Record<string, string> = {
  "─": "lr", "│": "ud", "┌": "dr", "┐": "dl", "└": "ur", "┘": "ul", "├": "udr", "┤": "udl",
  "┬": "dlr", "┴": "ulr", "┼": "udlr", "╴": "l", "╶": "r",
  "━": "LR", "┃": "UD", "┏": "DR", "┓": "DL", "┗": "UR", "┛": "UL",
};

/** Which way each round corner opens, across and down. */
const CORNERS: Record<string, [number, number]> = { "╭": [1, 1], "╮": [-1, 1], "╰": [1, -1], "╯": [-1, -1] };

/** Draws in the pen's fill. False if the letter is for the font. */
export function drawShape(pen: CanvasRenderingContext2D, letter: string, x: number, y: number, width: number): boolean {
  const height = 2 * width;
  const thin = Math.max(1, Math.round(width / 9));
  const [blocks, shade, arms, corner] = [BLOCKS[letter], SHADES[letter], LINES[letter], CORNERS[letter]];
  if (blocks) {
    const [across, down] = [
      (at: number) => Math.round((at * width) / 8),
      (at: number) => Math.round((at * height) / 8),
    ];
    for (const [left, top, right, bottom] of blocks) {
      pen.fillRect(x + across(left), y + down(top), across(right) - across(left), down(bottom) - down(top));
    }
  } else if (shade) {
    pen.globalAlpha = shade;
    pen.fillRect(x, y, width, height);
    pen.globalAlpha = 1;
  } else if (arms) {
    const thick = arms === arms.toUpperCase() ? 2 * thin : thin;
    const [left, top] = [(width - thick) >> 1, (height - thick) >> 1];
    if (/u/i.test(arms)) pen.fillRect(x + left, y, thick, top + thick);
    if (/d/i.test(arms)) pen.fillRect(x + left, y + top, thick, height - top);
    if (/l/i.test(arms)) pen.fillRect(x, y + top, left + thick, thick);
    if (/r/i.test(arms)) pen.fillRect(x + left, y + top, width - left, thick);
  } else if (corner) {
    const [middleX, middleY] = [x + ((width - thin) >> 1) + thin / 2, y + ((height - thin) >> 1) + thin / 2];
    const [endX, endY] = [corner[0] > 0 ? x + width : x, corner[1] > 0 ? y + height : y];
    pen.strokeStyle = pen.fillStyle;
    pen.lineWidth = thin;
    pen.beginPath();
    pen.moveTo(middleX, endY);
    pen.arcTo(middleX, middleY, endX, middleY, Math.abs(endX - middleX));
    pen.lineTo(endX, middleY);
    pen.stroke();
  }
  return Boolean(blocks ?? shade ?? arms ?? corner);
}
