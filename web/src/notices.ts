// What the page says in its own voice, over the game.

import { element, make, makeButton } from "./dom.ts";

export type Choice = [label: string, choose: () => void];

const TOAST_MS = 6000;

const notice = element("notice", HTMLDialogElement);
const toastBox = element("toast", HTMLElement);
let toastTimer: number | undefined;
let afterNotice: (() => void) | undefined;

notice.addEventListener("close", () => {
  if (!notice.open) afterNotice?.();
});

/** A box that waits for an answer. `close` is the way out, which Escape takes too. */
export function showNotice(
  title: string,
  body: (string | Node)[],
  close: Choice = ["OK", () => undefined],
  ...others: Choice[]
): void {
  element("notice-title", HTMLElement).textContent = title;
  element("notice-body", HTMLElement).replaceChildren(
    ...body.map((it) => (typeof it === "string" ? make("p", it) : it)),
  );
  const closer = makeButton(close[0], () => notice.close());
  element("notice-choices", HTMLElement).replaceChildren(closer, ...others.map((choice) => makeButton(...choice)));
  afterNotice = close[1];
  if (!notice.open) notice.showModal();
  closer.focus();
}

/** A line that goes away by itself. */
export function toast(text: string, ...choices: Choice[]): void {
  const buttons = choices.map(([label, choose]) =>
    makeButton(label, () => {
      toastBox.replaceChildren();
      choose();
    }),
  );
  toastBox.replaceChildren(make("span", text), ...buttons);
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => toastBox.replaceChildren(), TOAST_MS);
}

/** By the share sheet on a phone, else by the clipboard, else as text to select. */
export async function share(text: string, isTouch: boolean): Promise<void> {
  try {
    if (isTouch) {
      await navigator.share({ text });
      return;
    }
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied.");
  } catch {
    const area = make("textarea", text);
    area.readOnly = true;
    area.ariaLabel = "The text to copy";
    // The tap that asked may be too long ago for the browser, and a new one is not.
    const again = (): void => {
      notice.close();
      void share(text, isTouch);
    };
    showNotice("Copy this", [area], ["Done", () => undefined], ["Try to share it again", again]);
    area.select();
  }
}
