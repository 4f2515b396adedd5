import assert from "node:assert/strict";
import { copyFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Player, ROOT, native, scratchFolder } from "./rig.js";
import { CORRIDOR, TITLE, exportOf, filesOf, host, stored, visit } from "./suite.js";

const FIXTURES = join(ROOT, "tests/fixtures/second_release");

async function twoStepsIn(t, options) {
  const player = await visit(t, options);
  await player.pick(CORRIDOR);
  await player.sees(/corridor/i);
  await player.keys("ArrowRight", "ArrowRight");
  return player;
}

async function stepsSaved(player) {
  const [[, save], ...others] = await filesOf(player, "saves/");
  assert.deepEqual(others, []);
  return save.match(/^\d+ right/gm).length;
}

test("a reload goes on with the game, and so does a tab after one that crashed", async (t) => {
  const player = await twoStepsIn(t);
  await stored(player);
  await player.reload();
  await player.keys("ArrowRight");
  await stored(player);
  const context = player.page.context();
  void (await context.newCDPSession(player.page)).send("Page.crash").catch(() => {});
  await player.page.waitForEvent("crash");
  const next = await Player.at(context, host.address);
  await next.keys("ArrowRight");
  assert.equal(await stepsSaved(next), 4);
});

for (const [how, prepare] of [
  ["hears of it", undefined],
  ["sleeps through it", () => void (BroadcastChannel.prototype.postMessage = () => {})],
]) {
  test(`a second tab takes the game over from one that ${how}`, async (t) => {
    const first = await twoStepsIn(t, { prepare });
    await stored(first);
    const second = await Player.at(first.page.context(), host.address);
    await second.keys("ArrowRight");
    if (prepare) await first.keys("ArrowLeft");
    const reloaded = first.page.waitForEvent("load");
    assert.match(await first.dismiss("Play here"), /opened last/);
    await reloaded;
    assert.equal(await stepsSaved(await first.ready()), 3);
  });
}

test("with storage blocked, play goes on, says so, and exports", async (t) => {
  const prepare = () => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  };
  const player = await twoStepsIn(t, { prepare });
  assert.match(await player.page.getByRole("alert").innerText(), /Not being saved: .* does not let/);
  assert.equal(await stepsSaved(player), 2);
});

test("with storage full, play goes on, and is stored once there is room", async (t) => {
  const player = await twoStepsIn(t);
  await player.page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await player.keys("ArrowRight");
  await player.page.getByText("storage is full").waitFor();
  await player.page.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
  await player.keys("ArrowRight");
  await player.page.getByText("storage is full").waitFor({ state: "hidden" });
  await player.reload();
  assert.equal(await stepsSaved(player), 4);
});

test("persistent storage is asked for once there is something to keep", async (t) => {
  const player = await twoStepsIn(t, { prepare: () => void (navigator.storage.persist = () => (window.asked = true)) });
  await player.page.waitForFunction(() => window.asked);
});

test("a panic is shown, and the save is kept", async (t) => {
  const player = await twoStepsIn(t);
  await player.page.evaluate(() => window.heard.workers[0].postMessage({ request: { nonsense: {} } }));
  assert.match(await player.dismiss("To the title"), /panicked at .*door\.rs/);
  await player.sees(TITLE);
  await player.keys("c", "ArrowRight");
  assert.equal(await stepsSaved(player), 3);
});

test("a terminal's home goes to the page, and from there to another terminal", async (t) => {
  const [first, second] = [scratchFolder(t), scratchFolder(t)];
  cpSync(join(FIXTURES, "home"), first, { recursive: true });
  native(first, ["export", join(first, "out.json")]);
  const player = await visit(t);
  await player.pick(join(first, "out.json"));
  const added = await player.dismiss();
  assert.equal(added, "Added 1 draft, 3 replays, 3 results, 1 saved game, 2 scores.");
  await player.sees("Long Run, ");
  copyFileSync(await exportOf(player), join(second, "in.json"));
  assert.equal(native(second, ["import", join(second, "in.json")]).trim(), added);
  assert.equal(native(second, ["scores"]).replaceAll(second, first), native(first, ["scores"]));
  assert.equal(native(first, ["import", join(second, "in.json")]), "Nothing was new.\n");
});

test("a dropped record is watched or played on, whatever its name", async (t) => {
  const player = await visit(t);
  const drop = (name, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  };
  for (const [file, sight] of [
    ["skirmish_easy", /replay/i],
    ["skirmish_save", "end round"],
  ]) {
    const text = readFileSync(join(FIXTURES, `${file}.voyage`), "utf8");
    await player.page.evaluate(`(${drop})("${file}.txt", ${JSON.stringify(text)})`);
    await player.sees(sight);
  }
  const names = (await filesOf(player, "")).map(([name]) => name);
  assert.deepEqual(names, ["replays/skirmish_easy.voyage", "saves/skirmish_save.voyage"]);
});

test("a campaign of several files opens as one", async (t) => {
  const player = await visit(t);
  const parts = ["borrowed.toml", "saga.toml", "common.toml", "landing.toml", "siege.toml", "vault.lvl", "walks.xsb"];
  await player.pick(...parts.map((name) => join(ROOT, "tests/fixtures/release/saga", name)));
  await player.sees("New game: A Short Saga");
});

test("a bad file is named with its cause, and the game goes on", async (t) => {
  const player = await twoStepsIn(t);
  for (const [file, cause] of [
    [["letter.txt", "Dear captain"], /letter.txt: it is no export/],
    [["cut.json", '{"galactic_conquest_export":1,"fi'], /cut.json: it is damaged or cut short/],
    [["bad.toml", "name = = 1"], /bad.toml.*TOML/],
    [["empty.voyage", ""], /empty.voyage: the file is empty/],
  ]) {
    await player.pick(file);
    assert.match(await player.dismiss(), cause);
  }
  await player.keys("ArrowRight");
  assert.equal(await stepsSaved(player), 3);
});

test("the editor's draft outlasts a reload, and its file downloads and passes the terminal's check", async (t) => {
  const player = await visit(t);
  await player.click("More");
  await player.click("Editor");
  await player.click("New site");
  await player.keys("ArrowDown", "Space");
  await player.rested();
  await stored(player);
  await player.reload();
  await player.click("unsaved changes");
  await player.keys("t");
  await player.sees("PLAY-TEST");
  await player.keys("Alt+t", "s");
  const file = await player.downloaded(() => player.page.getByRole("button", { name: "Download" }).click());
  const home = scratchFolder(t);
  writeFileSync(join(home, "site.lvl"), readFileSync(file));
  assert.match(native(home, ["check", join(home, "site.lvl")]), /site.lvl/);
});
