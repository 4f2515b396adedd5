// Joins the parts of the page to the engine.

import { element, make, onPress, onSubmit } from "./dom.ts";
import { Engine, loadProgram } from "./engine.ts";
import { download, fileName, listDownloads, listenForFiles } from "./files.ts";
import { listenToKeys } from "./keys.ts";
import { Layout } from "./layout.ts";
import type { Act, Bytes, Frame, News, Request } from "./messages.ts";
import { type Choice, share, showNotice, toast } from "./notices.ts";
import { hasNewerVersion, keepOffline } from "./offline.ts";
import { listenToPlainGame, offer, say } from "./plain.ts";
import { listenToFingers, listenToMouse } from "./pointer.ts";
import { Screen, loadFonts } from "./screen.ts";
import { Speaker } from "./sound.ts";
import { Store } from "./store.ts";

const DAY_MS = 86_400_000;

let engine: Engine | undefined;
let program: WebAssembly.Module;
let tickTimer: number | undefined;

const ask = (request: Request, bytes?: Bytes): void => engine?.ask(request, bytes);
const act = (act: Act): void => ask({ act });
const reload = (): void => location.reload();
const exportAll: Choice = ["Export everything", () => ask({ export: {} })];

const menu = element("menu", HTMLDialogElement);
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const speaker = new Speaker();
const screen = new Screen(element("screen", HTMLCanvasElement));
const layout = new Layout(screen, tellSetting, (index, label) => ask({ button: { index, label } }));
const store = new Store({
  trouble(cause): void {
    const warning = cause ? `Not being saved: ${cause}. The menu can export your games.` : "";
    const line = element("trouble", HTMLElement);
    if (line.textContent !== warning) line.textContent = warning;
  },
  lostToAnotherTab(): void {
    clearTimeout(tickTimer);
    speaker.hush();
    const text = "The game goes on in the tab that was opened last, so that no two write the same save.";
    showNotice("Open in another tab", [text], ["Play here", reload], ...(store.isBehind ? [exportAll] : []));
  },
});

function tellSetting(): void {
  const { columns, rows } = layout.grid;
  const address = location.origin + location.pathname;
  const isPlain = store.notes.isPlain ?? false;
  ask({ setting: { columns, rows, isTouch: layout.isTouch, isPlain, reducesMotion: reducedMotion.matches, address } });
}

/** Opens the challenge of the address, or else the game that was in play, in the face that was chosen. */
function start(): void {
  const isPlain = store.notes.isPlain ?? false;
  element("plain", HTMLElement).hidden = !isPlain;
  element("pictures", HTMLElement).hidden = isPlain;
  layout.fit();
  tellSetting();
  const challenge = location.hash.slice(1) || undefined;
  ask({ start: { challenge, save: store.notes.save } });
}

function notePlaying(save?: string): void {
  store.notes.save = save;
  // From here on a reload goes on with the game, and does not offer the challenge again.
  if (save && location.hash) history.replaceState(null, "", location.pathname + location.search);
}

function startEngine(): void {
  engine = new Engine(program, (all) => {
    const mustStore = all.some(({ type }) => ["wrote", "removed", "playing"].includes(type));
    all.forEach(hear);
    if (mustStore) void store.flush();
  });
  for (const [name, { bytes }] of store.oldestFirst()) ask({ stored: { name } }, bytes);
  start();
}

function hear(news: News): void {
  switch (news.type) {
    case "frame":
      show(news);
      break;
    case "wrote":
      keep(news.name, news.bytes);
      break;
    case "removed":
      store.remove(news.name);
      break;
    case "playing":
      notePlaying(news.save ?? undefined);
      break;
    case "sound":
      void speaker.play(news.path, news.delayMs);
      break;
    case "volume":
      speaker.setVolume(news.percent);
      break;
    case "hush":
      speaker.hush();
      break;
    case "share":
      void share(news.text, layout.isTouch);
      break;
    case "download":
      download(news.name, news.bytes);
      break;
    case "report":
      showNotice("Galactic Conquest", news.lines);
      break;
    case "left":
      sayGoodbye();
      break;
    case "offers":
      offer(news.games, news.difficulty);
      becomeReady();
      break;
    case "said":
      say(news.text);
      break;
    case "panic":
      showPanic(news.text);
      break;
  }
}

function show(frame: Frame): void {
  screen.draw(frame);
  layout.showButtons(frame.buttons);
  becomeReady();
  layout.place();
  clearTimeout(tickTimer);
  if (frame.wakeInMs === null) return;
  // A hidden tab has no frames, so an animation rests with it.
  const tick = (): void => {
    if (document.hidden) requestAnimationFrame(tick);
    else ask({ tick: {} });
  };
  tickTimer = window.setTimeout(tick, Math.ceil(frame.wakeInMs));
}

function becomeReady(): void {
  const loading = element("loading", HTMLElement);
  if (loading.hidden) return;
  loading.hidden = true;
  performance.mark("playable");
  keepOffline();
}

function keep(name: string, bytes: Bytes): void {
  store.write(name, bytes);
  if (name.startsWith("scenarios/"))
    toast(`${fileName(name)} is kept in this browser.`, ["Download", () => download(name, bytes)]);
}

function sayGoodbye(): void {
  const update = (): void => {
    if (hasNewerVersion() && !store.isBehind) reload();
  };
  showNotice(
    "Goodbye, captain",
    ["Close the tab to leave. Your games will be here when you come back."],
    ["To the title", update],
  );
}

/** The game that broke is not opened unasked, since it might break again. */
function showPanic(text: string): void {
  engine?.stop();
  engine = undefined;
  store.notes.save = undefined;
  void store.flush();
  const advice = "Your game is kept up to the last order that went through, and the title lists it.";
  showNotice("The game has stopped", [make("pre", text), advice], ["To the title", startEngine]);
}

function openMenu(): void {
  element("switch", HTMLElement).textContent = store.notes.isPlain
    ? "The game with pictures"
    : "The plain game, for screen readers";
  menu.showModal();
}

function switchFace(): void {
  store.notes.isPlain = !store.notes.isPlain;
  void store.flush();
  start();
  if (store.notes.isPlain) element(store.notes.save ? "line" : "games", HTMLElement).focus();
}

function listenToMenu(): void {
  const isCovered = (): boolean => document.querySelector("dialog[open]") !== null;
  for (const id of ["open-menu", "plain-menu"]) onPress(id, openMenu);
  document.addEventListener("keydown", ({ key }) => {
    if (key === "F2" && !isCovered()) openMenu();
  });
  // Before a button's own listener, so that it may move the focus or open another box.
  menu.addEventListener(
    "click",
    ({ target }) => {
      if (target instanceof HTMLButtonElement && target.type === "button") menu.close();
    },
    { capture: true },
  );
  for (const id of ["switch", "to-plain"]) onPress(id, switchFace);
  onPress("export", exportAll[1]);
  onPress("downloads", () => {
    const files = listDownloads(store);
    showNotice("Download a file", files.length > 0 ? files : ["There is no game or file of your own yet."], [
      "Back",
      () => undefined,
    ]);
  });
  onSubmit("challenge", () => {
    const code = element("code", HTMLInputElement);
    menu.close();
    ask({ start: { challenge: code.value.toWellFormed() } });
    code.value = "";
  });
  listenToKeys(act, () => !store.notes.isPlain && !isCovered());
}

/** Timers stand still while a device sleeps, so the date is also read when the page is seen again. */
function watchTheDate(): void {
  const today = (): number => Math.floor(Date.now() / DAY_MS);
  let [known, timer] = [today(), 0];
  const look = (): void => {
    if (today() !== known) ask({ newDay: {} });
    known = today();
    clearTimeout(timer);
    timer = window.setTimeout(look, DAY_MS - (Date.now() % DAY_MS));
  };
  document.addEventListener("visibilitychange", look);
  for (const sign of ["focus", "pointerdown", "keydown"]) window.addEventListener(sign, look, { capture: true });
  look();
}

async function main(): Promise<void> {
  const progress = element("progress", HTMLProgressElement);
  [program] = await Promise.all([loadProgram((share) => (progress.value = share)), loadFonts(), store.open()]);
  startEngine();
  const stage = element("stage", HTMLElement);
  for (const listen of [listenToFingers, listenToMouse]) listen(stage, (event) => screen.cellAt(event), act);
  listenToMenu();
  listenToPlainGame(ask);
  listenForFiles(ask);
  watchTheDate();
  window.addEventListener("hashchange", start);
  reducedMotion.addEventListener("change", tellSetting);
}

main().catch((error: unknown) => {
  showNotice("The game could not be loaded", [make("pre", String(error))], ["Try again", reload]);
});
