// The art for the weapons, armour, clothes and jewels of the classic pack, in the form of icons.ts.

import { bone, cloth, gold, ink, leather, steel, wood, type Color } from "./color";
import { icons, like, type Stroke } from "./icons";

const own = undefined;
const ring: Stroke[] = [["M-7 3a7 7 0 1 0 14 0a7 7 0 1 0-14 0", own, 2.6], ["M0-11l4 4-4 4-4-4z", 0xd03848]];
const bracelet: Stroke[] = [["M-12 0a12 7 0 1 0 24 0a12 7 0 1 0-24 0", own, 3.4]];
const earrings: Stroke[] = [["M-7-10v9M7-10v9", own, 1.4], ["M-7-2l4 6-4 6-4-6zM7-2l4 6-4 6-4-6z"]];
const necklace: Stroke[] = [["M-10-12q-3 17 10 19 13-2 10-19", own, 2], ["M0 5l4 5-4 5-4-5z"]];
const jewels: [string, Stroke[]][] = [["\\bring\\b", ring], ["bracelet", bracelet], ["earrings", earrings], ["necklace", necklace]];
const gems: [string, Color][] = [
  ["amber", 0xe89c28], ["amethyst", 0x9c58d8], ["citrine", 0xf0d848], ["diamond", 0xe8f4fa], ["emerald", 0x30b060],
  ["ruby", 0xd02840], ["sapphire", 0x3060d8], ["tourmaline", 0xe070a0],
];

export const gearIcons: [RegExp, Color, Stroke[]][] = [
  ...jewels.flatMap(([word, art]): typeof icons => [[new RegExp(`silver.*${word}`), steel, art], [new RegExp(word), gold, art]]),
  ...gems.map(([word, color]): (typeof icons)[number] => [new RegExp(`^ (star )?${word} `), color, like("gem")]),
  [/bank check/, 0xecdcb0, like("deed")],
  [/cutlass|scimitar/, steel, [["M-7 4q14-6 20-19 2 16-17 22z"], ["M-6 6l-7 7", wood, 3], ["M-10 2l8 8", gold, 2.4]]],
  [/kryss/, steel, [["M-5 5l3-6 5-1 1-5 5-1 4-6", own, 3], ["M-6 6l-6 6", wood, 3], ["M-10 2l8 8", gold, 2]]],
  [/cleaver/, steel, [["M-4 1l12-13 7 7-11 11z"], ["M-3 0l-9 10", wood, 3]]],
  [/bardiche|hatchet/, steel, like("halberd")],
  [/pitchfork|war fork/, steel, [["M-14 14L5-5", wood, 2], ["M8-15l-7 6 8 8 6-7M5-5l8-8", own, 1.8]]],
  [/\bwand\b/, 0x80d0ff, [["M-11 12L6-6", wood, 2.2], ["M8-14l2 4 4 2-4 2-2 4-2-4-4-2 4-2z"]]],
  [/crook/, leather, [["M-13 14L6-6q-3-8 4-8t2 9", own, 2.4]]],
  [/(black|gnarled|quarter) staff/, wood, [["M-13 14L13-14", own, 3], ["M-3 3l6-6", leather, 4]]],
  [/bascinet/, steel, like("helm")],
  [/\bmask\b/, leather, [["M-10-11h20v10q-2 13-10 14-8-1-10-14z"], ["M-7-3h5M2-3h5M-3 6h6", ink, 2]]],
  [/bandana|bonnet/, cloth, like("cap")],
  [/gorget/, cloth, [["M-7-7q7 4 14 0l6 11q-13 8-26 0z"], ["M-8-2q8 5 16 0", ink, 0.8]]],
  [/bustier|corslet|(ringmail|studded|bone) chest/, bone, like("chain tunic")],
  [/(leather|studded|bone|ringmail|plate) arms/, cloth, [["M-11-12h7l-1 12-2 12h-5l-1-12zM11-12h-7l1 12 2 12h5l1-12z"], ["M-12 0h6M6 0h6", ink, 0.8]]],
  [/doublet|surcoat|jester suit/, cloth, like("tunic")],
  [/\bsash\b/, 0xb03838, [["M-12-9l5-4 19 21-5 5z"]]],
  [/apron/, bone, [["M-5-12h10v7l5 2v16h-20v-16l5-2z"], ["M-14-3h28", wood, 1.4]]],
  [/\bkilt\b/, 0x3c6038, like("skirt")],
  [/\bshorts\b/, leather, like("pants")],
];
