import { MobileFlags } from "../wire/syncnet";
import { has, type Mobile } from "./model";

/** How many milliseconds a step takes. The shard rounds a player's pace down to a speed that a UO client has. */
export function stepTime({ pace, flags }: Mobile, running: boolean, mounted: boolean): number {
  const playerSpeed = mounted || pace >= 200 ? 2 : 1;
  return 400 / (running ? 2 : 1) / (has(flags, MobileFlags.Player) ? playerSpeed : pace / 100);
}
