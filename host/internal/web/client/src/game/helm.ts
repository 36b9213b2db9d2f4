import type { Requests } from "../net/requests";
import type { Direction } from "../wire/syncnet";
import { Layer } from "./model";
import type { World } from "./world";

/** Whoever wears this graphic on the mount layer steers a boat instead of walking, as in ClassicUO. */
export const wheel = 0x3e96;

/** Tells the shard of each change in how the player steers. */
export class Helm {
  private last: { direction: number; speed: number } = { direction: 0, speed: 0 };

  constructor(
    private readonly world: World,
    private readonly send: Requests,
  ) {}

  /** Reports whether the player is at a helm. No direction stops the boat. */
  steer(wanted: Direction | undefined, fast: boolean): boolean {
    const steering = this.world.worn(this.world.self, Layer.mount)?.graphic === wheel;
    const next: typeof this.last = steering && wanted !== undefined ? { direction: wanted, speed: fast ? 2 : 1 } : { direction: 0, speed: 0 };
    if (steering && (next.direction !== this.last.direction || next.speed !== this.last.speed)) this.send.panelAction("helm", "steer", next);
    this.last = next;
    return steering;
  }
}
