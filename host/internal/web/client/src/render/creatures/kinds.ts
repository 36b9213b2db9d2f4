// What the tables of species are built from.

import { bone, hueColor, type Color } from "../color";
import { quadruped, type Beast } from "./beasts";
import { biped, type Outfit } from "./biped";
import { backOf, ostard, ostardBack } from "./mounts";
import type { Rig } from "./rig";

export interface Species {
  scale: number;
  /** In pixels, before scaling. */
  height: number;
  /** How high a rider sits, before scaling. */
  back?: number;
  build(rig: Rig, hue: number): void;
}

export const upright = (scale: number, o: Outfit): Species => ({
  scale,
  height: o.hat ? 60 : 53,
  build: (rig, hue) => biped(rig, { ...o, skin: hueColor(hue, o.skin) }),
});

export const shaped = (scale: number, height: number, color: Color, build: (rig: Rig, color: Color) => void): Species => ({
  scale,
  height,
  build: (rig, hue) => build(rig, hueColor(hue, color)),
});

export const beast = (scale: number, b: Beast, gear?: (rig: Rig, b: Beast) => void): Species => ({
  ...shaped(scale, b.legs + 1.4 * b.girth + b.neck + b.ears + 4, b.fur, (rig, fur) => {
    quadruped(rig, { ...b, fur });
    gear?.(rig, b);
  }),
  back: backOf(b),
});

export const runner = (hide: Color): Species => ({ ...shaped(1, 54, hide, ostard), back: ostardBack });

export const [red, pink, darkSteel] = [0xff3820, 0xd9a0a0, 0x59606e];
export const orc: Outfit = { skin: 0x6f9a45, chest: 0x5d4630, pants: 0x3f3326, face: "tusks", ears: true, eyes: red, bulk: 1.2, stoop: 3, right: ["club", 0] };
export const skeleton: Outfit = { skin: bone, face: "skull", ribs: true, bulk: 0.55 };
export const wolf: Beast = { fur: 0x8e8f94, legs: 11, girth: 6, length: 8, neck: 6, snout: 5, ears: 5, tail: [11, 3], eyes: 0xffd860 };
export const bear: Beast = { fur: 0x74482a, legs: 9, girth: 11, length: 7, neck: 3, snout: 3, ears: 2, tail: [1, 2.5] };
export const sheep: Beast = { fur: 0xf0ece0, legs: 8, girth: 9, length: 5, neck: 4, snout: 3, ears: 3, tail: [2, 2.5] };
export const rat: Beast = { fur: 0x7a6a5c, legs: 3, girth: 6, length: 5, neck: 0, snout: 5, ears: 2, tail: [17, 1.3, pink] };
