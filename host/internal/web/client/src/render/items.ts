// The art for items, chosen by template id and name. Each fits a square of 32 pixels around the origin.

import { has, type Item } from "../game/model";
import { ItemFlags, TileFlags } from "../wire/syncnet";
import { anyColor, hueColor, shade, type Color } from "./color";
import { project } from "./iso";
import { square, type Pen } from "./pen";

type Painter = (pen: Pen, color: Color) => void;

const potion: Painter = (pen, color) => {
  pen.line(shade(0xcfe3ea), 6, [0, -9], [0, 0]);
  pen.oval(shade(0xcfe3ea), 0, 4, 9.5);
  pen.ball(color, 0, 4.5, 8);
  pen.line(shade(0x9a6a3a), 4.5, [0, -13], [0, -11]);
  pen.oval("rgb(255 255 255 / 0.7)", -3.5, 1, 1.6, 2.4);
};

const coins: Painter = (pen, color) => {
  for (const [x, y] of [[-6, 5], [6, 6], [0, 9], [-1, 1], [3, -3]] as const) {
    pen.oval(shade(color, 0.65), x, y + 1.5, 6.5, 3.6);
    pen.oval(shade(color), x, y, 6.5, 3.6);
  }
};

const blade: Painter = (pen, color) => {
  pen.polygon(shade(color), [-5, 2], [7, -11], [13, -13], [11, -7], [-2, 5]);
  pen.line(shade(0x6b4423), 3.5, [-4, 4], [-11, 11]);
  pen.line(shade(0xc9a23c), 2.5, [-8, -1], [1, 8]);
};

const sack: Painter = (pen, color) => {
  pen.polygon(shade(color, 0.85), [-7, -12], [7, -12], [0, 0]);
  pen.ball(color, 0, 4, 11, 9.5);
  pen.line(shade(0xe0c98a), 2, [-4, -5], [4, -5]);
};

const top: Painter = (pen, color) => {
  pen.polygon(shade(color), [-4, -10], [0, -7], [4, -10], [14, -4], [11, 2], [7, 0], [7, 12], [-7, 12], [-7, 0], [-11, 2], [-14, -4]);
};

const gown: Painter = (pen, color) => {
  pen.polygon(shade(color), [-5, -12], [5, -12], [12, 12], [-12, 12]);
  pen.line(shade(color, 0.7), 1.2, [-4, 11], [-1, -10], [1, -10], [4, 11]);
};

const trousers: Painter = (pen, color) => {
  pen.polygon(shade(color), [-7, -12], [7, -12], [9, 13], [3, 13], [0, -3], [-3, 13], [-9, 13]);
};

const shoes: Painter = (pen, color) => {
  pen.line(shade(color, 0.75), 6, [0, -8], [0, 1], [9, 2]);
  pen.line(shade(color), 6, [-8, -3], [-8, 7], [2, 8]);
};

const parcel: Painter = (pen, color) => {
  pen.ctx.translate(0, 5);
  pen.box(color, square(0.17), 0, 3.5);
};

const cloth = 0xb9ad94;
const leather = 0x8a5a30;

const byName: [RegExp, Painter, Color][] = [
  [/potion|bottle/, potion, 0xe5b928],
  [/\bgold\b|coin/, coins, 0xf0c541],
  [/dagger|sword|blade|knife/, blade, 0xcdd3da],
  [/backpack|bag|pouch/, sack, leather],
  [/shirt|tunic/, top, cloth],
  [/robe|cloak|skirt|dress/, gown, cloth],
  [/pants|leggings/, trousers, cloth],
  [/shoes|boots|sandals/, shoes, leather],
];

export function paintIcon(pen: Pen, item: Item): void {
  const words = `${item.template} ${item.name}`;
  const plain = has(item.flags, ItemFlags.Container) ? leather : item.color || anyColor(item.graphic);
  const [, paint, color] = byName.find(([pattern]) => pattern.test(words)) ?? [undefined, parcel, plain];
  paint(pen, hueColor(item.hue, color));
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

function paintCorpse(pen: Pen, item: Item): void {
  const color = hueColor(item.hue, anyColor(item.corpseBody));
  pen.oval("rgb(110 16 16 / 0.75)", 0, 0, 22, 9);
  for (const side of [-1, 1]) pen.line(shade(color, 0.6), 4, [6, -3], [19, -3 + 4 * side]);
  pen.ball(color, -1, -4, 11, 5);
  pen.ball(color, -15, -5, 5);
}

/** Draws an item on the ground, and returns its height in pixels. */
export function paintGrounded(pen: Pen, item: Item): number {
  if (has(item.tileFlags, TileFlags.Door)) {
    paintDoor(pen, item);
    return 64;
  }
  if (item.corpseBody !== 0) {
    paintCorpse(pen, item);
    return 16;
  }
  pen.shadow(10);
  pen.ctx.translate(0, -8);
  pen.ctx.scale(0.75, 0.75);
  paintIcon(pen, item);
  return 20;
}
