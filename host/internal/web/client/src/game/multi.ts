import type { Static, TileKind } from "./model";
import { Motion } from "./motion";
import type { Point } from "./point";
import { Direction } from "../wire/syncnet";

/** One piece of a multi, placed from its centre. */
export interface Part extends Point {
  kind: TileKind;
}

const key = (dx: number, dy: number) => dy * 0x400 + dx;

/** A house, a boat or the like. Its parts count as statics. */
export class Multi {
  readonly motion: Motion;
  private readonly columns = new Map<number, Static[]>();
  /** How far from the centre its farthest part is. */
  private readonly radius: number;

  constructor(
    at: Point,
    readonly hue: number,
    readonly parts: Part[],
  ) {
    this.motion = new Motion(at, Direction.North);
    this.radius = parts.reduce((most, { x, y }) => Math.max(most, Math.abs(x), Math.abs(y)), 0);
    for (const { kind, x, y, z } of parts) this.columns.set(key(x, y), [...(this.columns.get(key(x, y)) ?? []), { kind, z: at.z + z, multi: this }]);
  }

  staticsAt(x: number, y: number): Static[] | undefined {
    const { at } = this.motion;
    return Math.abs(x - at.x) > this.radius || Math.abs(y - at.y) > this.radius ? undefined : this.columns.get(key(x - at.x, y - at.y));
  }

  /** How far it is drawn from where it is, while it glides there. */
  lag(now: number): [dx: number, dy: number] {
    const { x, y } = this.motion.shown(now);
    return [x - this.motion.at.x, y - this.motion.at.y];
  }
}
