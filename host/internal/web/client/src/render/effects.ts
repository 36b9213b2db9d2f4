// Spells, arrows and lightning, chosen by the graphic that a classic client would show.

import { burstTime, type Effect } from "../game/animations";
import type { World } from "../game/world";
import { EffectKind } from "../wire/syncnet";
import { anyColor, bone, hueColor, shade, steel, type Color } from "./color";
import { noise, project, type Pixel } from "./iso";
import type { Pen } from "./pen";
import type { Light } from "./sky";

/** Draws around a place on the ground. t goes from 0 to 1. */
type Painter = (pen: Pen, color: Color, t: number) => void;

const sparkles: Painter = (pen, color, t) => {
  pen.glow(color, -24, 34);
  for (let i = 0; i < 14; i++) {
    const angle = i * 2.4 + t * 7;
    const [x, y, r] = [18 * Math.cos(angle), 8 * Math.sin(angle) - 62 * ((t + i / 14) % 1), 2.5 + 3 * noise(i, 0)];
    pen.polygon(shade(color, 1.4), [x - r, y], [x - 1, y - 1], [x, y - r], [x + 1, y - 1], [x + r, y], [x + 1, y + 1], [x, y + r], [x - 1, y + 1]);
  }
};

const smoke: Painter = (pen, color, t) => {
  for (let i = 0; i < 9; i++) pen.oval(shade(color, 0.8 + 0.4 * noise(i, 1), 0.6), (noise(i, 2) - 0.5) * (16 + 36 * t), -6 - i * 4 - 22 * t, 6 + 8 * t);
};

const flames: Painter = (pen, color, t) => {
  pen.glow(color, -18, 40);
  for (let i = 0; i < 12; i++) {
    const age = (2 * t + i / 12) % 1;
    pen.oval(shade(age < 0.35 ? 0xffe070 : color, 1, 0.85), (noise(i, 3) - 0.5) * 28 * (1 - age), -4 - 58 * age, 9 * (1 - age) + 1, 13 * (1 - age) + 2);
  }
};

const burst: Painter = (pen, color, t) => {
  pen.glow(color, 0, 18 + 30 * t);
  for (let i = 0; i < 12; i++) pen.oval(shade(color, 1.3), Math.cos(i) * 34 * t * (0.5 + noise(i, 4)), Math.sin(i) * 26 * t, 4 * (1 - t) + 0.5);
};

const looks: Record<number, [Painter, Color] | undefined> = {
  0x376a: [sparkles, 0x7cf0a0],
  0x373a: [sparkles, 0xffdc70],
  0x375a: [sparkles, 0x80b8ff],
  0x3779: [sparkles, 0xc080f0],
  0x374a: [smoke, 0x58c040],
  0x3728: [smoke, 0xd0d0dc],
  0x3735: [smoke, 0x707078],
  0x3709: [flames, 0xf86820],
  0x36d4: [flames, 0xf86820],
  0x36e4: [sparkles, 0x90d0ff],
};

const shafts = new Set([0x0f42, 0x1bfe]);
/** How high a missile flies, in pixels. */
const chest = 28;

function lightning(pen: Pen, seed: number): void {
  const path = Array.from({ length: 40 }, (_, i): Pixel => [i && (noise(i, seed) - 0.5) * 44, -14 - i * 34]);
  const [x, y] = path[4] ?? [0, 0];
  pen.glow(0xb0d0ff, -14, 56);
  pen.line("rgb(130 170 255 / 0.45)", 10, ...path);
  pen.line("#fff", 3, ...path);
  pen.line("#dce8ff", 1.5, [x, y], [x + 30, y + 26], [x + 24, y + 52], [x + 46, y + 84]);
}

function missile(pen: Pen, graphic: number, color: Color): void {
  if (shafts.has(graphic)) {
    pen.line(shade(bone), 2, [-22, 0], [0, 0]);
    pen.line("#d84030", 4, [-22, 0], [-18, 0]);
    pen.polygon(shade(steel), [6, 0], [-1, -3], [-1, 3]);
    return;
  }
  pen.glow(color, 0, 26);
  for (let i = 7; i >= 0; i--) pen.oval(shade(color, 1, 1 - i / 8), -6 * i, 2 * Math.sin(i * 2), 8 - 0.8 * i);
  pen.oval("#fff8e0", 1, 0, 4.5);
}

/** Where an effect is at a moment, and how far through. */
function progress(e: Effect, world: World, now: number): { at: Pixel; angle: number; t: number } | undefined {
  const place = (serial: number, fixed: Effect["start"]) => {
    const { x, y, z } = world.mobiles.get(serial)?.motion.shown(now) ?? fixed;
    return project(x, y, z);
  };
  const t = Math.max(now - e.time, 0) / e.duration;
  const flies = e.kind === EffectKind.Flying;
  if (now > e.time + e.duration + (flies && !shafts.has(e.graphic) ? burstTime : 0)) return undefined;
  const [x, y] = place(e.source, e.start);
  if (!flies) return { at: [x, y], angle: 0, t };
  const [toX, toY] = place(e.target, e.finish);
  const gone = Math.min(t, 1);
  return { at: [x + (toX - x) * gone, y + (toY - y) * gone - chest], angle: Math.atan2(toY - y, toX - x), t };
}

/** Draws an effect, unless it is over, and returns the light that it gives. */
export function paintEffect(pen: Pen, e: Effect, world: World, now: number): Light | undefined {
  const state = progress(e, world, now);
  if (!state) return undefined;
  const { at, angle, t } = state;
  const [paint, plain] = looks[e.graphic] ?? [sparkles, anyColor(e.graphic)];
  const color = e.kind === EffectKind.Lightning ? 0xc0d8ff : hueColor(e.hue, plain);
  const { ctx } = pen;
  ctx.save();
  ctx.translate(...at);
  if (e.kind === EffectKind.Flying && t <= 1) {
    ctx.rotate(angle);
    missile(pen, e.graphic, color);
  } else {
    const age = e.kind === EffectKind.Flying ? (now - e.time - e.duration) / burstTime : t;
    ctx.globalAlpha = Math.max(Math.min(3 * (1 - age), 1), 0);
    if (e.kind === EffectKind.Lightning) lightning(pen, Math.floor(e.time + 3 * t));
    else (e.kind === EffectKind.Flying ? burst : paint)(pen, color, age);
  }
  ctx.restore();
  return shafts.has(e.graphic) || paint === smoke ? undefined : { at, color, radius: e.kind === EffectKind.Lightning ? 420 : 150 };
}
