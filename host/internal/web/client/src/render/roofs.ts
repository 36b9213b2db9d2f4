import type { TileKind } from "../game/model";
import { shade } from "./color";
import { noise, project } from "./iso";
import type { Pen } from "./pen";

/** One tile of a pitched roof whose ridge runs north to south. Its name says which side it is, and it climbs by its height. */
export function roofSlope(pen: Pen, { name, color, height }: TileKind, seed: number): void {
  const slope = (from: number, to: number, low: number, high: number, light: number) => {
    const at = (t: number, y: number, drop = 0) => project(from + (to - from) * t, y, low + (high - low) * t - drop);
    pen.polygon(shade(color, 0.5), at(0, 0.51), at(1, 0.51), at(1, 0.51, 1.2), at(0, 0.51, 1.2));
    pen.polygon(shade(color, light * 0.8), at(0, -0.51), at(1, -0.51), at(1, 0.51), at(0, 0.51));
    for (let i = 0; i < 9; i++) {
      const [t, y] = [(i % 3) / 3, Math.floor(i / 3) / 3 - 0.5];
      pen.polygon(shade(color, light * (0.94 + 0.12 * noise(i, seed))), at(t, y), at(t + 0.3, y), at(t + 0.3, y + 0.32), at(t, y + 0.32));
    }
  };
  const ridge = name.includes("ridge");
  const [middle, top] = ridge ? [0, height / 2] : [0.51, height];
  if (!name.includes("east")) slope(-0.51, middle, 0, top, 1.1);
  if (!name.includes("west")) slope(0.51, -middle, 0, top, 0.82);
}
