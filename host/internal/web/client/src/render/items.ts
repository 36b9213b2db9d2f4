import { has, type Item, type TileKind } from "../game/model";
import { ItemFlags, TileFlags } from "../wire/syncnet";
import { boatFitting } from "./boats";
import { anyColor, hueColor, ink, leather, shade } from "./color";
import { craftIcons } from "./craftIcons";
import { isLit, material, wordsOf } from "./creatures/outfit";
import { furnishingSprite } from "./furnishings";
import { gearIcons } from "./gearIcons";
import { icons, parcel } from "./icons";
import { project } from "./iso";
import { fieldSprite, isField, magicIcons } from "./magic";
import { packSprites } from "./packs";
import { Sprite, SpriteCache, type Pen } from "./pen";
import { namedScenery, painterFor, spriteOf } from "./painters";
import { sceneryIcons } from "./sceneryIcons";
import { skillIcons } from "./skillIcons";

const allIcons = [...sceneryIcons, ...skillIcons, ...magicIcons, ...gearIcons, ...craftIcons, ...icons];
const iconOf = (item: Item) => allIcons.find(([pattern]) => pattern.test(wordsOf(item)));

/** Draws an item in a square of 32 pixels around the origin. */
export function paintIcon(pen: Pen, item: Item): void {
  const { ctx } = pen;
  const sheet = packSprites.item(item.template);
  ctx.save();
  if (sheet) {
    const fit = Math.min(32 / Math.max(sheet.width, sheet.height), 1);
    ctx.scale(fit, fit);
    ctx.translate(0, sheet.height / 2);
    sheet.draw(pen, 0);
  } else {
    const [, plain, strokes] = iconOf(item) ?? [undefined, has(item.flags, ItemFlags.Container) ? leather : item.color || anyColor(item.graphic), parcel];
    const own = isLit(item) ? 0xffb838 : material(item, plain);
    ctx.lineCap = ctx.lineJoin = "round";
    for (const [data, color = own, width] of strokes) {
      const path = new Path2D(data);
      const lit = ctx.createLinearGradient(-12, -12, 12, 12);
      lit.addColorStop(0, shade(color, 1.25));
      lit.addColorStop(1, shade(color, 0.75));
      Object.assign(ctx, { strokeStyle: shade(ink), lineWidth: (width ?? 0) + 1.6 });
      if (!width || width > 1) ctx.stroke(path);
      Object.assign(ctx, { strokeStyle: lit, fillStyle: lit, lineWidth: width ?? 1 });
      if (width) ctx.stroke(path);
      else ctx.fill(path);
    }
  }
  ctx.restore();
}

/** Door graphics come in runs of sixteen: shut and then open, first in east-west walls and then in north-south ones. */
function paintDoor(pen: Pen, item: Item): void {
  const style = (item.graphic - 0x0675) & 15;
  const eastWest = style < 8 === (style % 2 === 0);
  const color = hueColor(item.hue, 0x96622f);
  const along = (t: number, z: number) => (eastWest ? project(t, 0.06, z) : project(0.06, t, z));
  pen.box(color, eastWest ? [-0.5, -0.06, 0.5, 0.06] : [-0.06, -0.5, 0.06, 0.5], 0, item.height - 1);
  for (const z of [4, 14]) pen.line(shade(0x30333a), 2, along(-0.45, z), along(0.45, z));
  pen.oval(shade(0xf0c541), ...along(0.3, 9), 2);
}

export const isGate = (item: Item): boolean => item.graphic === 0x0f6c;

function paintGate(pen: Pen, item: Item, phase: number): void {
  const color = hueColor(item.hue, 0x4080ff);
  pen.glow(color, -36, 40);
  for (let ring = 0; ring < 6; ring++) {
    const size = 1 - Math.max(ring - phase, 0) / 6;
    pen.oval(shade(color, 0.8 + 0.3 * ring + 0.3 * (ring % 2), 0.8), 0, -36, 21 * size, 36 * size);
  }
}

const isSign = (item: Item): boolean => item.graphic === 0x0bd1 || item.graphic === 0x0bd2;

function paintSign(pen: Pen, item: Item): void {
  const color = hueColor(item.hue, 0xa8793f);
  pen.box(0x5e3f25, [-0.04, -0.04, 0.04, 0.04], 0, 8);
  pen.box(color, item.graphic % 2 ? [-0.04, -0.32, 0.04, 0.32] : [-0.32, -0.04, 0.32, 0.04], 8, 14);
}

/** An item as a piece of scenery. */
export const kindOf = (item: Item): TileKind => ({ ...item, color: hueColor(item.hue, item.color || 0x8a8478), flags: item.tileFlags, level: false, hole: false });

const sprites = new SpriteCache(2_000_000);

function spriteFor(item: Item, phase: number): Sprite {
  const fixed = !has(item.flags, ItemFlags.Movable);
  const furnishing = fixed ? furnishingSprite(item) : undefined;
  if (furnishing) return furnishing;
  if (has(item.tileFlags, TileFlags.Door)) return new Sprite(-40, -90, 80, 114, (pen) => paintDoor(pen, item));
  if (isGate(item)) return new Sprite(-40, -78, 80, 84, (pen) => paintGate(pen, item, phase));
  const own = fieldSprite(item, phase) ?? boatFitting(item);
  if (own) return own;
  if (fixed && isSign(item)) return new Sprite(-20, -62, 40, 70, (pen) => paintSign(pen, item));
  const furniture = fixed ? namedScenery(kindOf(item)) : undefined;
  if (furniture) return furniture;
  const built = (fixed && has(item.tileFlags, TileFlags.Wall)) || (item.template === "placed_decoration" && !iconOf(item));
  if (built && item.height > 0) return spriteOf(painterFor(kindOf(item)), kindOf(item), 0);
  const scale = fixed ? 1.4 : 0.8;
  const half = Math.ceil(17 * scale);
  return new Sprite(-half, 5 - 2 * half, 2 * half, 2 * half + 6, (pen) => {
    pen.shadow(12 * scale);
    pen.ctx.translate(0, 5 - half);
    pen.ctx.scale(scale, scale);
    paintIcon(pen, item);
  });
}

/** An item as it looks on the ground. */
export function groundedSprite(item: Item, now: number): Sprite {
  const phase = isGate(item) || isField(item) ? (Math.floor(now / 90) % 8) / 8 : 0;
  const key = `${item.template} ${item.name} ${item.graphic} ${item.hue} ${item.flags} ${phase}`;
  return sprites.get(key) ?? sprites.add(key, spriteFor(item, phase));
}
