import type { TileKind } from "../game/model";
import { Season } from "../wire/syncnet";
import { mix, type Color } from "./color";

/** What each season turns greenery toward, and how far. */
const tints: Partial<Record<Season, [Color, number]>> = {
  [Season.Spring]: [0x9ce060, 0.3],
  [Season.Autumn]: [0xc87828, 0.55],
  [Season.Winter]: [0xf0f4fa, 0.85],
  [Season.Desolation]: [0x58504a, 0.8],
};

const greenery = /grass|forest|jungle|tree|leaves|needles|cedar|pine|fir\b|bush|hedge|fern/;

/** The colour of a kind of land or scenery in a season. */
export function seasonal({ name, color }: Pick<TileKind, "name" | "color">, season: Season): Color {
  const tint = tints[season];
  return tint && greenery.test(name) ? mix(color, ...tint) : color;
}
