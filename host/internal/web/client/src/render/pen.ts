import { shade, type Color } from "./color";
import { project, rise, type Pixel } from "./iso";

/** A rectangle on the ground, in tiles from a tile's middle. */
export type Footprint = [west: number, north: number, east: number, south: number];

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

  glow(color: Color, y: number, radius: number): void {
    const gradient = this.ctx.createRadialGradient(0, y, 0, 0, y, radius);
    gradient.addColorStop(0, shade(color, 1, 0.55));
    gradient.addColorStop(1, shade(color, 1, 0));
    this.ctx.fillStyle = gradient;
    this.ctx.fillRect(-radius, y - radius, 2 * radius, 2 * radius);
  }

  private trace(points: Pixel[]): void {
    this.ctx.beginPath();
    for (const [x, y] of points) this.ctx.lineTo(x, y);
  }
}

/** A picture that is drawn once and copied many times. */
export class Sprite {
  private readonly canvas = document.createElement("canvas");

  /** The bounds are relative to the origin that paint draws around. */
  constructor(
    private readonly left: number,
    private readonly top: number,
    private readonly width: number,
    private readonly height: number,
    paint: (pen: Pen) => void,
  ) {
    const scale = pixelRatio();
    this.canvas.width = Math.ceil(width * scale);
    this.canvas.height = Math.ceil(height * scale);
    const pen = penFor(this.canvas);
    pen.ctx.scale(scale, scale);
    pen.ctx.translate(-left, -top);
    paint(pen);
  }

  draw(pen: Pen, [x, y]: Pixel): void {
    pen.ctx.drawImage(this.canvas, x + this.left, y + this.top, this.width, this.height);
  }
}

export function pixelRatio(): number {
  return Math.min(devicePixelRatio, 2);
}

export function penFor(canvas: HTMLCanvasElement): Pen {
  const ctx = canvas.getContext("2d");
  if (!ctx) throw new Error("this browser cannot draw on a canvas");
  return new Pen(ctx);
}
