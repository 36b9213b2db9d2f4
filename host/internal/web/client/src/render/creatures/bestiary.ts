// The looks of the bestiary's bodies, by family.

import { bone, gold, ink, mix, steel, type Color } from "../color";
import { dragon, elemental, quadruped, slime, spider, type Beast } from "./beasts";
import { biped, type Outfit } from "./biped";
import { bear, beast, darkSteel, orc, pink, rat, red, runner, shaped, skeleton, upright, wolf, type Species } from "./kinds";
import { horse } from "./mounts";
import { plus, type Joint, type Rig } from "./rig";
import { bat, bird, coils, dolphin, frog, gazer, horns, insect, serpent, tentacles, tree, wisp } from "./shapes";
import { whirl } from "./spirits";

const yellow = 0xffe040;
const cow: Beast = { fur: 0x8a5c3c, legs: 11, girth: 10, length: 10, neck: 4, snout: 4, ears: 2, tail: [5, 1.2] };
const unicorn = horse(0xf0f0f4, 0xc0c8e0);
const goat: Beast = { fur: 0xd8d0c0, legs: 11, girth: 5.5, length: 6, neck: 8, snout: 4, ears: 2, tail: [1, 1.5] };
const cat: Beast = { ...wolf, fur: 0xc09858, snout: 1.5, ears: 3, tail: [16, 1.5] };
const lizard: Beast = { fur: 0x4c7038, legs: 2, girth: 6, length: 11, neck: 0, snout: 11, ears: 0, tail: [24, 5], eyes: yellow, mane: 0x2c4424 };
const giant: Outfit = { skin: 0xb8a068, face: "tusks", pants: 0x5c4028, bulk: 1.8, stoop: 4, right: ["club", 0] };
const ratman: Outfit = { skin: 0x857260, face: "rat", eyes: red, tail: pink, stoop: 5 };
const ghost: Outfit = { skin: 0x404860, eyes: 0x90f0ff, floats: true, gropes: true, aura: 0x7090c0 };

const robed = (cloth: Color, hat: "hood" | "wizard" | "crown" = "hood"): Partial<Outfit> => ({ shirt: cloth, skirt: cloth, hat: [hat, hat === "crown" ? gold : cloth] });
const staff = (light: Color): Partial<Outfit> => ({ right: ["staff", light] });
const fiend = (scale: number, skin: Color, o: Partial<Outfit> = {}) =>
  upright(scale, { skin, wings: mix(skin, ink, 0.45), hat: ["horned", 0x3a2020], eyes: yellow, bulk: 1.3, tail: skin, ...o });
const horned = (scale: number, b: Beast, length: number, antlers = false): Species => ({
  ...beast(scale, b),
  ...shaped(scale, beast(1, b).height + length, b.fur, (rig, fur) => horns(rig, quadruped(rig, { ...b, fur }), length, antlers)),
});
/** A person's upper half on something else. */
const half = (scale: number, lift: number, color: Color, lower: (rig: Rig, color: Color) => void, o: Partial<Outfit>) =>
  shaped(scale, 54 + lift, color, (rig, skin) => {
    lower(rig, skin);
    biped(Object.assign(rig, { lift }), { skin, floats: true, ...o });
  });
const snaky = (scale: number, color: Color, o: Partial<Outfit>) => half(scale, 0, color, (rig, c) => coils(rig, c, 20), { face: "snout", eyes: yellow, ...o });
const spidery = (scale: number, color: Color, o: Partial<Outfit> = {}) => half(scale, -2, color, spider, { eyes: red, ears: true, ...o });
const wyrm = (scale: number, color: Color) => shaped(scale, 54, color, dragon);
const rocky = (scale: number, color: Color) => shaped(scale, 50, color, elemental);
const windy = (color: Color) => shaped(1.3, 54, color, whirl);
const snake = (scale: number, color: Color) => shaped(scale, 34, color, serpent);
const ant = (scale: number, color: Color) => shaped(scale, 28, color, insect("ant"));
const beetle = (scale: number, color: Color): Species => ({ ...shaped(scale, 24, color, insect("beetle")), back: 22 });
const saurian = (scale: number, color: Color): Species => ({ ...runner(color), scale });
const spiral = (rig: Rig, head: Joint) => rig.taper(gold, plus(head, [0, 3, 4]), 1.6, plus(head, [0, 9, 16]), 0.3);

function hydra(rig: Rig, fur: Color): void {
  const head = quadruped(rig, { ...lizard, fur, mane: undefined, legs: 7, girth: 9, neck: 24, snout: 6 });
  for (const r of [-16, -8, 8, 16]) {
    const other = plus(head, [r, -2, -Math.abs(r) / 2]);
    rig.taper(fur, [r / 4, 11, 14], 4, other, 2.6);
    rig.taper(fur, other, 4, plus(other, [0, 8, -1]), 2);
  }
}

const animals: [number[], Species][] = [
  [[0x06], shaped(0.45, 22, 0x8a6a48, bird(4, 0))],
  [[0x05], shaped(0.95, 24, 0x5c4028, bird(5, 1, 0xf4f0e4))],
  [[0xfe], shaped(0.9, 48, 0xf0f0f0, bird(18, 12))],
  [[0x2dd], shaped(1.3, 40, 0x4878b0, bird(14, 8, 0xd04830))],
  [[0xd8], horned(1.1, { ...cow, fur: 0xe4e0d8, mane: ink }, 2)],
  [[0xe7], horned(1.1, cow, 2)],
  [[0xe8, 0xe9], horned(1.25, { ...cow, fur: 0x4c3428 }, 7)],
  [[0xf8, 0x2cb], horned(1.4, { ...cow, fur: 0x7c5440, mane: 0x40281c }, 10)],
  [[0xd1, 0x58], horned(0.85, goat, 6)],
  [[0xea], horned(1.15, { fur: 0x9c6c3c, legs: 17, girth: 6, length: 8, neck: 13, snout: 4, ears: 3, tail: [2, 2.5, 0xffffff] }, 14, true)],
  [[0xcb], beast(0.85, { fur: 0xe8a8a0, legs: 5, girth: 8.5, length: 6, neck: 0, snout: 3, ears: 3, tail: [3, 1] })],
  [[0xd9], beast(0.75, { ...wolf, fur: 0xa87848, eyes: ink })],
  [[0xc9], beast(0.5, cat)],
  [[0x3f], beast(1, cat)],
  [[0x40, 0x41], beast(1, { ...cat, fur: 0xdcdcd4 })],
  [[0x4e6, 0xc7], beast(1.3, { ...cat, fur: 0xe08828, mane: ink })],
  [[0xfb, 0x314], beast(1.5, { ...cat, fur: 0xb8a878, mane: 0x5c4830, eyes: red })],
  [[0x116, 0x117], beast(0.55, { ...rat, fur: 0xa86030, snout: 2, tail: [9, 4.5] })],
  [[0xd3], beast(1.15, { ...bear, fur: 0x2c2828 })],
  [[0xd4], beast(1.5, { ...bear, fur: 0x6c5844 })],
  [[0x19, 0x1b], beast(1, { ...wolf, fur: 0x70747c })],
  [[0x22, 0x25], beast(1, { ...wolf, fur: 0xeceef0 })],
  [[0x62, 0xf6], beast(1.15, { ...wolf, fur: 0xb84020, mane: 0xf8a030 })],
  [[0xfa, 0x115], beast(1.5, { ...wolf, fur: 0x507060, mane: bone })],
  [[0x51c], upright(2, { skin: 0x38343a, bulk: 1.7, stoop: 9 })],
  [[0xdd], beast(1.15, { ...bear, fur: 0x8c7468, legs: 1, ears: 0, neck: 6, tusks: true, tail: [7, 5] })],
  [[0x51], shaped(0.55, 22, 0x589040, frog)],
  [[0x50, 0xf9], shaped(1.3, 22, 0x7c7838, frog)],
  [[0x97], shaped(1.1, 24, 0x7898b8, dolphin)],
  [[0x90], beast(1, { ...horse(0x48a8a0, 0x286878), legs: 1, tail: [16, 6] })],
  [[0x7a], { ...beast(1.1, unicorn), build: (rig) => spiral(rig, quadruped(rig, unicorn)) }],
  [[0xbe], beast(1.1, { ...horse(0xc83818, 0xffb030), eyes: yellow })],
  [[0x319], beast(1.1, { ...horse(bone, ink), girth: 6, eyes: red })],
];

const reptiles: [number[], Species][] = [
  [[0x34], snake(0.5, 0x5c8838)],
  [[0x15, 0x509], snake(1.3, 0x4c7c38)],
  [[0x5c], snake(1.3, steel)],
  [[0x59], snake(1.4, 0xa8dcf4)],
  [[0x5a], snake(1.4, 0xe85820)],
  [[0x96, 0x67], snake(1.9, 0x2c8c90)],
  [[0x2dc, 0x11f], snake(0.9, 0xb86868)],
  [[0xca], beast(1.1, lizard)],
  [[0xce, 0x2de, 0x2d6], beast(1.1, { ...lizard, fur: 0xb86830, legs: 5, snout: 5, mane: 0x6c2818 })],
  [[0x31a, 0x505, 0x507, 0x50c], beast(1.4, { ...lizard, legs: 10, girth: 9, neck: 9, snout: 6 })],
  [[0x2cc], saurian(0.5, 0x88a048)],
  [[0xbb, 0xbc, 0x2da, 0x506, 0x50b], saurian(1.05, 0x9c6838)],
  [[0x50a, 0x578], saurian(2.2, 0x6c6c40)],
  [[0x3c, 0x3d], wyrm(1.5, 0x9c5c2c)],
  [[0x3e], wyrm(1.4, 0x6c7840)],
  [[0xf3, 0x114], { ...wyrm(1.4, 0x489078), back: 22 }],
  [[0x2ce], wyrm(0.7, 0xd880d0)],
  [[0x31, 0xb4], wyrm(2.3, 0xe0ecf4)],
  [[0x6a], wyrm(2.4, 0x383044)],
  [[0x68], wyrm(2.4, bone)],
  [[0x2e, 0x33a], wyrm(2.8, 0x8c2030)],
  [[0x109], shaped(1.8, 44, 0x487848, hydra)],
  [[0x56], snaky(1.1, 0x8c9838, { right: ["axe", steel], chest: darkSteel })],
  [[0x55, 0x88], snaky(1.05, 0xb08838, staff(0x80ff80))],
  [[0x57], snaky(1.35, 0xb05838, { ...staff(gold), hat: ["crown", gold] })],
  [[0x2d8], snaky(1.5, 0x68a070, { face: undefined, hair: 0x286830, longHair: true, left: ["bow", 0] })],
];

const crawlers: [number[], Species][] = [
  [[0x14], shaped(1.1, 30, 0xb0d4e8, spider)],
  [[0x9d], shaped(1.2, 30, 0x201c24, spider)],
  [[0x0b, 0x2e0, 0x2e1], shaped(1.4, 30, 0x6c4c30, spider)],
  [[0x2df], shaped(2.4, 30, 0x403058, spider)],
  [[0x30, 0x2cd], shaped(1.1, 38, 0xa06830, insect("scorpion"))],
  [[0x30d, 0x325, 0x2e2, 0x50d, 0x12e], ant(0.9, 0xb04828)],
  [[0x30e, 0x326, 0x57a, 0x313], ant(1.3, 0x984020)],
  [[0x30f, 0x327, 0x328, 0x57b], ant(1.7, 0x883018)],
  [[0x317, 0xa9], beetle(1.3, 0x3858b0)],
  [[0xf2, 0xf4, 0x2ca, 0x2d9], beetle(1.1, 0x58604c)],
  [[0x47], spidery(0.8, 0x7c6848)],
  [[0x46], spidery(1.05, 0x6c4838, { right: ["spear", steel] })],
  [[0x48, 0x98], spidery(1.3, 0x583858, staff(0xc070ff))],
  [[0x4d], shaped(1.9, 36, 0x985058, tentacles(true))],
  [[0x08, 0x42, 0x81], shaped(1.1, 36, 0x4c7c34, tentacles())],
  [[0x2f], shaped(1.35, 58, 0x54402c, tree())],
  [[0x12d], shaped(1.35, 62, 0x74563a, tree(0x4c8838))],
  [[0x30b], shaped(0.6, 62, 0x54602c, tree(0x607838))],
  [[0x30c, 0x315], rocky(1.6, 0x48602c)],
  [[0x5e], shaped(1, 24, 0xb8e0f4, slime)],
  [[0x307], shaped(2.2, 24, 0xa88860, slime)],
  [[0x16], shaped(1.1, 50, 0xa06858, gazer)],
  [[0x30a], shaped(0.55, 50, 0xb88870, gazer)],
  [[0x13d], shaped(0.9, 40, 0x483840, bat)],
];

const elements: [number[], Species][] = [
  [[0x3a, 0x105], shaped(1, 40, 0x90c8ff, wisp)],
  [[0xa5], shaped(1, 40, 0x7040a0, wisp)],
  [[0x9e], windy(0xb0d030)],
  [[0xa2], windy(0x38a048)],
  [[0x9f], windy(0xb01828)],
  [[0x316, 0xc4], windy(0xd0b478)],
  [[0x83], half(1.3, 8, 0xd85020, whirl, { eyes: yellow, bulk: 1.4, hat: ["horned", gold] })],
  [[0xa3], rocky(1.35, 0xf0f4f8)],
  [[0xa1, 0x12c], rocky(1.35, 0x98d0f0)],
  [[0x2d0], rocky(1.45, 0xd04818)],
  [[0x6e, 0x6c], rocky(1.35, 0x9c7c50)],
  [[0x6d, 0x6b], rocky(1.35, 0xc87c58)],
  [[0x6f], rocky(1.35, 0x44444c)],
  [[0xa6], rocky(1.35, gold)],
  [[0x71], rocky(1.35, 0x58a070)],
  [[0x70], rocky(1.35, 0x5880b8)],
  [[0x2f0, 0x300, 0x2ff], upright(1.5, { skin: 0x8890a0, chest: darkSteel, hat: ["helm", darkSteel], eyes: red, bulk: 1.7 })],
  [[0x2f4, 0x2f5, 0x2fb], upright(1.3, { skin: 0xa89058, chest: darkSteel, hat: ["helm", gold], eyes: red, bulk: 1.5, floats: true, aura: 0x50a0ff })],
];

const peoples: [number[], Species][] = [
  [[0x8a], upright(1.15, { ...orc, chest: steel, hat: ["helm", darkSteel], right: ["axe", steel] })],
  [[0xb6], upright(1, { ...orc, chest: 0x8a4a24, right: ["torch", 0xffb838] })],
  [[0xb5], upright(0.95, { ...orc, bulk: 1, right: undefined, left: ["bow", 0] })],
  [[0xbd], upright(1.8, { ...orc, bulk: 1.6 })],
  [[0x2d3, 0x14e, 0x2d4], upright(0.7, { ...orc, face: undefined, bulk: 1, right: ["dagger", steel] })],
  [[0x2a], upright(0.92, { ...ratman, chest: 0x5c4630, right: ["axe", steel] })],
  [[0x8f], upright(0.92, { ...ratman, ...staff(0xc070ff), shirt: 0x583868, skirt: 0x583868 })],
  [[0xf5, 0xfd, 0x10b], upright(1.2, { ...giant, skin: 0x8c8878, bulk: 1.4, stoop: 8, hair: 0x38342c })],
  [[0xf0], upright(0.75, { skin: 0x589078, face: "snout", chest: 0x485830, bulk: 1.4, stoop: 5 })],
  [[0x01], upright(1.5, giant)],
  [[0x53], upright(1.8, { ...giant, chest: darkSteel })],
  [[0x87], upright(1.8, { ...giant, skin: 0xc8dce8, chest: 0xf0f0f0 })],
  [[0x37], upright(1.45, { ...giant, skin: 0xb0d0e4, ears: true, hair: 0xffffff, bulk: 1.5, stoop: 8 })],
  [[0x4b], upright(1.9, { ...giant, skin: 0xd0a078, face: "cyclops", right: ["hammer", 0] })],
  [[0x4c], upright(2.2, { skin: 0xd8b088, hair: bone, beard: bone, chest: gold, skirt: bone, bulk: 1.5 })],
  [[0x107, 0x118, 0x119], upright(1.55, { ...giant, skin: 0x6c4430, face: "snout", hat: ["horned", 0x6c4430], right: ["axe", steel] })],
  [[0x2fc, 0x2fe], upright(1.15, { skin: 0x88987c, chest: 0x883028, pants: darkSteel, hat: ["horned", 0x883028], right: ["spear", steel], bulk: 1.2 })],
  [[0x2fd], upright(1.1, { skin: 0x88987c, ...robed(0x883028), ...staff(yellow) })],
  [[0x303, 0x305], upright(1.05, { skin: 0xc8a870, ears: true, face: "snout", chest: 0x407858, pants: 0x305040, right: ["spear", steel], bulk: 0.85 })],
  [[0x302, 0x304], upright(1.05, { skin: 0xc8a870, ears: true, face: "snout", shirt: 0x407898, skirt: 0x407898, ...staff(0x80ffd0) })],
  [[0x7c], upright(1, { skin: 0xe0b08a, ...robed(0x982028, "wizard"), ...staff(red) })],
  [[0x7d, 0x7e], upright(1.05, { skin: 0xe0b08a, ...robed(0x282870, "wizard"), ...staff(0xc070ff), beard: bone })],
  [[0xb7, 0xb8, 0xb9, 0xba], upright(1, { skin: 0xd8d0c0, hair: ink, longHair: true, pants: 0x7c5430, right: ["spear", bone] })],
  [[0x1e], upright(1, { skin: 0xc89870, hair: 0x503020, longHair: true, wings: 0x7c5838, pants: 0x7c5838, bulk: 0.8 })],
  [[0x49], upright(1.1, { skin: 0x909090, hair: 0x606060, longHair: true, wings: 0x707070, bulk: 0.85 })],
  [[0x309, 0x108], upright(0.95, { skin: 0xb8c0b0, ears: true, eyes: ink, bulk: 0.7, aura: 0xa0d0a0 })],
  [[0x80], upright(0.5, { skin: 0xf0c8a8, hair: gold, wings: 0xc8f0ff, skirt: 0x68c070, floats: true, aura: 0xc8f0ff })],
  [[0x10a], upright(1, { skin: 0xb8d098, hair: 0x387830, longHair: true, shirt: 0x589040, skirt: 0x589040, bulk: 0.85 })],
  [[0x10f], upright(1, { skin: 0xd0a078, hat: ["horned", 0x5c3c24], beard: 0x5c3c24, pants: 0x5c3c24, tail: 0x5c3c24 })],
  [[0x65], half(1.05, 12, 0x8a5a34, (rig, fur) => quadruped(rig, { ...horse(fur), neck: -3, snout: 0, ears: 0, crest: undefined, length: 8 }), { skin: 0xd8a880, hair: ink, left: ["bow", 0] })],
  [[0x7b], upright(1.25, { skin: 0xf0e8d0, chest: gold, skirt: 0xffffff, wings: 0xffffff, right: ["sword", steel], floats: true, aura: gold })],
];

const fiends: [number[], Species][] = [
  [[0x4a], fiend(0.6, 0xc04830, { bulk: 0.9 })],
  [[0x308], fiend(0.65, 0x987040, { wings: undefined, stoop: 7 })],
  [[0x2b], fiend(1.7, 0xa8d4ec)],
  [[0x28, 0x2e5], fiend(2.1, 0x402830, { right: ["sword", 0xff7a28], aura: 0xff5020 })],
  [[0x95], fiend(1.15, 0xd88878, { bulk: 0.85, chest: 0x501828, longHair: true, hair: ink })],
  [[0x318, 0x311, 0xf1, 0x2d1], fiend(1.5, 0x984838, { wings: undefined, face: "tusks", bulk: 1.6, stoop: 7 })],
  [[0x310], fiend(1.45, 0x6858b0, { wings: undefined, aura: 0x9070ff })],
  [[0xf7], upright(1.05, { skin: 0xf0e8e8, eyes: red, hair: ink, longHair: true, shirt: 0xb02840, skirt: 0xb02840 })],
  [[0x43, 0x2f1], fiend(1.2, 0x989898, { hat: undefined, ears: true })],
  [[0x82], fiend(1.2, 0xe06020, { hat: undefined, ears: true, aura: 0xff8020 })],
  [[0x2f2, 0x2f3], fiend(1.4, 0x885048, { chest: darkSteel, right: ["axe", steel] })],
  [[0x94], upright(1, { ...skeleton, ...robed(0x603028), ...staff(red), ribs: false, bulk: 0.8 })],
  [[0x135, 0x2d2], upright(1.2, { ...skeleton, eyes: red, stoop: 5, right: ["axe", 0xa08060] })],
  [[0x134], upright(2, { ...skeleton, eyes: red, wings: 0x787060, hat: ["horned", bone], bulk: 0.9 })],
  [[0x18], upright(1.15, { skin: bone, face: "skull", eyes: 0x60ffd0, ...robed(0x484058), ...staff(0x60ffd0) })],
  [[0x4e], upright(1.6, { skin: bone, face: "skull", eyes: red, ...robed(0x282030, "crown"), ...staff(red), floats: true, aura: 0xff4060 })],
  [[0x1a, 0x3ca, 0xa8], upright(1.05, { ...ghost, ...robed(0x485068) })],
  [[0xfc, 0x136], upright(1.05, { ...ghost, skin: 0xd8e8f0, hair: 0xffffff, longHair: true, shirt: 0xc0d8e8, skirt: 0xc0d8e8 })],
  [[0x27d], upright(1.05, { ...ghost, gropes: false, chest: steel, hat: ["helm", steel], right: ["sword", steel], left: ["shield", darkSteel] })],
  [[0x9a], upright(1.15, { skin: 0xd8cca8, eyes: red, gropes: true, stoop: 2, bulk: 1.1 })],
  [[0x9b, 0x130, 0x131, 0x133], upright(1.2, { skin: 0x98806c, eyes: yellow, pants: 0x582828, gropes: true, stoop: 6, bulk: 1.3 })],
  [[0x12f, 0x103], upright(1.8, { skin: 0x887c88, face: "skull", eyes: red, gropes: true, stoop: 9, bulk: 1.7 })],
];

export const bestiary = new Map([animals, reptiles, crawlers, elements, peoples, fiends].flat().flatMap(([bodies, look]) => bodies.map((body) => [body, look] as const)));
