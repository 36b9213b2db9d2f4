// The creatures that do not go on two legs.

import { bone, gold, ink, mix, type Color } from "../color";
import { plus, sides, type Joint, type Rig } from "./rig";

/** Lengths are in pixels. */
export interface Beast {
  fur: Color;
  legs: number;
  girth: number;
  length: number;
  neck: number;
  snout: number;
  ears: number;
  tail: [length: number, width: number, color?: Color];
  eyes?: Color;
  tusks?: boolean;
  mane?: Color;
  /** The colour of a horse's mane, which also gives it a long face and a hanging tail. */
  crest?: Color;
}

/** Returns the middle of the head. */
export function quadruped(rig: Rig, b: Beast): Joint {
  const back = b.legs + b.girth * 0.6;
  const size = 2 + b.girth * 0.5;
  const head: Joint = [0, b.length + b.girth * 0.9 + 3 * rig.blow, back + b.neck - 4 * rig.blow + 4 * rig.effort];
  const pale = mix(b.fur, 0xfff4e0, 0.35);
  rig.rolls = true;
  for (const s of sides) {
    for (const end of sides) {
      const hip: Joint = [s * b.girth * 0.6, end * b.length, back - b.girth * 0.4];
      rig.taper(mix(b.fur, ink, 0.2), hip, b.girth * 0.42, [hip[0], hip[1] + s * end * rig.stride * (2 + b.legs * 0.4), 1.5], b.girth * 0.27);
    }
    if (b.ears) rig.taper(b.fur, plus(head, [s * size * 0.6, -1, size * 0.7]), 2.1, plus(head, [s * size * 0.9, -2, size * 0.7 + b.ears]), b.ears > 2 ? 1 : 2.2);
    rig.spot(b.eyes ?? ink, 1.1, plus(head, [s * size * 0.55, size * 0.7, size * 0.4]));
    if (b.tusks) rig.limb(bone, 1.6, plus(head, [3 * s, size + 1, -3]), plus(head, [5 * s, size + 4, 2]));
  }
  rig.taper(b.fur, [0, -b.length, back], b.girth * 0.92, [0, b.length, back + 1], b.girth);
  if (b.mane !== undefined) rig.limb(b.mane, b.girth * 0.6, [0, -b.length * 0.6, back + b.girth * 0.9], [0, b.length, back + b.girth * 1.1]);
  rig.taper(b.fur, [0, b.length, back + 1], b.girth * 0.7, head, size * 0.7);
  rig.ball(b.fur, size, plus(head, [0, 0.3, 0.3]));
  const horsy = b.crest !== undefined;
  if (b.crest !== undefined) rig.limb(b.crest, 5, [0, b.length - 5, back + b.girth], plus(head, [0, -6, 1]), plus(head, [0, -1, size]));
  const nose = plus(head, horsy ? [0, b.snout, -7] : [0, size * 0.6 + b.snout, -1.5]);
  rig.taper(horsy ? b.fur : pale, plus(head, [0, size * 0.6, -1]), size * (horsy ? 0.75 : 0.55), nose, size * (horsy ? 0.55 : 0.35));
  rig.spot(ink, 1.2, plus(nose, [0, size * 0.3, 0.6]));
  const [length, width, color = b.fur] = b.tail;
  rig.taper(color, [0, -b.length - b.girth * 0.8, back + 1], width, [3 * rig.stride, -b.length - b.girth - length, horsy ? 9 : Math.max(back - length * 0.4, 2)], Math.min(width * 0.6, 1.5));
  return head;
}

export function dragon(rig: Rig, fur: Color): void {
  const head = quadruped(rig, { fur, legs: 8, girth: 8.5, length: 11, neck: 19, snout: 9, ears: 0, tail: [32, 6], eyes: 0xffe040 });
  const flap = 7 * rig.stride + 9 * rig.effort;
  for (const s of sides) {
    const [root, wrist]: [Joint, Joint] = [[5 * s, 6, 20], [20 * s, 6, 48 + flap]];
    const tips: Joint[] = [[44 * s, -3, 42 + flap], [35 * s, -12, 31 + flap / 2], [20 * s, -14, 25]];
    rig.sheet(mix(fur, 0xff9a40, 0.4), root, wrist, ...tips.flatMap((tip): Joint[] => [tip, [tip[0] * 0.72, tip[1], tip[2] + 1]]), [4 * s, -8, 19]);
    for (const tip of tips) rig.limb(mix(fur, ink, 0.3), 1.3, plus(root, [0, 2, 0]), wrist, tip);
    for (const f of [7, 10, 13]) rig.taper(bone, plus(head, [2.2 * s, f, -3]), 0.8, plus(head, [2.2 * s, f, -6]), 0.2);
    rig.taper(bone, plus(head, [3.5 * s, -2, 5]), 1.7, plus(head, [6 * s, -10, 12]), 0.5);
  }
  for (let f = -32; f <= 4; f += 6) {
    const u = f < -12 ? 20 + (f + 12) * 0.45 : 21;
    rig.sheet(gold, [0, f - 2.5, u], [0, f - 1, u + 6], [0, f + 2.5, u]);
  }
  rig.taper(mix(fur, ink, 0.35), plus(head, [0, 2, -4]), 3, plus(head, [0, 11, -8 - 3 * rig.effort]), 1.4);
  rig.glow(0xff8a20, 5 + 11 * rig.effort, plus(head, [0, 14, -2]));
}

export function spider(rig: Rig, color: Color): void {
  const curl = rig.pose.action === "fall" ? 1 - 0.5 * rig.pose.t : 1;
  rig.rolls = true;
  rig.ball(color, 11, [0, -10, 15]);
  rig.spot(0xd8342c, 3, [0, -10, 23]);
  rig.ball(color, 7, [0, 5, 11 + 4 * rig.effort]);
  for (const s of sides) {
    for (let i = 0; i < 4; i++) {
      const f = 16 - 10 * i + (i % 2 ? s : -s) * 4 * rig.stride;
      rig.limb(color, 2, [4 * s, 6 - 2 * i, 11], [16 * s * curl, f * 0.8, 21], [25 * s * curl, f * 1.3, i === 0 ? 18 * rig.effort : 0]);
    }
    for (const r of [1.5, 4]) rig.spot(0xff5040, 1.2, [r * s, 11.5 - r / 2, 14]);
    rig.limb(bone, 1.4, [2.5 * s, 11, 9], [1.5 * s, 14, 5]);
  }
}

export function slime(rig: Rig, color: Color): void {
  const up = 9 + 3 * rig.stride + 7 * rig.effort;
  rig.rolls = true;
  for (let i = 0; i < 7; i++) rig.limb(color, 9 + (i % 3), [9 * Math.cos(i * 0.9), 9 * Math.sin(i * 0.9), 2]);
  rig.ball(color, 10, [0, 1, up]);
  for (const s of sides) {
    rig.spot(0xffffff, 2.4, [3.5 * s, 8, up + 4]);
    rig.spot(ink, 1.2, [3.5 * s, 9, up + 4.3]);
  }
}

export function elemental(rig: Rig, stone: Color): void {
  for (const s of sides) {
    const lift = s > 0 ? Math.abs(rig.blow) : 0;
    rig.rock(mix(stone, ink, 0.25), 6, [8 * s, 5 * s * rig.stride, 5]);
    rig.rock(stone, 5.5, [5 * s, 2 * s * rig.stride, 14]);
    rig.rock(mix(stone, 0x5f8a3c, 0.45), 7, [12 * s, 0, 36]);
    rig.rock(stone, 5, [18 * s, 2 + 5 * lift, 26 + 8 * lift]);
    rig.rock(mix(stone, ink, 0.2), 6.5, [20 * s, 4 - 5 * s * rig.stride + 12 * lift, 17 + 18 * lift]);
    rig.spot(0xffb030, 1.4, [2.3 * s, 9, 46]);
  }
  rig.rock(stone, 12, [0, 0, 28]);
  rig.rock(mix(stone, bone, 0.15), 6, [0, 4, 44]);
  rig.glow(0xff9020, 6, [0, 4, 29]);
}
