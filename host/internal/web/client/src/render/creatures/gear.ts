// What figures hold and what they wear on their heads.

import { bone, gold, ink, leather, steel, wood, type Color } from "../color";
import { plus, sides, type Joint, type Rig } from "./rig";

/** at gives a point so far along the thing from the hand, and so far out from its edge. */
type HeldPainter = (rig: Rig, at: (along: number, out?: number) => Joint, color: Color) => void;

const blade = (length: number): HeldPainter => (rig, at, color) => {
  rig.limb(color, 2.8, at(3), at(length));
  rig.limb(gold, 1.8, at(2.5, -3.5), at(2.5, 3.5));
};

const hafted = (from: number, to: number, head: HeldPainter): HeldPainter => (rig, at, color) => {
  rig.limb(wood, 2, at(from), at(to));
  head(rig, at, color);
};

const shield = (rig: Rig, [r, f, u]: Joint, color: Color, outline: [number, number][]) => {
  rig.sheet(color, ...outline.map(([x, y]): Joint => [r - 1 + x * 0.8, f + 4 + x * 0.6, u + 3 + y]));
  rig.ball(gold, 2, [r - 1.5, f + 5, u + 4]);
};

export const held = {
  dagger: blade(11),
  sword: blade(23),
  club: (rig, at) => rig.taper(wood, at(-2), 1.3, at(17), 3.8),
  mace: hafted(-3, 15, (rig, at, color) => rig.ball(color, 4, at(17))),
  hammer: hafted(-3, 13, (rig, at) => rig.limb(0x69707c, 5, at(13, -3), at(13, 3))),
  pick: hafted(-3, 18, (rig, at, color) => rig.limb(color, 2, at(14, -8), at(18), at(14, 8))),
  axe: hafted(-7, 22, (rig, at, color) => rig.sheet(color, at(12, 8), at(18), at(12, -8), at(25, -8), at(20), at(25, 8))),
  spear: hafted(-16, 28, (rig, at, color) => rig.sheet(color, at(26, -2.5), at(37), at(26, 2.5))),
  fork: hafted(-16, 32, (rig, at) => rig.limb(steel, 1.4, at(33, -4), at(25, -3), at(25, 3), at(33, 4))),
  staff: hafted(-18, 27, (rig, at, color) => {
    rig.ball(color, 3, at(29));
    rig.glow(color, 9, at(29));
  }),
  bow: (rig, at) => {
    const hand = at(0);
    const on = (f: number, u: number) => plus(hand, [0, f, u]);
    rig.limb(leather, 2, on(-5, 16), on(0, 9), on(2, 0), on(0, -9), on(-5, -16));
    rig.limb(bone, 0.4, on(-5, 16), on(-5 - 7 * rig.effort, 0), on(-5, -16));
  },
  crossbow: (rig, at) => {
    rig.limb(wood, 3, plus(at(0), [0, -4, 0]), plus(at(0), [0, 13, 1]));
    rig.limb(steel, 1.6, plus(at(0), [-8, 8, 1]), plus(at(0), [0, 12, 1]), plus(at(0), [8, 8, 1]));
  },
  buckler: (rig, at) => shield(rig, at(0), leather, [[-8, 3], [-3, 8], [3, 8], [8, 3], [8, -3], [3, -8], [-3, -8], [-8, -3]]),
  shield: (rig, at, color) => shield(rig, at(0), color, [[-7, 9], [7, 9], [7, -3], [0, -11], [-7, -3]]),
  torch: hafted(-2, 10, (rig, at, color) => rig.taper(color, at(11), 2.8, at(16), 0.6)),
  lantern: (rig, at, color) => rig.limb(color, 5, plus(at(0), [0, 1, -4]), plus(at(0), [0, 1, -7])),
  book: (rig, at) => rig.limb(0x8a2f4f, 6, at(0), at(4)),
} satisfies Record<string, HeldPainter>;

export type Held = [kind: keyof typeof held, color: Color];

type HatPainter = (rig: Rig, at: (r: number, f: number, u: number) => Joint, color: Color) => void;

const brim: HatPainter = (rig, at, color) => {
  rig.sheet(color, ...Array.from({ length: 12 }, (_, i) => at(10.5 * Math.cos((i * Math.PI) / 6), 10.5 * Math.sin((i * Math.PI) / 6), 5.5)));
};

const helm: HatPainter = (rig, at, color) => {
  rig.ball(color, 7, at(0, 0.2, 0.8));
  rig.limb(ink, 1.3, at(-3.5, 5.5, 1.5), at(0, 6.5, 1.5), at(3.5, 5.5, 1.5));
};

export const hats = {
  cap: (rig, at, color) => rig.limb(color, 7, at(0, -2.5, 5), at(0, 2.5, 5.5)),
  hood: (rig, at, color) => rig.ball(color, 7.6, at(0, -2, 0.8)),
  helm: (rig, at, color) => {
    helm(rig, at, color);
    rig.limb(0xc8352c, 3, at(0, 1, 9), at(0, -4, 10), at(0, -8, 5));
  },
  horned: (rig, at, color) => {
    rig.ball(color, 5.8, at(0, -0.5, 4.5));
    for (const s of sides) rig.limb(bone, 2.2, at(5 * s, 0, 5), at(10 * s, 0, 7), at(10 * s, 1, 13));
  },
  brimmed: (rig, at, color) => {
    brim(rig, at, color);
    rig.ball(color, 4.8, at(0, 0, 7.5));
  },
  wizard: (rig, at, color) => {
    brim(rig, at, color);
    rig.taper(color, at(0, 0, 7), 5, at(0, -2, 19), 0.8);
  },
  crown: (rig, at, color) => {
    for (const [r, f] of [[-5, 0], [5, 0], [-2.5, 4.5], [2.5, 4.5], [0, -5]] as const) rig.taper(color, at(r, f, 5.5), 2, at(r * 1.3, f * 1.3, 12), 0.5);
  },
} satisfies Record<string, HatPainter>;

export type Hat = [kind: keyof typeof hats, color: Color];
