// build.ts ENGINE.wasm FOLDER: writes the site. `scripts/web.sh` runs it from `web/`.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";
import { licences } from "./licences.ts";

const DESCRIPTION =
  "A turn-based starship strategy game. Five new puzzles every day, a long run on one life, and a galaxy to hunt through. No account, and it works offline.";

const [wasm, site] = process.argv.slice(2);
if (!wasm || !site) throw new Error("Give the engine's file and the site's folder.");
const draft = `${site}/draft`;
const common: BuildOptions = { bundle: true, minify: true, target: "es2022", logLevel: "warning" };

function filesIn(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names
    .map((name) => name.replaceAll("\\", "/"))
    .filter((name) => statSync(`${folder}/${name}`).isFile())
    .sort();
}

rmSync(site, { recursive: true, force: true });
cpSync("static", site, { recursive: true });
cpSync("../sounds", `${draft}/sounds`, { recursive: true });
const packing = wasm.includes("/debug/") ? "preset=0" : "preset=9e,dict=4MiB,pb=0,lc=4";
const engine = execFileSync("xz", ["--stdout", "--check=crc32", `--lzma2=${packing}`, wasm], { maxBuffer: 1 << 26 });
writeFileSync(`${draft}/engine.bin`, engine);
writeFileSync(`${site}/licences.txt`, licences());
await build({ ...common, entryPoints: ["src/worker.ts"], outdir: draft });
await build({
  ...common,
  entryPoints: ["src/main.ts", "src/style.css"],
  outdir: draft,
  format: "esm",
  loader: { ".woff2": "file" },
  assetNames: "[name]",
  define: { ENGINE_SIZE: String(engine.length) },
});

// Link previews want the picture's whole address, which only the publisher knows.
const address = process.env.SITE_ADDRESS?.replace(/([^/])$/, "$1/") ?? "";
const page = readFileSync("index.html", "utf8")
  .replaceAll("%DESCRIPTION%", DESCRIPTION)
  .replaceAll("%ADDRESS%", address);
const hash = createHash("sha256").update(page).update(readFileSync("service-worker/main.ts"));
for (const name of filesIn(site)) hash.update(name).update(readFileSync(`${site}/${name}`));
const version = `v-${hash.digest("hex").slice(0, 12)}`;
renameSync(draft, `${site}/${version}`);

const keptOffline = filesIn(site).filter((name) => name !== "preview.png");
writeFileSync(`${site}/index.html`, page.replaceAll("%VERSION%", version));
await build({
  ...common,
  entryPoints: ["service-worker/main.ts"],
  outfile: `${site}/service-worker.js`,
  define: { VERSION: JSON.stringify(version), FILES: JSON.stringify(keptOffline) },
});
console.log(`Wrote ${site}, with an engine of ${String(Math.round(engine.length / 1000))} KB.`);
