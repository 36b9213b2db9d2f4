import { has, type TileKind } from "../game/model";
import type { Multi } from "../game/multi";
import type { Point } from "../game/point";
import type { Terrain } from "../game/terrain";
import { Place, TileFlags } from "../wire/syncnet";
import { project } from "./iso";
import { groundedSprite } from "./items";
import type { Pen, Sprite } from "./pen";
import type { Scenery } from "./scenery";

/** What is no part of a building looks as it will once it is an item. */
function looseSprite({ name, graphic, flags, height, color }: TileKind): Sprite | undefined {
  if (has(flags, TileFlags.Surface | TileFlags.Roof | TileFlags.Wet)) return undefined;
  const at = { x: 0, y: 0, z: 0 };
  const nowhere = { serial: 0, place: Place.Ground, parent: 0, at, layer: 0, amount: 1, corpseBody: 0 };
  return groundedSprite({ ...nowhere, name, template: "", graphic, hue: 0, flags: 0, tileFlags: flags, height, color }, 0);
}

/** Draws a multi faintly, as it would stand with its centre at a place. */
export function paintPreview(pen: Pen, scenery: Scenery, terrain: Terrain, multi: Multi, at: Point): void {
  // Its walls join each other, and nothing that is on the map.
  const site = terrain.tile(at.x, at.y);
  const alone = { tile: (x: number, y: number) => site && { ...site, statics: multi.staticsAt(x, y) ?? [] } };
  pen.ctx.globalAlpha = 0.6;
  for (const { x, y, z, kind } of multi.parts.toSorted((a, b) => a.x + a.y - (b.x + b.y) || a.z - b.z)) {
    const part = multi.staticsAt(x, y)?.find((s) => s.z === z && s.kind === kind);
    const sprite = kind.height === 0 || has(kind.flags, TileFlags.Door) ? looseSprite(kind) : undefined;
    (sprite ?? (part && scenery.look(alone, part, x, y).sprite))?.draw(pen, project(at.x + x, at.y + y, at.z + z));
  }
  pen.ctx.globalAlpha = 1;
}
