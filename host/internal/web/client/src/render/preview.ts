import type { Multi } from "../game/multi";
import type { Point } from "../game/point";
import type { Terrain } from "../game/terrain";
import { project } from "./iso";
import type { Pen } from "./pen";
import type { Scenery } from "./scenery";

/** Draws a multi faintly, as it would stand with its centre at a place. */
export function paintPreview(pen: Pen, scenery: Scenery, terrain: Terrain, multi: Multi, at: Point): void {
  // Its walls join each other, and nothing that is on the map.
  const site = terrain.tile(at.x, at.y);
  const alone = { tile: (x: number, y: number) => site && { ...site, statics: multi.staticsAt(x, y) ?? [] } };
  pen.ctx.globalAlpha = 0.6;
  for (const { x, y, z, kind } of multi.parts.toSorted((a, b) => a.x + a.y - (b.x + b.y) || a.z - b.z)) {
    const part = multi.staticsAt(x, y)?.find((s) => s.z === z && s.kind === kind);
    if (part) scenery.look(alone, part, x, y).sprite?.draw(pen, project(at.x + x, at.y + y, at.z + z));
  }
  pen.ctx.globalAlpha = 1;
}
