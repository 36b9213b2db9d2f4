import { has, Layer, offset, type Item, type Mobile } from "../game/model";
import { MobileFlags, type Direction } from "../wire/syncnet";
import { anyColor, hueColor, shade, type Color } from "./color";
import { project, type Pixel } from "./iso";
import type { Pen } from "./pen";

/** How a two-legged figure is dressed. What is undefined is not worn. */
export interface Outfit {
  skin: Color;
  longHair?: boolean;
  tusks?: boolean;
  armed?: boolean;
  hair?: Color;
  beard?: Color;
  shirt?: Color;
  pants?: Color;
  skirt?: Color;
  shoes?: Color;
  cloak?: Color;
}

/** The height of a figure, in pixels. */
export const figureHeight = 54;

const people = new Set([0x190, 0x191, 0x25d, 0x25e, 0x29a, 0x29b]);

function outfitOf(mobile: Mobile, worn: Item[]): Outfit | undefined {
  const dyed = (layer: number, plain: Color) => {
    const item = worn.find((it) => it.layer === layer);
    return item && hueColor(item.hue, plain);
  };
  if (/orc|goblin|troll|ogre/.test(mobile.template)) {
    return { skin: hueColor(mobile.hue, 0x6f9a45), shirt: 0x5d4630, pants: 0x3f3326, tusks: true, armed: true };
  }
  if (!people.has(mobile.body)) return undefined;
  const robe = dyed(Layer.robe, 0xb9ad94);
  return {
    skin: hueColor(mobile.hue, 0xe0b08a),
    longHair: has(mobile.flags, MobileFlags.Female),
    armed: worn.some((it) => it.layer === Layer.oneHanded),
    hair: dyed(Layer.hair, 0x5a3a20),
    beard: dyed(Layer.beard, 0x5a3a20),
    shirt: robe ?? dyed(Layer.shirt, 0xb9ad94),
    pants: dyed(Layer.pants, 0x7d7260),
    skirt: robe ?? dyed(Layer.skirt, 0x7d7260),
    shoes: dyed(Layer.shoes, 0x5a3a20),
    cloak: dyed(Layer.cloak, 0x8a2f2f),
  };
}

/** A facing as a unit vector on the screen. */
function forward(facing: Direction): Pixel {
  const [x, y] = project(...offset(facing));
  const length = Math.hypot(x, 2 * y);
  return [x / length, (2 * y) / length];
}

function paintHead(pen: Pen, o: Outfit, [fx, fy]: Pixel): void {
  const away = fy < -0.3;
  if (o.hair !== undefined && o.longHair) pen.oval(shade(o.hair, 0.85), -2 * fx, -41, 7.5, 9.5);
  pen.oval(shade(o.skin), 0, -45, 6.5, 7);
  if (o.hair !== undefined) pen.oval(shade(o.hair), -1.2 * fx, away ? -46 : -49.5, 6.8, away ? 6.8 : 4);
  if (away) return;
  if (o.beard !== undefined) pen.oval(shade(o.beard), 2 * fx, -39.5, 4.2, 3);
  for (const side of [-1, 1]) {
    const x = 3 * fx + side * 2.5 * Math.max(fy, 0.3);
    pen.oval(o.tusks ? "#b01818" : "#22201e", x, -44.5, 1, 1.2);
    if (o.tusks) pen.line("#f4efdc", 1.4, [x, -39.5], [x + side * 0.6, -42]);
  }
}

/** Draws a person. swing goes from -1 to 1 over a stride. */
export function paintPerson(pen: Pen, o: Outfit, facing: Direction, swing: number): void {
  const [fx, fy] = forward(facing);
  const breadth = 2 + 2 * Math.abs(fy);
  const shirt = o.shirt ?? o.skin;
  const cloak = () => {
    if (o.cloak !== undefined) pen.polygon(shade(o.cloak), [-7, -37], [7, -37], [10 - 5 * fx, -7], [-10 - 5 * fx, -7]);
  };
  const arm = (side: number) => {
    const hand: Pixel = [side * (breadth + 5) - side * swing * 6 * fx, -21 - side * swing * 2 * fy];
    pen.line(shade(shirt, 0.82), 4, [side * (breadth + 3), -34], hand);
    pen.oval(shade(o.skin), ...hand, 2.3);
    if (o.armed && side > 0) pen.line("#cdd3da", 2.2, hand, [hand[0] + 9 * fx + 3, hand[1] - 11]);
  };
  if (fy >= 0) cloak();
  for (const side of [-1, 1]) {
    const foot: Pixel = [side * breadth * 0.8 + side * swing * 7 * fx, -2 + side * swing * 3 * fy];
    pen.line(shade(o.pants ?? o.skin, 0.9 + 0.08 * side), 5, [side * breadth * 0.7, -20], foot);
    pen.oval(shade(o.shoes ?? o.skin), foot[0] + 1.5 * fx, foot[1] + 1, 3.6, 2.3);
  }
  arm(fx > 0 ? 1 : -1);
  if (o.skirt !== undefined) pen.polygon(shade(o.skirt), [-5.5, -23], [5.5, -23], [9, -5], [-9, -5]);
  pen.line(shade(shirt), 6 + 1.8 * breadth, [0, -32], [0, -25]);
  arm(fx > 0 ? -1 : 1);
  if (fy < 0) cloak();
  paintHead(pen, o, [fx, fy]);
}

function paintBeast(pen: Pen, color: Color, facing: Direction, swing: number): void {
  const [fx, fy] = forward(facing);
  const head = () => {
    pen.ball(color, 15 * fx, -25 + 6 * fy, 8);
    if (fy > -0.3) for (const side of [-1, 1]) pen.oval("#ffe680", 18 * fx + 3 * side, -26 + 6 * fy, 1.4);
  };
  for (const x of [-10, -4, 4, 10]) pen.line(shade(color, 0.65), 4, [x, -14], [x + (Math.abs(x) > 5 ? 4 : -4) * swing, -1]);
  if (fy < 0) head();
  pen.ball(color, 0, -18, 12 + 5 * Math.abs(fx), 10);
  if (fy >= 0) head();
}

export function paintMobile(pen: Pen, mobile: Mobile, worn: Item[], now: number): void {
  const swing = mobile.motion.moving(now) ? Math.sin(now / 70) : 0;
  const outfit = outfitOf(mobile, worn);
  pen.shadow(13);
  if (outfit) paintPerson(pen, outfit, mobile.motion.facing, swing);
  else paintBeast(pen, hueColor(mobile.hue, anyColor(mobile.body)), mobile.motion.facing, swing);
}
