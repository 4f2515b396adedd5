// Serves the built site, and plays it in Chromium as a person would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { chromium } from "playwright-core";
import sirv from "sirv";

export const ROOT = resolve(import.meta.dirname, "../..");
const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const SITE = join(TARGET, "web");
export const PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
const SUB_PATH = "/some/where";
const PATIENCE_MS = 30_000;

export function launch() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const places = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? places.find(existsSync);
  assert(executablePath, "Install Chromium, or name it in CHROMIUM.");
  return chromium.launch({ executablePath });
}

/** A static host, with the site under a sub-path. Set `folder` to publish another. */
export async function serve(folder = SITE) {
  const host = { folder, close: () => server.close().closeAllConnections() };
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    sirv(host.folder, { dev: true })(request, response);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  host.address = `http://127.0.0.1:${server.address().port}${SUB_PATH}/`;
  return host;
}

export function scratchFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), "conquest-"));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs the terminal game, which `cargo build` has made. */
export function native(home, words, input) {
  const env = { ...process.env, GALACTIC_CONQUEST_HOME: home };
  return execFileSync(join(TARGET, "debug/galactic-conquest"), words, { env, input, encoding: "utf8" });
}

/** Runs in the page. A canvas has no text, so the screen is read from what the workers send. */
export function overhear() {
  const heard = (window.heard = { news: [], workers: [], unanswered: 0 });
  window.Worker = class extends Worker {
    constructor(address) {
      super(address);
      heard.workers.push(this);
      this.addEventListener("message", ({ data }) => {
        for (const news of data) {
          heard.news.push(news.type);
          if (news.type === "frame") [heard.frame, heard.unanswered] = [news, Math.max(0, heard.unanswered - 1)];
        }
      });
    }
    postMessage(post, ...rest) {
      if (post.request?.act || post.request?.button || post.request?.tick) heard.unanswered++;
      super.postMessage(post, ...rest);
    }
  };
  heard.rows = () => {
    const { columns, rows, bytes } = heard.frame ?? { rows: 0 };
    const letter = (index) => String.fromCodePoint(Math.min(new Uint32Array(bytes.buffer)[3 * index], 0xfffd));
    const row = (y) => Array.from({ length: columns }, (_, x) => letter(y * columns + x)).join("");
    return Array.from({ length: rows }, (_, y) => row(y));
  };
}

export class Player {
  /** Errors, breaches of the security policy, and requests to anywhere else. */
  faults = [];

  static async at(context, address) {
    const player = new Player();
    const page = (player.page = await context.newPage());
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => player.faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && player.faults.push(message.text()));
    page.on("request", (it) => new URL(it.url()).origin === new URL(address).origin || player.faults.push(it.url()));
    await page.addInitScript(overhear);
    await page.goto(address);
    return player.ready();
  }

  async ready() {
    await this.page.locator("#loading").waitFor({ state: "hidden" });
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async until(what, isSo) {
    const deadline = Date.now() + PATIENCE_MS;
    while (!(await isSo())) {
      if (Date.now() > deadline) assert.fail(`Never came: ${what}\n${await this.text()}`);
      await this.page.waitForTimeout(15);
    }
  }

  answered() {
    return this.until("an answer", () => this.page.evaluate(() => window.heard.unanswered === 0));
  }

  /** Until no animation or search is under way. */
  rested() {
    return this.until("rest", () => this.page.evaluate(() => window.heard.frame.wakeInMs === null));
  }

  async text() {
    return (await this.page.evaluate(() => window.heard.rows())).join("\n");
  }

  sees(words) {
    return this.until(words, async () => (await this.text()).match(words));
  }

  async placeOf(column, row) {
    const { x, y, width, height } = await this.page.locator("#screen").boundingBox();
    const [columns, rows] = await this.page.evaluate(() => [window.heard.frame.columns, window.heard.frame.rows]);
    return [x + ((column + 0.5) * width) / columns, y + ((row + 0.5) * height) / rows];
  }

  async cellOf(words) {
    await this.until(words, async () => (await this.text()).includes(words));
    const rows = (await this.text()).split("\n");
    const row = rows.findLastIndex((it) => it.includes(words));
    return [rows[row].indexOf(words), row];
  }

  async tapCell(column, row) {
    await this.page.touchscreen.tap(...(await this.placeOf(column, row)));
    await this.answered();
  }

  async tap(words) {
    await this.tapCell(...(await this.cellOf(words)));
  }

  /** A sector of a narrow screen's battle, by the names of its row and its column. */
  async tapSector(x, y) {
    const rows = (await this.text()).split("\n");
    const heading = rows.find((it) => it.includes("Y0"));
    await this.tapCell(
      heading.indexOf(`Y${y}`),
      rows.findIndex((it) => it.includes(`X${x}`)),
    );
  }

  async press(label) {
    await this.page.locator("#bar").getByRole("button", { name: label }).first().tap();
    await this.answered();
  }

  async swipe(across, down) {
    const device = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x: 195, y: 300 });
    for (const share of [0.5, 1])
      await touch("touchMove", { x: 195 + 80 * across * share, y: 300 + 80 * down * share });
    await touch("touchEnd");
    await device.detach();
    await this.answered();
  }

  async keys(...names) {
    for (const name of names) await this.page.keyboard.press(name);
    await this.answered();
  }

  async type(order) {
    await this.page.keyboard.type(order);
    await this.keys("Enter");
  }

  async click(words) {
    await this.page.mouse.click(...(await this.placeOf(...(await this.cellOf(words)))));
    await this.answered();
  }

  async menu(label) {
    await this.page.getByRole("button", { name: "Menu" }).click();
    await this.page.getByRole("dialog").getByRole("button", { name: label }).click();
  }

  /** Each file is a path, or a name and its text. */
  async pick(...files) {
    const asFile = (it) => (Array.isArray(it) ? { name: it[0], mimeType: "", buffer: Buffer.from(it[1]) } : it);
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.menu("Open or import")]);
    await chooser.setFiles(files.map(asFile));
  }

  async downloaded(press) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), press()]);
    return download.path();
  }

  /** Closes the page's notice, and gives what it said. */
  async dismiss(label = "OK") {
    const text = await this.page.locator("#notice[open] #notice-body").innerText();
    await this.page.locator("#notice").getByRole("button", { name: label }).click();
    return text;
  }
}
