// The animals that are ridden or loaded, and the body that each item on the mount layer stands for.

import { ink, leather, mix, type Color } from "../color";
import type { Beast } from "./beasts";
import { plus, sides, type Joint, type Rig } from "./rig";

const bodies = new Map([
  [0x3e9e, 0xbe], [0x3e9f, 0xc8], [0x3ea0, 0xe2], [0x3ea1, 0xe4], [0x3ea2, 0xcc], [0x3ea3, 0xd2], [0x3ea4, 0xda], [0x3ea5, 0xdb],
  [0x3ea6, 0xdc], [0x3ea7, 0x74], [0x3ea8, 0x75], [0x3eaa, 0x73], [0x3ead, 0x84], [0x3eb4, 0x7a], [0x3eba, 0xbb], [0x3ebb, 0x319],
  [0x3ebc, 0x317], [0x3ebd, 0x31a], [0x3e90, 0x114], [0x3e91, 0x115], [0x3e94, 0xf3], [0x3e95, 0xa9], [0x3eb8, 0xbc],
]);

/** The body of the animal that a mount item's graphic stands for. An unknown one is a horse. */
export const mountBody = (graphic: number): number => bodies.get(graphic) ?? 0xc8;

export const horse = (fur: Color, mane: Color = 0x2c2018): Beast => ({ fur, legs: 19, girth: 8, length: 10, neck: 17, snout: 9, ears: 3, tail: [4, 3.5, mane], crest: mane });
export const llama: Beast = { fur: 0xe2d4b4, legs: 16, girth: 8, length: 7, neck: 23, snout: 3, ears: 6, tail: [2, 3] };

/** How high an animal's back is, before scaling. */
export const backOf = (b: Beast): number => b.legs + 1.5 * b.girth;
export const ostardBack = 32;

export function saddlebags(rig: Rig, b: Beast): void {
  const up = backOf(b);
  for (const s of sides) rig.limb(leather, 10, [s * (b.girth + 2), -4, up - 7], [s * (b.girth + 2), 3, up - 7]);
  rig.limb(0xb04a3a, 6, [-6, -1, up + 3], [6, -1, up + 3]);
}

/** A running bird with a lizard's tail. */
export function ostard(rig: Rig, hide: Color): void {
  const head: Joint = [0, 19 + 5 * rig.blow, 44 - 6 * rig.blow];
  rig.rolls = true;
  for (const s of sides) {
    const step = s * rig.stride;
    const knee: Joint = [5 * s, -4 + 5 * step, 12];
    const foot: Joint = [5 * s, 10 * step, 1.5 + 3 * Math.max(step, 0)];
    rig.taper(hide, [5 * s, 0, 23], 5, knee, 2);
    rig.limb(mix(hide, ink, 0.35), 3, knee, foot, plus(foot, [0, 5, 0]));
    rig.spot(0xffe040, 1.2, plus(head, [2.8 * s, 2.5, 1.5]));
  }
  rig.taper(hide, [0, -5, 25], 7.5, [0, 5, 26], 8);
  rig.taper(hide, [0, -10, 26], 5, [4 * rig.stride, -30, 21], 1);
  rig.taper(hide, [0, 10, 28], 4.5, head, 2.5);
  rig.ball(hide, 4.2, head);
  rig.taper(0xe8c060, plus(head, [0, 3, -0.5]), 2.4, plus(head, [0, 11, -2]), 0.6);
  rig.sheet(mix(hide, 0xd03020, 0.6), plus(head, [0, 1, 4]), plus(head, [0, -8, 9]), plus(head, [0, -4, 0]));
}
