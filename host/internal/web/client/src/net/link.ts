import type { ServerFrame } from "../wire/syncnet";
import { Connection } from "./connection";

/** A connection that answers nothing from one beat to the next is dead. The pings also keep proxies from closing it. */
const beatEvery = 15_000;
const firstPause = 500;
const longestPause = 8000;

export interface LinkOwner {
  opened(): void;
  received(frames: ServerFrame[]): void;
  ping(): void;
  /** Returns whether to connect again. */
  closed(): boolean;
}

/** One connection after another to an address, with longer pauses between them until one settles. */
export class Link {
  private connection: Connection | undefined;
  private pause = firstPause;
  private beat: number | undefined;
  private retry: number | undefined;

  constructor(
    public url: string,
    private readonly owner: LinkOwner,
  ) {}

  send(frame: Uint8Array): void {
    this.connection?.send(frame);
  }

  /** Connects now, unless it has a connection. */
  connect(): void {
    if (this.connection) return;
    clearTimeout(this.retry);
    let answered = true;
    this.connection = new Connection(this.url, {
      opened: () => this.owner.opened(),
      received: (frames) => {
        answered = true;
        this.owner.received(frames);
      },
      closed: () => this.lost(),
    });
    this.beat = setInterval(() => {
      if (answered) this.owner.ping();
      else this.lost();
      answered = false;
    }, beatEvery);
  }

  /** Leaves for another address, and tells the owner nothing of the old connection. */
  moveTo(url: string): void {
    this.close();
    this.url = url;
    this.connect();
  }

  /** The connection has proved good, so the next loss starts again from the shortest pause. */
  settled(): void {
    this.pause = firstPause;
  }

  /** Ends the connection or the wait for one, and tells the owner nothing. */
  close(): void {
    clearInterval(this.beat);
    clearTimeout(this.retry);
    this.connection?.close();
    this.connection = undefined;
  }

  private lost(): void {
    this.close();
    if (!this.owner.closed()) return;
    // Chance spreads out the players who were all dropped at once.
    this.retry = setTimeout(() => this.connect(), this.pause * (0.75 + Math.random() / 2));
    this.pause = Math.min(this.pause * 2, longestPause);
  }
}
