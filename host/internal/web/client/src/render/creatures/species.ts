// Which creature a mobile looks like: by its body, so that a pack's child of a template looks like its parent.

import { wheel } from "../../game/helm";
import { has, Layer, type Appearance, type Item } from "../../game/model";
import { MobileFlags } from "../../wire/syncnet";
import { anyColor, bone, gold, steel } from "../color";
import { dragon, elemental, slime, spider } from "./beasts";
import { bestiary } from "./bestiary";
import { biped, type Outfit } from "./biped";
import { bear, beast, darkSteel, orc, pink, rat, red, runner, shaped, sheep, skeleton, upright, wolf, type Species } from "./kinds";
import { horse, llama, mountBody, saddlebags } from "./mounts";
import { outfitOf } from "./outfit";
import type { Rig } from "./rig";
import { blades, whirl } from "./spirits";

const knight: Outfit = { ...skeleton, eyes: red, hat: ["horned", darkSteel], pants: darkSteel, right: ["sword", steel], left: ["shield", 0x6a2430] };

/** Bodies, words for bodies that are not listed, and the look. */
const species: [number[], RegExp, Species][] = [
  [[0x3b, 0x0c], /dragon|drake|wyrm/, shaped(2.3, 54, 0xb5281e, dragon)],
  [[0x4f], /lich/, upright(1.75, { skin: bone, face: "skull", eyes: 0x60ffd0, shirt: 0x3a2260, skirt: 0x3a2260, chest: 0x241838, cloak: 0x6e1a3a, hat: ["crown", gold], right: ["staff", 0x60ffd0], floats: true, aura: 0x9a50ff })],
  [[0x07], /orc.*(captain|lord)/, upright(1.18, { ...orc, chest: darkSteel, hat: ["horned", darkSteel], right: ["axe", steel] })],
  [[0x8c], /orc.*mage/, upright(1, { ...orc, bulk: 1, chest: undefined, shirt: 0x8a2a24, skirt: 0x8a2a24, hat: ["hood", 0x8a2a24], right: ["staff", 0xff8a30] })],
  [[0x11], /\borc|goblin/, upright(1, orc)],
  [[0x39, 0x93], /bone.knight/, upright(1.12, knight)],
  [[0x32, 0x38], /skelet/, upright(1, { ...skeleton, right: ["dagger", 0xa08060] })],
  [[0x03], /zombie|mummy/, upright(1, { skin: 0x8fa584, shirt: 0x5c5a6a, pants: 0x4a4034, hair: 0x30302a, eyes: 0xf4f4c0, gropes: true, stoop: 3 })],
  [[0x99], /ghoul|wraith/, upright(0.95, { skin: 0xa9a4c0, eyes: 0xffe040, ears: true, face: "tusks", bulk: 0.75, stoop: 10, pants: 0x3a3444 })],
  [[0x09, 0x0a], /daemon|demon/, upright(1.7, { skin: 0xb03424, wings: 0x5c1c1c, hat: ["horned", 0x3a2020], eyes: 0xffe040, bulk: 1.4, tail: 0xb03424 })],
  [[0x04], /gargoyle/, upright(1.15, { skin: 0x80746c, wings: 0x585058, ears: true, eyes: red, stoop: 4, tail: 0x80746c })],
  [[0x27], /mongbat|\bimp\b/, upright(0.66, { skin: 0x8a5c3c, wings: 0x5c3a44, ears: true, eyes: red, stoop: 4, tail: 0x8a5c3c })],
  [[0x1f], /headless/, upright(1, { skin: 0xd6a184, heads: 0, bulk: 1.25, pants: 0x6a5238, gropes: true })],
  [[0x23, 0x21, 0x24], /lizard/, upright(1.05, { skin: 0x2f9478, face: "snout", eyes: 0xffe040, tail: 0x2f9478, apron: 0xcfd890, stoop: 4, right: ["spear", steel] })],
  [[0x8e], /ratman/, upright(0.92, { skin: 0x857260, face: "rat", eyes: red, tail: pink, chest: 0x4c5a34, stoop: 5, left: ["bow", 0] })],
  [[0x12, 0x02], /ettin|ogre|giant$/, upright(1.55, { skin: 0xc9976c, heads: 2, hair: 0x3a2a1c, pants: 0x6a4a2c, bulk: 1.6, right: ["club", 0] })],
  [[0x36, 0x35], /troll/, upright(1.42, { skin: 0x5c8494, face: "tusks", ears: true, hair: 0xb8482c, eyes: 0xffe040, pants: 0x4a3c2c, bulk: 1.5, stoop: 8 })],
  [[0x0d], /air.elemental/, shaped(1.2, 54, 0xb8c8d8, whirl)],
  [[0x0f], /fire.elemental/, shaped(1.2, 54, 0xf86820, whirl)],
  [[0x10], /water.elemental/, shaped(1.2, 54, 0x3880e8, whirl)],
  [[0xa4], /vortex/, shaped(1.1, 54, 0x9040d8, whirl)],
  [[0x23e], /blade.spirit/, shaped(1, 40, 0x90d0ff, blades)],
  [[0x0e], /elemental|golem/, shaped(1.35, 50, 0x8c7458, elemental)],
  [[0x1c], /spider|scorpion/, shaped(1.1, 30, 0x40364a, spider)],
  [[0x33], /slime|ooze/, shaped(1, 24, 0x62c050, slime)],
  [[0xcd], /rabbit|hare/, beast(0.7, { fur: 0xd8c8b0, legs: 3, girth: 6.5, length: 2, neck: 5, snout: 1, ears: 11, tail: [0, 3.5, 0xffffff] })],
  [[0xed], /hind|deer|hart/, beast(1, { fur: 0xbc8650, legs: 17, girth: 5.5, length: 8, neck: 13, snout: 4, ears: 5, tail: [2, 2.5, 0xffffff] })],
  [[0xd7], /giant.rat/, beast(1.15, { ...rat, fur: 0x5a4c44, eyes: red })],
  [[0xee], /\brat\b/, beast(0.6, rat)],
  [[0x122], /boar|pig/, beast(1, { fur: 0x6a5040, legs: 6, girth: 8.5, length: 6, neck: 0, snout: 4, ears: 3, tail: [3, 1], tusks: true, mane: 0x30241c })],
  [[0xd5], /polar.bear/, beast(1.3, { ...bear, fur: 0xeceee8 })],
  [[0xdf], /shorn/, beast(0.9, { ...sheep, fur: 0xe0c8bc, girth: 6 })],
  [[0xcf], /sheep/, beast(0.9, sheep)],
  [[0xd0], /chicken/, { ...runner(0xe8dcc0), scale: 0.35 }],
  [[0xd6], /panther/, beast(1, { ...wolf, fur: 0x26242c, snout: 2, ears: 2, tail: [16, 1.5] })],
  [[0x1d], /gorilla/, upright(1.05, { skin: 0x38343a, bulk: 1.6, stoop: 9 })],
  [[0xa7], /bear/, beast(1.25, bear)],
  [[0x17], /dire.wolf/, beast(1.35, { ...wolf, fur: 0x44434e, eyes: red, mane: 0x22222a })],
  [[0xe1], /wolf|dog/, beast(1, wolf)],
  [[0x123], /pack.horse/, beast(1.1, horse(0x7a5a3c), saddlebags)],
  [[0x124], /pack.llama/, beast(1, llama, saddlebags)],
  [[0xdc], /llama/, beast(1, llama)],
  [[0xd2], /desert.ostard/, runner(0xc8a060)],
  [[0xda], /frenzied.ostard/, runner(0x8a4a58)],
  [[0xdb], /ostard/, runner(0x5c9450)],
  [[0x74], /nightmare/, beast(1.1, { ...horse(0x2a2830, 0x141218), eyes: red })],
  [[0x73, 0x75, 0x84], /unicorn|steed/, beast(1.1, horse(0xf0f0f4, 0xc0c8e0))],
  [[0xcc], /dark.horse/, beast(1.1, horse(0x54382a))],
  [[0xe2], /gr[ae]y.horse/, beast(1.1, horse(0xc4c4c8, 0x6a6a70))],
  [[0xe4], /tan.horse/, beast(1.1, horse(0xb89468))],
  [[0xc8], /horse|cow/, beast(1.1, horse(0x8a5a34))],
];

/** Those who share a body with lesser creatures. */
const named: Record<string, Species | undefined> = {
  grukk: upright(1.7, { ...orc, skin: 0x587f36, bulk: 1.45, chest: 0x33363e, cloak: 0x9a1c1c, hat: ["horned", gold], right: ["sword", 0xff7a28], aura: 0xff5020 }),
  barrow_knight: upright(1.5, { ...knight, eyes: 0x70d0ff, chest: darkSteel, cloak: 0x24405c, hat: ["crown", 0xa8c4d8], aura: 0x50a0ff }),
  orc_invader: upright(1.05, { ...orc, chest: 0x8a2a24, hat: ["cap", darkSteel], right: ["sword", steel], left: ["buckler", 0] }),
};

const people = new Set([0x190, 0x191, 0x192, 0x193, 0x25d, 0x25e, 0x25f, 0x260, 0x29a, 0x29b]);
const gargoyles = new Set([0x29a, 0x29b]);
const spirit = 0xbfe4ff;
/** How far above its feet a person sits. */
const hips = 17;

function speciesOf({ template, body }: Pick<Appearance, "template" | "body">): Species {
  const words = template.replaceAll("_", " ");
  const listed = species.find(([bodies]) => bodies.includes(body)) ?? species.find(([, pattern]) => pattern.test(words));
  if (Object.hasOwn(named, template) && named[template]) return named[template];
  // Ultima Online numbers its monsters below 200, and its animals from there.
  return bestiary.get(body) ?? listed?.[2] ?? (body < 200 ? upright(1.1, { skin: anyColor(body), ears: true, eyes: red, stoop: 5, bulk: 1.2 }) : beast(1, { ...wolf, fur: anyColor(body) }));
}

/** All that decides how a mobile is drawn. Two with the same key share their sprites. */
export interface Look {
  key: string;
  /** In pixels. */
  height: number;
  scale: number;
  build(rig: Rig): void;
}

export function lookOf(subject: Appearance, worn: Item[]): Look {
  const { template, body, hue, flags } = subject;
  const ghost = has(flags, MobileFlags.Dead);
  const wash = ghost || /^summoned(?!_(air|fire|water|daemon))/.test(template) ? spirit : undefined;
  if (!people.has(body)) {
    const kind = speciesOf(subject);
    const build = (rig: Rig) => kind.build(Object.assign(rig, { scale: kind.scale, wash }), hue);
    return { key: `${template} ${body} ${hue} ${ghost}`, height: kind.height * kind.scale, scale: kind.scale, build };
  }
  const outfit: Outfit = ghost
    ? { skin: 0x404860, shirt: 0xffffff, skirt: 0xffffff, hat: ["hood", 0xffffff], floats: true, aura: spirit }
    : { ...outfitOf(subject, worn), wings: gargoyles.has(body) ? 0x585058 : undefined };
  const mount = worn.find((item) => item.layer === Layer.mount && item.graphic !== wheel);
  const steed = mount && speciesOf({ template: "horse", body: mountBody(mount.graphic) });
  const lift = steed ? (steed.back ?? 0.6 * steed.height) * steed.scale - hips : 0;
  const build = (rig: Rig) => {
    if (mount) steed?.build(Object.assign(rig, { scale: steed.scale }), mount.hue);
    biped(Object.assign(rig, { scale: 1, wash, lift }), { ...outfit, seated: mount !== undefined });
  };
  return { key: JSON.stringify([outfit, wash, mount?.graphic, mount?.hue]), height: (outfit.hat ? 60 : 54) + lift, scale: 1, build };
}
