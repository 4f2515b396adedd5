// Sound effects, each fetched when it is first wanted.

/** In seconds. A sound that would begin later than this after its moment is left out. */
const LATEST = 0.3;
/** A device that runs costs battery, so it rests after this long. */
const RESTS_AFTER_MS = 8000;

export class Speaker {
  private device?: { context: AudioContext; gain: GainNode };
  private readonly buffers = new Map<string, Promise<AudioBuffer>>();
  private readonly playing = new Set<AudioBufferSourceNode>();
  private volume = 1;
  private rest?: number;

  constructor() {
    // A browser lets sound begin, and begin again after a tab switch, only on a tap or a key.
    for (const gesture of ["pointerup", "touchend", "keydown"]) {
      document.addEventListener(gesture, () => this.wake());
    }
  }

  private wake(): void {
    if (!this.device) {
      const context = new AudioContext();
      this.device = { context, gain: new GainNode(context, { gain: this.volume }) };
      this.device.gain.connect(context.destination);
    }
    const { context } = this.device;
    if (context.state !== "running") context.resume().catch(console.warn);
    clearTimeout(this.rest);
    this.rest = window.setTimeout(() => void context.suspend(), RESTS_AFTER_MS);
  }

  setVolume(percent: number): void {
    this.volume = (percent / 100) ** 2;
    if (this.device) this.device.gain.gain.value = this.volume;
  }

  async play(path: string, delayMs: number): Promise<void> {
    if (!this.device || document.hidden) return;
    this.wake();
    const { context, gain } = this.device;
    const due = performance.now() + delayMs;
    const source = new AudioBufferSourceNode(context);
    this.playing.add(source);
    const buffer = await this.load(context, path);
    const wait = (due - performance.now()) / 1000;
    if (!buffer || wait < -LATEST) this.playing.delete(source);
    if (!buffer || !this.playing.has(source)) return;
    source.buffer = buffer;
    source.onended = (): void => void this.playing.delete(source);
    source.connect(gain);
    source.start(context.currentTime + Math.max(0, wait));
  }

  hush(): void {
    for (const source of this.playing) if (source.buffer) source.stop();
    this.playing.clear();
  }

  /** One that cannot be had is silent, and is tried again the next time. */
  private async load(context: AudioContext, path: string): Promise<AudioBuffer | undefined> {
    const fetched = async (): Promise<AudioBuffer> => {
      const response = await fetch(new URL(`sounds/${path}`, import.meta.url));
      return context.decodeAudioData(await response.arrayBuffer());
    };
    const buffer = this.buffers.get(path) ?? fetched();
    this.buffers.set(path, buffer);
    return buffer.catch(() => void this.buffers.delete(path));
  }
}
