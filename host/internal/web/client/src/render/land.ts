import { has, type Chunk, type Tile } from "../game/model";
import { side, tileIn } from "../game/terrain";
import { TileFlags } from "../wire/syncnet";
import { shade } from "./color";
import { halfHeight, halfWidth, noise, project, rise, type Pixel } from "./iso";
import { Sprite, type Pen } from "./pen";

/** Maps 0..1 across a tile each way to a pixel on its surface. */
type Surface = (u: number, v: number) => Pixel;

function texture(pen: Pen, { land }: Tile, at: Surface, light: number, random: (salt: number) => number): void {
  const tint = (by: number) => shade(land.color, light * by);
  const scatter = (count: number, draw: (p: Pixel, n: number) => void) => {
    for (let i = 0; i < count; i++) draw(at(0.1 + 0.8 * random(i + 1), 0.1 + 0.8 * random(i + 21)), random(i + 41));
  };
  if (has(land.flags, TileFlags.Wet)) {
    scatter(1, ([x, y]) => pen.line(tint(1.22), 1.2, [x - 6, y], [x - 2, y - 1.5], [x + 2, y], [x + 6, y - 1.5]));
  } else if (/grass|forest|jungle/.test(land.name)) {
    scatter(4, ([x, y], n) => pen.line(tint(n < 0.5 ? 0.84 : 1.16), 1, [x - 2, y - 3], [x, y], [x + 1.5, y - 4]));
  } else if (/wood|plank|furrow/.test(land.name)) {
    for (const v of [0.02, 0.35, 0.68]) pen.line(tint(0.82), 1, at(0, v), at(1, v));
  } else if (/cobble|flagstone|brick|marble|tile/.test(land.name)) {
    const across = /cobble/.test(land.name) ? 3 : 2;
    for (let i = 0; i < across * across; i++) {
      const corner = (du: number, dv: number) => at(((i % across) + du) / across, (Math.floor(i / across) + dv) / across);
      pen.polygon(tint(1 + 0.13 * random(i + 1)), corner(0.07, 0.07), corner(0.93, 0.07), corner(0.93, 0.93), corner(0.07, 0.93));
    }
  } else {
    scatter(5, ([x, y], n) => pen.oval(tint(n < 0.5 ? 0.87 : 1.1), x, y, 1 + 1.5 * n, 0.9));
  }
}

function paintTile(pen: Pen, chunk: Chunk, x: number, y: number): void {
  const tile = tileIn(chunk, x, y);
  if (!tile || tile.land.hole) return;
  const [nw, ne, se, sw] = tile.corners;
  const at: Surface = (u, v) => project(x - 0.5 + u, y - 0.5 + v, (nw + (ne - nw) * u) * (1 - v) + (sw + (se - sw) * u) * v);
  const random = (salt: number) => noise(chunk.x * side + x, chunk.y * side + y, salt);
  const slope = Math.tanh((ne + se - nw - sw + (nw + ne - sw - se) / 2) / 24);
  const light = 0.98 + 0.04 * random(0) + 0.3 * slope;
  const outline = [at(0, 0), at(1, 0), at(1, 1), at(0, 1), at(0, 0)];
  pen.polygon(shade(tile.land.color, light), ...outline);
  pen.line(shade(tile.land.color, light), 1, ...outline); // closes the hairline gaps between tiles
  texture(pen, tile, at, light, random);
}

const margin = 8;

function bounds(chunk: Chunk): [left: number, top: number, width: number, height: number] {
  const [low, high] = [Math.min(...chunk.corners), Math.max(...chunk.corners)];
  return [
    -side * halfWidth - margin,
    -halfHeight - high * rise - margin,
    2 * (side * halfWidth + margin),
    2 * (side * halfHeight + margin) + (high - low) * rise,
  ];
}

/** Draws the ground, from one picture for each chunk on the screen. */
export class Land {
  private pictures = new Map<Chunk, Sprite>();

  draw(pen: Pen, chunks: Chunk[], [viewX, viewY]: Pixel, [viewWidth, viewHeight]: Pixel): void {
    const shown = new Map<Chunk, Sprite>();
    for (const chunk of chunks.sort((a, b) => a.x + a.y - b.x - b.y)) {
      const [x, y] = project(chunk.x * side, chunk.y * side);
      const [left, top, width, height] = bounds(chunk);
      if (x + left > viewX + viewWidth || x + left + width < viewX || y + top > viewY + viewHeight || y + top + height < viewY) continue;
      const picture =
        this.pictures.get(chunk) ??
        new Sprite(left, top, width, height, (p) => {
          for (let i = 0; i < side * side; i++) paintTile(p, chunk, i % side, Math.floor(i / side));
        });
      picture.draw(pen, [x, y]);
      shown.set(chunk, picture);
    }
    this.pictures = shown;
  }
}
