// The art for fixed things of the scenery pack that stand on the floor, chosen by their words.

import { has, type Item } from "../game/model";
import { TileFlags } from "../wire/syncnet";
import { bone, gold, hueColor, ink, leather, shade, steel, wood, type Color } from "./color";
import { isLit, wordsOf } from "./creatures/outfit";
import { project, rise } from "./iso";
import { Sprite, square, type Pen } from "./pen";

type Paint = (pen: Pen, color: Color, item: Item) => void;

const [iron, stone, water, straw, leaf] = [0x3a3e46, 0x8d8880, 0x4a88c8, 0xd8bc68, 0x3d8a36];

function flame(pen: Pen, item: Item, x: number, y: number): void {
  if (!isLit(item)) return;
  pen.glow(0xffb030, y - 4, 14, x);
  pen.oval(shade(0xffd766), x, y - 4, 2.2, 4);
}

const candles = (foot: number, ...across: number[]): Paint => (pen, color, item) => {
  const y = -foot * rise;
  pen.drum(color, 6, 0, 0.6);
  pen.line(shade(color), 2.4, [0, -1], [0, y]);
  for (const x of across) {
    pen.line(shade(color), 2, [0, y + 3], [x, y]);
    pen.line(shade(bone), 3, [x, y], [x, y - 8]);
    flame(pen, item, x, y - 8);
  }
};

const lampPost: Paint = (pen, color, item) => {
  pen.drum(color, 4, 0, 2);
  pen.drum(color, 1.6, 2, 17);
  pen.box(isLit(item) ? 0xf2d272 : 0x6a7078, square(0.07), 17, 20);
  pen.box(color, square(0.1), 20, 20.6);
  if (isLit(item)) pen.glow(0xf2d272, -18 * rise, 28);
};

/** Door graphics come in runs of sixteen, shut and then open, the first eight in east-west walls. */
function runsEastWest({ graphic, template }: Item): boolean {
  const first = [0x00e8, 0x0314, 0x0324, 0x0334, 0x0344, 0x0354, 0x0675, 0x0685, 0x06c5, 0x0824, 0x0839, 0x084c, 0x0866, 0x1fed].find((g) => graphic >= g && graphic < g + 16);
  return first === undefined ? !template.endsWith("_ns") : graphic - first < 8 === ((graphic - first) % 2 === 0);
}

const slab: Paint = (pen, color, item) => pen.box(color, runsEastWest(item) ? [-0.5, -0.1, 0.5, 0.1] : [-0.1, -0.5, 0.1, 0.5], 0, 20);

const bars = (top: number): Paint => (pen, color, item) => {
  const at = (t: number, z: number) => (runsEastWest(item) ? project(t, 0, z) : project(0, t, z));
  for (const t of [-0.45, -0.22, 0, 0.22, 0.45]) pen.line(shade(color), 2.2, at(t, 0), at(t, top));
  for (const z of [2, top - 2]) pen.line(shade(color, 1.2), 2.2, at(-0.48, z), at(0.48, z));
};

const basin: Paint = (pen, color) => {
  pen.box(color, square(0.5), 0, 3);
  pen.box(water, square(0.38), 3, 3);
};

const cabinet = (height: number): Paint => (pen, color) => {
  pen.box(color, square(0.3), 0, height);
  for (let z = 2; z < height; z += 3) pen.oval(shade(gold), ...project(0, 0.3, z), 1.4);
};

const target = (height: number, radius: number): Paint => (pen, color) => {
  pen.line(shade(wood), 3, [-9, 2], [0, -height], [9, 2]);
  [color, 0x3868d0, bone, 0xd03028].forEach((ring, i) => pen.oval(shade(ring), 0, -height, radius * (1 - i / 4) * 0.8, radius * (1 - i / 4)));
};

const dummy: Paint = (pen, color, { graphic }) => {
  const x = 8 + 6 * (graphic % 2); // the odd graphics swing
  pen.line(shade(wood), 3, [-10, 2], [-10, -56], [8, -56]);
  pen.line(shade(bone), 1, [8, -56], [x, -46]);
  pen.ball(color, x, -28, 8, 13);
  pen.ball(color, x, -44, 5);
};

const grate: Paint = (pen, color) => {
  pen.box(color, square(0.3), 0, 0.2);
  for (const x of [-0.15, 0.15]) for (const y of [-0.15, 0.15]) pen.oval(shade(ink), ...project(x, y, 0.2), 2.6, 1.4);
};

const potted = (height: number): Paint => (pen, color) => {
  pen.drum(0xa85c38, 7, 0, 3);
  pen.line(shade(wood), 2, [0, -9], [0, -height]);
  for (const x of [-6, 6, 0]) pen.ball(color, x, -height - (x ? 0 : 6), 7);
};

const mushroom: Paint = (pen, color) => {
  pen.drum(bone, 2.5, 0, 2.5);
  pen.ball(color, 0, -9, 8, 4.5);
};

const face: Paint = (pen, color) => {
  pen.ball(color, 0, -30, 11, 14);
  for (const x of [-4, 4, 0]) pen.oval(shade(ink), x, x ? -34 : -23, 2.6);
};

const obelisk: Paint = (pen, color) => {
  pen.box(color, square(0.25), 0, 2);
  pen.box(color, square(0.14), 2, 17);
};

const cannon: Paint = (pen, color) => {
  pen.box(wood, square(0.35), 0, 2);
  pen.ball(color, 0, -13, 17, 7);
};

const lever: Paint = (pen, color) => {
  pen.box(iron, square(0.12), 0, 1);
  pen.line(shade(color), 2.4, [0, -3], [8, -18]);
  pen.ball(0xd03028, 8, -18, 3);
};

const paints: [RegExp, Color, Paint][] = [
  // An add-on's own tile has its picture, so the others only continue it.
  [/^ scenery part .*(ankh|oven|flour mill)$/, stone, (pen, color) => pen.box(color, square(0.3), 0, 2)],
  [/^ scenery part .*loom$/, leather, (pen, color) => pen.box(color, square(0.25), 0, 3)],
  [/^ scenery part .*bed$/, 0x8a8478, (pen, color) => pen.box(color, square(0.5), 0, 4)],
  [/^ secret.* wooden wall/, 0x6b4a2b, slab],
  [/^ (secret|wrong maze).* wall$/, 0xb4afa4, slab],
  [/portcullis|barred metal door/, iron, bars(19)],
  [/^ metal door/, 0x6a727e, slab],
  [/iron gate/, iron, bars(12)],
  [/wood gate/, leather, bars(8)],
  [/^ lamp post/, iron, lampPost],
  [/candelabra stand/, gold, candles(12, -8, 0, 8)],
  [/placed candelabra/, gold, candles(3, -7, 0, 7)],
  [/candle (large|skull)|(honor|placed) candle|heating stand/, gold, candles(1, 0)],
  [/wall (torch|sconce)/, iron, candles(3, 0)],
  [/fountain|water (trough|vat)/, stone, basin],
  [/armoire/, leather, cabinet(15)],
  [/drawer/, leather, cabinet(8)],
  [/archery butte/, straw, target(24, 16)],
  [/dart board/, ink, target(34, 9)],
  [/training dummy|pickpocket dip/, straw, dummy],
  [/mushroom/, 0xc84838, mushroom],
  [/stone face/, stone, face],
  [/ trap$/, 0x5c5a58, grate],
  [/potted tree/, leaf, potted(32)],
  [/potted plant/, leaf, potted(15)],
  [/pentagram/, 0x781818, (pen, color) => pen.line(shade(color), 1.6, [0, -12], [15, 10], [-24, -4], [24, -4], [-15, 10], [0, -12])],
  [/an altar|a coffin|a nexus|shrine of wisdom/, stone, (pen, color) => pen.box(color, square(0.5), 0, 3)],
  [/obelisk|memorial stone/, stone, obelisk],
  [/a cannon/, iron, cannon],
  [/a (lever|switch)$/, steel, lever],
  [/khaldun pit/, ink, (pen, color) => pen.oval(shade(color), 0, 0, 26, 13)],
  [/swarm of flies/, ink, (pen) => [-9, -3, 2, 8, 5].forEach((x, i) => pen.oval(shade(ink), x, -22 - ((i * 7) % 16), 1.3))],
];

/** A client draws nothing for these, which are what blockers and sensors are made of. */
const blank = new Set([0x0001, 0x21a2, 0x21a4]);

export function furnishingSprite(item: Item): Sprite | undefined {
  if (blank.has(item.graphic)) return new Sprite(-1, -1, 2, 2, () => undefined);
  const words = wordsOf(item);
  const found = paints.find(([pattern]) => pattern.test(words));
  if (!found) return undefined;
  const [, plain, paint] = found;
  const top = has(item.tileFlags, TileFlags.Door) || paint === slab || paint === lampPost ? 84 : paint === grate || paint === basin ? 26 : 64;
  return new Sprite(-36, -top, 72, top + 20, (pen) => paint(pen, hueColor(item.hue, plain), item));
}
