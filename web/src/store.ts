// The player's files, in memory and in IndexedDB. The tab that opened them last may write them.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Bytes } from "./messages.ts";

interface Stored {
  bytes: Bytes;
  /** Milliseconds since 1970. */
  changed: number;
}

/** What the page remembers beside the files. */
interface Notes {
  /** The file that a reload goes on from. */
  save?: string;
  isPlain?: boolean;
}

interface Schema extends DBSchema {
  files: { key: string; value: Stored };
  notes: { key: "notes"; value: Notes };
  owner: { key: "tab"; value: string };
}

export interface Listener {
  /** With the cause, or with none once all is stored again. */
  trouble: (cause?: string) => void;
  lostToAnotherTab: () => void;
}

const NAME = "galactic-conquest";

function connect(): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>(NAME, 1, {
    upgrade(database): void {
      for (const store of ["files", "notes", "owner"] as const) database.createObjectStore(store);
    },
  });
}

function causeOf(error: unknown): string {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return isFull ? "this browser's storage is full" : "this browser does not let the page store anything";
}

export class Store {
  readonly files = new Map<string, Stored>();
  notes: Notes = {};
  private readonly tab = crypto.getRandomValues(new Uint32Array(4)).join();
  private readonly otherTabs = new BroadcastChannel(NAME);
  private readonly unstored = new Set<string>();
  private database?: IDBPDatabase<Schema>;
  /** Files that could not be read must not be written over. */
  private mayWrite = false;
  private lastChange = 0;
  private hasAskedToPersist = false;

  constructor(private readonly listener: Listener) {}

  get isBehind(): boolean {
    return this.unstored.size > 0;
  }

  /** Takes the files over from any other tab. */
  async open(): Promise<void> {
    try {
      this.database = await connect();
      const all = this.database.transaction(["files", "notes", "owner"], "readwrite");
      const [names, files, notes] = await Promise.all([
        all.objectStore("files").getAllKeys(),
        all.objectStore("files").getAll(),
        all.objectStore("notes").get("notes"),
      ]);
      files.forEach((file, index) => this.files.set(names[index] ?? "", file));
      this.lastChange = files.reduce((last, file) => Math.max(last, file.changed), 0);
      this.notes = notes ?? {};
      await Promise.all([all.objectStore("owner").put(this.tab, "tab"), all.done]);
      this.mayWrite = true;
      this.otherTabs.onmessage = (): void => void this.flush();
      this.otherTabs.postMessage("taken over");
    } catch (error) {
      this.listener.trouble(causeOf(error));
    }
  }

  oldestFirst(): [string, Stored][] {
    return [...this.files].sort(([, one], [, other]) => one.changed - other.changed);
  }

  write(name: string, bytes: Bytes): void {
    this.lastChange = Math.max(this.lastChange + 1, Date.now());
    this.files.set(name, { bytes, changed: this.lastChange });
    this.unstored.add(name);
  }

  remove(name: string): void {
    this.files.delete(name);
    this.unstored.add(name);
  }

  /** Stores all that has changed, or none of it. What fails is tried again the next time. */
  async flush(): Promise<void> {
    if (!this.mayWrite) return;
    try {
      this.database ??= await connect();
      if (await this.storeIn(this.database)) {
        this.listener.trouble();
        this.askToPersist();
      } else {
        this.mayWrite = false;
        this.listener.lostToAnotherTab();
      }
    } catch (error) {
      // A phone may cut the connection of a tab that it has put to sleep.
      this.database?.close();
      this.database = undefined;
      this.listener.trouble(causeOf(error));
    }
  }

  /** False if another tab has taken over. A sleeping tab hears of that late, so each write asks. */
  private async storeIn(database: IDBPDatabase<Schema>): Promise<boolean> {
    const all = database.transaction(["files", "notes", "owner"], "readwrite");
    const write = async (): Promise<Map<string, Stored | undefined> | undefined> => {
      const owner = await all.objectStore("owner").get("tab");
      if (owner !== undefined && owner !== this.tab) return undefined;
      if (owner === undefined) {
        // The browser has cleared its storage under the game, so all is stored anew.
        for (const name of this.files.keys()) this.unstored.add(name);
        await all.objectStore("owner").put(this.tab, "tab");
      }
      const files = all.objectStore("files");
      const written = new Map([...this.unstored].map((name) => [name, this.files.get(name)]));
      const writes = [...written].map(([name, file]) => (file ? files.put(file, name) : files.delete(name)));
      await Promise.all([...writes, all.objectStore("notes").put(this.notes, "notes")]);
      return written;
    };
    const [done, written] = await Promise.allSettled([all.done, write()]);
    if (done.status === "rejected") throw done.reason;
    if (written.status === "rejected") throw written.reason;
    written.value?.forEach((file, name) => {
      if (this.files.get(name) === file) this.unstored.delete(name);
    });
    return written.value !== undefined;
  }

  /** Firefox puts this to the player, so it waits until there is something to keep. */
  private askToPersist(): void {
    if (this.hasAskedToPersist || this.files.size === 0 || !("storage" in navigator)) return;
    this.hasAskedToPersist = true;
    if ("persist" in navigator.storage) void navigator.storage.persist();
  }
}
