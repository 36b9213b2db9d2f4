import { has, damageTime, type Line, type Mobile, type DamageNumber } from "../game/model";
import { MobileFlags, Notoriety, SpeechKind } from "../wire/syncnet";
import { project, type Pixel } from "./iso";
import { Sprite, SpriteCache, type Bounds, type Pen } from "./pen";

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

const texts = new SpriteCache(3_000_000);

/** Outlined text is slow to draw, so each is drawn once. */
function outlined(pen: Pen, text: string, size: string, color: string, at: Pixel): void {
  const key = `${size} ${color} ${text}`;
  let sprite = texts.get(key);
  if (!sprite) {
    const font = (pen.ctx.font = `${size} system-ui, sans-serif`);
    const half = Math.ceil(Math.min(pen.ctx.measureText(text).width, maxWidth) / 2) + 3;
    sprite = new Sprite(-half, -19, 2 * half, 25, ({ ctx }) => {
      Object.assign(ctx, { font, textAlign: "center", lineJoin: "round", lineWidth: 3, strokeStyle: "rgb(10 12 18 / 0.85)", fillStyle: color });
      ctx.strokeText(text, 0, 0, maxWidth);
      ctx.fillText(text, 0, 0, maxWidth);
    });
    texts.add(key, sprite);
  }
  sprite.draw(pen, at);
}

/** Finds and takes a height, at or a little above a pixel, where a name covers no other. In a press there may be none. */
export function freeRow(taken: Bounds[], [x, y]: Pixel, name: string): number | undefined {
  const [width, height] = [7.5 * name.length, 13];
  const left = x - width / 2;
  const row = [0, 1, 2, 3].map((n) => y - n * height).find((top) => !taken.some(([l, t, w]) => l < left + width && left < l + w && Math.abs(t - top) < height));
  if (row !== undefined) taken.push([left, row, width, height]);
  return row;
}

/** Draws a mobile's name just above a pixel. */
export function paintName(pen: Pen, mobile: Mobile, at: Pixel): void {
  outlined(pen, mobile.fullName, "600 12px", nameColor(mobile), [at[0], at[1] - 9]);
}

/** Draws a health bar just above a pixel, unless the mobile is well. */
export function paintHealth({ ctx }: Pen, mobile: Mobile, health: number, half: number, at: Pixel): void {
  const poisoned = has(mobile.flags, MobileFlags.Poisoned);
  if ((health >= 100 && !poisoned) || has(mobile.flags, MobileFlags.Dead)) return;
  const [x, y, width] = [Math.round(at[0] - half), Math.round(at[1] - 5), Math.round(2 * half)];
  ctx.fillStyle = "#10121a";
  ctx.fillRect(x - 1, y - 1, width + 2, 6);
  ctx.fillStyle = poisoned ? "#58c24a" : "#e0483b";
  ctx.fillRect(x, y, Math.ceil((width * Math.min(health, 100)) / 100), 4);
}

export function paintDamage(pen: Pen, { at, amount, own, time }: DamageNumber, now: number): void {
  const age = (now - time) / damageTime;
  if (age >= 1) return;
  const [x, y] = project(at.x, at.y, at.z);
  pen.ctx.globalAlpha = Math.min(3 * (1 - age), 1);
  outlined(pen, String(amount), "800 20px", own ? "#ff6a5c" : "#ffe680", [x + ((Math.floor(time) % 5) - 2) * 12 * age, y - 70 - 44 * Math.sqrt(Math.max(age, 0))]);
  pen.ctx.globalAlpha = 1;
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
  const shown = rows.slice(-maxRows).reverse();
  if (shown.some((row) => !row.label)) {
    const half = Math.min(Math.max(...shown.map((row) => pen.ctx.measureText(row.text).width)), maxWidth) / 2 + 7;
    const bubble = "rgb(18 20 30 / 0.72)";
    pen.ctx.beginPath();
    pen.ctx.roundRect(x - half, y - 6 - shown.length * lineHeight, 2 * half, shown.length * lineHeight + 6, 7);
    pen.ctx.fillStyle = bubble;
    pen.ctx.fill();
    pen.polygon(bubble, [x - 5, y], [x + 5, y], [x, y + 5]);
  }
  for (const [i, row] of shown.entries()) {
    outlined(pen, row.text, "14px", row.label ? "#d8d8d8" : "#fff6d6", [x, y - 7 - i * lineHeight]);
  }
}
