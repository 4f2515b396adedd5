// One browser and one host for a file of tests, and a new visitor for each test.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { DESKTOP, Player, launch, serve } from "./rig.js";

export const TITLE = "Five puzzles for everyone";
export const CORRIDOR = ["corridor.xsb", "#########\n#@  $  .#\n#########\n"];

export const browser = await launch();
export const host = await serve();
after(() => Promise.all([browser.close(), host.close()]));

/** Runs in the page and its workers. The date stands still, and `setDate` moves it. */
function stopTheDate(date) {
  Date.now = () => date;
  if (globalThis.window) {
    window.setDate = (text) => {
      date = Date.parse(text);
      for (const worker of window.heard.workers) worker.postMessage({ date });
    };
  }
  addEventListener("message", (event) => {
    if (!event.data.date) return;
    date = event.data.date;
    event.stopImmediatePropagation();
  });
}

/** `prepare` runs in the page before the page's own code. Any fault of the page fails the test. */
export async function visit(test, options = {}) {
  const { device = DESKTOP, prepare, date, hash = "", address = host.address, ...rest } = options;
  const context = await browser.newContext({ reducedMotion: "reduce", serviceWorkers: "block", ...device, ...rest });
  if (prepare) await context.addInitScript(prepare);
  if (date) {
    const script = `(${stopTheDate})(${Date.parse(date)});`;
    await context.addInitScript(script);
    await context.route("**/worker.js", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: script + (await response.text()) });
    });
  }
  const player = await Player.at(context, address + hash);
  test.after(async () => {
    await context.close();
    assert.deepEqual(player.faults, []);
  });
  return player;
}

/** The path of an exported file. */
export const exportOf = (player) => player.downloaded(() => player.menu("Export everything"));

/** The exported files whose names begin so, as their names and texts. */
export async function filesOf(player, folder) {
  const { files } = JSON.parse(readFileSync(await exportOf(player), "utf8"));
  return files.filter(({ name }) => name.startsWith(folder)).map(({ name, contents }) => [name, contents]);
}

/** Waits until the browser has finished every write that has been begun. */
export function stored(player) {
  return player.page.evaluate(
    () =>
      new Promise((done) => {
        indexedDB.open("galactic-conquest").onsuccess = ({ target: { result } }) => {
          result.transaction("files").objectStore("files").count().onsuccess = () => done(result.close());
        };
      }),
  );
}
