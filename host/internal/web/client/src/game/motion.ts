import type { Direction } from "../wire/syncnet";
import { distance, type Point } from "./point";

/** How many milliseconds a step takes. */
export function stepTime(running: boolean, mounted: boolean): number {
  return 400 / (running ? 2 : 1) / (mounted ? 2 : 1);
}

/** Where a mobile is, and where to draw it on its way there. */
export class Motion {
  private from: Point;
  private start = 0;
  private duration = 0;

  constructor(
    public at: Point,
    public facing: Direction,
  ) {
    this.from = at;
  }

  step(to: Point, facing: Direction, now: number, duration: number): void {
    this.facing = facing;
    if (distance(to, this.at) > 0) {
      this.from = this.shown(now);
      this.start = now;
      this.duration = duration;
    }
    this.at = to;
  }

  jump(to: Point, facing: Direction): void {
    this.at = to;
    this.facing = facing;
    this.duration = 0;
  }

  moving(now: number): boolean {
    return now < this.start + this.duration;
  }

  shown(now: number): Point {
    if (!this.moving(now)) return this.at;
    const { from, at } = this;
    const t = Math.max(now - this.start, 0) / this.duration;
    return { x: from.x + (at.x - from.x) * t, y: from.y + (at.y - from.y) * t, z: from.z + (at.z - from.z) * t };
  }
}
