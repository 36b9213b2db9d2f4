// The art for the materials, tools, food and furniture of the classic pack, in the form of icons.ts.

import { bone, gold, ink, leather, steel, wood } from "./color";
import { disc, icons, like, type Stroke } from "./icons";

const [own, leaf, crust, timber, stone, raw] = [undefined, 0x50a038, 0xd09a50, 0xb8864c, 0x8d8880, 0xd86870];
const handle: Stroke = ["M-13 13l8-8", wood, 3.4];
const stalks: Stroke = ["M0 14v-18M0 14l-8-15M0 14l8-15", leaf, 1.6];
const bolls: Stroke[] = [stalks, [disc(0, -7, 5) + disc(-9, -2, 4) + disc(9, -2, 4)]];
const greens: Stroke[] = [[disc(0, 1, 12, 11)], ["M0 11q-9-9-2-20M0 11q9-7 5-18", 0xd8f0b0, 0.9]];
const pie: Stroke[] = [["M-14 0l3 8q11 4 22 0l3-8z", steel], [disc(0, -1, 14, 7)], ["M-7-4l9 7M0-6l8 6M6-5l-11 8", wood, 0.8]];
const bowl: Stroke[] = [["M-13-2q1 13 13 13t13-13z", wood], [disc(0, -2, 13, 5)]];
const drumstick: Stroke[] = [["M0 0l-11 11", bone, 3.4], ["M-4 4q-4-14 7-17 11 0 10 10-3 11-17 7z"]];
const bird: Stroke[] = [["M6-1l8-8M2-3l6-9", bone, 2.4], [disc(-2, 3, 12, 8)]];
const steak: Stroke[] = [["M-12 7q-1-17 12-17t12 17l-8-1-4-5-4 5z"], [disc(0, -4, 2), bone]];
const gear: Stroke[] = [["M0-13v26M-13 0h26M-9-9l18 18M9-9l-18 18", own, 4], [disc(0, 0, 9)], [disc(0, 0, 3), ink]];

export const craftIcons: typeof icons = [
  [/ingot/, 0x9aa2ae, like("ingot")],
  [/gold ore/, gold, like("ore")],
  [/\blogs\b/, wood, [["M-12 3l18-12 7 10-18 12z"], [disc(-8, 8, 6), 0xe0c090], [disc(-8, 8, 2.5), own, 0.8]]],
  [/\bboards\b|barrel staves/, timber, [["M-14 6l22-11 6 4-22 12z"], ["M-14-1l22-11 6 4-22 12z"]]],
  [/\bshafts\b|\baxle axles/, timber, [["M-13 9L9-13M-9 13L13-9", own, 2]]],
  [/\bfeathers\b|\bpen\b/, 0xf0ece0, [["M-7 7q-1-17 20-21-3 20-20 21z"], ["M-13 13L8-9", wood, 0.9]]],
  [/\bwool\b/, 0xf0ece0, [[disc(-6, 4, 7)], [disc(6, 4, 7)], [disc(0, -3, 8)]]],
  [/\bcotton\b/, 0xfaf6ee, bolls],
  [/\bflax\b/, 0x7898e0, bolls],
  [/wheat/, 0xe0c665, like("hay")],
  [/spool/, 0xe8dcc0, [["M-6-10h12v20h-12z"], ["M-9-11h18M-9 11h18", wood, 3], ["M-6-5h12M-6 0h12M-6 5h12", wood, 0.5]]],
  [/\byarn\b/, 0x8a7868, [[disc(0, 0, 11)], ["M-9-5q12 0 15 13M-4-10q12 2 14 13M-11 1q9 1 11 10", ink, 0.6]]],
  [/bolt of cloth/, 0xe0d8c4, [["M-13 3l18-14 8 9-18 14z"], [disc(-9, 8, 5)]]],
  [/^ cloth /, 0xe0d8c4, [["M-14 3l14-7 14 7-14 8z"], ["M-14-2l14-7 14 7-14 8z"]]],
  [/leather$/, leather, like("hides")],
  [/shovel/, steel, [["M-13 13L4-4", wood, 2.6], ["M-1-7l6-6q9-3 9-1t-1 9l-6 6z"]]],
  [/sickle/, steel, [handle, ["M-6 4q14 4 14-6t-11-10q17-5 17 10t-19 8z"]]],
  [/fishing pole/, timber, [["M-13 14Q-4-8 11-14", own, 2], ["M11-14v19q0 5-4 2", bone, 0.8]]],
  [/scissors|tongs/, steel, [[`M-5 6L8-13M5 6L-8-13${disc(-7, 9, 3.5)}${disc(7, 9, 3.5)}`, own, 2]]],
  [/sewing kit/, 0xb04858, [[disc(0, 5, 12, 8)], ["M-5 1l-3-12M3 1l5-14", steel, 1.2]]],
  [/\bsaw\b/, steel, [["M-8 1l20-13 2 4-3 1v3h-3v3h-3v3h-3v3h-3l-2 3z"], ["M-8 2l-5 4 4 6 5-4z", wood, 2.4]]],
  [/ing plane/, timber, [["M2-1l7-10", steel, 3], ["M-14 0h28v9h-28z"], [disc(-9, -3, 3), wood]]],
  [/draw knife|froe|inshave|scorp\b/, steel, [["M-11-4q11-8 22 0", own, 3.4], ["M-11-2v12M11-2v12", wood, 3.4]]],
  [/(tinker|fletcher) tools/, leather, [["M-6 0v-11M0 0v-14M7 0l2-11", steel, 2.4], ["M-13-2h26v13h-26z"]]],
  [/mortar/, stone, [["M0 0l10-13", bone, 3.4], ["M-12-2h24q-1 10-7 11v3h-10v-3q-6-1-7-11z"]]],
  [/skillet|sifter/, 0x4c525c, [handle, [disc(4, -3, 10, 8)]]],
  [/rolling pin/, timber, [["M-13 13L13-13", wood, 2.4], ["M-7 7L7-7", own, 7]]],
  [/\bgears\b|clock parts/, gold, gear],
  [/springs|hinge/, steel, [["M-8-12l16 4-16 4 16 4-16 4 16 4-16 4", own, 2]]],
  [/barrel (hoops|lid)/, 0x6a6058, [[disc(0, 0, 13, 8), own, 2.6]]],
  [/\bclock\b/, timber, [["M-10 13v-19l10-8 10 8v19z"], [disc(0, 0, 7), bone], ["M0-5v5h4", ink, 1]]],
  [/spoon|table (fork|knife)/, steel, [["M-11 12L4-3", own, 2], [disc(7, -7, 4.5)]]],
  [/\bdish\b/, steel, [[disc(0, 2, 14, 8)], [disc(0, 2, 8, 4), ink, 0.6]]],
  [/goblet|\bmug\b/, steel, [["M-8-12h16q0 12-7 13v8l6 3h-14l6-3v-8q-7-1-7-13z"]]],
  [/^ scales/, gold, [["M0-12v24M-6 12h12M-10-8h20M-10-8v10M10-8v10", own, 1.6], ["M-15 2h10q-5 6-10 0zM5 2h10q-5 6-10 0z"]]],
  [/globe/, 0x3878c8, [["M0 8v5M-6 13h12", gold, 2], [disc(0, -3, 11)], ["M-6-9l7 1-2 6 5 4-4 4-5-6z", leaf]]],
  [/candelabra/, gold, [["M0-6v19M-6 13h12M-9-6q0 9 9 9t9-9", own, 2], ["M-9-12v5M0-13v6M9-12v5", bone, 2.4]]],
  [/sea chart/, 0xecdcb0, like("map")],
  [/raw fish steak/, 0xf09888, steak],
  [/fish steak/, crust, steak],
  [/\bfish$/, 0x78a0b8, [["M-15 0q10-12 22-2l8-6v16l-8-6q-12 10-22-2z"], [disc(-9, -1, 1.2), ink]]],
  [/raw ribs/, raw, like("ribs")],
  [/raw bird/, raw, bird],
  [/cooked bird/, 0xb06830, bird],
  [/raw (lamb|chicken) leg/, raw, drumstick],
  [/(lamb|chicken) leg/, 0x9a4828, drumstick],
  [/unbaked/, 0xf0e4c4, pie],
  [/\bpie\b|quiche|pizza/, crust, pie],
  [/sausage/, 0x9a4828, [["M-11-4q9 16 22 0", own, 6]]],
  [/fried eggs/, 0xfaf6ee, [[disc(0, 2, 13, 8)], [disc(-1, 1, 4), 0xf4b828]]],
  [/^ eggs/, 0xf4e8d4, [[disc(-5, 0, 6, 8)], [disc(6, 4, 6, 8)]]],
  [/\bstew\b/, 0x8a5028, bowl],
  [/(cake|cookie) mix/, 0xf0e4c4, bowl],
  [/dough/, 0xf0e4c4, [["M-12 8q0-15 12-15t12 15q-12 4-24 0z"]]],
  [/\bcake\b/, 0xf4d8d8, [["M-13-3v11q13 7 26 0v-11z", crust], [disc(0, -3, 13, 6)], [disc(0, -5, 2), 0xd03028]]],
  [/cookies|muffins/, crust, [[disc(-6, 4, 7)], [disc(6, -2, 7)], [disc(-7, 3, 1) + disc(5, -4, 1) + disc(8, 0, 1), ink]]],
  [/sack flour/, 0xe8dcc0, like("bag")],
  [/honey/, 0xe8a828, [["M-6-8h12q9 20-6 20t-6-20z"], ["M-7-9h14", wood, 3]]],
  [/cabbage/, 0x7fb85a, greens],
  [/lettuce/, 0xa8d868, greens],
  [/carrot/, 0xf08020, [["M5-5l2-9M5-5l9-2M5-5l7-7", leaf, 1.8], ["M-13 13L1-7q7-1 6 6z"]]],
  [/onion/, 0xd8b070, [["M0-4v-10M0-4l5-9", leaf, 1.8], ["M0-7q20 18 0 19t0-19z"]]],
  [/pumpkin/, 0xf08020, [["M0-6l2-6", leaf, 2.6], [disc(0, 3, 14, 10)], [disc(0, 3, 6, 10), wood, 0.6]]],
  [/\bloom\b/, timber, [["M-10-2h20v10h-20z", bone], ["M-7-11v9M-2-11v9M3-11v9M8-11v9", bone, 0.8], ["M-12 14v-26h24v26M-12 9h24", own, 2.6]]],
  [/spinning wheel/, timber, [["M-11 14l4-7h16l4 7M-2 7v-10M9 7v-11", wood, 2.2], [`${disc(-2, -4, 10)}M-12-4h20M-9-11l14 14M5-11l-14 14`, own, 1.4]]],
  [/\boven\b/, stone, [["M-14 13v-13q2-10 10-10v-5h8v5q8 0 10 10v13z"], ["M-7 9a7 10 0 0 1 14 0z", 0xe8561c]]],
  [/flour mill/, stone, [["M-14 2v7q14 7 28 0v-7z"], [disc(0, 2, 14, 6)], ["M0 2v-13h11", wood, 2.6]]],
  [/chair|throne/, timber, [["M-7 14v-28M8 14v-11", wood, 2.6], ["M-8 0h18v5h-18zM-9-13h6v10h-6z"]]],
  [/\btable\b|stool|bench|nightstand/, timber, [["M-10 0v13M10 0v13", wood, 2.6], ["M-14-2l5-6h18l5 6v3h-28z"]]],
  [/music stand|easel|dressform/, timber, [["M0 0v8l-7 6M0 8l7 6", wood, 2], ["M-9-13h18v14h-18z"]]],
  [/armoire|drawer|empty bookcase/, timber, [["M-11-14h22v28h-22z"], ["M-11-5h22M-11 4h22", wood, 0.9]]],
  [/crate/, timber, [["M-12-11h24v23h-24z"], ["M-12-11l24 23M12-11l-24 23", wood, 0.9]]],
  [/barrel|\bkeg\b/, timber, [["M-8-13h16q7 13 0 26h-16q-7-13 0-26z"], ["M-11-6h22M-11 6h22", ink, 1]]],
];
