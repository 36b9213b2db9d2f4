import type { Requests } from "../net/requests";
import { ItemFlags, Place } from "../wire/syncnet";
import { has, Layer, type Item } from "./model";
import type { Point } from "./point";
import type { World } from "./world";

/** Where an item is let go: in a container, on a stack or on a mobile, by serial; on the ground; or to be worn. */
export type Destination = number | Point | "wear";

/** A pixel inside any container's window. A stack that is dropped at one stays apart from its like. */
const apart = 80;

export function movable(item: Item): boolean {
  return has(item.flags, ItemFlags.Movable) && !(item.place === Place.Worn && item.layer === Layer.backpack);
}

/** Moves items. Each is lifted and let go in one breath, so none is left on the cursor, and the shard has the last word. */
export class ItemMover {
  constructor(
    private readonly world: World,
    private readonly send: Requests,
  ) {}

  move(item: Item, to: Destination, amount = item.amount): void {
    if (to === "wear") {
      this.wear(item);
      return;
    }
    this.send.lift(item.serial, amount);
    if (typeof to !== "number") this.send.drop(item.serial, 0, to.x, to.y);
    else if (to === item.parent) this.send.drop(item.serial, to, apart, apart);
    else this.send.drop(item.serial, to);
  }

  take(item: Item): void {
    this.move(item, this.world.worn(this.world.self, Layer.backpack)?.serial ?? this.world.self);
  }

  takeAll(container: number): void {
    for (const item of this.world.heldBy(container).filter(movable)) this.take(item);
  }

  /** What an item becomes part of when it is let go over a thing. */
  destination(item: Item, over: number): Destination {
    if (over === this.world.self) return item.layer === 0 ? over : "wear";
    const other = this.world.items.get(over);
    if (!other) return over;
    const stacks = has(other.flags, ItemFlags.Stackable) && other.template === item.template && other.hue === item.hue;
    // A neighbour in the same container may have a use for it, as a spellbook has for a scroll.
    const neighbours = other.parent === item.parent && other.place === Place.Inside;
    if (over !== item.serial && (stacks || neighbours || has(other.flags, ItemFlags.Container))) return over;
    return other.place === Place.Ground ? other.at : this.destination(item, other.parent);
  }

  private wear(item: Item): void {
    const old = this.world.worn(this.world.self, item.layer);
    if (old?.serial === item.serial) return;
    if (old && movable(old)) this.take(old);
    this.send.lift(item.serial, 1);
    this.send.equip(item.serial, this.world.self);
  }
}
