import { bone, gold, ink, mix, type Color } from "../color";
import { hats, held, type Hat, type Held } from "./gear";
import { plus, sides, type Joint, type Rig } from "./rig";

/** How a two-legged figure is built and dressed. What is undefined is not worn. */
export interface Outfit {
  skin: Color;
  longHair?: boolean;
  hair?: Color;
  beard?: Color;
  shirt?: Color;
  /** Armour or a tunic, over the shirt. */
  chest?: Color;
  apron?: Color;
  gloves?: Color;
  pants?: Color;
  skirt?: Color;
  shoes?: Color;
  cloak?: Color;
  hat?: Hat;
  right?: Held;
  left?: Held;
  /** The girth of body and limbs, where a human's is 1. */
  bulk?: number;
  /** How far the head is thrust forward, in pixels. */
  stoop?: number;
  heads?: 0 | 2;
  face?: "tusks" | "skull" | "snout" | "rat" | "cyclops";
  eyes?: Color;
  ears?: boolean;
  ribs?: boolean;
  tail?: Color;
  wings?: Color;
  /** Holds its arms out in front. */
  gropes?: boolean;
  floats?: boolean;
  /** Astride a mount, whose legs do the walking. */
  seated?: boolean;
  aura?: Color;
}

function head(rig: Rig, o: Outfit, middle: Joint): void {
  const at = (r: number, f: number, u: number) => plus(middle, [r, f, u]);
  rig.ball(o.skin, 6, middle);
  if (o.hair !== undefined && !o.hat) {
    rig.ball(o.hair, 6.3, at(0, -1.8, 1.4));
    rig.limb(o.hair, 4, at(-2.5, 1.5, 5), at(2.5, 1.5, 5));
  }
  if (o.hair !== undefined && o.longHair) rig.limb(o.hair, 9, at(0, -4, 0), at(0, -5, -8));
  if (o.beard !== undefined) rig.ball(o.beard, 3.4, at(0, 4, -3.8));
  if (o.face === "snout" || o.face === "rat") rig.taper(o.skin, at(0, 4, -1), 3.5, at(0, 11, -2), o.face === "rat" ? 1.2 : 2.4);
  if (o.face === "skull") rig.limb(o.skin, 5, at(0, 2.5, -4), at(0, 3, -5));
  for (const s of sides) {
    if (o.face === "skull") rig.spot(ink, 1.9, at(2.4 * s, 4.6, 1.2));
    rig.spot(o.eyes ?? ink, o.face === "cyclops" ? 2 : 1, at(o.face === "cyclops" ? 0 : 2.4 * s, 5, 1.4));
    if (o.face === "tusks") rig.limb(bone, 1.3, at(2.5 * s, 5.5, -3.5), at(3.2 * s, 6.5, -1));
    if (o.face === "rat") rig.ball(0xd9a0a0, 2.8, at(5 * s, -1, 5.5));
    if (o.ears) rig.taper(o.skin, at(5.5 * s, 0, 1), 1.8, at(10 * s, -1, 4), 0.5);
  }
  if (o.hat) hats[o.hat[0]](rig, at, o.hat[1]);
}

function arm(rig: Rig, o: Outfit, side: number, shoulder: Joint): void {
  const { action } = rig.pose;
  const bulk = o.bulk ?? 1;
  const thing = side > 0 ? o.right : o.left;
  // Angles are from hanging straight down, toward the front.
  const rest = o.gropes ? 1.35 : o.seated ? 0.8 : (thing ? 0.55 : 0.1) - 0.6 * side * rig.stride;
  const blow = side > 0 ? rig.blow : 0;
  const raised = action === "cast" ? 2.4 : action === "shoot" ? 1.55 : rest;
  const angle = rest + (raised - rest) * rig.effort + (blow < 0 ? -2.2 * blow : 0.7 * blow);
  const hand = plus(shoulder, [side * (2 + (action === "cast" ? 4 * rig.effort : 0)), 13 * Math.sin(angle), -13 * Math.cos(angle)]);
  rig.limb(o.shirt ?? o.skin, 4 * bulk, shoulder, hand);
  if (o.chest !== undefined) rig.ball(o.chest, 3.4 * bulk, plus(shoulder, [0, 0, 1]));
  rig.ball(o.gloves ?? o.skin, 2.3 * bulk, plus(hand, [0, 0.6, 0]));
  if (action === "cast") rig.glow(o.aura ?? 0x8fc8ff, 3 + 9 * rig.effort, hand);
  if (!thing) return;
  const tilt = (/^(staff|spear|fork|torch)$/.test(thing[0]) ? 0.05 : 0.75) + 1.3 * blow;
  const at = (along: number, out = 0) => plus(plus(hand, [0.3 * side, Math.sin(tilt), Math.cos(tilt)], along), [0.6, 0.8 * Math.cos(tilt), -0.8 * Math.sin(tilt)], out);
  held[thing[0]](rig, at, thing[1]);
}

export function biped(rig: Rig, o: Outfit): void {
  const [bulk, stoop] = [o.bulk ?? 1, o.stoop ?? 0];
  const top = 35 - stoop / 2;
  const torso = o.chest ?? o.shirt ?? o.skin;
  const broad = 3.5 + 3.5 * bulk;
  for (const s of sides) {
    const step = s * rig.stride;
    const foot: Joint = [3.2 * s * Math.max(bulk, 1), 8 * step, 2 + 2 * Math.max(step, 0)];
    if (o.seated) {
      const stirrup: Joint = [11 * s, 3, 4];
      rig.limb(o.skirt ?? o.pants ?? o.skin, 5 * bulk, [4 * s, 0, 20], [10 * s, 6, 14], stirrup);
      rig.limb(o.shoes ?? o.skin, 4.2 * bulk, stirrup, plus(stirrup, [0, 3, -0.5]));
    } else if (!o.floats) {
      if (o.skirt === undefined) rig.limb(o.pants ?? o.skin, 5 * bulk, [2.8 * s * bulk, 0, 20], [foot[0], 1 + 5 * step, 11], foot);
      rig.limb(o.shoes ?? o.skin, 4.2 * bulk, plus(foot, [0, 0, 0.5]), plus(foot, [0, 3, 0]));
    }
    arm(rig, o, s, [broad * s, stoop / 2, top - 1]);
    if (o.wings !== undefined) {
      const flap = 8 * rig.stride + 8 * rig.effort;
      rig.sheet(o.wings, [3 * s, -4, top], [18 * s, -7, top + 18 + flap], [36 * s, -8, top + 4 + flap], [27 * s, -7, top + 1], [22 * s, -6, top - 8], [13 * s, -5, top - 5], [3 * s, -4, 22]);
    }
  }
  if (o.skirt !== undefined && o.seated) rig.ball(o.skirt, 6, [0, 0, 21]);
  else if (o.skirt !== undefined) rig.taper(o.skirt, [0, 0, 22], 5, [0, o.floats ? -4 : rig.stride, 9], o.floats ? 5.5 : 7.6);
  if (o.ribs) {
    rig.limb(o.skin, 2.4, [0, 0, 20], [0, 0, top + 3]);
    for (const [u, half] of [[20, 3.5], [26, 3.5], [30, 4.8], [34, 5.5]] as const) rig.limb(o.skin, 1.8, [-half, 0, u], [0, 3, u - 0.5], [half, 0, u]);
  } else {
    if (o.skirt === undefined) rig.limb(o.pants ?? o.skin, 8 * bulk, [-1.5 * bulk, 0, 21], [1.5 * bulk, 0, 21]);
    rig.limb(torso, 10 * bulk, [0, 0, 25], [-2, stoop / 2, top - 3], [2, stoop / 2, top - 3], [0, 0, 25]);
    if (o.pants !== undefined) rig.spot(gold, 1.1, [0, 5 * bulk, 23]);
  }
  if (o.apron !== undefined) rig.sheet(o.apron, [-3, 6, 35], [3, 6, 35], [5, 6.5, 15], [-5, 6.5, 15]);
  if (o.cloak !== undefined) {
    const trail = -9 * bulk - 4 * Math.abs(rig.stride);
    rig.sheet(o.cloak, [-broad, -2, top + 1], [0, -5 * bulk, top + 3], [broad, -2, top + 1], [broad + 4, trail + 3, 6], [0, trail - 2, 5], [-broad - 4, trail + 3, 6]);
  }
  if (o.tail !== undefined) rig.taper(o.tail, [0, -4, 19], o.face === "rat" ? 1.4 : 3.6, [5 * rig.stride + 4, -22, 5], 0.8);
  if (o.heads === 0) rig.spot(mix(o.skin, 0x901818, 0.7), 3, [0, stoop / 2 + 1, top + 3]);
  else for (const r of o.heads === 2 ? [-6, 6] : [0]) head(rig, o, [r, stoop + 0.5, top + 7 + 2 * bulk - stoop / 3]);
  if (o.aura !== undefined) rig.glow(o.aura, 22, [0, 0, 10]);
}
