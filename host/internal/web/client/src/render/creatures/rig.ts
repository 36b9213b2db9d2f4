// A creature is built once in three dimensions, from balls, limbs and sheets, and so can be seen from any side.

import { offset } from "../../game/model";
import type { Gesture } from "../../game/animations";
import type { Direction } from "../../wire/syncnet";
import { ink, mix, shade, type Color } from "../color";
import { project, type Pixel } from "../iso";
import type { Bounds, Pen } from "../pen";

/** In pixels from between the feet. */
export type Joint = [right: number, forward: number, up: number];

export interface Pose {
  facing: Direction;
  action: Gesture | "stand" | "walk" | "fall";
  /** How far through the action, from 0 to 1. */
  t: number;
  hurt?: boolean;
}

interface Part {
  shape: "ball" | "rock" | "limb" | "sheet" | "spot" | "glow";
  color: Color;
  size: number;
  /** The size at its far end, as a fraction of that at the near one. */
  narrows: number;
  points: Pixel[];
  depth: number;
}

export const sides = [-1, 1] as const;

export const plus = (a: Joint, b: Joint, times = 1): Joint => [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];

/** A facing as a unit vector on the ground: across the screen, and toward the viewer. */
export function forward(facing: Direction): Pixel {
  const [x, y] = project(...offset(facing));
  const length = Math.hypot(x, 2 * y);
  return [x / length, (2 * y) / length];
}

function stroke(pen: Pen, style: string, points: Pixel[], first: number, last = first): void {
  const [[x, y] = [0, 0], end] = points;
  if (!end) pen.oval(style, x, y, first);
  else if (first === last) pen.line(style, 2 * first, ...points);
  else {
    const { ctx } = pen;
    const along = Math.atan2(end[1] - y, end[0] - x);
    // Where a line that touches both ends leaves each of them.
    const open = Math.acos(Math.min((first - last) / Math.hypot(end[0] - x, end[1] - y), 1));
    ctx.beginPath();
    ctx.arc(x, y, first, along + open, along + 2 * Math.PI - open);
    if (open > 0) ctx.arc(...end, last, along - open, along + open);
    ctx.fillStyle = style;
    ctx.fill();
  }
}

function facets(pen: Pen, color: Color, radius: number, [[x, y] = [0, 0]]: Pixel[]): void {
  const corner = (i: number): Pixel => [x + radius * Math.cos((i * Math.PI) / 3 + 0.3), y + radius * Math.sin((i * Math.PI) / 3 + 0.3)];
  pen.polygon(shade(color, 0.7), ...[0, 1, 2, 3, 4, 5].map(corner));
  pen.polygon(shade(color, 0.95), [x, y], corner(1), corner(2), corner(3));
  pen.polygon(shade(color, 1.2), [x, y], corner(3), corner(4), corner(5));
}

export class Rig {
  scale = 1;
  /** Raises the parts that follow, as for a rider. */
  lift = 0;
  /** Four legs fall on their side, and two on their back. */
  rolls = false;
  /** A colour that washes over the whole creature. */
  wash: Color | undefined;
  /** From -1 to 1 over a stride. */
  readonly stride: number;
  /** Below 0 as a blow is wound up, and up to 1 as it lands. */
  readonly blow: number;
  /** Rises to 1 and returns over a gesture. */
  readonly effort: number;
  private readonly parts: Part[] = [];
  private readonly ahead: Pixel;

  constructor(readonly pose: Pose) {
    const { action, t } = pose;
    this.ahead = forward(pose.facing);
    this.stride = action === "walk" ? Math.sin(2 * Math.PI * t) : 0;
    this.blow = action === "swing" ? -Math.sin(2 * Math.PI * t) : 0;
    this.effort = action === "stand" || action === "walk" || action === "fall" ? 0 : Math.min(1.5 * Math.sin(Math.PI * t), 1);
  }

  ball(color: Color, radius: number, at: Joint): void {
    this.add("ball", color, radius, [at]);
  }

  limb(color: Color, width: number, ...joints: Joint[]): void {
    this.add("limb", color, width / 2, joints);
  }

  sheet(color: Color, ...corners: Joint[]): void {
    this.add("sheet", color, 0.5, corners);
  }

  /** A mark with no outline, such as an eye. */
  spot(color: Color, radius: number, at: Joint): void {
    this.add("spot", color, radius, [at]);
  }

  glow(color: Color, radius: number, at: Joint): void {
    if (this.pose.action !== "fall") this.add("glow", color, radius, [at]);
  }

  /** A limb that goes from one radius to another: a tail, a neck, a skirt or a hat. */
  taper(color: Color, from: Joint, first: number, to: Joint, last: number): void {
    if (first < last) this.add("limb", color, last, [to, from], first / last);
    else this.add("limb", color, first, [from, to], last / first);
  }

  rock(color: Color, radius: number, at: Joint): void {
    this.add("rock", color, radius, [at]);
  }

  bounds(): Bounds {
    const shadow = 14 * this.scale;
    let [left, top, right, bottom] = [-shadow, -shadow, shadow, shadow / 2];
    for (const { points, size } of this.parts) {
      for (const [x, y] of points) {
        [left, right] = [Math.min(left, x - size), Math.max(right, x + size)];
        [top, bottom] = [Math.min(top, y - size), Math.max(bottom, y + size)];
      }
    }
    return [Math.floor(left) - 2, Math.floor(top) - 2, Math.ceil(right - left) + 5, Math.ceil(bottom - top) + 5];
  }

  paint(pen: Pen): void {
    const parts = this.parts.sort((a, b) => a.depth - b.depth);
    pen.shadow(13 * this.scale);
    for (const { shape, size, narrows, points } of parts) {
      if (shape === "rock") facets(pen, ink, size + 1, points);
      else if (shape === "sheet") stroke(pen, shade(ink), [...points, ...points.slice(0, 1)], 1);
      else if (shape === "ball" || shape === "limb") stroke(pen, shade(ink), points, size + 1, size * narrows + 1);
    }
    for (const { shape, color, size, narrows, points } of parts) {
      const [x, y] = points[0] ?? [0, 0];
      if (shape === "ball") pen.ball(color, x, y, size);
      else if (shape === "glow") pen.glow(color, y, size, x);
      else if (shape === "sheet") pen.polygon(shade(color), ...points);
      else if (shape === "spot") stroke(pen, shade(color), points, size);
      else if (shape === "rock") facets(pen, color, size, points);
      else {
        stroke(pen, shade(color, 0.84), points, size, size * narrows);
        const inset = (i: number) => 0.22 * size * (i ? narrows : 1);
        stroke(pen, shade(color, 1.04), points.map(([px, py], i) => [px - inset(i), py - inset(i)]), size * 0.68, size * narrows * 0.68);
      }
    }
  }

  private add(shape: Part["shape"], color: Color, size: number, joints: Joint[], narrows = 1): void {
    const [fx, fy] = this.ahead;
    let depth = shape === "glow" ? 999 : 0;
    const points = joints.map((joint): Pixel => {
      const [r, f, u] = this.moved(plus(joint, [0, 0, this.lift]));
      const near = f * fy + r * fx;
      depth += (near + u * 0.35) / joints.length;
      return [(f * fx - r * fy) * this.scale, (near / 2 - u) * this.scale];
    });
    if (this.wash !== undefined) color = mix(color, this.wash, 0.65);
    if (this.pose.hurt) color = mix(color, 0xff4030, 0.5);
    if (this.pose.action === "fall") color = mix(color, 0x4a4440, 0.3 * this.pose.t);
    this.parts.push({ shape, color, size: size * this.scale, narrows, points, depth });
  }

  /** What the whole body does: lean, bob, flinch or topple. */
  private moved([r, f, u]: Joint): Joint {
    const { action, t, hurt } = this.pose;
    if (action === "fall") {
      const [sin, cos] = [Math.sin((t * Math.PI) / 2), Math.cos((t * Math.PI) / 2)];
      return this.rolls ? [r * cos + u * sin - 12 * t, f, u * cos - r * sin * 0.5 + 4 * t] : [r, f * cos - u * sin + 24 * t, u * cos + f * sin * 0.4 + 3 * t];
    }
    const lean = 0.14 * this.blow + (action === "bow" ? 0.25 * this.effort : 0) - (hurt ? 0.14 : 0);
    return [r, f + u * lean + 5 * Math.max(this.blow, 0), u - Math.abs(this.stride) * u * 0.03];
  }
}
