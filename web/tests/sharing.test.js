import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, native, scratchFolder } from "./rig.js";
import { TITLE, filesOf, visit } from "./suite.js";

const date = "2026-12-31T12:00Z";
/** Each order is a weapon's button, or none for a move, and a sector. A date's puzzles never change. */
const SOLUTIONS = [
  "3 3, Ram 3 4",
  "Ram 4 4, Cannon 3 2",
  "3 1, Cannon 2 2, Shock 4 0",
  "1 1, Shock 1 1, Transp 1 3",
  "Transp 4 4, 5 4, Shock 5 4",
];

const withShareSheet = () => void (navigator.share = async ({ text }) => void (window.shared = text));

async function solveByTaps(player) {
  for (const [index, solution] of SOLUTIONS.entries()) {
    await player.sees(`Puzzle ${index + 1} of 5`);
    for (const [, weapon, x, y] of solution.matchAll(/(?:([A-Z]\w+) )?(\d) (\d)/g)) {
      if (weapon) await player.press(weapon);
      await player.tapSector(x, y);
      // One tap fires at the target that a weapon shows as it is taken up.
      if (/Tap\s+(again|the\s+target)/.test(await player.text())) await player.tapSector(x, y);
    }
    await player.press("End round");
    await player.sees("Solved");
    if (index < 4) await player.press("Go on");
  }
}

async function giveUpByKeys(player) {
  for (const number of [1, 2, 3, 4, 5]) {
    await player.sees(`Puzzle ${number} of 5`);
    await player.type("answer");
    // The first key hurries the answer on.
    await player.keys("Space", "Space");
    if (number < 5) await player.keys("Enter");
  }
}

test("today's puzzles are solved by taps, and their link shows a friend both results", async (t) => {
  const ada = await visit(t, { device: PHONE, date, prepare: withShareSheet });
  await ada.tap(TITLE);
  await solveByTaps(ada);
  await ada.press("Share");
  const message = await (await ada.page.waitForFunction(() => window.shared)).jsonValue();
  assert.match(message, /🟩🟩🟩🟩🟩\nSolved all 5 in 13 orders/u);
  const link = new URL(message.match(/http\S+/)[0]);

  const home = scratchFolder(t);
  const [[, record]] = await filesOf(ada, "replays/");
  writeFileSync(join(home, "today.voyage"), record);
  assert.match(native(home, ["replay", join(home, "today.voyage"), "--verify"]), /orders verified/);
  assert.equal(JSON.parse(native(home, ["--json", "--challenge", link.href], "")).view.challenge.outcome, "won");

  const bo = await visit(t, { date, hash: link.hash, permissions: ["clipboard-read", "clipboard-write"] });
  await bo.sees(/solved all 5.*Match it\?/s);
  await bo.keys("Enter");
  await giveUpByKeys(bo);
  await bo.sees(/(?=.*Solved 0 of 5)(?=.*Solved all 5)/s);
  await bo.keys("c");
  await bo.page.getByText("Copied.").waitFor();
  assert.match(await bo.page.evaluate(() => navigator.clipboard.readText()), /⬛⬛⬛⬛⬛.*#gc1/su);
});

test("with no share sheet and no clipboard, the card is there to select", async (t) => {
  const prepare = () => void (navigator.clipboard.writeText = () => Promise.reject(new Error("denied")));
  const player = await visit(t, { date, prepare });
  await player.keys("Enter");
  await giveUpByKeys(player);
  await player.sees("Solved 0 of 5");
  await player.keys("c");
  assert.match(await player.page.getByLabel("The text to copy").inputValue(), /Solved 0 of 5.*#gc1/s);
});

test("a link that was cut says so", async (t) => {
  const player = await visit(t, { hash: "#gc1aco3viv" });
  await player.sees("cut short");
});

test("a page left open overnight offers the new day", async (t) => {
  const player = await visit(t, { date });
  await player.keys("Enter");
  await giveUpByKeys(player);
  await player.sees("Solved 0 of 5");
  await player.keys("Escape");
  await player.sees(/Today.*done/);
  await player.page.evaluate(() => {
    window.setDate("2027-01-01T07:00Z");
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await player.sees(/Today.*new/);
  await player.click("Today");
  await player.sees("Puzzles of 2027-01-01");
});
