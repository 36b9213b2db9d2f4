// Hulls, masts, and the items that are part of a boat.

import type { Item, Static, TileKind } from "../game/model";
import type { Terrain } from "../game/terrain";
import { Direction } from "../wire/syncnet";
import { shade } from "./color";
import { paintPerson } from "./figures";
import { project } from "./iso";
import { Sprite, square, type Pen } from "./pen";

type Spot = [x: number, y: number];

const timber = 0x6b4527;
const boards = 0xc09560;
/** North, east, south and west. */
const outward: Spot[] = [[0, -1], [1, 0], [0, 1], [-1, 0]];
/** Clockwise from the north-west, so that side n runs from corner n to the next. */
const corners: Spot[] = [[-0.51, -0.51], [0.51, -0.51], [0.51, 0.51], [-0.51, 0.51]];
const nth = (spots: Spot[], n: number): Spot => spots[n & 3] ?? [0, 0];

/** What a tile of a hull covers, and its edges along the water. A corner that has water on both sides is cut off. */
function outline(wet: number): { deck: Spot[]; edges: [Spot, Spot][] } {
  const isWet = (side: number) => (wet & (1 << (side & 3))) !== 0;
  const sides = [0, 1, 2, 3].filter(isWet);
  const first = sides.find((side) => !isWet(side + 3));
  if (first !== undefined && isWet(first + 1)) {
    const [from, to] = [nth(corners, first), nth(corners, first + sides.length)];
    if (sides.length === 2) return { deck: [from, to, nth(corners, first + 3)], edges: [[from, to]] };
    const [dx, dy] = nth(outward, first + 1);
    const tip: Spot = [dx * 0.4, dy * 0.4];
    return { deck: [from, tip, to], edges: [[from, tip], [tip, to]] };
  }
  return { deck: corners, edges: sides.map((side) => [nth(corners, side), nth(corners, side + 1)]) };
}

/** An upright run of planking, with a cap. */
function side(pen: Pen, color: number, [a, b]: [Spot, Spot], low: number, high: number): void {
  const light = 0.8 + 0.2 * Math.min(Math.abs(a[0] - b[0]), 1);
  pen.polygon(shade(color, light), project(...a, low), project(...b, low), project(...b, high), project(...a, high));
  for (let z = low + 2; z < high; z += 2) pen.line(shade(color, light * 0.7), 1, project(...a, z), project(...b, z));
  pen.line(shade(0xdab878), 3, project(...a, high), project(...b, high));
}

function hull(pen: Pen, kind: TileKind, wet: number, northSouth: boolean): void {
  // The tile under a plank is lower than the deck, and the water would show between them.
  const [color, height] = [kind.color, Math.max(kind.height, 1)];
  const { deck, edges } = outline(wet);
  for (const [a, b] of edges) pen.line("rgb(225 240 255 / 0.45)", 6, project(...a, -2), project(...b, -2));
  for (const edge of edges) side(pen, timber, edge, -2, height);
  pen.polygon(shade(color), ...deck.map((spot) => project(...spot, height)));
  pen.ctx.clip();
  for (const across of [-0.48, -0.15, 0.18]) {
    const at = (along: number) => (northSouth ? project(across, along, height) : project(along, across, height));
    pen.line(shade(color, 0.82), 1, at(-0.51), at(0.51));
  }
}

/** Its colour is that of the sail, which is set high and is a little clear, so as not to hide the crew. */
function mast(pen: Pen, { color }: TileKind, northSouth: boolean): void {
  const at = (across: number, z: number) => (northSouth ? project(across, 0, z) : project(0, across, z));
  pen.drum(timber, 3.5, 0, 60);
  for (let i = 0; i < 6; i++) {
    const [a, b] = [i / 3 - 1, (i + 1) / 3 - 1];
    const foot = (t: number) => at(t * 1.6, 30 - 4 * t * t);
    pen.polygon(shade(color, i % 2 ? 1 : 0.9, 0.85), at(a * 1.3, 54), at(b * 1.3, 54), foot(b), foot(a));
  }
  pen.line(shade(timber), 3, at(-1.45, 54), at(1.45, 54));
  pen.polygon(shade(0xc8402e), at(0, 62), at(0, 58), at(0.55, 60));
}

/** The art for a part of a design that is named as a hull, a bulwark or a mast, and a key for that look. */
export function boatPart(terrain: Pick<Terrain, "tile">, { multi, z }: Static, kind: TileKind, x: number, y: number): [string, () => Sprite] | undefined {
  const part = /^(hull|bulwark|mast)\b/.exec(kind.name)?.[1];
  if (!multi || !part) return undefined;
  const extent = (axis: "x" | "y") => Math.max(...multi.parts.map((p) => Math.abs(p[axis])));
  const northSouth = extent("y") >= extent("x");
  const wet = outward.reduce((mask, [dx, dy], i) => (terrain.tile(x + dx, y + dy)?.statics.some((s) => s.multi === multi) ? mask : mask | (1 << i)), 0);
  // A mast is drawn whole by its lowest piece.
  const upper = z > multi.motion.at.z + 10;
  const make = () => {
    if (part === "mast") return new Sprite(-60, -220, 120, 230, (pen) => upper || mast(pen, kind, northSouth));
    if (part === "hull") return new Sprite(-40, -30, 80, 60, (pen) => hull(pen, kind, wet, northSouth));
    return new Sprite(-40, -40, 80, 66, (pen) => outline(wet).edges.forEach((edge) => side(pen, kind.color, edge, -1, 5)));
  };
  return [`${part} ${kind.color} ${kind.height} ${wet} ${northSouth} ${upper}`, make];
}

// Graphics by the way that the boat faces, and for a plank by the side that it is on: north, east, south, west.
const tillerMen = [0x3e4e, 0x3e55, 0x3e4b, 0x3e50];
const holds = [0x3eae, 0x3e65, 0x3eb9, 0x3e93];
const shutPlanks = [0x3e8a, 0x3eb2, 0x3e85, 0x3eb1];
const openPlanks = [0x3e89, 0x3ed4, 0x3e84, 0x3ed5];
const facings = [Direction.North, Direction.East, Direction.South, Direction.West];

/** A plank is drawn at the edge of its tile, so it takes clicks over all of that. */
export const isPlank = ({ graphic }: Item): boolean => shutPlanks.includes(graphic) || openPlanks.includes(graphic);

function hatch(pen: Pen): void {
  pen.box(timber, square(0.38), 1, 3);
  for (const t of [-0.2, 0, 0.2]) {
    pen.line(shade(boards), 2, project(t, -0.33, 3), project(t, 0.33, 3));
    pen.line(shade(boards), 2, project(-0.33, t, 3), project(0.33, t, 3));
  }
}

function gangway(pen: Pen, [dx, dy]: Spot): void {
  const at = (out: number, across: number) => project(dx * out + dy * across, dy * out + dx * across, 2);
  pen.polygon(shade(boards, 1.2), at(0, -0.3), at(1.5, -0.3), at(1.5, 0.3), at(0, 0.3));
  for (let out = 0.15; out < 1.5; out += 0.3) pen.line(shade(timber), 2, at(out, -0.3), at(out, 0.3));
}

/** The art for a tiller man, a hold or a plank. */
export function boatFitting({ graphic }: Item): Sprite | undefined {
  const facing = facings[tillerMen.indexOf(graphic)];
  if (facing !== undefined) return new Sprite(-30, -62, 60, 72, (pen) => paintPerson(pen, { skin: 0xd09a6a, shirt: 0xe8e4d8, pants: 0x2f4f7a, hair: 0xb8b8b8 }, facing, 0));
  if (holds.includes(graphic)) return new Sprite(-30, -24, 60, 40, hatch);
  const [shut, open] = [shutPlanks.indexOf(graphic), openPlanks.indexOf(graphic)];
  if (shut >= 0) return new Sprite(-40, -40, 80, 62, (pen) => side(pen, boards, [nth(corners, shut), nth(corners, shut + 1)], 1, 7));
  return open >= 0 ? new Sprite(-62, -38, 124, 66, (pen) => gangway(pen, nth(outward, open))) : undefined;
}
