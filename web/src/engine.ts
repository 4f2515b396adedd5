// The page's end of the workers: the game's, and one for each search.

import { XzReadableStream } from "xz-decompress";
import type { Bytes, Copy, News, Post, Request } from "./messages.ts";

/** Of `engine.bin`, as the build has measured it. */
declare const ENGINE_SIZE: number;

/** The engine is packed with xz, which is a quarter smaller than gzip, and the same from any host. */
export async function loadProgram(showProgress: (share: number) => void): Promise<WebAssembly.Module> {
  const response = await fetch(new URL("engine.bin", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${response.url} gave status ${String(response.status)}.`);
  let loaded = 0;
  const counter = new TransformStream<Bytes, Bytes>({
    transform(piece, onward): void {
      loaded += piece.length;
      showProgress(loaded / ENGINE_SIZE);
      onward.enqueue(piece);
    },
  });
  const wasm = new XzReadableStream(response.body.pipeThrough(counter));
  return WebAssembly.compileStreaming(new Response(wasm, { headers: { "content-type": "application/wasm" } }));
}

export class Engine {
  private readonly worker: Worker;
  private readonly searches = new Map<number, Engine>();

  constructor(
    private readonly program: WebAssembly.Module,
    hear: (all: News[]) => void,
    copy?: Copy,
  ) {
    this.worker = new Worker(new URL("worker.js", import.meta.url));
    this.worker.onmessage = ({ data }: MessageEvent<News[]>): void => {
      for (const news of data) {
        if (news.type === "search") this.search(news.errand, news.copy);
        if (news.type === "stop") this.stopSearch(news.errand);
      }
      hear(data);
    };
    this.worker.onerror = (event): void => {
      hear([{ type: "panic", text: event.message || "The game's worker could not be started." }]);
    };
    this.worker.postMessage({ program, copy } satisfies Post, copy ? [copy.memory] : []);
  }

  ask(request: Request, bytes?: Bytes): void {
    this.worker.postMessage({ request, bytes } satisfies Post);
  }

  stop(): void {
    this.worker.onmessage = null;
    this.worker.terminate();
    for (const search of this.searches.values()) search.stop();
  }

  private search(errand: number, copy: Copy): void {
    const hear = (news: News): void => {
      if (news.type === "progress") this.ask({ progress: { errand, percent: news.percent } });
      if (news.type === "found" || news.type === "panic") {
        this.stopSearch(errand);
        this.ask({ found: { errand, text: news.type === "found" ? news.text : undefined } });
      }
    };
    const search = new Engine(this.program, (all) => all.forEach(hear), copy);
    this.searches.set(errand, search);
    search.ask({ find: { errand } });
  }

  private stopSearch(errand: number): void {
    this.searches.get(errand)?.stop();
    this.searches.delete(errand);
  }
}
