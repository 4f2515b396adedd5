import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import AxeBuilder from "@axe-core/playwright";
import { PHONE, ROOT, native, scratchFolder } from "./rig.js";
import { CORRIDOR, filesOf, stored, visit } from "./suite.js";

/** The daily galaxy of this date is the classic game that the tests play. */
const date = "2027-03-01T12:00Z";
const SKIRMISH = join(ROOT, "tests/fixtures/second_release/skirmish_save.voyage");

const LONG_NAMES = `version = 1
include = ["battle"]
[battle]
ship = [3, 1]
weapons = ["shockwave", "transposer", "repulsor"]
place = [{ what = "fighter", at = [3, 4] }]`;

async function verifiedNatively(t, player) {
  await stored(player);
  const [[, record]] = await filesOf(player, "replays/");
  const file = join(scratchFolder(t), "game.voyage");
  writeFileSync(file, record);
  return native(scratchFolder(t), ["replay", file, "--verify"]);
}

async function atTheDailyGalaxy(t, device) {
  const player = await visit(t, { device, date });
  await player.keys("ArrowDown", "Enter", "ArrowDown", "Enter", "Enter", "Enter", "Enter");
  await player.sees("Turn 0");
  return player;
}

const isOver = async (player) => /victory/i.test(await player.text());

test("a classic game is won by keys, and verifies in the terminal", async (t) => {
  const player = await atTheDailyGalaxy(t);
  await player.until("victory", async () => {
    await player.type("hint");
    await player.keys("Enter");
    if ((await player.text()).includes("Confirm?")) await player.keys("y", "Enter");
    await player.rested();
    return isOver(player);
  });
  assert.match(await verifiedNatively(t, player), /orders verified.*won/is);
});

test("a classic order is put together by taps, and costs nothing until the last", async (t) => {
  const player = await atTheDailyGalaxy(t, PHONE);
  await player.press("Scan");
  await player.sees("Galaxy chart");
  await player.tapSector(2, 2);
  await player.tapSector(2, 2);
  await player.sees(/Jump to 2,2/);
  assert.match(await player.text(), /Turn 0/);
  await player.until("the jump", async () => {
    await player.press(/OK|Do it/);
    return (await player.text()).includes("Turn 1");
  });
  await player.sees(/Quadrant +2,2/);
});

test("a game that is opened on a phone gives its first tip for a finger", async (t) => {
  const player = await visit(t, { device: PHONE });
  await player.pick(join(ROOT, "tests/fixtures/release/expedition_save.voyage"));
  await player.sees(/Raise the shields,\s+then\s+tap/);
});

test("swipes walk a site to its end and scroll the help, and turning the phone loses nothing", async (t) => {
  const player = await visit(t, { device: PHONE });
  await player.pick(CORRIDOR);
  await player.sees("Push a stone");
  await player.swipe(1, 0);
  await player.page.setViewportSize({ width: 664, height: 390 });
  await player.until("a wide screen", () => player.page.evaluate(() => window.heard.frame.columns >= 80));
  await player.page.setViewportSize(PHONE.viewport);
  await player.until("a narrow screen", () => player.page.evaluate(() => window.heard.frame.columns < 80));
  await player.press("Help");
  const top = await player.text();
  await player.swipe(0, -1);
  assert.notEqual(await player.text(), top);
  await player.press("Back");
  for (let step = 0; step < 4; step++) await player.swipe(1, 0);
  await player.sees(/5 moves/);
});

test("a phone's buttons are large, in sight, and two taps do not zoom", async (t) => {
  const player = await visit(t, { device: PHONE });
  await player.pick(["long.toml", LONG_NAMES]);
  await player.keys("Enter", "Enter", "Enter");
  await player.sees("Their fire");
  const buttons = await player.page.locator("#bar button").all();
  assert(buttons.length >= 7);
  let edge = 0;
  for (const button of buttons) {
    const { x, y, width, height } = await button.boundingBox();
    assert(width >= 40 && height >= 44 && x > edge - 1 && y + height <= 664, await button.innerText());
    edge = x + width;
  }
  assert(edge < 391);
  const [x, y] = await player.placeOf(20, 0);
  const tools = await player.page.context().newCDPSession(player.page);
  await tools.send("Input.synthesizeTapGesture", { x, y, tapCount: 2, gestureSourceType: "touch" });
  assert.equal(await player.page.evaluate(() => visualViewport.scale), 1);
});

test("the keyboard comes only when asked for, and takes words as Android composes them", async (t) => {
  const player = await visit(t, { device: PHONE });
  await player.pick(SKIRMISH);
  await player.sees("Their fire");
  await player.tapSector(0, 0);
  const field = player.page.locator("#typing");
  assert.equal(await field.getAttribute("inputmode"), "none");
  await player.press("Keyboard");
  assert.equal(await field.getAttribute("inputmode"), "text");
  const tools = await player.page.context().newCDPSession(player.page);
  for (const text of ["h", "hu", "hunt", "hin"]) {
    await tools.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  }
  await tools.send("Input.insertText", { text: "hint" });
  await player.sees(/> hint *$/m);
  await player.keys("Enter");
  await player.sees("suggests");
});

test("the browser keeps its own shortcuts", async (t) => {
  const player = await visit(t);
  await player.page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.taken.push(event.key));
  });
  await player.keys("Control+l", "Control+=", "Meta+r", "F12", "ArrowDown");
  assert.deepEqual(await player.page.evaluate(() => window.taken), ["ArrowDown"]);
});

test("sound follows a key, and again after the device was stopped", async (t) => {
  const prepare = () => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.sounding = this.context;
      start.call(this, when);
    };
  };
  const player = await visit(t, { prepare, date: "2026-12-31T12:00Z" });
  await player.keys("Enter");
  const isHeard = async () => {
    await player.keys("Backspace", "1", "Enter");
    return player.page.evaluate(() => window.sounding?.state === "running");
  };
  await player.until("a sound", isHeard);
  await player.page.evaluate(() => window.sounding.suspend().then(() => delete window.sounding));
  await player.until("another", isHeard);
});

test("a round is animated unless motion is reduced, and then the page rests", async (t) => {
  const framesOfARound = async (reducedMotion) => {
    const player = await visit(t, { reducedMotion });
    await player.pick(SKIRMISH);
    await player.sees("Their fire");
    await player.rested();
    await player.page.evaluate(() => (window.heard.news = []));
    await player.keys("Space");
    if ((await player.text()).includes("go ahead")) await player.keys("y");
    await player.sees("Round 2");
    await player.rested();
    return player.page.evaluate(() => window.heard.news.filter((it) => it === "frame").length);
  };
  assert((await framesOfARound("no-preference")) > (await framesOfARound("reduce")));
});

test("a site's hint is searched in a worker of its own", async (t) => {
  const player = await visit(t);
  await player.pick(CORRIDOR);
  await player.sees(/corridor/i);
  await player.type("hint");
  await player.sees(/suggests|right/i);
  assert(await player.page.evaluate(() => window.heard.news.includes("found")));
});

test("a screen reader gets the plain game, and axe finds no fault in either face", async (t) => {
  const player = await visit(t, { date: "2026-12-31T12:00Z", bypassCSP: true });
  const { page } = player;
  const faults = async () => (await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id);
  assert.deepEqual(await faults(), []);
  await page.getByRole("button", { name: "The plain game" }).first().press("Enter");
  await page.locator("#games").selectOption("Today's puzzles");
  await page.getByRole("button", { name: "Play" }).first().click();
  for (const order of ["t 3 3", "use ram 3 4", "end"]) {
    await page.locator("#line").fill(order);
    await page.keyboard.press("Enter");
  }
  await page.getByRole("log").getByText("Solved!").waitFor();
  assert.deepEqual(await faults(), []);
  await player.menu("The game with pictures");
  await player.sees("Puzzle 1 of 5");
});
