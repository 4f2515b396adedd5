// Fingers and the mouse.

import type { Act, Cell, Direction } from "./messages.ts";

/** In CSS pixels. A finger that goes less far has tapped. */
const SHORTEST_SWIPE = 24;
/** A finger that goes on swipes again after each stretch of this length. */
const LONG_SWIPE = 160;
const PIXELS_PER_NOTCH = 100;
const [LEFT_BUTTON, RIGHT_BUTTON] = [1, 2];

function directionOf(across: number, down: number): Direction {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "Right" : "Left";
  return down > 0 ? "Down" : "Up";
}

export function listenToFingers(
  stage: HTMLElement,
  cellAt: (event: MouseEvent) => Cell,
  act: (act: Act) => void,
): void {
  let finger: { from: PointerEvent; hasSwiped: boolean } | undefined;
  stage.addEventListener("pointerdown", (event) => {
    // A second finger is a pinch, which is the browser's.
    finger = event.pointerType !== "mouse" && event.isPrimary ? { from: event, hasSwiped: false } : undefined;
  });
  stage.addEventListener("pointermove", (event) => {
    if (finger?.from.pointerId !== event.pointerId) return;
    const [across, down] = [event.clientX - finger.from.clientX, event.clientY - finger.from.clientY];
    if (Math.hypot(across, down) < (finger.hasSwiped ? LONG_SWIPE : SHORTEST_SWIPE)) return;
    finger = { from: event, hasSwiped: true };
    act({ swipe: directionOf(across, down) });
  });
  stage.addEventListener("pointerup", (event) => {
    if (finger?.from.pointerId === event.pointerId && !finger.hasSwiped) act({ tap: cellAt(finger.from) });
    finger = undefined;
  });
  // Else a tap would go on as a click, and take the focus from an on-screen keyboard; and a swipe as a fling, which
  // swallows the next tap.
  const keep = (event: TouchEvent): void => {
    if (event.cancelable && event.touches.length < 2) event.preventDefault();
  };
  for (const sign of ["touchmove", "touchend"] as const) stage.addEventListener(sign, keep, { passive: false });
}

export function listenToMouse(stage: HTMLElement, cellAt: (event: MouseEvent) => Cell, act: (act: Act) => void): void {
  let lastCell = "";
  stage.addEventListener("pointerdown", (event) => {
    if (event.pointerType !== "mouse") return;
    const cell = cellAt(event);
    lastCell = cell.join();
    if (event.buttons === LEFT_BUTTON) act({ click: cell });
    if (event.buttons === RIGHT_BUTTON) act({ rightClick: cell });
  });
  stage.addEventListener("pointermove", (event) => {
    const cell = cellAt(event);
    if (event.pointerType !== "mouse" || cell.join() === lastCell) return;
    lastCell = cell.join();
    if (event.buttons === LEFT_BUTTON) act({ drag: cell });
    else act(event.buttons === RIGHT_BUTTON ? { rightDrag: cell } : { hover: cell });
  });
  stage.addEventListener("contextmenu", (event) => event.preventDefault());

  let turned = 0;
  const turn = ({ ctrlKey, deltaY, deltaMode }: WheelEvent): void => {
    if (ctrlKey) return;
    // A wheel turns by whole notches, and a touchpad by crumbs that add up.
    const isNotch = deltaMode !== WheelEvent.DOM_DELTA_PIXEL || Math.abs(deltaY) >= PIXELS_PER_NOTCH / 2;
    turned = isNotch ? Math.sign(deltaY) : turned + (2 * deltaY) / PIXELS_PER_NOTCH;
    if (Math.abs(turned) >= 1) act({ scroll: Math.trunc(turned) });
    turned %= 1;
  };
  stage.addEventListener("wheel", turn, { passive: true });
}
