// Makes the icons and the picture for link previews, in static/. The site must have been built.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Player, ROOT, launch, serve } from "../tests/rig.js";

const [browser, host] = await Promise.all([launch(), serve()]);
const place = (name) => join(ROOT, "web/static", name);

const context = await browser.newContext({ viewport: { width: 1200, height: 654 }, reducedMotion: "reduce" });
const player = await Player.at(context, host.address);
await player.pick(join(ROOT, "tests/fixtures/second_release/skirmish_save.voyage"));
await player.sees("end round");
await player.page.screenshot({ path: place("preview.png"), clip: { x: 0, y: 0, width: 1200, height: 630 } });

const sprite = readFileSync(join(ROOT, "text/art/battle.toml"), "utf8").split("\n[gunship]\n")[1];
const palette = Object.fromEntries(
  [...sprite.match(/palette = .*/)[0].matchAll(/(\w) = "(.*?)"/g)].map((it) => it.slice(1)),
);
const rows = sprite.match(/large = '''\n([^']*)\n'''/)[1].split("\n");
const page = await browser.newPage();
for (const size of [192, 512]) {
  // A launcher may cut the icon to a circle of four fifths of its width.
  const pixel = Math.floor((0.66 * size) / rows[0].length);
  const [left, top] = [rows[0].length, rows.length].map((count) => Math.round((size - count * pixel) / 2));
  const square = (letter, x, y) =>
    `<rect x="${left + x * pixel}" y="${top + y * pixel}" width="${pixel}" height="${pixel}" fill="${palette[letter] ?? "none"}"/>`;
  const squares = rows.flatMap((row, y) => [...row].map((letter, x) => square(letter, x, y)));
  await page.setContent(`<svg width="${size}" height="${size}" style="background: #070a14">${squares.join("")}</svg>`);
  await page.locator("svg").screenshot({ path: place(`icon-${size}.png`) });
}
await Promise.all([browser.close(), host.close()]);
