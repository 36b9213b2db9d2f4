// The art of magic: reagents, scrolls and runes, and the fields that spells raise.

import type { Item } from "../game/model";
import { bone, gold, ink, shade, wood, type Color } from "./color";
import type { Stroke } from "./icons";
import { noise, project } from "./iso";
import { Sprite } from "./pen";

const dots = (...at: [number, number][]) => at.map(([x, y]) => `M${x} ${y}h0.1`).join("");
const sheet: Stroke[] = [["M-9-11h18v22h-18z", 0xf0e2b8], ["M-11-11h22M-11 11h22", 0xc8a868, 4]];
const heap: Stroke = ["M-14 10q4-8 8-9t6-9q3 8 7 9t7 9q-14 4-28 0z"];
const root: Stroke[] = [["M0-7v9l-7 11M0 2l6 11M0-3l-9 5M0-3l9 3", undefined, 3.4], ["M0-7q-8-2-7-8 6 0 7 8 1-8 7-8 1 6-7 8z", 0x50a038]];

/** These come before the other icons, since a scroll or a rune may be named after anything. */
export const magicIcons: [RegExp, Color, Stroke[]][] = [
  [/runebook/, 0x4c5a78, [["M-9-10h20v23h-20z", bone], ["M-11-13h20v23h-20z", 0x4c5a78], ["M-4 5v-13l6 3-6 4 6 6", gold, 1.6]]],
  [/recall rune/, 0x9a7048, [["M-9-9l9-4 9 4 2 17-11 5-11-5z"], ["M-3 7v-14l7 3-7 4 7 7", gold, 1.6]]],
  [/blank scroll/, bone, sheet],
  [/\bscroll/, 0x9040d8, [...sheet, ["M-5-5h10M-5-1h10M-5 3h4", ink, 0.8], [dots([4, 4]), undefined, 5]]],
  [/black pearl/, 0x3a3a4c, [[dots([-6, 5], [6, 6], [0, -4]), undefined, 10], [dots([-8, 3], [4, 4], [-2, -6]), 0xd0d8f0, 1]]],
  [/blood ?moss/, 0xa82828, [["M-13 8q-2-9 5-9 0-8 8-7 7-2 8 6 7 2 4 10-12 5-25 0z"], [dots([-5, 3], [1, -2], [6, 4]), 0xf08070, 1]]],
  [/garlic/, 0xf2ecdc, [["M-1-13h3q0 8 6 11 8 13-8 13t-8-13q7-3 7-11z"], ["M-1-3q-6 7-2 13M2-3q5 7 2 13", 0xa89878, 0.8]]],
  [/ginseng/, 0xe0c080, root],
  [/mandrake/, wood, root],
  [/nightshade/, 0x6a3898, [["M0 14q2-12-2-24M0 2l8-6M-1-2l-7-2", 0x407838, 1.6], [dots([-2, -10], [9, -4], [-9, -3]), undefined, 7]]],
  [/spider.?s silk/, 0xe8ecf4, [["M0-14v28M-12-7l24 14M-12 7l24-14M0-10l9 5v10l-9 5-9-5v-10zM0-5l4 3v4l-4 3-4-3v-4z", undefined, 1.1]]],
  [/sulfurous ash/, 0xe0c838, [heap]],
];

/** Each field's colour, and whether it runs from north to south. */
const fields: Record<number, [Color, boolean] | undefined> = {
  0x398c: [0xf86820, false], 0x3996: [0xf86820, true],
  0x3915: [0x58c040, false], 0x3922: [0x58c040, true],
  0x3967: [0xc080f0, false], 0x3979: [0xc080f0, true],
  0x3946: [0x60a8ff, false], 0x3956: [0x60a8ff, true],
};

export const isField = (item: Item): boolean => item.graphic in fields;

/** One tile of a field, or undefined for any other item. The phase goes from 0 to 1. */
export function fieldSprite(item: Item, phase: number): Sprite | undefined {
  const [color, turned] = fields[item.graphic] ?? [];
  if (color === undefined) return undefined;
  return new Sprite(-40, -72, 80, 92, (pen) => {
    pen.glow(color, -20, 34);
    for (let i = 0; i < 18; i++) {
      const along = (i % 6) / 6 - 0.42;
      const age = (phase + noise(i, 5)) % 1;
      const [x, y] = turned ? project(0, along, 0) : project(along, 0, 0);
      pen.oval(shade(color, 1.5 - 0.7 * age, 0.75 - 0.4 * age), x, y - 6 - 44 * age, 6 * (1 - age) + 1, 12 * (1 - age) + 3);
    }
  });
}
