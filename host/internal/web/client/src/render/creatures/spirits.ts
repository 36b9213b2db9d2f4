// Creatures with no flesh: elementals of air, fire and water, and what spells set whirling.

import { mix, steel, type Color } from "../color";
import type { Rig } from "./rig";

/** A funnel that turns as it moves. */
export function whirl(rig: Rig, color: Color): void {
  const turn = 2 * Math.PI * rig.pose.t;
  for (let i = 0; i < 8; i++) {
    const sway = 1 + i / 3;
    rig.ball(mix(color, 0xffffff, (i % 2) * 0.3), 3 + 1.3 * i, [sway * Math.sin(turn + 1.4 * i), 5 * rig.effort, 4 + 5.5 * i]);
  }
  for (const side of [-1, 1]) rig.spot(0xffffff, 1.8, [4 * side, 13 + 5 * rig.effort, 44]);
  rig.glow(color, 20, [0, 0, 28]);
}

export function blades(rig: Rig, color: Color): void {
  for (let i = 0; i < 6; i++) {
    const angle = 2 * Math.PI * (i / 6 + rig.pose.t / 3);
    const [x, y, up] = [Math.cos(angle), Math.sin(angle), 16 + 7 * (i % 3)];
    rig.taper(steel, [5 * x, 5 * y, up], 2.6, [22 * x, 22 * y, up + 6], 0.3);
  }
  rig.glow(color, 14, [0, 0, 24]);
}
