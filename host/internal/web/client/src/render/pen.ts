import { shade, type Color } from "./color";
import { project, rise, type Pixel } from "./iso";

/** A rectangle on the ground, in tiles from a tile's middle. */
export type Footprint = [west: number, north: number, east: number, south: number];

export type Bounds = [left: number, top: number, width: number, height: number];

export const square = (half: number): Footprint => [-half, -half, half, half];

/** Draws the few shapes that all the art is made of, around an origin at a thing's feet. */
export class Pen {
  constructor(readonly ctx: CanvasRenderingContext2D) {}

  polygon(fill: string, ...points: Pixel[]): void {
    this.trace(points);
    this.ctx.fillStyle = fill;
    this.ctx.fill();
  }

  line(stroke: string, width: number, ...points: Pixel[]): void {
    this.trace(points);
    this.ctx.strokeStyle = stroke;
    this.ctx.lineWidth = width;
    this.ctx.lineCap = this.ctx.lineJoin = "round";
    this.ctx.stroke();
  }

  oval(fill: string, x: number, y: number, rx: number, ry = rx): void {
    this.ctx.beginPath();
    this.ctx.ellipse(x, y, rx, ry, 0, 0, 2 * Math.PI);
    this.ctx.fillStyle = fill;
    this.ctx.fill();
  }

  shadow(radius: number): void {
    this.oval("rgb(0 0 0 / 0.22)", 0, 0, radius, radius / 2);
  }

  /** A ball lit from the upper left. */
  ball(color: Color, x: number, y: number, rx: number, ry = rx): void {
    this.oval(shade(color, 0.8), x, y, rx, ry);
    this.oval(shade(color), x - rx * 0.1, y - ry * 0.13, rx * 0.84, ry * 0.82);
    this.oval(shade(color, 1.18), x - rx * 0.28, y - ry * 0.36, rx * 0.45, ry * 0.4);
  }

  /** A box between two heights. */
  box(color: Color, [w, n, e, s]: Footprint, low: number, high: number): void {
    const p = project;
    this.polygon(shade(color, 0.84), p(w, s, low), p(e, s, low), p(e, s, high), p(w, s, high));
    this.polygon(shade(color, 0.66), p(e, s, low), p(e, n, low), p(e, n, high), p(e, s, high));
    this.polygon(shade(color, 1.06), p(w, n, high), p(e, n, high), p(e, s, high), p(w, s, high));
  }

  /** An upright cylinder between two heights, with its radius in pixels. */
  drum(color: Color, radius: number, low: number, high: number): void {
    const [bottom, top] = [-low * rise, -high * rise];
    this.oval(shade(color, 0.8), 0, bottom, radius, radius / 2);
    this.polygon(shade(color, 0.8), [-radius, bottom], [radius, bottom], [radius, top], [-radius, top]);
    this.line(shade(color, 0.95), radius * 0.5, [-radius * 0.4, bottom], [-radius * 0.4, top]);
    this.oval(shade(color, 1.1), 0, top, radius, radius / 2);
  }

  glow(color: Color, y: number, radius: number, x = 0): void {
    const gradient = this.ctx.createRadialGradient(x, y, 0, x, y, radius);
    gradient.addColorStop(0, shade(color, 1, 0.55));
    gradient.addColorStop(1, shade(color, 1, 0));
    this.ctx.fillStyle = gradient;
    this.ctx.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  private trace(points: Pixel[]): void {
    this.ctx.beginPath();
    for (const [x, y] of points) this.ctx.lineTo(x, y);
  }
}

/** A picture that is drawn once and copied many times. */
export class Sprite {
  private readonly canvas = document.createElement("canvas");
  private readonly scale = pixelRatio();

  /** The bounds are relative to the origin that paint draws around. */
  constructor(
    private readonly left: number,
    readonly top: number,
    width: number,
    height: number,
    paint: (pen: Pen) => void,
  ) {
    const { scale } = this;
    this.canvas.width = Math.ceil(width * scale);
    this.canvas.height = Math.ceil(height * scale);
    const pen = penFor(this.canvas);
    pen.ctx.scale(scale, scale);
    pen.ctx.translate(-left, -top);
    paint(pen);
  }

  get area(): number {
    return this.canvas.width * this.canvas.height;
  }

  /** It lands on whole pixels of the screen, which is both sharp and quick. */
  draw(pen: Pen, [x, y]: Pixel): void {
    const { canvas, scale } = this;
    pen.ctx.drawImage(canvas, Math.round((x + this.left) * scale) / scale, Math.round((y + this.top) * scale) / scale, canvas.width / scale, canvas.height / scale);
  }
}

/** Holds sprites up to a number of pixels, in two generations: what was not used during the last is dropped. */
export class SpriteCache {
  private young = new Map<string, Sprite>();
  private old = new Map<string, Sprite>();
  private area = 0;

  constructor(private readonly pixels: number) {}

  get(key: string): Sprite | undefined {
    const young = this.young.get(key);
    const old = young ? undefined : this.old.get(key);
    return old ? this.add(key, old) : young;
  }

  add(key: string, sprite: Sprite): Sprite {
    this.area += sprite.area;
    if (this.area > (this.pixels * pixelRatio() ** 2) / 2) [this.old, this.young, this.area] = [this.young, new Map<string, Sprite>(), sprite.area];
    this.young.set(key, sprite);
    return sprite;
  }
}

export function pixelRatio(): number {
  return Math.min(devicePixelRatio, 2);
}

/** An opaque canvas is quicker to copy. */
export function penFor(canvas: HTMLCanvasElement, opaque = false): Pen {
  const ctx = canvas.getContext("2d", { alpha: !opaque });
  if (!ctx) throw new Error("this browser cannot draw on a canvas");
  return new Pen(ctx);
}
