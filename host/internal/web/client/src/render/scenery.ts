// The art for a map's fixed objects, chosen by name and flags so that any map can be drawn.

import { has, type TileKind } from "../game/model";
import type { Terrain } from "../game/terrain";
import { TileFlags } from "../wire/syncnet";
import { shade } from "./color";
import { noise, project, rise } from "./iso";
import { Sprite, square, type Footprint, type Pen } from "./pen";

/** For what joins its neighbours, variant has a bit for each of north, east, south and west; for the rest it is a seed. */
type Painter = (pen: Pen, kind: TileKind, variant: number) => void;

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

const wall: Painter = (pen, { color, height, flags }, joins) => {
  for (const arm of arms(joins, 0.14)) {
    if (has(flags, TileFlags.Window)) {
      pen.box(0x6b4a2b, arm, 0, height * 0.4);
      pen.box(color, arm, height * 0.4, height * 0.8);
      pen.box(0x6b4a2b, arm, height * 0.8, height);
      continue;
    }
    for (let z = 0; z < height; z += 4) {
      pen.box(z % 8 ? color : color - ((color >> 4) & 0x0f0f0f), arm, z, Math.min(z + 4, height));
    }
  }
};

const fence: Painter = (pen, { color, height }, joins) => {
  for (const arm of arms(joins, 0.01)) for (const z of [0.3, 0.7]) pen.box(color, arm, height * z, height * z + 1);
  pen.box(color, square(0.06), 0, height);
};

const tree: Painter = (pen, { color, height }, seed) => {
  const top = -Math.max(height, 16) * rise * (1 + 0.08 * seed);
  pen.shadow(26);
  pen.line(shade(wood), 8, [0, -2], [0, top * 0.7]);
  for (let i = 0; i < 7; i++) {
    const angle = (i / 6) * 2 * Math.PI + seed;
    const out = i < 6 ? 15 + 4 * noise(i, seed) : 0;
    pen.ball(color | 0x101000, Math.cos(angle) * out, top + Math.sin(angle) * out * 0.75, 17, 15);
  }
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
  pen.box(color, square(fills ? 0.51 : 0.38), 0, height);
};

const byName: [RegExp, Painter][] = [
  [/cave/, block],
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
  [/pillar|column|barrel/, (pen, { color, height }) => pen.drum(color, 11, 0, Math.max(height, 7))],
  [/grave/, (pen, { color, height }) => pen.box(color, [-0.22, -0.06, 0.22, 0.06], 0, height)],
  [/bone/, (pen, { color }) => pen.line(shade(color), 2.5, [-9, 2], [6, -3], [1, -1], [8, 4])],
];

function painterFor({ name, flags }: TileKind): Painter {
  const named = byName.find(([pattern]) => pattern.test(name))?.[1];
  if (named) return named;
  if (has(flags, TileFlags.Wall) || /palisade/.test(name)) return wall;
  return has(flags, TileFlags.Impassable | TileFlags.Surface | TileFlags.Roof | TileFlags.Wet) ? block : plant;
}

const neighbours = [[0, -1], [1, 0], [0, 1], [-1, 0]] as const;

/** Keeps one sprite for each look of each kind of static. */
export class Scenery {
  private readonly painters = new WeakMap<TileKind, Painter>();
  private readonly sprites = new Map<string, Sprite>();

  sprite(terrain: Terrain, kind: TileKind, x: number, y: number): Sprite {
    const paint = this.painter(kind);
    const alike = ([dx, dy]: readonly [number, number]) => terrain.tile(x + dx, y + dy)?.statics.some((s) => this.painter(s.kind) === paint);
    const variant =
      paint === wall || paint === fence
        ? neighbours.reduce((mask, side, i) => (alike(side) ? mask | (1 << i) : mask), 0)
        : Math.floor(noise(x, y) * 4);
    const key = `${kind.graphic} ${kind.name} ${kind.color} ${kind.flags} ${kind.height} ${variant}`;
    let sprite = this.sprites.get(key);
    if (!sprite) {
      const tall = Math.max(kind.height, 16) * rise * 1.5 + 40;
      sprite = new Sprite(-40, -Math.ceil(tall), 80, Math.ceil(tall) + 28, (pen) => paint(pen, kind, variant));
      this.sprites.set(key, sprite);
    }
    return sprite;
  }

  private painter(kind: TileKind): Painter {
    const paint = this.painters.get(kind) ?? painterFor(kind);
    this.painters.set(kind, paint);
    return paint;
  }
}
