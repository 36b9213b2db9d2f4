import type { Requests } from "../net/requests";
import { Direction, MobileFlags, TileFlags } from "../wire/syncnet";
import { Motion } from "./motion";
import { stepTime } from "./pace";
import { has, heading, Layer, offset, type Mobile } from "./model";
import type { Point } from "./point";
import { personHeight, step } from "./physics";
import type { World } from "./world";

/** How many requests may be unanswered before the player waits. A step may add two, with its turn. */
const maxPending = 4;
/** How late, in milliseconds, a step may start and still keep the rhythm of the last. */
const slack = 40;
const doorPause = 400;

/** Moves the player at once, and takes the shard's word when it differs. */
export class Walker {
  readonly motion = new Motion({ x: 0, y: 0, z: 0 }, Direction.South);
  private seq = 0;
  private pending = 0;
  private readyAt = 0;

  constructor(
    private readonly world: World,
    private readonly send: Requests,
  ) {}

  /** Takes a step if it is time for one, and reports whether it did. A blocked diagonal slides along the wall. */
  walk(wanted: Direction, hurrying: boolean, now: number): boolean {
    const player = this.world.player;
    if (!player || has(player.flags, MobileFlags.Frozen) || now < this.readyAt || this.pending >= maxPending) return false;
    const running = hurrying && player.pace >= 100;
    const [dx, dy] = offset(wanted);
    for (const direction of dx && dy ? [wanted, heading(dx, dy, 1), heading(dx, dy, -1)] : [wanted]) {
      const to = step(this.world, this.motion.at, direction, player.moves);
      if (to) {
        this.stride(player, to, direction, running, now);
        return true;
      }
      if (this.openDoor(direction, now)) break;
    }
    this.face(wanted, running);
    return false;
  }

  accepted(at: Point): void {
    this.pending = Math.max(this.pending - 1, 0);
    if (this.pending === 0) this.motion.at = at;
  }

  /** The deck has moved, and the shard has the player at a place that leaves out their unanswered steps. */
  carried(dx: number, dy: number, at: Point, now: number, duration: number): void {
    this.motion.carry(dx, dy, now, duration);
    if (this.pending === 0) this.motion.at = at;
    this.fetchTerrain();
  }

  placed(at: Point, facing: Direction): void {
    this.seq = this.pending = 0;
    this.motion.jump(at, facing);
    this.world.terrain.forgetAsked();
    this.fetchTerrain();
  }

  private stride(player: Mobile, to: Point, direction: Direction, running: boolean, now: number): void {
    this.face(direction, running);
    this.request(direction, running);
    const duration = stepTime(player, running, this.world.worn(this.world.self, Layer.mount) !== undefined);
    const start = now - this.readyAt < slack ? this.readyAt : now;
    this.readyAt = start + duration;
    this.motion.step(to, direction, start, duration);
    this.fetchTerrain();
  }

  private face(direction: Direction, running: boolean): void {
    if (direction === this.motion.facing) return;
    this.motion.facing = direction;
    this.request(direction, running);
  }

  private request(direction: Direction, running: boolean): void {
    this.send.walk(direction, running, this.seq);
    this.seq = (this.seq % 255) + 1;
    this.pending++;
  }

  private openDoor(direction: Direction, now: number): boolean {
    const { x, y, z } = this.motion.at;
    const [dx, dy] = offset(direction);
    const door = this.world
      .itemsAt(x + dx, y + dy)
      .find((item) => has(item.tileFlags, TileFlags.Door) && Math.abs(item.at.z - z) < personHeight);
    // Shut doors have odd graphics. Bumping into an open one should not shut it.
    if (!door || (dx && dy) || door.graphic % 2 === 0) return false;
    this.send.use(door.serial);
    this.readyAt = now + doorPause;
    return true;
  }

  private fetchTerrain(): void {
    const { terrain } = this.world;
    terrain.follow(this.motion.at, (x, y) => this.send.askTerrain(terrain.map.id, x, y));
  }
}
