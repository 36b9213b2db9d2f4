// The shard's walking rules (host/internal/load/terrain/walk.go), with which the client guesses where a step leads.

import { ItemFlags, TileFlags, type Direction } from "../wire/syncnet";
import { has, heading, offset, type Corners } from "./model";
import type { Point } from "./point";
import type { World } from "./world";

export const personHeight = 16;
const climb = 2;
const ground = -128;
const sky = 128;

const { Surface, Bridge, Impassable } = TileFlags;

interface Piece {
  flags: number;
  base: number;
  /** Where feet rest on it. */
  stand: number;
  top: number;
}

interface Stack {
  corners: Corners;
  land: Piece;
  things: Piece[];
}

const solid = (p: Piece) => has(p.flags, Impassable | Surface);
const floor = (p: Piece) => has(p.flags, Surface | Bridge) && !has(p.flags, Impassable);
const ramp = (p: Piece) => has(p.flags, Bridge) && !has(p.flags, Impassable);

function piece(flags: number, z: number, height: number): Piece {
  return { flags, base: z, top: z + height, stand: z + (has(flags, Bridge) ? height >> 1 : height) };
}

/** The height at which one stands on bare land. */
export function standingHeight([nw, ne, se, sw]: Corners): number {
  return Math.abs(nw - se) > Math.abs(ne - sw) ? (ne + sw) >> 1 : (nw + se) >> 1;
}

function stackAt(world: World, x: number, y: number): Stack | undefined {
  const tile = world.terrain.tile(x, y);
  if (!tile) return undefined;
  const { corners } = tile;
  const flags = tile.land.hole ? 0 : has(tile.land.flags, Impassable) ? Impassable : Surface | Bridge;
  const items = world.itemsAt(x, y).filter((item) => !has(item.flags, ItemFlags.Invisible));
  return {
    corners,
    land: { flags, base: Math.min(...corners), stand: standingHeight(corners), top: Math.max(...corners) },
    things: [
      ...tile.statics.map((s) => piece(s.kind.flags, s.z, s.kind.height)),
      ...items.map((item) => piece(item.tileFlags, item.at.z, item.height)),
    ],
  };
}

/** The height from which a walker at z sets out, and the highest that they can climb to. */
function leave({ corners, land, things }: Stack, z: number, d: number): [footing: number, reach: number] {
  let footing = ground;
  let reach = z;
  if (solid(land) && land.stand <= z) {
    footing = ((corners[((d + 1) >> 1) % 4] ?? 0) + (corners[((d >> 1) + 1) % 4] ?? 0)) >> 1;
    reach = Math.max(reach, footing);
  }
  let stair = sky;
  for (const p of things) {
    if (solid(p) && p.stand <= z) footing = Math.max(footing, p.stand);
    if (ramp(p) && p.stand === z) {
      stair = Math.min(stair, p.base);
      reach = Math.max(reach, p.top);
    }
  }
  return [Math.min(footing, stair), reach + climb];
}

/** The height reached on a neighbouring tile: the nearest floor within reach that has headroom. */
function enter(world: World, from: Point, dx: number, dy: number): number | undefined {
  const here = stackAt(world, from.x, from.y);
  const there = stackAt(world, from.x + dx, from.y + dy);
  if (!here || !there) return undefined;
  const [footing, reach] = leave(here, from.z, heading(dx, dy));
  const near = Math.max(from.z, footing);
  const pieces = [there.land, ...there.things];
  const fits = (z: number) => {
    const head = Math.max(z, footing) + personHeight;
    return head <= sky && !pieces.some((p) => solid(p) && p.stand > z && p.base < head);
  };
  return pieces
    .filter((p) => floor(p) && (p.stand <= reach || (ramp(p) && p.base <= reach)) && fits(p.stand))
    .map((p) => p.stand)
    .sort((a, b) => Math.abs(a - near) - Math.abs(b - near) || a - b)[0];
}

/** Where one step leads, unless it is blocked. A diagonal also needs both tiles beside it to be passable. */
export function step(world: World, from: Point, d: Direction): Point | undefined {
  const [dx, dy] = offset(d);
  const z = enter(world, from, dx, dy);
  if (z === undefined) return undefined;
  if (dx && dy && (enter(world, from, dx, 0) === undefined || enter(world, from, 0, dy) === undefined)) return undefined;
  return { x: from.x + dx, y: from.y + dy, z };
}
