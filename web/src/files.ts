// Files in, by the picker or a drop, and files out.

import { element, make, makeButton, onPress } from "./dom.ts";
import type { Bytes, Request } from "./messages.ts";
import { showNotice } from "./notices.ts";
import type { Store } from "./store.ts";

const LARGEST_FILE = 256 << 20;
/** Long enough for any browser to have begun the download. */
const LINK_LIFE_MS = 60_000;
const FOLDERS: [string, string][] = [
  ["scenarios/", "Your own scenarios and sites"],
  ["saves/", "Saved games"],
  ["replays/", "Replays"],
];

export const fileName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export function download(path: string, bytes: Bytes): void {
  const link = make("a", "");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = fileName(path);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MS);
}

/** A button for each file, the latest first. */
export function listDownloads(store: Store): HTMLElement[] {
  const files = store.oldestFirst().reverse();
  return FOLDERS.flatMap(([folder, heading]) => {
    const within = files.filter(([name]) => name.startsWith(folder));
    const buttons = within.map(([name, { bytes }]) =>
      makeButton(name.slice(folder.length), () => download(name, bytes)),
    );
    return buttons.length > 0 ? [make("h3", heading), ...buttons] : [];
  });
}

export function listenForFiles(ask: (request: Request, bytes?: Bytes) => void): void {
  async function open(files: File[]): Promise<void> {
    const complaints: string[] = [];
    for (const file of files) {
      const bytes = file.size > LARGEST_FILE ? undefined : await file.arrayBuffer().catch(() => null);
      if (bytes) ask({ picked: { name: file.name } }, new Uint8Array(bytes));
      else if (bytes === null) complaints.push(`${file.name}: it cannot be read. For a folder, open the files in it.`);
      else complaints.push(`${file.name}: it is larger than the limit of ${String(LARGEST_FILE >> 20)} MB.`);
    }
    ask({ open: {} });
    if (complaints.length > 0) showNotice("Not opened", complaints);
  }

  const picker = element("picker", HTMLInputElement);
  onPress("open", () => picker.click());
  picker.addEventListener("change", () => {
    void open([...(picker.files ?? [])]).finally(() => (picker.value = ""));
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    void open(files);
  });
}
