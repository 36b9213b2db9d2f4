import { has, woundTime, type Line, type Mobile, type Wound } from "../game/model";
import { MobileFlags, Notoriety, SpeechKind } from "../wire/syncnet";
import { figureHeight } from "./figures";
import { project, type Pixel } from "./iso";
import type { Pen } from "./pen";

const lineHeight = 17;
const maxWidth = 220;
const maxRows = 6;

const nameColors: Record<Notoriety, string> = {
  [Notoriety.Unknown]: "#d8d8d8",
  [Notoriety.Innocent]: "#9fd4ff",
  [Notoriety.Ally]: "#8fe88f",
  [Notoriety.Attackable]: "#d8d8d8",
  [Notoriety.Criminal]: "#d8d8d8",
  [Notoriety.Enemy]: "#ffb454",
  [Notoriety.Murderer]: "#ff7a6e",
  [Notoriety.Invulnerable]: "#ffe680",
};

export const nameColor = (mobile: Mobile): string => nameColors[mobile.notoriety];

/** Longer speech stays up longer. */
export const stillShown = (line: Line, now: number): boolean => now - line.time < 4000 + 50 * line.text.length;

function outlined({ ctx }: Pen, text: string, color: string, [x, y]: Pixel): void {
  ctx.textAlign = "center";
  ctx.lineJoin = "round";
  ctx.lineWidth = 3;
  ctx.strokeStyle = "rgb(10 12 18 / 0.85)";
  ctx.strokeText(text, x, y, maxWidth);
  ctx.fillStyle = color;
  ctx.fillText(text, x, y, maxWidth);
}

/** Draws a mobile's name, and its health if it is hurt, just above a pixel. */
export function paintName(pen: Pen, mobile: Mobile, health: number, [x, y]: Pixel): void {
  pen.ctx.font = "600 12px system-ui, sans-serif";
  outlined(pen, mobile.name, nameColor(mobile), [x, y - 7]);
  const poisoned = has(mobile.flags, MobileFlags.Poisoned);
  if (health >= 100 && !poisoned) return;
  pen.line("#10121a", 5, [x - 15, y - 2], [x + 15, y - 2]);
  pen.line(poisoned ? "#58c24a" : "#d9483b", 3, [x - 15, y - 2], [x - 15 + 0.3 * health, y - 2]);
}

export function paintWound(pen: Pen, { at, amount, own, time }: Wound, now: number): void {
  const age = (now - time) / woundTime;
  if (age >= 1) return;
  const [x, y] = project(at.x, at.y, at.z);
  pen.ctx.font = "700 18px system-ui, sans-serif";
  outlined(pen, String(amount), own ? "#ff6a5c" : "#ffe680", [x, y - figureHeight - 24 - 36 * age]);
}

function wrap({ ctx }: Pen, text: string): string[] {
  const rows: string[] = [];
  for (const word of text.split(" ")) {
    const last = rows.at(-1);
    if (last !== undefined && ctx.measureText(`${last} ${word}`).width <= maxWidth) rows[rows.length - 1] = `${last} ${word}`;
    else rows.push(word);
  }
  return rows;
}

/** Stacks one speaker's lines above a pixel, the newest lowest. */
export function paintSpeech(pen: Pen, lines: Line[], [x, y]: Pixel): void {
  pen.ctx.font = "14px system-ui, sans-serif";
  const rows = lines.flatMap((line) => wrap(pen, line.text).map((text) => ({ text, label: line.kind === SpeechKind.Label })));
  for (const [i, row] of rows.slice(-maxRows).reverse().entries()) {
    outlined(pen, row.text, row.label ? "#d8d8d8" : "#fff6d6", [x, y - 7 - i * lineHeight]);
  }
}
