import { Protocol } from "../wire/syncnet";
import type { Chunk, Tile } from "./model";
import type { Multi } from "./multi";
import type { Point } from "./point";

export const side: number = Protocol.ChunkSize;

// In chunks from the player's own. Keeping more than is fetched stops a player on a border from fetching over and over.
const fetchRange = 3;
const keepRange = 5;

const key = (x: number, y: number) => y * 0x10000 + x;

export interface MapInfo {
  id: number;
  name: string;
  width: number;
  height: number;
}

/** The part of one map that is near the player. */
export class Terrain {
  readonly multis = new Map<number, Multi>();
  /** A chunk is null from when it is asked for until it comes. */
  private readonly chunks = new Map<number, Chunk | null>();

  constructor(readonly map: MapInfo) {}

  /** Asks for the chunks that are missing around the player, and forgets those far behind. */
  follow(at: Point, ask: (x: number, y: number) => void): void {
    const cx = Math.floor(at.x / side);
    const cy = Math.floor(at.y / side);
    for (const k of this.chunks.keys()) {
      if (Math.max(Math.abs((k % 0x10000) - cx), Math.abs(Math.floor(k / 0x10000) - cy)) > keepRange) this.chunks.delete(k);
    }
    for (let y = Math.max(cy - fetchRange, 0); y <= cy + fetchRange && y * side < this.map.height; y++) {
      for (let x = Math.max(cx - fetchRange, 0); x <= cx + fetchRange && x * side < this.map.width; x++) {
        if (this.chunks.has(key(x, y))) continue;
        this.chunks.set(key(x, y), null);
        ask(x, y);
      }
    }
  }

  /** After a teleport the shard ignores requests for what is now far away, so they must be made anew. */
  forgetAsked(): void {
    for (const [k, chunk] of this.chunks) if (!chunk) this.chunks.delete(k);
  }

  add(chunk: Chunk): void {
    this.chunks.set(key(chunk.x, chunk.y), chunk);
  }

  loaded(): Chunk[] {
    return [...this.chunks.values()].filter((chunk) => chunk !== null);
  }

  /** The land and statics of a tile, with the parts that multis have there. */
  tile(x: number, y: number): Tile | undefined {
    const chunk = x < 0 ? null : this.chunks.get(key(Math.floor(x / side), Math.floor(y / side)));
    const tile = chunk ? tileIn(chunk, x % side, y % side) : undefined;
    for (const multi of this.multis.values()) {
      const parts = multi.staticsAt(x, y);
      if (tile && parts) tile.statics = [...tile.statics, ...parts];
    }
    return tile;
  }
}

export function tileIn(chunk: Chunk, x: number, y: number): Tile | undefined {
  const land = chunk.land[y * side + x];
  if (!land) return undefined;
  const z = (dx: number, dy: number) => chunk.corners[land.level ? y * (side + 1) + x : (y + dy) * (side + 1) + x + dx] ?? 0;
  return { land, corners: [z(0, 0), z(1, 0), z(1, 1), z(0, 1)], statics: chunk.statics[y * side + x] ?? [] };
}
