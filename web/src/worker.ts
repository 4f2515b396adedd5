// Runs the engine away from the page. One worker holds the game, and each search has another.

import type { Bytes, Copy, News, Post, Request } from "./messages.ts";

interface Exports {
  memory: WebAssembly.Memory;
  inbox: (length: number) => number;
  answer: (jsonLength: number) => void;
}

const WASM_PAGE = 65536;

let engine: Exports;
let clockOffset = 0;
let heard: News[] = [];

const now = (): number => performance.now() + clockOffset;
const view = (start: number, length: number): Bytes => new Uint8Array(engine.memory.buffer, start >>> 0, length);

function hear(json: number, jsonLength: number, bytes: number, bytesLength: number): void {
  const fields = JSON.parse(new TextDecoder().decode(view(json, jsonLength))) as object;
  const news = { ...fields, bytes: view(bytes, bytesLength).slice() } as News;
  // A search tells of its progress long before it returns.
  if (news.type === "progress") postMessage([news]);
  else heard.push(news);
}

async function begin(program: WebAssembly.Module, copy?: Copy): Promise<void> {
  const random = (): number | undefined => crypto.getRandomValues(new Uint32Array(1))[0];
  const instance = await WebAssembly.instantiate(program, { page: { now, date: Date.now, random, hear } });
  engine = instance.exports as unknown as Exports;
  if (copy) {
    engine.memory.grow((copy.memory.byteLength - engine.memory.buffer.byteLength) / WASM_PAGE);
    view(0, copy.memory.byteLength).set(new Uint8Array(copy.memory));
    clockOffset = copy.now - performance.now();
  }
}

function ask(request: Request, bytes: Bytes = new Uint8Array()): void {
  const json = new TextEncoder().encode(JSON.stringify(request));
  const length = json.length + bytes.length;
  const inbox = view(engine.inbox(length), length);
  inbox.set(json);
  inbox.set(bytes, json.length);
  engine.answer(json.length);
  const handedOver: ArrayBuffer[] = [];
  for (const news of heard) {
    if ("bytes" in news) handedOver.push(news.bytes.buffer);
    if (news.type === "search") {
      news.copy = { memory: engine.memory.buffer.slice(0), now: now() };
      handedOver.push(news.copy.memory);
    }
  }
  if (heard.length > 0) postMessage(heard, { transfer: handedOver });
  heard = [];
}

let queue = Promise.resolve();
let isBroken = false;

onmessage = ({ data }: MessageEvent<Post>): void => {
  queue = queue.then(async () => {
    if (isBroken) return;
    try {
      if ("program" in data) await begin(data.program, data.copy);
      else ask(data.request, data.bytes);
    } catch (error) {
      // Nothing else of a request that failed is passed on, so nothing of it is stored.
      isBroken = true;
      postMessage([heard.find((news) => news.type === "panic") ?? { type: "panic", text: String(error) }]);
    }
  });
};
