/** An element of `index.html`. */
export function element<T extends HTMLElement>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${id}.`);
  return found;
}

export function make<K extends keyof HTMLElementTagNameMap>(tag: K, text: string): HTMLElementTagNameMap[K] {
  const made = document.createElement(tag);
  made.textContent = text;
  return made;
}

export function makeButton(label: string, press: () => void): HTMLButtonElement {
  const button = make("button", label);
  button.type = "button";
  button.addEventListener("click", press);
  return button;
}

export function onPress(id: string, press: () => void): void {
  element(id, HTMLButtonElement).addEventListener("click", press);
}

export function onSubmit(id: string, submit: () => void): void {
  element(id, HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
}
