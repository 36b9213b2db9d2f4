// Walls, floors and roofs that were placed as items, which are drawn as the map's own are.

import { has, type Item, type Static } from "../game/model";
import type { Terrain } from "../game/terrain";
import { ItemFlags, TileFlags } from "../wire/syncnet";
import { kindOf } from "./items";

export function isStructure({ template, flags, tileFlags, name }: Item): boolean {
  if (template !== "placed_decoration" || has(flags, ItemFlags.Movable | ItemFlags.Invisible) || has(tileFlags, TileFlags.Door)) return false;
  const floor = has(tileFlags, TileFlags.Surface | TileFlags.Bridge) && !has(tileFlags, TileFlags.Impassable);
  return floor || has(tileFlags, TileFlags.Wall | TileFlags.Roof) || (has(tileFlags, TileFlags.Impassable) && /fence|railing|palisade/.test(name));
}

/** The map with such items among its statics, so that walls join. */
export class Structures {
  readonly parts: { item: Item; part: Static }[];
  private readonly byTile = new Map<number, Static[]>();

  constructor(
    private readonly terrain: Terrain,
    items: Item[],
  ) {
    this.parts = items.filter(isStructure).map((item) => ({ item, part: { kind: kindOf(item), z: item.at.z } }));
    for (const { item, part } of this.parts) {
      const key = item.at.y * 0x10000 + item.at.x;
      this.byTile.set(key, [...(this.byTile.get(key) ?? []), part]);
    }
  }

  tile(x: number, y: number): ReturnType<Terrain["tile"]> {
    const [tile, more] = [this.terrain.tile(x, y), this.byTile.get(y * 0x10000 + x)];
    return tile && more ? { ...tile, statics: [...tile.statics, ...more] } : tile;
  }
}
