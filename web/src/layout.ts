// Fits the game to the window, and keeps its row of buttons.

import { element, makeButton } from "./dom.ts";
import { type Grid, gridFor } from "./grid.ts";
import { isTypingOnScreen } from "./keys.ts";
import type { Button } from "./messages.ts";
import type { Screen } from "./screen.ts";

const page = element("page", HTMLElement);
const stage = element("stage", HTMLElement);
const canvas = element("screen", HTMLCanvasElement);
const buttonRow = element("buttons", HTMLElement);

const pixels = (length: number): string => `${String(length)}px`;

export class Layout {
  grid: Grid = { columns: 80, rows: 24, width: 8 };
  isTouch = matchMedia("(pointer: coarse)").matches;
  private fitted = { across: 0, pixelRatio: 0 };

  constructor(
    private readonly screen: Screen,
    private readonly changed: () => void,
    private readonly press: (index: number, label: string) => void,
  ) {
    document.body.classList.toggle("touch", this.isTouch);
    new ResizeObserver(() => this.fit()).observe(stage);
    this.watchPixelRatio();
    for (const change of ["resize", "scroll"]) visualViewport?.addEventListener(change, () => this.avoidKeyboard());
    // A laptop's screen may be touched too.
    stage.addEventListener("pointerup", ({ pointerType }) => {
      if (pointerType === "mouse" || this.isTouch) return;
      document.body.classList.add("touch");
      this.isTouch = true;
    });
    // A button leaves the keys, and an on-screen keyboard, with the game.
    element("bar", HTMLElement).addEventListener("mousedown", (event) => event.preventDefault());
  }

  private watchPixelRatio(): void {
    const refit = (): void => {
      this.fit();
      this.watchPixelRatio();
    };
    matchMedia(`(resolution: ${String(devicePixelRatio)}dppx)`).addEventListener("change", refit, { once: true });
  }

  fit(): void {
    const { width: across, height: down } = stage.getBoundingClientRect();
    const grid = gridFor(across, down, devicePixelRatio);
    const isAsBefore = across === this.fitted.across && devicePixelRatio === this.fitted.pixelRatio;
    // An on-screen keyboard slides the picture, where to shrink it would leave nothing legible.
    const isCovered = isTypingOnScreen() && isAsBefore && grid.rows * grid.width < this.grid.rows * this.grid.width;
    if (across > 0 && !isCovered) {
      this.fitted = { across, pixelRatio: devicePixelRatio };
      this.grid = grid;
      this.screen.setCellWidth(grid.width);
      this.changed();
    }
    this.place();
  }

  private avoidKeyboard(): void {
    const visible = visualViewport?.scale === 1 && isTypingOnScreen() ? visualViewport : undefined;
    page.style.top = visible ? pixels(visible.offsetTop) : "";
    page.style.height = visible ? pixels(visible.height) : "";
  }

  /** Centres the canvas on whole device pixels, or else keeps the typing in sight. */
  place(): void {
    const { left, top, width: across, height: down } = stage.getBoundingClientRect();
    const [wide, high] = [canvas.width / devicePixelRatio, canvas.height / devicePixelRatio];
    const snapped = (from: number, by: number): string =>
      pixels(Math.round((from + by) * devicePixelRatio) / devicePixelRatio - from);
    canvas.style.left = snapped(left, (across - wide) / 2);
    canvas.style.top = snapped(top, high <= down ? (down - high) / 2 : Math.min(0, down - this.screen.typingDepth));
  }

  /** The elements stay, so that a press that has begun is not lost. */
  showButtons(buttons: Button[]): void {
    while (buttonRow.childElementCount > buttons.length) buttonRow.lastElementChild?.remove();
    buttons.forEach(({ label, light }, index) => {
      const made = (): Element => {
        const button: HTMLElement = makeButton("", () => this.press(index, button.textContent));
        return buttonRow.appendChild(button);
      };
      const button = buttonRow.children[index] ?? made();
      if (button.textContent !== label) button.textContent = label;
      if (button.className !== light) button.className = light;
    });
  }
}
