// The licences of all that the site holds.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname } from "node:path";

interface Crate {
  name: string;
  version: string;
  license: string;
  manifest_path: string;
}

const TARGET = "wasm32-unknown-unknown";

const cargo = (words: string): string =>
  execFileSync("cargo", words.split(" "), { encoding: "utf8", maxBuffer: 1 << 26 });

function crates(): Crate[] {
  const tree = cargo(
    `tree --locked --package galactic-conquest-web --target ${TARGET} --edges normal,no-proc-macro --prefix none`,
  );
  const used = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const { packages } = JSON.parse(cargo(`metadata --locked --format-version 1 --filter-platform ${TARGET}`)) as {
    packages: Crate[];
  };
  return packages.filter(({ name, version }) => used.has(`${name} v${version}`));
}

export function licences(): string {
  const holders = new Map<string, string[]>();
  const add = (holder: string, text: string): void => void holders.set(text, [...(holders.get(text) ?? []), holder]);
  add("Galactic Conquest", readFileSync("../LICENSE", "utf8"));
  add("The font, which is part of DejaVu Sans Mono", readFileSync("font/LICENSE", "utf8"));
  add("idb", readFileSync("node_modules/idb/LICENSE", "utf8"));
  add("xz-decompress", "Under MIT. It holds XZ Embedded, which is in the public domain.");
  for (const crate of crates().filter(({ name }) => !name.startsWith("galactic-conquest"))) {
    const folder = dirname(crate.manifest_path);
    const files = readdirSync(folder).filter((name) => /^(licen[cs]e|copyright)/i.test(name));
    for (const file of files) add(crate.name, readFileSync(`${folder}/${file}`, "utf8"));
    if (files.length === 0) add(crate.name, `Under ${crate.license}.`);
  }
  return [...holders].map(([text, names]) => `==== ${names.join(", ")} ====\n\n${text.trim()}\n`).join("\n");
}
