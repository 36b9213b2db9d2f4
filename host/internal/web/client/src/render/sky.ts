// Darkness, the lights that push it back, and weather.

import { mix, shade, type Color } from "./color";
import { noise, type Pixel } from "./iso";
import { penFor, Sprite, SpriteCache, type Pen } from "./pen";

export interface Light {
  at: Pixel;
  color: Color;
  radius: number;
}

export interface Weather {
  kind: string;
  intensity: number;
}

/** Light is soft, so it is worked out for squares of this many pixels. */
const coarse = 4;
const [dusk, night] = [0xc8b0b8, 0x303a6c];
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Sky {
  private readonly lightMap = penFor(document.createElement("canvas"));
  private readonly pools = new SpriteCache(500_000);
  private shown: number | undefined;
  private last = 0;

  /** Darkens the view, which has this origin and size. darkness goes from 0 to 30, and eyes take a moment to adjust. */
  darken({ ctx }: Pen, darkness: number, weather: Weather, lights: Light[], [left, top]: Pixel, [width, height]: Pixel, now: number): void {
    const storm = weather.kind === "storm";
    const wanted = Math.min(darkness / 22, 1);
    const dark = (this.shown = wanted + ((this.shown ?? wanted) - wanted) * Math.exp((this.last - now) / 350));
    this.last = now;
    const flash = storm && !calm.matches && noise(Math.floor(now / 160), 7) < 0.015;
    if (flash || (dark < 0.02 && !storm && weather.kind !== "rain")) return;
    const clear = dark < 0.25 ? mix(0xffffff, dusk, dark * 4) : mix(dusk, night, ((dark - 0.25) / 0.75) ** 0.6);
    const map = this.lightMap.ctx;
    const [w, h] = [Math.ceil(width / coarse) || 1, Math.ceil(height / coarse) || 1];
    if (map.canvas.width !== w || map.canvas.height !== h) Object.assign(map.canvas, { width: w, height: h });
    map.globalCompositeOperation = "source-over";
    map.globalAlpha = 1;
    map.fillStyle = shade(clear, storm ? 0.68 : weather.kind === "rain" ? 0.85 : 1);
    map.fillRect(0, 0, w, h);
    map.globalCompositeOperation = "screen";
    for (const { at, color, radius } of lights) {
      map.globalAlpha = Math.min(1.5 * dark, 1) * (0.95 + 0.05 * Math.sin(now / 130 + at[0]));
      this.pool(color, radius / coarse).draw(this.lightMap, [(at[0] - left) / coarse, (at[1] - top) / coarse]);
    }
    ctx.globalCompositeOperation = "multiply";
    ctx.imageSmoothingEnabled = false; // smoothing a whole screen is slow without a graphics card
    ctx.drawImage(map.canvas, left, top, w * coarse, h * coarse);
    ctx.imageSmoothingEnabled = true;
    ctx.globalCompositeOperation = "source-over";
  }

  private pool(color: Color, radius: number): Sprite {
    const key = `${color} ${radius}`;
    const paint = ({ ctx }: Pen) => {
      const gradient = ctx.createRadialGradient(0, 0, 0, 0, 0, radius);
      for (const [stop, alpha] of [[0, 1], [0.3, 0.8], [0.65, 0.27], [1, 0]] as const) gradient.addColorStop(stop, shade(color, 1, alpha));
      ctx.scale(1, 0.7);
      ctx.fillStyle = gradient;
      ctx.fillRect(-radius, -radius, 2 * radius, 2 * radius);
    };
    return this.pools.get(key) ?? this.pools.add(key, new Sprite(-radius, -radius, 2 * radius, 2 * radius, paint));
  }
}

let drops: Record<"rain" | "snow", Sprite> | undefined;

/** Drops keep their place in the world, so that walking through them looks right. */
export function paintWeather(pen: Pen, { kind, intensity }: Weather, [left, top]: Pixel, [width, height]: Pixel, now: number): void {
  if (kind === "clear") return;
  drops ??= {
    rain: new Sprite(-6, -1, 8, 22, (p) => p.line("rgb(205 222 250 / 0.6)", 1.2, [0, 0], [-4, 19])),
    snow: new Sprite(-3, -3, 6, 6, (p) => p.oval("rgb(255 255 255 / 0.9)", 0, 0, 2.3)),
  };
  const time = calm.matches ? 0 : now;
  const wrap = (n: number, span: number) => ((n % span) + span) % span;
  const snow = kind === "snow";
  for (let i = 0; i < ((40 + 3 * intensity) * width * height) / 1e6; i++) {
    const fallen = time * (snow ? 0.06 : 0.8) * (0.7 + 0.6 * noise(i, 2));
    const drift = snow ? 14 * Math.sin(time / 900 + i) : -0.21 * fallen;
    drops[snow ? "snow" : "rain"].draw(pen, [left + wrap(noise(i, 0) * width + drift - left, width), top + wrap(noise(i, 1) * height + fallen - top, height)]);
  }
}
