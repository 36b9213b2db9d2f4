// The art of the bard's, the camper's and the treasure hunter's things.

import { bone, gold, ink, leather, wood, type Color } from "./color";
import { disc, type Stroke } from "./icons";

const [own, paper, red] = [undefined, 0xecdcb0, 0xc02820];
const cross: Stroke = ["M1-4l7 7M8-4l-7 7", red, 2];

/** These come before the other icons, since their names hold words such as "map" and "bottle". */
export const skillIcons: [RegExp, Color, Stroke[]][] = [
  [/\blute\b/, 0xc08840, [["M0 0l10-10 4 1", wood, 3.4], ["M3-3q3 17-10 16-7-1-6-8 2-10 16-8z"], [disc(-3, 3, 2.4), ink], ["M-9 9L10-10", bone, 0.6]]],
  [/\bharp\b/, gold, [["M-5-10v19M-1-9v13M3-7v7M7-7v2", bone, 0.7], ["M-9 13v-25q6-2 10 3t11 1z", own, 2.8]]],
  [/\bdrums?\b/, 0xa83828, [["M-11-6v14q11 8 22 0v-14z"], ["M-11-3l5 13 6-11 6 11 5-13", gold, 1], [disc(0, -6, 11, 5), bone]]],
  [/tambourine/, bone, [[disc(0, 0, 13, 10), wood], [disc(0, -1, 10, 7)], ["M-11 5h3M-2 9h4M8 5h3", gold, 3]]],
  [/\bflute\b/, 0xc8b060, [["M-12 12L12-12", own, 4], ["M-6 6h.5M-2 2h.5M2-2h.5M8-8h.5", ink, 1.4]]],
  [/bedroll/, 0x58784c, [["M-9 1l16-10q9 0 6 10l-16 10z"], [disc(-7, 6, 6)], ["M-7 6q3-1 1 3-5 1-4-4", ink, 0.8], ["M0-5q7 1 5 11", leather, 2]]],
  [/kindling/, wood, [["M-13 7l25-10M-11-4l23 12M-5 12l10-23M-13 2h25", own, 2.2]]],
  [/treasure map/, paper, [["M-13-9l9-3 8 3 9-3v21l-9 3-8-3-9 3z"], ["M-10 7q2-10 6-5t4-1", leather, 1], cross]],
  [/message in a bottle/, 0x70b098, [["M-3-12h6v6l4 4v16h-14v-16l4-4z"], ["M-2 10l4-11", paper, 3.4], ["M-2-15h4v4h-4z", leather]]],
  [/^\s*sos\b/, paper, [["M-10-12h20v21l-5 4-4-3-6 3-5-3z"], [disc(-4, 6, 4, 3), 0xa8b8b0], ["M-6-7h12M-6-3h5", ink, 0.8], cross]],
  [/champion altar/, 0x585060, [["M-14 2h28v4h-3v8h-22v-8h-3z"], ["M-4 2v-3a8 7 0 1 1 8 0v3z", bone], [`${disc(-3, -7, 2)}${disc(3, -7, 2)}`, red]]],
];
