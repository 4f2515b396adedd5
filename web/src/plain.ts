// The plain game: a log that a screen reader reads out, and a line to type in.

import { element, make, onSubmit } from "./dom.ts";
import type { Request } from "./messages.ts";

const MOST_LINES = 2000;

const log = element("log", HTMLElement);
const line = element("line", HTMLInputElement);
const games = element("games", HTMLSelectElement);
const difficulties = element("difficulties", HTMLSelectElement);
let hasDifficulty = false;

export function say(text: string): void {
  const lines = text.split("\n").filter((it) => !/^\s*>?\s*$/.test(it));
  log.append(...lines.map((it) => make("p", it)));
  while (log.childElementCount > MOST_LINES) log.firstElementChild?.remove();
  log.scrollTop = log.scrollHeight;
}

export function offer(names: string[], difficulty: string): void {
  games.replaceChildren(...names.map((name) => make("option", name)));
  if (!hasDifficulty) difficulties.value = difficulty;
  hasDifficulty = true;
}

export function listenToPlainGame(ask: (request: Request) => void): void {
  onSubmit("choice", () => {
    ask({ choose: { index: games.selectedIndex, difficulty: difficulties.value } });
    line.focus();
  });
  onSubmit("order", () => {
    say(`> ${line.value}`);
    ask({ line: { text: line.value.toWellFormed() } });
    line.value = "";
  });
}
