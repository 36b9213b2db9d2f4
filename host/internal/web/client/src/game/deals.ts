import { list } from "../net/decode";
import { Place, type Shop as WireShop } from "../wire/syncnet";
import type { Item } from "./model";

export interface Ware {
  /** Enough of an item to draw it. Its amount is the most that may be picked. */
  item: Item;
  price: number;
}

export interface Shop {
  id: number;
  vendor: number;
  selling: boolean;
  currency: string;
  wares: Ware[];
}

export interface Trade {
  box: number;
  otherBox: number;
  partner: string;
  accepted: boolean;
  otherAccepted: boolean;
}

const nowhere = { serial: 0, flags: 0, place: Place.Inside, parent: 0, at: { x: 0, y: 0, z: 0 }, layer: 0, tileFlags: 0, height: 0, color: 0, corpseBody: 0 };

export function decodeShop(t: WireShop): Shop {
  const wares = list(t.waresLength(), (i) => t.wares(i)).map((w) => ({
    item: { ...nowhere, name: w.name() ?? "", template: w.template() ?? "", graphic: w.graphic(), hue: w.hue(), amount: w.amount() },
    price: w.price(),
  }));
  return { id: t.id(), vendor: t.vendor(), selling: t.selling(), currency: t.currency() ?? "", wares };
}
