import type { Direction } from "../wire/syncnet";
import { distance, type Point } from "./point";

/** Where a mobile is, and where to draw it on its way there. */
export class Motion {
  private from: Point;
  private start = 0;
  private duration = 0;
  /** The last move of the multi that it is on: how far, when it began and how long it takes. */
  private drift = { dx: 0, dy: 0, start: 0, duration: 0 };

  constructor(
    public at: Point,
    public facing: Direction,
  ) {
    this.from = at;
  }

  step(to: Point, facing: Direction, now: number, duration: number): void {
    this.facing = facing;
    if (distance(to, this.at) > 0) {
      this.from = this.walked(now);
      this.start = now;
      this.duration = duration;
    }
    this.at = to;
  }

  jump(to: Point, facing: Direction): void {
    this.at = to;
    this.facing = facing;
    this.duration = this.drift.duration = 0;
  }

  /** Moves it with the deck under it. A step that is under way goes on, and standing still shows as standing. */
  carry(dx: number, dy: number, now: number, duration: number): void {
    const [lagX, lagY] = this.lag(now);
    const shift = (p: Point) => ({ x: p.x + dx, y: p.y + dy, z: p.z });
    [this.from, this.at] = [shift(this.from), shift(this.at)];
    this.drift = { dx: dx + lagX, dy: dy + lagY, start: now, duration };
  }

  moving(now: number): boolean {
    return now < this.start + this.duration;
  }

  shown(now: number): Point {
    const { x, y, z } = this.walked(now);
    const [lagX, lagY] = this.lag(now);
    return { x: x - lagX, y: y - lagY, z };
  }

  private lag(now: number): [dx: number, dy: number] {
    const { dx, dy, start, duration } = this.drift;
    const left = duration > 0 ? Math.min(Math.max(1 - (now - start) / duration, 0), 1) : 0;
    return [dx * left, dy * left];
  }

  private walked(now: number): Point {
    if (!this.moving(now)) return this.at;
    const { from, at } = this;
    const t = Math.max(now - this.start, 0) / this.duration;
    return { x: from.x + (at.x - from.x) * t, y: from.y + (at.y - from.y) * t, z: from.z + (at.z - from.z) * t };
  }
}
