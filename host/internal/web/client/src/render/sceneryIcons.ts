// The art for the small things of the scenery pack, in the form of icons.ts.

import { bone, gold, ink, leather, wood, type Color } from "./color";
import { disc, icons, like, type Stroke } from "./icons";

const own = undefined;
const fruits: [string, Color][] = [["peach", 0xf0a060], ["pear", 0xb8c848], ["lemon", 0xf0dc38], ["coconut", 0x6a4424], ["dates", 0x7a4020], ["berry", 0x7838a8]];

export const sceneryIcons: [RegExp, Color, Stroke[]][] = [
  ...fruits.map(([word, color]): (typeof icons)[number] => [new RegExp(`\\b${word}$`), color, like("apple")]),
  [/grapes$/, 0x7838a8, [[disc(-5, -5, 5) + disc(5, -5, 5)], [disc(0, 2, 5)], [disc(0, 9, 4)], ["M0-9l2-5", wood, 1.6]]],
  [/\b(ham|roast pig)$/, 0xc87860, like("ribs")],
  [/basket$/, 0xc8a060, [["M-9-1q9-22 18 0", own, 2], ["M-13-1h26l-4 13h-18z"], ["M-11 4h22M-10 8h20", wood, 0.8]]],
  [/\b(pitcher|jug)$/, 0xb8a890, [["M6-6q11 3 1 12", own, 2.2], ["M-8-12h13l-1 6q7 10 1 19h-12q-6-9 1-19z"]]],
  [/decoration plate$/, bone, [[disc(0, 3, 13, 7)], [disc(0, 3, 8, 4), 0xd0c8b0]]],
  [/decoration fork$/, 0xc3cad4, [["M-10 11L6-5M5-12l-4 4 7 7 4-4", own, 1.8]]],
  [/melted wax$/, bone, [[disc(0, 8, 11, 4)], ["M-3 1h6v7h-6z"]]],
  [/\brope$/, 0xc8a868, [[disc(0, 4, 11, 6) + disc(0, 1, 8, 4), own, 2.6]]],
  [/dice cup/, leather, [["M-13-10h14l-2 19h-10z"], ["M3 3h9v9h-9z", bone], [disc(7.5, 7.5, 1), ink]]],
  [/(chess|checker|backgammon) board/, bone, [["M-13-13h26v26h-26z"], ["M-13-13h9v9h-9zM4-13h9v9h-9zM-4-4h8v8h-8zM-13 4h9v9h-9zM4 4h9v9h-9z", wood]]],
  [/bounty board/, leather, like("bulletin board")],
  [/a journal$/, leather, like("a book")],
  [/(warning|hint) item/, 0x9a958a, [["M-9 14h18l-2-5h-14zM-6 9l1-14h10l1 14z"], [disc(0, -10, 4.5)]]],
  [/sextant parts$/, gold, [["M0-12l-11 20q11 7 22 0zM0-12v23", own, 1.8]]],
];
