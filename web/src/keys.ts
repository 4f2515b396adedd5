// Keys, from a keyboard or from the field behind a phone's on-screen one.

import { element, onPress } from "./dom.ts";
import type { Act } from "./messages.ts";

const NAMED = /^(Enter|Escape|Backspace|Delete|Tab|Arrow(Up|Down|Left|Right)|Home|End|Page(Up|Down)|F1)$/;
/** What the field holds at rest, so that a phone's Backspace has something to take. */
const PADDING = " ".repeat(40);

const field = element("typing", HTMLInputElement);

export const isTypingOnScreen = (): boolean => field.inputMode === "text";

/** Nothing for a key that is the browser's. */
function actOf(event: KeyboardEvent): Act | undefined {
  const { key, ctrlKey, altKey, metaKey, shiftKey } = event;
  // A browser keeps Ctrl-T, which ends a play-test in a terminal.
  if (altKey && !ctrlKey && event.code === "KeyT") return { control: "t" };
  // A letter made with AltGr or Option is left to arrive in the field.
  if (ctrlKey || altKey || metaKey || (event.isComposing && key !== "Enter")) return undefined;
  if (key === "Tab" && shiftKey) return { key: "BackTab" };
  return NAMED.test(key) || Array.from(key).length === 1 ? { key } : undefined;
}

export function listenToKeys(act: (act: Act) => void, isListening: () => boolean): void {
  let known = PADDING;
  const reset = (): void => {
    field.value = known = PADDING;
  };
  const isForGame = ({ target }: Event): boolean => isListening() && (target === field || target === document.body);

  document.addEventListener("keydown", (event) => {
    if (!isForGame(event)) return;
    field.focus();
    const meant = actOf(event);
    if (!meant) return;
    event.preventDefault();
    reset();
    act(meant);
  });

  // Android names no key. It changes the word in the field, so the game is sent the difference.
  field.addEventListener("input", (event) => {
    const [before, after] = [Array.from(known), Array.from(field.value.toWellFormed())];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    for (let taken = same; taken < before.length; taken++) act({ key: "Backspace" });
    for (const key of after.slice(same)) act({ key });
    known = field.value;
    if (known.length < PADDING.length / 2 && !event.isComposing) reset();
  });

  document.addEventListener("paste", (event) => {
    if (!isForGame(event)) return;
    event.preventDefault();
    act({ paste: event.clipboardData?.getData("text").toWellFormed() ?? "" });
  });

  const showKeyboard = (isShown: boolean): void => {
    field.inputMode = isShown ? "text" : "none";
    element("keyboard", HTMLButtonElement).setAttribute("aria-pressed", String(isShown));
  };
  field.addEventListener("focus", reset);
  field.addEventListener("blur", () => showKeyboard(false));
  onPress("keyboard", () => {
    const isWanted = !isTypingOnScreen();
    field.blur();
    showKeyboard(isWanted);
    if (isWanted) field.focus();
  });
}
