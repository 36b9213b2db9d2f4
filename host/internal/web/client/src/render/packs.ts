// The sprites that packs supply, which take the place of the built-in art. See docs/packs.md.

import type { Pose } from "./creatures/rig";
import { forward } from "./creatures/rig";
import type { Pen } from "./pen";

interface Listed {
  url: string;
  frames: number;
  rows: number;
  scale: number;
}

type Index = Record<"items" | "mobiles", Record<string, Listed>>;

export class Sheet {
  /** Of one frame, in CSS pixels. */
  readonly width: number;
  readonly height: number;

  constructor(
    private readonly image: HTMLImageElement,
    private readonly layout: Listed,
  ) {
    this.width = (image.naturalWidth / layout.frames) * layout.scale;
    this.height = (image.naturalHeight / layout.rows) * layout.scale;
  }

  /** Draws one frame, standing on the origin. */
  draw({ ctx }: Pen, column: number, row = 0): void {
    const { frames, rows, scale } = this.layout;
    const [w, h] = [this.width / scale, this.height / scale];
    ctx.imageSmoothingEnabled = scale <= 1;
    ctx.drawImage(this.image, (column % frames) * w, (row % rows) * h, w, h, -this.width / 2, -this.height, this.width, this.height);
    ctx.imageSmoothingEnabled = true;
  }

  /** A sheet has only a stance and a walk, so the other actions tilt those. */
  act(pen: Pen, { facing, action, t, hurt }: Pose): void {
    const { frames, rows } = this.layout;
    const way = forward(facing)[0] < -0.1 ? -1 : 1;
    const tilt = action === "fall" ? (-Math.PI / 2) * t : hurt ? -0.2 : action === "walk" ? 0 : 0.3 * Math.sin(Math.PI * t);
    pen.shadow(Math.min(this.width * 0.4, 30));
    pen.ctx.rotate(way * tilt);
    if (rows === 1) pen.ctx.scale(way, 1);
    this.draw(pen, action === "walk" ? 1 + Math.floor(t * (frames - 1)) : 0, facing);
  }
}

/** How often to ask whether a reload has changed the sprites, in milliseconds. An unchanged index costs a 304. */
const askEvery = 3000;

class PackSprites {
  private sheets = new Map<string, Sheet>();
  private index = "";
  private origin = "";
  private due = 0;

  item(template: string): Sheet | undefined {
    return this.sheets.get(`items ${template}`);
  }

  mobile(template: string): Sheet | undefined {
    return this.sheets.get(`mobiles ${template}`);
  }

  /** Calls changed if the world at an origin turns out to have other sprites than those held. */
  refresh(origin: string, now: number, changed: () => void): void {
    if (this.due === Infinity || (now < this.due && origin === this.origin)) return;
    this.due = Infinity;
    this.origin = origin;
    this.load(origin, changed)
      .catch(() => undefined) // the shard is away or has just reloaded: keep what there is, and ask again
      .finally(() => (this.due = performance.now() + askEvery));
  }

  private async load(origin: string, changed: () => void): Promise<void> {
    const text = await (await fetch(`${origin}/sprites/index.json`)).text();
    if (text === this.index) return;
    const index = JSON.parse(text) as Index;
    const sheets = new Map<string, Sheet>();
    const loads = Object.entries(index).flatMap(([kind, listed]) =>
      Object.entries(listed).map(async ([template, layout]) => {
        const image = Object.assign(new Image(), { crossOrigin: "anonymous", src: origin + layout.url });
        await image.decode();
        sheets.set(`${kind} ${template}`, new Sheet(image, layout));
      }),
    );
    const whole = (await Promise.allSettled(loads)).every((load) => load.status === "fulfilled");
    [this.sheets, this.index] = [sheets, whole ? text : ""];
    changed();
  }
}

export const packSprites = new PackSprites();
