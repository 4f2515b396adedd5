import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, SITE, scratchFolder, serve } from "./rig.js";
import { CORRIDOR, TITLE, browser, stored, visit } from "./suite.js";

const VERSION = readdirSync(SITE).find((name) => name.startsWith("v-"));

async function installed(t) {
  const host = await serve();
  t.after(host.close);
  const player = await visit(t, { address: host.address, serviceWorkers: "allow" });
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  return [player, host];
}

function copyOfSite(t) {
  const folder = scratchFolder(t);
  cpSync(SITE, folder, { recursive: true });
  return folder;
}

test("after one visit it can be installed, and plays with the host gone", async (t) => {
  const [player, host] = await installed(t);
  const tools = await player.page.context().newCDPSession(player.page);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  host.close();
  await player.page.goto(`${host.address}index.html?from=a-friend`);
  await (await player.ready()).pick(CORRIDOR);
  await player.sees(/corridor/i);
  assert(await player.page.evaluate(async (path) => (await fetch(path)).ok, `${VERSION}/sounds/battle/gun.wav`));
});

test("a new version waits for the next visit, and then comes whole", async (t) => {
  const [player, host] = await installed(t);
  await player.pick(CORRIDOR);
  await player.sees(/corridor/i);
  host.folder = copyOfSite(t);
  renameSync(join(host.folder, VERSION), join(host.folder, "v-next"));
  for (const file of ["index.html", "service-worker.js"].map((name) => join(host.folder, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(VERSION, "v-next"));
  }
  const versions = () =>
    player.page.evaluate(() => [
      ...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/v-\w+/) ?? [])),
    ]);
  await player.page.evaluate(
    () =>
      new Promise((done) => {
        navigator.serviceWorker.addEventListener("controllerchange", () => done());
        document.dispatchEvent(new Event("visibilitychange"));
      }),
  );
  await player.keys("ArrowRight");
  assert(await player.page.evaluate(async (path) => (await fetch(path)).ok, `${VERSION}/worker.js`));
  assert.deepEqual(await versions(), [VERSION]);
  await stored(player);
  await player.reload();
  await player.sees(/corridor/i);
  assert.deepEqual(await versions(), ["v-next"]);
  assert.deepEqual(await player.page.evaluate(() => caches.keys()), [`${host.address} v-next`]);
});

test("a download that breaks off says so", async (t) => {
  const host = await serve(copyOfSite(t));
  truncateSync(join(host.folder, VERSION, "engine.bin"), 100_000);
  const page = await browser.newPage();
  t.after(() => page.close().then(host.close));
  await page.goto(host.address);
  await page.getByRole("dialog", { name: "The game could not be loaded" }).waitFor();
});

test("the security policy stops inline code, and a link has its preview", async (t) => {
  const player = await visit(t);
  await player.sees(TITLE);
  await assert.rejects(player.page.addScriptTag({ content: "window.ran = true" }), /Content Security Policy/);
  player.faults.length = 0;
  const picture = await player.page.locator("meta[property='og:image']").getAttribute("content");
  assert.equal(readFileSync(join(SITE, picture.split("/").at(-1))).readUInt32BE(16), 1200);
});

test("the font has every sign of the game", () => {
  const inFolder = (folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name));
  const files = [...inFolder("src"), ...inFolder("text"), "Help.txt", "Welcome.txt"];
  const signs = files
    .filter((name) => /\.(rs|toml|txt|lvl)$/.test(name) && !name.includes("tests"))
    .map((name) => readFileSync(join(ROOT, name), "utf8"))
    .join("");
  const letters = readFileSync(join(ROOT, "web/font/letters"), "utf8");
  // A card's squares go to a chat, and are never drawn.
  const drawn = signs.replace(/\p{Emoji_Presentation}/gu, "").match(/[\u0100-\u200a\u2010-\u2bff]/g);
  const missing = [...new Set(drawn)].filter((sign) => !letters.includes(sign));
  assert.deepEqual(missing, [], "Cut the font again: see docs/browser.md.");
});
