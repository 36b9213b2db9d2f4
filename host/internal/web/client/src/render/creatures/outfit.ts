// Dresses a person in what they wear.

import { has, Layer, type Appearance, type Item } from "../../game/model";
import { MobileFlags } from "../../wire/syncnet";
import { bone, cloth, gold, hueColor, leather, steel, type Color } from "../color";
import type { Outfit } from "./biped";
import type { Hat, Held } from "./gear";

const [twoHanded, helm, gloves, innerTorso, middleTorso, arms, legArmor] = [2, 6, 7, 13, 17, 19, 24];

const litGraphics = new Set([
  0x0a12, 0x0a0f, 0x0a22, 0x09fd, 0x0a02, 0x0a07, 0x0a0c, 0x0a15, 0x0a17, 0x0a1a, 0x0b1a, 0x0b1b, 0x0b1d, 0x0b20, 0x0b22, 0x0b24, 0x0b26, 0x0b27,
  0x0de3, 0x0e31, 0x0e32, 0x0e33, 0x0fb1, 0x1430, 0x184a, 0x1854, 0x1858,
]);
export const isLit = (item: Item): boolean => litGraphics.has(item.graphic);

/** Named weapons and armour are known by the graphic of the plain one. */
const graphicWords: Record<number, string | undefined> = {
  0x0f52: "dagger", 0x0f61: "sword", 0x0f5c: "mace", 0x13b4: "club", 0x0f62: "spear", 0x0f47: "axe", 0x13b2: "bow", 0x0f50: "crossbow",
  0x1415: "plate chest", 0x1b76: "heater shield", 0x1515: "cloak", 0x0e76: "bag", 0x0eed: "coin",
};

/** The words that an item's art is chosen by. */
export const wordsOf = (item: Item): string => `${graphicWords[item.graphic] ?? ""} ${item.template} ${item.name}`.toLowerCase().replaceAll("_", " ");

/** The colour of an item's dye, or else of its material. */
export function material(item: Item, plain: Color): Color {
  const words = wordsOf(item);
  return hueColor(item.hue, /plate/.test(words) ? steel : /chain|ring.?mail/.test(words) ? 0x858e9c : /leather|studded/.test(words) ? leather : /\bbone\b/.test(words) ? bone : plain);
}

const heldKinds: [RegExp, Held[0]][] = [
  [/dagger|knife|cleaver/, "dagger"], [/club/, "club"], [/mace|maul/, "mace"], [/hammer/, "hammer"], [/pick/, "pick"], [/axe|halberd|bardiche|hatchet/, "axe"],
  [/spear|pike/, "spear"], [/fork/, "fork"], [/staff|wand|crook/, "staff"], [/crossbow/, "crossbow"], [/bow/, "bow"], [/wooden shield|buckler/, "buckler"],
  [/shield/, "shield"], [/torch|candle/, "torch"], [/lantern/, "lantern"], [/book/, "book"],
];

function heldOf(item: Item): Held {
  const kind = heldKinds.find(([pattern]) => pattern.test(wordsOf(item)))?.[1] ?? "sword";
  return [kind, kind === "torch" || kind === "lantern" ? (isLit(item) ? 0xffb838 : 0x504438) : hueColor(item.hue, steel)];
}

function hatOf(item: Item): Hat {
  const words = wordsOf(item);
  const kind = /coif|hood/.test(words) ? "hood" : /helm|bascinet/.test(words) ? "helm" : /wizard/.test(words) ? "wizard" : /hat/.test(words) ? "brimmed" : "cap";
  return [kind, material(item, cloth)];
}

/** The marks of a trade, by template id. Dyed clothes and real gear win over them. */
const trades: [RegExp, Partial<Outfit>][] = [
  [/smith/, { apron: 0x3c3028, right: ["hammer", 0], beard: 0x8a3c1c, bulk: 1.2 }],
  [/banker/, { shirt: 0xe8e0d0, pants: 0x2a2838, cloak: 0x5a2a7a, chest: 0x5a2a7a, hat: ["brimmed", 0x2a2838], left: ["book", 0] }],
  [/healer/, { shirt: 0xf2eee4, skirt: 0xf2eee4, apron: 0xc8403c, hat: ["hood", 0xf2eee4] }],
  [/mage/, { shirt: 0x3848a8, skirt: 0x3848a8, hat: ["wizard", 0x3848a8], right: ["staff", 0x80d0ff] }],
  [/farmer/, { shirt: 0xb8583c, pants: 0x46608a, hat: ["brimmed", 0xe0c665], right: ["fork", 0] }],
  [/guide/, { shirt: 0x3f8a5c, skirt: 0x3f8a5c, cloak: 0xd8a830, hair: 0xa8481c, right: ["staff", gold] }],
  [/quartermaster/, { shirt: 0x30486a, apron: gold, hat: ["cap", 0x30486a], left: ["book", 0] }],
  [/shopkeeper|provisioner/, { shirt: 0xc88a34, apron: bone, hat: ["cap", 0x4c7a44] }],
  [/guard/, { apron: 0x2c50a8, left: ["shield", 0x2c50a8] }],
  [/warden/, { cloak: 0x3c6038 }],
];

export function outfitOf({ template, body, hue, flags }: Appearance, worn: Item[]): Outfit {
  const trade = trades.find(([pattern]) => pattern.test(template))?.[1] ?? {};
  const on = (layer: number) => worn.find((item) => item.layer === layer);
  const dyed = (layer: number, plain: Color) => {
    const item = on(layer);
    return item && material(item, plain);
  };
  const robe = dyed(Layer.robe, trade.skirt ?? 0x8a7a9a);
  const armor = dyed(innerTorso, cloth);
  const hat = on(helm);
  const outfit: Outfit = {
    ...trade,
    skin: hueColor(hue, 0xe0b08a),
    longHair: has(flags, MobileFlags.Female) || body === 0x191,
    hair: dyed(Layer.hair, 0x5a3a20) ?? (template === "player" ? undefined : (trade.hair ?? 0x5a3a20)),
    beard: dyed(Layer.beard, 0x5a3a20) ?? trade.beard,
    shirt: robe ?? dyed(arms, cloth) ?? dyed(Layer.shirt, trade.shirt ?? cloth) ?? armor,
    chest: robe === undefined ? (dyed(middleTorso, cloth) ?? armor ?? trade.chest) : undefined,
    gloves: dyed(gloves, leather),
    pants: dyed(legArmor, leather) ?? dyed(Layer.pants, trade.pants ?? 0x6d6250),
    skirt: robe ?? dyed(Layer.skirt, 0x7d7260),
    shoes: dyed(Layer.shoes, 0x4a3020),
    cloak: dyed(Layer.cloak, trade.cloak ?? 0x8a2f2f) ?? trade.cloak,
    hat: hat ? hatOf(hat) : trade.hat,
  };
  for (const item of [on(Layer.oneHanded), on(twoHanded)]) {
    const thing = item && heldOf(item);
    if (thing) outfit[/^(bow|buckler|shield|torch|lantern)$/.test(thing[0]) ? "left" : "right"] = thing;
  }
  return outfit;
}
