// The art for a map's fixed objects, chosen by name and flags so that any map can be drawn.

import { has, type TileKind } from "../game/model";
import { TileFlags } from "../wire/syncnet";
import { mix, shade } from "./color";
import { noise, project, rise, type Pixel } from "./iso";
import { Sprite, square, type Footprint, type Pen } from "./pen";
import { roofSlope } from "./roofs";

/** For what joins its neighbours, variant has a bit for each of north, east, south and west; for the rest it is a seed. */
export type Painter = (pen: Pen, kind: TileKind, variant: number) => void;

const wood = 0x5b4028;
const iron = 0x30333a;
const fire = 0xffa838;

/** The stretches from a tile's middle to the neighbours that it joins, farthest first. */
function arms(joins: number, half: number): Footprint[] {
  // The end of a run goes on to the tile's edge, where a door may be.
  const mask = joins & 0b1010 && joins & 0b0101 ? joins : joins & 0b0101 ? 0b0101 : 0b1010;
  const parts: [number, Footprint][] = [
    [1, [-half, -0.5, half, -half]],
    [8, [-0.5, -half, -half, half]],
    [15, square(half)],
    [2, [half, -half, 0.5, half]],
    [4, [-half, half, half, 0.5]],
  ];
  return parts.filter(([bit]) => mask & bit).map(([, [w, n, e, s]]) => [w - 0.02, n - 0.02, e + 0.02, s + 0.02]);
}

/** Maps a place along a wall, in tiles, and a height to a pixel on the side that shows. */
type Face = (along: number, z: number) => Pixel;

function masonry(pen: Pen, at: Face, color: number, light: number, height: number, [from, to]: [number, number]): void {
  for (let row = 0; row * 2.5 < height; row++) {
    const [low, high] = [row * 2.5 + 0.15, Math.min(row * 2.5 + 2.35, height)];
    for (let start = row % 2 ? -0.75 : -0.5; start < to; start += 0.5) {
      const [a, b] = [Math.max(start + 0.015, from), Math.min(start + 0.485, to)];
      if (a < b) pen.polygon(shade(color, light * (1 + 0.16 * noise(row, ((start + 1) * 4) % 4))), at(a, low), at(b, low), at(b, high), at(a, high));
    }
  }
}

function dress(pen: Pen, { color, height, flags, name }: TileKind, at: Face, light: number, span: [number, number]): void {
  const [from, to] = span;
  const panel = (fill: number, a: number, b: number, low: number, high: number) => pen.polygon(shade(fill, light), at(a, low), at(b, low), at(b, high), at(a, high));
  if (/wooden wall/.test(name)) {
    panel(0xf0e2c0, from, to, 7, height - 1.5);
    panel(color, from, Math.min(from + 0.1, to), 0, height);
    pen.line(shade(color, light), 2.5, at(from + 0.08, 7), at(to - 0.04, height - 2));
    for (const z of [2.3, 4.6]) pen.line(shade(color, light * 0.7), 1, at(from, z), at(to, z));
  } else if (/palisade|hide|log|wood/.test(name)) {
    for (let along = from + 0.12; along < to; along += 0.25) pen.line(shade(color, light * 1.25), 5, at(along, 1), at(along, height));
  } else {
    masonry(pen, at, color, light, height, span);
  }
  if (has(flags, TileFlags.Window) && to - from > 0.9) {
    panel(wood, -0.38, 0.38, height * 0.36, height * 0.88);
    for (const a of [-0.3, 0.03]) for (const z of [0.42, 0.64]) panel(0xb4dcf0, a, a + 0.27, height * z, height * (z + 0.19));
  }
}

export const wall: Painter = (pen, kind, joins) => {
  const half = 0.14;
  const [eastWest, northSouth] = [joins & 0b1010, joins & 0b0101];
  const straight: Footprint = northSouth ? [-half, -0.51, half, 0.51] : [-0.51, -half, 0.51, half];
  for (const [w, n, e, s] of eastWest && northSouth ? arms(joins, half) : [straight]) {
    pen.box(kind.color, [w, n, e, s], 0, kind.height);
    dress(pen, kind, (along, z) => project(along, s, z), 0.9, [w, e]);
    dress(pen, kind, (along, z) => project(e, along, z), 0.7, [n, s]);
  }
};

export const fence: Painter = (pen, { color, height }, joins) => {
  for (const arm of arms(joins, 0.01)) for (const z of [0.3, 0.7]) pen.box(color, arm, height * z, height * z + 1);
  pen.box(color, square(0.06), 0, height);
};

function crown(pen: Pen, color: number, top: number, seed: number): void {
  pen.oval(shade(color, 0.7), 0, top, 33, 27);
  for (let i = 0; i < 46; i++) {
    const [angle, out] = [i * 2.4 + seed, 29 * Math.sqrt(1 - i / 46)];
    const [x, y] = [Math.cos(angle) * out, Math.sin(angle) * out * 0.8];
    pen.oval(shade(mix(color, 0x9ac048, 0.06 * seed + 0.1), 1 - (x + 1.5 * y) / 130 + 0.2 * noise(i, seed)), x, top + y, 8, 6.5);
  }
}

const tree: Painter = (pen, { color, height }, seed) => {
  const top = -Math.max(height, 16) * rise * (1 + 0.08 * seed);
  pen.shadow(26);
  pen.line(shade(wood), 8, [0, -2], [0, top * 0.7]);
  crown(pen, color, top, seed);
};

const conifer: Painter = (pen, { color }, seed) => {
  pen.shadow(22);
  pen.line(shade(wood), 6, [0, -2], [0, -20]);
  for (let i = 0; i < 4; i++) {
    const [half, y] = [26 - 5 * i, -14 - (15 + seed) * i];
    pen.polygon(shade(color, 1.35 + 0.08 * i), [-half, y], [0, y + 6], [0, y - 32]);
    pen.polygon(shade(color, 0.95 + 0.08 * i), [half, y], [0, y + 6], [0, y - 32]);
  }
};

const deadTree: Painter = (pen, { color }, seed) => {
  pen.shadow(12);
  pen.line(shade(color), 6, [0, -2], [seed - 2, -34], [3, -54]);
  pen.line(shade(color), 3, [-16, -54], [-12, -40], [0, -28], [13, -38], [18, -52]);
};

const plant: Painter = (pen, { color, height, name }, seed) => {
  for (let i = 0; i < 7; i++) {
    const [x, y] = project(0.7 * noise(i, seed) - 0.35, 0.7 * noise(i, seed, 1) - 0.35);
    const tip = y - 4 - height * rise;
    pen.line(shade(height > 1 ? color : 0x3d7a32, 0.85), 1.4, [x, y], [x + 1, tip]);
    pen.oval(shade(color, 1 + 0.15 * noise(i, seed, 2)), x + 1, tip, /cabbage/.test(name) ? 4 : 2, 2.6);
  }
};

function flame(pen: Pen, z: number): void {
  const y = -z * rise;
  pen.glow(fire, y - 6, 30);
  pen.polygon(shade(0xe8561c), [-8, y], [-6, y - 12], [-3, y - 7], [1, y - 20], [4, y - 8], [7, y - 13], [8, y], [0, y + 3]);
  pen.polygon(shade(0xffd766), [-4, y], [0, y - 11], [4, y]);
}

const hearth: Painter = (pen, { height }) => {
  if (height > 1) pen.box(0x77716a, square(0.3), 0, height * 0.6);
  else pen.line(shade(wood), 4, [-10, 3], [10, -2], [-9, -3], [9, 4]);
  flame(pen, height * 0.6);
};

const lamp: Painter = (pen, { color, height }) => {
  pen.shadow(8);
  pen.drum(iron, 4, 0, 2);
  pen.drum(iron, 1.6, 2, height);
  pen.glow(color, -(height + 1) * rise, 28);
  pen.box(color, square(0.07), height, height + 3);
  pen.box(iron, square(0.1), height + 3, height + 3.6);
};

const table: Painter = (pen, { color, height }) => {
  const top = Math.max(height, 4);
  const r = height > 1 ? 0.4 : 0.18;
  for (const [x, y] of [[-r, r], [r, -r], [r, r]] as const) pen.line(shade(color, 0.6), 3, project(x, y), project(x, y, top));
  pen.box(color, square(r + 0.06), top - 1, top);
};

const rock: Painter = (pen, { color, height }, seed) => {
  pen.shadow(20);
  pen.ball(color, 0, -height, 17 + seed, 5 + height);
  pen.ball(color, 12 - 7 * seed, 1, 7, 5);
};

const spike: Painter = (pen, { color, height }) => {
  pen.polygon(shade(color), [-10, 0], [0, 5], [0, -height * rise]);
  pen.polygon(shade(color, 0.7), [10, 0], [0, 5], [0, -height * rise]);
};

const ankh: Painter = (pen, { color }) => {
  pen.box(0x9a958a, square(0.25), 0, 2);
  pen.line(shade(color), 5, [0, -7], [0, -42], [-7, -53], [0, -61], [7, -53], [0, -42], [-12, -37], [12, -45]);
};

const block: Painter = (pen, { color, height, flags }) => {
  const fills = has(flags, TileFlags.Wall | TileFlags.Roof | TileFlags.Wet) || !has(flags, TileFlags.Impassable);
  const half = fills ? 0.51 : 0.38;
  const wet = has(flags, TileFlags.Wet);
  // A floor has no height of its own, and without an edge it would seem to lie on the ground.
  pen.box(color, square(half), height === 0 && !wet ? -1.5 : 0, height);
  if (!fills || wet) return;
  for (const v of [-0.48, -0.15, 0.18]) pen.line(shade(color, 0.86), 1, project(-half, v, height), project(half, v, height));
};

const crag: Painter = (pen, { color, height }, seed) => {
  const top = height * 0.6 + seed;
  pen.box(mix(color, 0x8a8078, 0.3), square(0.51), 0, top);
  for (let i = 0; i < 8; i++) {
    const [along, z] = [noise(i, seed) * 0.7 - 0.35, 2 + noise(i, seed, 1) * (top - 4)];
    const [x, y] = i % 2 ? project(along, 0.5, z) : project(0.5, along, z);
    pen.polygon(shade(color, i % 2 ? 1.45 : 0.8), [x - 7, y], [x - 2, y - 6], [x + 6, y - 3], [x + 4, y + 5]);
  }
};

const bookcase: Painter = (pen, { color, height }, seed) => {
  pen.box(color, square(0.34), 0, height);
  for (let i = 0; i < 30; i++) {
    const [along, z] = [(i % 5) * 0.12 - 0.24, 1.5 + 4.2 * (Math.floor(i / 5) % 3)];
    const at = (up: number) => (i < 15 ? project(along, 0.34, z + up) : project(0.34, along, z + up));
    pen.line(shade(mix(0xb04038, 0x3878a8, noise(i, seed)), i < 15 ? 1.1 : 0.8), 2.6, at(0), at(2.2));
  }
};

const bed: Painter = (pen, { color }) => {
  pen.box(wood, square(0.46), 0, 2);
  pen.box(0xeee8d8, [-0.4, -0.42, 0.4, -0.15], 2, 4.5);
  pen.box(color, [-0.44, -0.15, 0.44, 0.46], 2, 4);
};

const crate: Painter = (pen, { color }) => {
  const [r, p] = [0.3, project];
  pen.box(color, square(r), 0, 6);
  pen.line(shade(color, 0.5), 1.4, p(-r, r), p(r, r, 6), p(r, -r), p(r, -r, 6), p(r, r), p(-r, r, 6), p(r, r, 6), p(r, -r, 6));
};

const barrel: Painter = (pen, { color }) => {
  pen.shadow(15);
  pen.drum(color, 11, 0, 8);
  for (const y of [-5, -18]) pen.line(shade(iron), 1.6, [-11, y], [-6, y + 4.5], [0, y + 5.5], [6, y + 4.5], [11, y]);
};

const anvil: Painter = (pen) => {
  pen.drum(wood, 10, 0, 3);
  pen.box(0x59606e, square(0.09), 3, 5);
  pen.box(0x7d8592, [-0.3, -0.11, 0.3, 0.11], 5, 7);
};

const pillar: Painter = (pen, { color, height }) => {
  pen.box(color, square(0.25), 0, 2);
  pen.drum(color, 9, 2, Math.max(height, 7) - 2);
  pen.box(color, square(0.23), Math.max(height, 7) - 2, Math.max(height, 7));
};

const byName: [RegExp, Painter][] = [
  [/cave/, crag],
  [/roof (west|ridge|east)/, roofSlope],
  [/bookcase|shelf/, bookcase],
  [/\bbed\b/, bed],
  [/crate/, crate],
  [/barrel|keg/, barrel],
  [/anvil/, anvil],
  [/leaves|needles/, (pen, { color }, seed) => crown(pen, color, -70, seed)],
  [/fence|railing/, fence],
  [/dead.tree/, deadTree],
  [/cedar|pine|fir\b/, conifer],
  [/tree/, tree],
  [/fire|forge|brazier/, hearth],
  [/lamp/, lamp],
  [/table|chair|stool|bench/, table],
  [/boulder|rock|hay/, rock],
  [/stalagmite/, spike],
  [/ankh/, ankh],
  [/pillar|column/, pillar],
  [/grave/, (pen, { color, height }) => pen.box(color, [-0.22, -0.06, 0.22, 0.06], 0, height)],
  [/bone/, (pen, { color }) => pen.line(shade(color), 2.5, [-9, 2], [6, -3], [1, -1], [8, 4])],
];

export function painterFor({ name, flags }: TileKind): Painter {
  const named = byName.find(([pattern]) => pattern.test(name))?.[1];
  if (named) return named;
  if (has(flags, TileFlags.Wall) || /palisade/.test(name)) return wall;
  return has(flags, TileFlags.Impassable | TileFlags.Surface | TileFlags.Roof | TileFlags.Wet) ? block : plant;
}

export function spriteOf(paint: Painter, kind: TileKind, variant: number): Sprite {
  const flat = paint === plant || paint === block;
  const tall = Math.ceil(flat ? kind.height * rise + 24 : paint === wall || paint === crag ? kind.height * rise + 28 : Math.max(kind.height, 16) * rise * 1.5 + 40);
  return new Sprite(-40, -tall, 80, tall + 26, (pen) => paint(pen, kind, variant));
}

/** The art for an item that is named like a piece of scenery. */
export function namedScenery(kind: TileKind): Sprite | undefined {
  const paint = byName.find(([pattern]) => pattern.test(kind.name))?.[1];
  return paint && spriteOf(paint, { ...kind, height: kind.height || 6 }, 0);
}
