// What the page asks and is told. `engine/messages.rs` has the same types, and explains them.

export type Bytes = Uint8Array<ArrayBuffer>;
export type Cell = [column: number, row: number];
export type Direction = "Up" | "Down" | "Left" | "Right";
type Nothing = Record<string, never>;

export interface Setting {
  columns: number;
  rows: number;
  isTouch: boolean;
  isPlain: boolean;
  reducesMotion: boolean;
  address: string;
}

export type Act =
  | { key: string }
  | { control: string }
  | { paste: string }
  | { scroll: number }
  | { swipe: Direction }
  | { tap: Cell }
  | { click: Cell }
  | { hover: Cell }
  | { drag: Cell }
  | { rightClick: Cell }
  | { rightDrag: Cell };

export type Request =
  | { stored: { name: string } }
  | { setting: Setting }
  | { start: { challenge?: string; save?: string } }
  | { act: Act }
  | { button: { index: number; label: string } }
  | { tick: Nothing }
  | { newDay: Nothing }
  | { picked: { name: string } }
  | { open: Nothing }
  | { export: Nothing }
  | { choose: { index: number; difficulty: string } }
  | { line: { text: string } }
  | { find: { errand: number } }
  | { progress: { errand: number; percent: number } }
  | { found: { errand: number; text?: string } };

export interface Button {
  label: string;
  light: "plain" | "bright" | "dim";
}

export interface Frame {
  type: "frame";
  columns: number;
  rows: number;
  cursor: Cell | null;
  clusters: string[];
  buttons: Button[];
  wakeInMs: number | null;
  bytes: Bytes;
}

export type News =
  | Frame
  | { type: "wrote"; name: string; bytes: Bytes }
  | { type: "removed"; name: string }
  | { type: "playing"; save: string | null }
  | { type: "sound"; path: string; delayMs: number }
  | { type: "volume"; percent: number }
  | { type: "hush" }
  | { type: "share"; text: string }
  | { type: "download"; name: string; bytes: Bytes }
  | { type: "report"; lines: string[] }
  | { type: "left" }
  | { type: "offers"; games: string[]; difficulty: string }
  | { type: "said"; text: string }
  | { type: "search"; errand: number; copy: Copy }
  | { type: "stop"; errand: number }
  | { type: "progress"; percent: number }
  | { type: "found"; text: string }
  | { type: "panic"; text: string };

/** A program between two requests: its whole memory, and what its clock read. */
export interface Copy {
  memory: ArrayBuffer;
  now: number;
}

/** What a worker is sent: first its program, and then requests. */
export type Post = { program: WebAssembly.Module; copy?: Copy } | { request: Request; bytes?: Bytes };
