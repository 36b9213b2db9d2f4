import { has, type Chunk, type Tile } from "../game/model";
import { side, tileIn, type Terrain } from "../game/terrain";
import { TileFlags, type Season } from "../wire/syncnet";
import { mix, shade } from "./color";
import { halfHeight, halfWidth, noise, project, rise, type Pixel } from "./iso";
import { penFor, pixelRatio, Sprite, type Bounds, type Pen } from "./pen";
import { seasonal } from "./season";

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
  } else if (/rock/.test(land.name)) {
    scatter(3, ([x, y], n) => pen.polygon(tint(n < 0.5 ? 0.8 : 1.18), [x - 9, y + 2], [x - 2, y - 5], [x + 8, y - 1], [x + 2, y + 4]));
  } else {
    scatter(5, ([x, y], n) => pen.oval(tint(n < 0.5 ? 0.87 : 1.1), x, y, 1 + 1.5 * n, 0.9));
  }
}

const sidesOfTile = [[0, -1], [1, 0], [0, 1], [-1, 0]] as const;
const wild = /grass|forest|jungle|sand|snow/;

/** Frays the border with wilder ground, foams a shore, and lays the shadows of walls. */
function edges(pen: Pen, { land, statics }: Tile, beside: (dx: number, dy: number) => Tile | undefined, at: Surface, light: number, random: (salt: number) => number): void {
  const walled = (list: Tile["statics"] = []) => list.some(({ kind }) => has(kind.flags, TileFlags.Wall) && kind.height > 10);
  const wet = has(land.flags, TileFlags.Wet);
  for (const [dx, dy] of sidesOfTile) {
    const other = beside(dx, dy);
    if (!other) continue;
    const edge = (along: number, depth: number) => (dx ? at(dx > 0 ? 1 - depth : depth, along) : at(along, dy > 0 ? 1 - depth : depth));
    const ragged = Array.from({ length: 7 }, (_, i) => edge(i / 6, 0.05 + 0.2 * random(60 + i + 9 * dx + 20 * dy)));
    const shore = wet && !has(other.land.flags, TileFlags.Wet);
    const frays = wild.test(other.land.name) && (!wild.test(land.name) || other.land.graphic < land.graphic) && !/wood|flag/.test(land.name);
    if (shore) pen.line(shade(mix(land.color, 0xffffff, 0.55)), 4, ...ragged.slice(1, -1));
    if (shore || frays) pen.polygon(shade(other.land.color, light), edge(0, 0), ...ragged, edge(1, 0));
    if (dx + dy < 0 && walled(other.statics) && !walled(statics)) pen.polygon("rgb(10 10 30 / 0.2)", edge(0, 0), edge(0, 0.45), edge(1, 0.45), edge(1, 0));
  }
  if (walled(statics)) pen.polygon("rgb(10 10 30 / 0.2)", at(0, 0), at(1, 0), at(1, 1), at(0, 1));
}

function paintTile(pen: Pen, terrain: Terrain, season: Season, chunk: Chunk, x: number, y: number): void {
  const tinted = (tile: Tile | undefined) => tile && { ...tile, land: { ...tile.land, color: seasonal(tile.land, season) } };
  const tile = tinted(tileIn(chunk, x, y));
  if (!tile || tile.land.hole) return;
  const [nw, ne, se, sw] = tile.corners;
  const at: Surface = (u, v) => project(x - 0.5 + u, y - 0.5 + v, (nw + (ne - nw) * u) * (1 - v) + (sw + (se - sw) * u) * v);
  const random = (salt: number) => noise(chunk.x * side + x, chunk.y * side + y, salt);
  const slope = Math.tanh((ne + se - nw - sw + (nw + ne - sw - se) / 2) / 14);
  const light = 0.98 + 0.04 * random(0) + 0.34 * slope;
  const outline = [at(0, 0), at(1, 0), at(1, 1), at(0, 1), at(0, 0)];
  pen.polygon(shade(tile.land.color, light), ...outline);
  pen.line(shade(tile.land.color, light), 1, ...outline); // closes the hairline gaps between tiles
  texture(pen, tile, at, light, random);
  edges(pen, tile, (dx, dy) => tinted(terrain.tile(chunk.x * side + x + dx, chunk.y * side + y + dy)), at, light, random);
}

const margin = 8;

function bounds(chunk: Chunk): Bounds {
  const [low, high] = [Math.min(...chunk.corners), Math.max(...chunk.corners)];
  return [
    -side * halfWidth - margin,
    -halfHeight - high * rise - margin,
    2 * (side * halfWidth + margin),
    2 * (side * halfHeight + margin) + (high - low) * rise,
  ];
}

/** How far, in pixels, the view can move before the backdrop is put together again. */
const slack = 128;

/** Draws the ground, as one opaque backdrop made from a picture of each chunk on the screen. */
export class Land {
  private pictures = new Map<Chunk, { picture: Sprite; neighbours: number }>();
  private readonly backdrop = penFor(document.createElement("canvas"), true);
  private covers = "";
  private chunks: Chunk[] = [];

  constructor(readonly season: Season) {}

  draw(pen: Pen, terrain: Terrain, origin: Pixel, size: Pixel): void {
    const { ctx } = this.backdrop;
    const scale = pixelRatio();
    const corner: Pixel = [Math.floor(origin[0] / slack) * slack, Math.floor(origin[1] / slack) * slack];
    const [width, height] = [Math.ceil((size[0] + slack) * scale), Math.ceil((size[1] + slack) * scale)];
    const [covers, chunks] = [[...corner, width, height].join(), terrain.loaded()];
    if (covers !== this.covers || chunks.length !== this.chunks.length || chunks.some((chunk, i) => chunk !== this.chunks[i])) {
      [this.covers, this.chunks] = [covers, chunks];
      Object.assign(ctx.canvas, { width, height }); // which also clears it
      ctx.setTransform(scale, 0, 0, scale, -Math.round(corner[0] * scale), -Math.round(corner[1] * scale));
      this.assemble(this.backdrop, terrain, corner, [size[0] + slack, size[1] + slack]);
    }
    pen.ctx.drawImage(ctx.canvas, Math.round(corner[0] * scale) / scale, Math.round(corner[1] * scale) / scale, width / scale, height / scale);
  }

  private assemble(pen: Pen, terrain: Terrain, [viewX, viewY]: Pixel, [viewWidth, viewHeight]: Pixel): void {
    const shown: typeof this.pictures = new Map();
    for (const chunk of terrain.loaded().sort((a, b) => a.x + a.y - b.x - b.y)) {
      const [x, y] = project(chunk.x * side, chunk.y * side);
      const [left, top, width, height] = bounds(chunk);
      if (x + left > viewX + viewWidth || x + left + width < viewX || y + top > viewY + viewHeight || y + top + height < viewY) continue;
      // Its borders depend on the chunks beside it, which may come later.
      const neighbours = sidesOfTile.filter(([dx, dy]) => terrain.tile((chunk.x + dx) * side, (chunk.y + dy) * side)).length;
      const old = this.pictures.get(chunk);
      const picture =
        (old?.neighbours === neighbours ? old.picture : undefined) ??
        new Sprite(left, top, width, height, (p) => {
          for (let i = 0; i < side * side; i++) paintTile(p, terrain, this.season, chunk, i % side, Math.floor(i / side));
        });
      picture.draw(pen, [x, y]);
      shown.set(chunk, { picture, neighbours });
    }
    this.pictures = shown;
  }
}
