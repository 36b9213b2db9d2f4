// The shard's walking rules (walk.go and moves.go in host/internal/load/terrain), with which the client guesses where a step leads.
// A test in that folder takes the same steps by both.

import { ItemFlags, Moves, TileFlags, type Direction } from "../wire/syncnet";
import { has, heading, offset, type Corners } from "./model";
import type { Point } from "./point";
import type { World } from "./world";

export const personHeight = 16;
const climb = 2;
/** How high someone in or over water can climb to leave it. */
const bank = 8;
const ground = -128;
const sky = 128;

const { Surface, Bridge, Impassable, Wet, NoShoot, Window, Door } = TileFlags;

/** The doors that ghosts pass even as part of the map. */
const ghostDoors = [0x0692, 0x06f5, 0x06f6, 0x0846, 0x0873];

interface Piece {
  flags: number;
  base: number;
  /** Where feet rest on it. */
  stand: number;
  top: number;
  /** It is water, and the mover can be on it. */
  water?: boolean;
  /** The mover goes through it, though it may still be a floor. */
  passed?: boolean;
}

interface Stack {
  corners: Corners;
  land: Piece;
  things: Piece[];
}

const solid = (p: Piece) => has(p.flags, Impassable | Surface) && !p.passed;
const floor = (p: Piece) => has(p.flags, Surface | Bridge) && !has(p.flags, Impassable);
const ramp = (p: Piece) => has(p.flags, Bridge) && !has(p.flags, Impassable);

/** Water is a floor for those who swim or fly, and nothing else is one for those who only swim. */
function adapt(p: Piece, moves: number): Piece {
  if (has(p.flags, Wet) && has(moves, Moves.Swim | Moves.Fly)) return { ...p, flags: Surface | Bridge, water: true };
  return !has(moves, Moves.Walk | Moves.Fly) && has(p.flags, Impassable | Surface | Bridge) ? { ...p, flags: Impassable } : p;
}

/** A static or an item, as it is to the mover. */
function piece(flags: number, z: number, height: number, light: boolean, moves: number): Piece {
  const p = adapt({ flags, base: z, top: z + height, stand: z + (has(flags, Bridge) ? height >> 1 : height) }, moves);
  const low = !floor(p) && height < personHeight && !has(p.flags, NoShoot | Window | Door);
  return { ...p, passed: (light && has(moves, Moves.Ghost)) || (low && has(moves, Moves.Fly)) };
}

/** The height at which one stands on bare land. */
export function standingHeight([nw, ne, se, sw]: Corners): number {
  return Math.abs(nw - se) > Math.abs(ne - sw) ? (ne + sw) >> 1 : (nw + se) >> 1;
}

function stackAt(world: World, x: number, y: number, moves: number): Stack | undefined {
  const tile = world.terrain.tile(x, y);
  if (!tile) return undefined;
  const { corners } = tile;
  const flags = tile.land.hole ? 0 : (has(tile.land.flags, Impassable) ? Impassable : Surface | Bridge) | (tile.land.flags & Wet);
  const items = world.itemsAt(x, y).filter((item) => !has(item.flags, ItemFlags.Invisible));
  return {
    corners,
    land: adapt({ flags, base: Math.min(...corners), stand: standingHeight(corners), top: Math.max(...corners) }, moves),
    things: [
      ...tile.statics.map((s) => piece(s.kind.flags, s.z, s.kind.height, ghostDoors.includes(s.kind.graphic), moves)),
      ...items.map((item) => piece(item.tileFlags, item.at.z, item.height, has(item.flags, ItemFlags.Light), moves)),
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
  if ([land, ...things].some((p) => p.water && p.stand === z)) reach = Math.max(reach, z + bank - climb);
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
function enter(world: World, from: Point, dx: number, dy: number, moves: number): number | undefined {
  const here = stackAt(world, from.x, from.y, moves);
  const there = stackAt(world, from.x + dx, from.y + dy, moves);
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
export function step(world: World, from: Point, d: Direction, moves: number): Point | undefined {
  const [dx, dy] = offset(d);
  const z = enter(world, from, dx, dy, moves);
  if (z === undefined) return undefined;
  if (dx && dy && (enter(world, from, dx, 0, moves) === undefined || enter(world, from, 0, dy, moves) === undefined)) return undefined;
  return { x: from.x + dx, y: from.y + dy, z };
}
