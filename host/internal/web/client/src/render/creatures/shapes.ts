// Creatures that are neither four-legged nor upright. Each is drawn in one colour, so that a hue can dye it.

import { bone, ink, mix, type Color } from "../color";
import { plus, sides, type Joint, type Rig } from "./rig";

const [yellow, water] = [0xffe040, 0xcfe8f8];
const dark = (color: Color) => mix(color, ink, 0.3);

function eyes(rig: Rig, color: Color, head: Joint, size: number): void {
  for (const s of sides) rig.spot(color, 0.5 + size / 6, plus(head, [0.55 * size * s, 0.75 * size, 0.35 * size]));
}

export const bird = (legs: number, neck: number, crest?: Color) => (rig: Rig, color: Color): void => {
  const body: Joint = [0, 0, legs + 7];
  const head = plus(body, [0, 8 + 5 * rig.blow, 6 + neck]);
  const flap = 4 * rig.stride + 14 * rig.effort;
  rig.rolls = true;
  for (const s of sides) {
    rig.limb(0xd8a030, 1.6, plus(body, [3 * s, 0, -4]), [3 * s, 4 * s * rig.stride, 0], [3 * s, 4 * s * rig.stride + 4, 0]);
    rig.sheet(dark(color), plus(body, [6 * s, 5, 4]), plus(body, [(12 + Math.abs(flap)) * s, -4, 4 + flap]), plus(body, [7 * s, -13, 0]));
  }
  rig.taper(color, plus(body, [0, -7, 1]), 4, plus(body, [0, 2, 0]), 7.5);
  rig.sheet(dark(color), plus(body, [0, -8, 2]), plus(body, [-5, -20, 5]), plus(body, [5, -20, 5]));
  rig.taper(color, plus(body, [0, 5, 3]), 3, head, 2);
  rig.ball(crest ?? color, 4.4, head);
  rig.taper(0xe8b030, plus(head, [0, 4, 0]), 1.8, plus(head, [0, 10, -2]), 0.4);
  eyes(rig, ink, head, 4.4);
};

/** A tail that winds along the ground, and rises at the front to that height. */
export function coils(rig: Rig, color: Color, top: number): void {
  const at = (i: number): Joint => [8 * Math.sin(1.3 * i + 3 * rig.stride), -5.5 * i, 4 - i / 3];
  for (let i = 0; i < 7; i++) rig.taper(i % 2 ? dark(color) : color, at(i), 4.8 - 0.55 * i, at(i + 1), 4.3 - 0.55 * i);
  rig.taper(color, at(0), 4.8, [0, 1, top], 4);
}

export function serpent(rig: Rig, color: Color): void {
  const head: Joint = [0, 7 + 10 * rig.blow, 28 - 6 * rig.blow];
  rig.rolls = true;
  coils(rig, color, 20);
  rig.taper(color, [0, 1, 20], 4, head, 3.5);
  rig.taper(color, head, 5, plus(head, [0, 7, -1]), 3);
  rig.limb(0xd83030, 1, plus(head, [0, 10, -2]), plus(head, [0, 15, -3]));
  eyes(rig, yellow, head, 5.5);
}

export const insect = (kind: "ant" | "beetle" | "scorpion") => (rig: Rig, color: Color): void => {
  const head: Joint = [0, 13 + 3 * rig.blow, kind === "ant" ? 16 : 9];
  rig.rolls = true;
  rig.taper(color, [0, -13, 11], kind === "scorpion" ? 5 : 8, [0, kind === "ant" ? -9 : 0, 11], kind === "beetle" ? 11 : 7);
  rig.ball(dark(color), 5, [0, 4, 11]);
  rig.ball(color, 5, head);
  eyes(rig, yellow, head, 5);
  for (const s of sides) {
    for (const i of [-1, 0, 1]) rig.limb(dark(color), 1.8, [4 * s, 4 * i, 9], [14 * s, 8 * i, 14], [19 * s, 13 * i + (i ? s : -s) * 4 * rig.stride, 0]);
    if (kind === "ant") rig.limb(dark(color), 1, plus(head, [2 * s, 1, 4]), plus(head, [5 * s, 3, 12]), plus(head, [8 * s, 9, 12]));
    if (kind === "scorpion") rig.taper(color, [7 * s, 11, 8], 1.6, [11 * s, 24 + 4 * rig.effort, 9], 3.6);
    else rig.limb(bone, 1.6, plus(head, [3 * s, 4, -2]), plus(head, [4 * s, 9, -2]), plus(head, [s, 12, -2]));
  }
  if (kind !== "scorpion") return;
  const sting: Joint = [0, -10 + 12 * rig.effort, 36];
  rig.limb(color, 5, [0, -16, 12], [0, -24, 20], [0, -21, 32], sting);
  rig.taper(bone, sting, 2.4, plus(sting, [0, 8, -4]), 0.4);
};

/** Arms that wave above the ground, or above the water. */
export const tentacles = (head?: boolean) => (rig: Rig, color: Color): void => {
  for (let i = 0; i < 6; i++) {
    const [x, y, sway] = [Math.cos(i * 1.05), Math.sin(i * 1.05), 4 * Math.sin(2 * Math.PI * rig.pose.t + 2 * i)];
    const bend: Joint = [18 * x, 18 * y, 15];
    rig.taper(i % 2 ? dark(color) : color, [11 * x, 11 * y, 0], 3.8, bend, 2.6);
    rig.taper(color, bend, 2.6, [13 * x + sway, 13 * y + 10 * rig.effort, 27 + 4 * (i % 3)], 0.6);
  }
  if (head) {
    rig.taper(color, [0, 0, 10], 11, [0, -4, 26], 8);
    eyes(rig, yellow, [0, 0, 12], 12);
  } else rig.ball(0x4a3824, 7, [0, 0, 1]);
};

export const tree = (leaves?: Color) => (rig: Rig, bark: Color): void => {
  for (const s of sides) {
    const elbow: Joint = [16 * s, 3 + 8 * rig.effort, 36];
    rig.taper(dark(bark), [3 * s, 0, 12], 4.5, [10 * s, 6 * s * rig.stride, 1], 2.4);
    rig.taper(bark, [5 * s, 0, 30], 3.4, elbow, 2.2);
    for (const out of [0, 9]) rig.taper(bark, elbow, 2.2, plus(elbow, [out * s, 4, 15 - out - 14 * rig.blow]), 0.5);
    rig.taper(bark, [2 * s, 0, 42], 3, [7 * s, -2, 58], 0.6);
    if (leaves !== undefined) rig.ball(leaves, 9, [7 * s, -3, 54]);
  }
  rig.taper(bark, [0, 0, 12], 8, [0, 0, 40], 6);
  eyes(rig, yellow, [0, 2, 35], 6);
};

export function gazer(rig: Rig, color: Color): void {
  const at: Joint = [0, 0, 28 + 2 * rig.stride];
  rig.ball(color, 12, at);
  rig.ball(0xffffff, 5.5, plus(at, [0, 9, 1]));
  rig.spot(0xc02020, 2.6, plus(at, [0, 13.5, 1.5]));
  for (const r of [-12, -4, 4, 12]) {
    const tip = plus(at, [r, 2, 21 - Math.abs(r) / 2]);
    rig.limb(color, 2, plus(at, [r / 2, 0, 8]), tip);
    rig.ball(0xffffff, 2.3, tip);
  }
}

export function wisp(rig: Rig, color: Color): void {
  for (let i = 0; i < 6; i++) {
    const angle = 2 * Math.PI * (i / 6 + rig.pose.t / 6);
    rig.spot(color, 1.8, [11 * Math.cos(angle), 11 * Math.sin(angle), 28 + 8 * Math.sin(2 * angle)]);
  }
  rig.ball(mix(color, 0xffffff, 0.4), 5 + 2 * rig.effort, [0, 0, 28]);
  rig.glow(color, 22, [0, 0, 28]);
}

export function dolphin(rig: Rig, color: Color): void {
  const arch = 3 * rig.stride;
  rig.rolls = true;
  rig.limb(water, 3, [0, -24, 0], [0, 20, 0]);
  rig.taper(color, [0, 0, 9 + arch], 7, [0, -19, 5 - arch], 2);
  rig.taper(color, [0, 0, 9 + arch], 7, [0, 13, 7], 5);
  rig.taper(color, [0, 16, 6], 2.4, [0, 24, 5], 1.4);
  rig.sheet(dark(color), [0, 4, 15 + arch], [0, -6, 24 + arch], [0, -5, 14 + arch]);
  rig.sheet(dark(color), [0, -18, 5 - arch], [-9, -26, 7 - arch], [0, -23, 6 - arch], [9, -26, 7 - arch]);
  eyes(rig, ink, [0, 12, 7], 6);
}

export function frog(rig: Rig, color: Color): void {
  const hop = 5 * Math.abs(rig.stride);
  rig.rolls = true;
  rig.taper(color, [0, -5, 8 + hop], 8.5, [0, 7 + 4 * rig.blow, 13 + hop], 7);
  for (const s of sides) {
    rig.limb(dark(color), 5, [7 * s, -7, 6 + hop], [13 * s, 1, 8 + hop], [11 * s, -8, 1]);
    rig.limb(dark(color), 2.6, [5 * s, 8, 8 + hop], [7 * s, 12, 0]);
    rig.ball(yellow, 2.6, [4 * s, 9, 20 + hop]);
    rig.spot(ink, 1.2, [4 * s, 11, 20.5 + hop]);
  }
}

export function bat(rig: Rig, color: Color): void {
  const flap = 10 * Math.sin(2 * Math.PI * rig.pose.t);
  rig.ball(color, 5, [0, 0, 28]);
  for (const s of sides) {
    rig.sheet(dark(color), [3 * s, 1, 31], [14 * s, 2, 40 + flap], [28 * s, -1, 30 + flap], [17 * s, -2, 29], [10 * s, -3, 24]);
    rig.taper(color, [2 * s, 2, 32], 1.6, [4 * s, 2, 38], 0.4);
  }
  eyes(rig, 0xff3820, [0, 1, 28], 5);
}

/** Horns on a four-legged head, which branch if they are antlers. */
export function horns(rig: Rig, head: Joint, length: number, branch = false): void {
  for (const s of sides) {
    const tip = plus(head, [(4 + length / 2) * s, -1, 4 + length]);
    rig.taper(bone, plus(head, [3 * s, 0, 4]), 1.3, tip, 0.5);
    if (branch) for (const f of [-5, 5]) rig.limb(bone, 1, plus(tip, [(-length / 4) * s, 0, -length / 2]), plus(tip, [-2 * s, f, 1]));
  }
}
