// The art for items, as SVG paths in a square of 32 pixels around the origin.

import { bone, cloth, gold, ink, leather, steel, wood, type Color } from "./color";

/** A path that is filled, or stroked if it has a width. Without a colour it takes the item's own. */
export type Stroke = [path: string, color?: Color, width?: number];

export const disc = (x: number, y: number, rx: number, ry = rx) => `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;
const [own, glass, iron, flame] = [undefined, 0xcfe3ea, 0x4c525c, 0xffb030];

const haft: Stroke = ["M-12 13L7-7", wood, 2.6];
const potion: Stroke[] = [["M-3-10h6v6a9 9 0 1 1-6 0z", glass], ["M-7.5 2h15a7.6 7.6 0 1 1-15 0z"], ["M-3-14h6v4h-6z", leather]];
const flask: Stroke[] = [["M-3-11h6v5l10 15q1 5-4 5h-18q-5 0-4-5l10-15z", glass], ["M-6 0h12l6 9q0 4-3 4h-18q-3 0-3-4z"], ["M-4-15h8v4h-8z", gold]];
const shirt: Stroke = ["M-4-11q4 4 8 0l11 6-3 6-5-2v13h-14v-13l-5 2-3-6z"];
const legs: Stroke = ["M-7-13h14l3 26h-7l-3-16-3 16h-7z"];
const belt: Stroke = ["M-7-10h14", wood, 2.5];
const gown: Stroke[] = [["M-4-13h8l10 12-4 3-4-5 4 17h-20l4-17-4 5-4-3z"], ["M-5-1h10", gold, 1.5]];
const arrows = (feather: Color, tail: number): Stroke[] =>
  [-4, 4].flatMap((d): Stroke[] => [[`M${d - tail} ${tail}L${d + 7}-7`, wood, 1.5], [`M${d + 11}-11l-2 7-5-5z`], [`M${d - tail} ${tail}l4-4`, feather, 4]]);
const rock: Stroke = ["M-14 8l3-13 9-6 11 3 5 14-10 6z", 0x77716a];
const coins: Stroke[] = [[-6, 7], [6, 8], [0, 10], [-3, 2], [4, 1], [0, -4]].map(([x = 0, y = 0]) => [disc(x, y, 6.5, 3.6)]);

/** The first row whose pattern matches an item's words is its picture, with its colour when it is not dyed. */
export const icons: [RegExp, Color, Stroke[]][] = [
  [/greater heal.*potion/, 0xf0b020, flask],
  [/poison potion/, 0x48a830, potion],
  [/explosion potion/, 0xc040b8, potion],
  [/empty bottle/, glass, potion],
  [/cure potion/, 0xf07820, potion],
  [/refresh potion/, 0xd83030, potion],
  [/mana potion/, 0x9040d8, potion],
  [/strength potion/, 0xfaf6ee, flask],
  [/agility potion/, 0x3880e8, potion],
  [/night sight/, 0x282838, potion],
  [/potion|bottle/, 0xf0cc28, potion],
  [/token/, 0x9ad0e8, [[disc(0, 0, 12)], ["M0-8l2 6h6l-5 4 2 6-5-4-5 4 2-6-5-4h6z", gold]]],
  [/\bgold\b|coin/, gold, coins],
  [/dagger|knife/, steel, [["M-3 0l8-8 5-2-2 5-8 8z"], ["M-2 2l-6 6", wood, 3], ["M-5-1l6 6", gold, 2]]],
  [/sword|blade|katana/, steel, [["M-7 4l16-17 6-2-2 6-17 16z"], ["M-6 6l-7 7", wood, 3], ["M-11 1l10 10", gold, 2.4]]],
  [/club/, leather, [["M-13 11l15-21q7-6 11 0 2 5-3 8l-21 15z"]]],
  [/mace|maul/, steel, [haft, ["M6-16l3 4 5-1-1 5 3 3-4 2v5l-5-2-4 3-1-5-5-2 4-4v-5z"]]],
  [/spear|pike/, steel, [["M-14 14L8-8", wood, 2], ["M15-15l-3 9-6 0 0-6z"]]],
  [/lockpick/, steel, [["M-11 11L7-9l4 2M-5 13L10 0l3 3", own, 1.6]]],
  [/pickaxe/, steel, [haft, ["M-7-13q18-2 21 19q-8-13-21-19z"]]],
  [/axe|halberd/, steel, [haft, ["M4-4l-11-2q1-9 10-9zM4-4l2 11q9-1 9-10z"]]],
  [/hammer/, 0x7d8592, [haft, ["M-3-9l6-6 12 12-6 6z"]]],
  [/bolt/, steel, arrows(0x4878c8, 5)],
  [/arrow/, steel, arrows(0xd84030, 10)],
  [/crossbow/, steel, [["M-11 11L9-9", wood, 4], ["M-8-10L-2 2 10 8", bone, 0.8], ["M-8-10q22-4 18 18", own, 2.4]]],
  [/\bbow\b/, leather, [["M-12-12L12 12", bone, 0.8], ["M-12-12q30-6 24 24", own, 2.8]]],
  [/wooden shield|buckler/, leather, [[disc(0, 0, 13)], ["M-5-11v22M5-11v22", wood, 0.8], [disc(0, 0, 4), steel]]],
  [/shield/, steel, [["M-11-12h22v11q0 10-11 15-11-5-11-15z"], ["M0-10v21M-9-3h18", 0x2c50a8, 3]]],
  [/coif|hood/, cloth, [["M-9-3a9 10 0 0 1 18 0l4 15h-26z"], [disc(0, -1, 5, 6), ink]]],
  [/helm/, steel, [["M0-10q4-7 11-3", 0xc8352c, 3], ["M-10 0a10 11 0 0 1 20 0v10l-10 3-10-3z"], ["M-6 0h12M0 0v8", ink, 2]]],
  [/\bcap\b|\bhat\b/, cloth, [["M-10 5a10 13 0 0 1 20 0z"], ["M-12 5h24", wood, 3]]],
  [/glove/, leather, [["M-6 13v-8l-6-7 3-2 4 4v-11h14v16l-2 8z"], ["M-1-10v7M2-10v7M6-10v7", wood, 0.6]]],
  [/plate chest/, steel, [["M-9-9h18l-2 21h-14z"], [disc(-10, -7, 5, 4)], [disc(10, -7, 5, 4)], ["M0-7v17", iron, 0.8]]],
  [/chain tunic/, cloth, [shirt, ["M-5-4h10M-5 0h10M-5 4h10M-5 8h10", iron, 0.6]]],
  [/tunic/, cloth, [shirt, ["M-6 6h12M0-7v10", wood, 1.8]]],
  [/shirt/, cloth, [shirt]],
  [/leggings|legs/, cloth, [legs, belt, [disc(-5.5, 3, 3)], [disc(5.5, 3, 3)]]],
  [/pants/, 0x6d6250, [legs, belt]],
  [/skirt/, 0xa06a70, [["M-6-10h12l7 21q-13 5-26 0z"], belt]],
  [/cloak/, 0x8a2f2f, [["M-4-12h8q8 10 10 24-14 4-28 0 2-14 10-24z"], ["M0-9v22", ink, 0.6], [disc(0, -10, 2.4), gold]]],
  [/shroud/, 0x585c68, gown],
  [/robe|dress/, 0x8a7a9a, gown],
  [/shoes|boots|sandals/, wood, [["M-1-10h7v9l8 4v4h-15z"], ["M-12-5h7v9l8 4v4h-15z"]]],
  [/backpack/, leather, [["M-11-5q0-7 11-7t11 7v15q-11 5-22 0z"], ["M-11-5q0-7 11-7t11 7v4q-11 6-22 0z", wood], [disc(0, 3, 2.2), gold]]],
  [/\bbag|pouch/, 0xb08a54, [["M-7-13h14l-4 8q10 5 8 14-11 7-22 0-2-9 8-14z"], ["M-4-5h8", bone, 2]]],
  [/chest|box|offer/, leather, [["M-13-2q0-9 6-9h14q6 0 6 9v13h-26z"], ["M-13-1h26M-8-10v20M8-10v20", iron, 1.6], ["M-2-3h4v7h-4z", gold]]],
  [/hides/, 0xa87c4c, [["M-12-12l8 3 4-4 4 4 8-3-4 9v6l5 9-9-3-4 5-4-5-9 3 5-9v-6z"]]],
  [/bulletin board/, leather, [["M-11 15v-8M11 15v-8", wood, 2.4], ["M-14-13h28v21h-28z"], ["M-10-10h8v10h-8zM2-8h8v12h-8z", bone]]],
  [/\bmap\b/, 0xecdcb0, [["M-13-9l9-3 8 3 9-3v21l-9 3-8-3-9 3z"], ["M-8 5q3-10 8-4t6-4", 0x3868d0, 0.9], ["M5-7l4 4M9-7l-4 4", 0xd03028, 1]]],
  [/\bbook\b/, leather, [["M-9-10h20v23h-20z", bone], ["M-11-13h20v23h-20z"], ["M-6-7h10M-6-3h10", bone, 1]]],
  [/book/, 0x7a2848, [["M-9-10h20v23h-20z", bone], ["M-11-13h20v23h-20z"], ["M-1-8l2 4 4 2-4 2-2 5-2-5-4-2 4-2z", gold]]],
  [/ingot/, 0x9aa2ae, [["M-14 10l3-8h11l2 8zM1 10l2-8h9l3 8z"], ["M-8 1l3-8h11l3 8z"]]],
  [/ore rock/, 0xd88a40, [rock, ["M-8 2l5-5 4 4 6-5M0 7l6-2", own, 2]]],
  [/\bore\b/, 0x8a6a5a, [["M-13 8l3-9 8 1 2 10z"], ["M-5-2l3-9 9 2 2 9z"], ["M0 11l2-10 9 0 3 9z"], ["M1-6l3 1M6 5h3", steel, 1.4]]],
  [/forge/, flame, [["M-13-2h26v15h-26z", 0x77716a], ["M-9-2l3-8 3 4 4-9 4 9 3-3 2 7z"], ["M-5 12a5 7 0 0 1 10 0z", 0xe8561c]]],
  [/anvil/, 0x59606e, [["M-15-7h27v6l-7 2v5l6 5h-20l6-5v-5q-9-1-12-8z"]]],
  [/ankh/, 0xf0e6b4, [["M0 14v-16c-11-15 11-15 0 0M-8 1h16", own, 3]]],
  [/bread/, 0xd09a50, [["M-14 6q0-14 14-14t14 14q-14 6-28 0z"], ["M-7-4l2 5M-1-6l2 6M5-5l2 5", 0xf4dca8, 1.4]]],
  [/apple/, 0xd03028, [["M0-6c14-7 14 20 0 17-14 3-14-24 0-17z"], ["M0-6q1-8 8-6-2 6-8 6z", 0x50a038]]],
  [/\bhay\b/, 0xe0c665, [["M-10-13h20l-6 13 7 13h-22l7-13z"], ["M-4-11l2 10M4-11l-2 10M-5 11l3-9M5 11l-3-9", wood, 0.6], ["M-5 0h10", wood, 2.4]]],
  [/cheese/, 0xf4cc48, [["M-13 0l18-10 8 8v11l-26 2z"], [disc(-4, 5, 2) + disc(6, 3, 2.5), 0xc89828]]],
  [/ribs|meat/, 0x9a4828, [["M-7-11v22M0-12v24M7-11v22", bone, 2.4], ["M-12-6q12-4 24 0v11q-12 4-24 0z"]]],
  [/bandage/, 0xf4f0e4, [["M-4 3h18v7h-18z"], [disc(-4, 1, 9)], ["M-4-3v8M-8 1h8", 0xd03028, 2]]],
  [/torch/, 0x504438, [["M-7 14L2-3", wood, 3.4], ["M-2-2q-3-8 7-13 0 5 3 8 0 8-10 5z"]]],
  [/candle/, 0x504438, [[disc(0, 11, 9, 3), gold], ["M-3-5h6v15h-6z", bone], ["M0-14q5 8 0 8t0-8z"]]],
  [/lantern/, 0x8a8468, [[disc(0, -11, 3.5), iron, 1.4], ["M-6-6h12l2 16h-16z"], ["M-6-6h12M-8 11h16M0-6v16", iron, 2]]],
  [/dye tub/, 0x4868c8, [["M-12-4l2 14q10 5 20 0l2-14z", wood], [disc(0, -4, 12, 5)]]],
  [/dyes/, 0xd03848, [["M-14 0h8v11h-8z"], ["M-4-7h8v18h-8z", 0x3868d0], ["M6-2h8v13h-8z", 0xf0cc28]]],
  [/\bkey/, gold, [[`${disc(-7, -7, 5)}M-3-3l14 14M6 6l-4 4M10 10l-3 3`, own, 2.4]]],
  [/\bbell/, 0xc89c48, [[disc(0, 11, 3), iron], ["M-12 9q5-4 5-13a7 8 0 0 1 14 0q0 9 5 13z"]]],
  [/rimestone|gem|crystal/, 0x9adcf4, [["M-7-10h14l6 8-13 15-13-15z"], ["M-12-2h24M-4-2l4 13 4-13", 0xffffff, 0.6]]],
  [/moongate|teleporter/, 0x4888ff, [[disc(0, 0, 10, 15)], [disc(0, 0, 6, 11), 0xc8e4ff]]],
  [/\bstone/, 0x8d94a4, [["M-9 14l1-21 8-8 8 7 1 22z"], ["M-2-6v15M-2-6l6 4-6 4 6 6", 0x70e0ff, 1.4]]],
  [/door/, leather, [["M-8-14h16v28h-16z"], [disc(4, 1, 1.5), gold]]],
  [/\bhair|beard/, 0x5a3a20, [["M-10 12q-4-24 10-24t10 24l-5-14h-10z"]]],
  [/corpse|skull|bone/, bone, [["M-6 11v-5a10 10 0 1 1 12 0v5z"], [disc(-4, -2, 2.6) + disc(4, -2, 2.6), ink]]],
  [/\bsign\b/, leather, [["M-14-14h28M-8-14v6M8-14v6", iron, 1.6], ["M-13-8h26v17h-26z"], ["M-6 1l6-6 6 6v5h-12z", gold]]],
  [/boat model/, wood, [["M-14 5h28l-6 8h-17z"], ["M0-14v19", wood, 1.5], ["M2-13l10 15h-10zM-2-9l-8 11h8z", cloth]]],
  [/scroll|letter|deed/, 0xecdcb0, [["M-9-12h18v24h-18z"], ["M-5-6h10M-5-1h10M-5 4h6", wood, 0.8]]],
];

/** The strokes that this file has for those words. */
export const like = (words: string): Stroke[] => icons.find(([pattern]) => pattern.test(words))?.[2] ?? [];

export const parcel: Stroke[] = [["M-11-5l11-6 11 6v12l-11 6-11-6z"], ["M-11-5l11 6 11-6M0 1v12", ink, 0.6]];
