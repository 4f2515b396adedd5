// Measures the built site. docs/performance.md has the method and the figures.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DESKTOP, PHONE, Player, ROOT, SITE, launch, serve } from "./rig.js";

const VISITS = 7;
const PRESSES = 200;
const IDLE_MS = 5000;
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 };

const [browser, host] = await Promise.all([launch(), serve()]);
const at = (times, percent) => times.toSorted((a, b) => a - b)[Math.floor(((times.length - 1) * percent) / 100)];

/** The time to the title's first frame, and the files that were asked for before it. */
async function firstVisit(isSlow) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  const names = [];
  page.on("request", (it) => names.push(it.url().slice(host.address.length) || "index.html"));
  if (isSlow) {
    const tools = await page.context().newCDPSession(page);
    await tools.send("Network.emulateNetworkConditions", SLOW_LINE);
    await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  }
  await page.goto(host.address);
  const mark = await page.waitForFunction(() => performance.getEntriesByName("playable")[0]?.startTime);
  const time = await mark.jsonValue();
  await page.close();
  return { time, names };
}

async function loading() {
  const { names } = await firstVisit(false);
  const bytes = [...new Set(names)].reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0);
  console.log(`Before play: ${Math.round(bytes / 1000)} KB gzipped (target 1,200)`);
  for (const [how, isSlow, target] of [
    ["from localhost", false, 1],
    ["on a slow line and processor", true, 8],
  ]) {
    const times = [];
    while (times.length < VISITS) times.push((await firstVisit(isSlow)).time / 1000);
    console.log(
      `Playable ${how}: ${at(times, 50).toFixed(2)} s, at worst ${at(times, 100).toFixed(2)} (target ${target})`,
    );
  }
}

/** Runs in the page. Its listener comes after the page's own, which has drawn the frame by then. */
function timeDrawing() {
  let pressed;
  window.times = [];
  for (const sign of ["keydown", "pointerup"]) addEventListener(sign, () => (pressed = performance.now()), true);
  window.heard.workers[0].addEventListener("message", ({ data }) => {
    if (pressed === undefined || !data.some(({ type }) => type === "frame")) return;
    window.times.push(performance.now() - pressed);
    pressed = undefined;
  });
}

async function battle(name, device, press) {
  const context = await browser.newContext({ ...device, serviceWorkers: "block" });
  const player = await Player.at(context, host.address);
  await player.pick(join(ROOT, "tests/fixtures/second_release/skirmish_save.voyage"));
  await player.sees(/round/i);
  await player.rested();
  await player.page.evaluate(timeDrawing);
  for (let count = 0; count < PRESSES; count++) await press(player, count % 2);
  const times = await player.page.evaluate(() => window.times);
  console.log(`${name}: ${at(times, 50).toFixed(1)} ms, 95% within ${at(times, 95).toFixed(1)} (target 16.7)`);

  await player.rested();
  const tools = await context.newCDPSession(player.page);
  await tools.send("Performance.enable");
  const work = async () => [
    (await tools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration").value * 1000,
    await player.page.evaluate(() => window.heard.news.length),
  ];
  const before = await work();
  await new Promise((done) => setTimeout(done, IDLE_MS));
  const [script, news] = (await work()).map((it, index) => it - before[index]);
  console.log(`  then idle for ${IDLE_MS / 1000} s: ${script.toFixed(1)} ms of script, ${news} messages of the engine`);
  await context.close();
}

await loading();
await battle("A key in a battle", DESKTOP, (player, turn) => player.keys(turn ? "ArrowUp" : "ArrowDown"));
await battle("A tap in a battle", PHONE, (player, turn) => player.tapCell(turn ? 14 : 30, 8));
await Promise.all([browser.close(), host.close()]);
