import { Terrain, type MapInfo } from "./terrain";
import type { Item, Mobile } from "./model";

/** What the shard has shown the player. */
export class World {
  self = 0;
  terrain = new Terrain({ id: 0, name: "", width: 0, height: 0 });
  readonly mobiles = new Map<number, Mobile>();
  /** The line that each paperdoll was last sent with. */
  readonly titles = new Map<number, string>();
  readonly items = new Map<number, Item>();
  /** Items by parent, where 0 is the ground. */
  private readonly children = new Map<number, Set<Item>>();

  get player(): Mobile | undefined {
    return this.mobiles.get(this.self);
  }

  /** What a container holds or a mobile wears. */
  heldBy(parent: number): Item[] {
    return [...(this.children.get(parent) ?? [])];
  }

  onGround(): Item[] {
    return this.heldBy(0);
  }

  itemsAt(x: number, y: number): Item[] {
    return this.onGround().filter((item) => item.at.x === x && item.at.y === y);
  }

  worn(wearer: number, layer: number): Item | undefined {
    return this.heldBy(wearer).find((item) => item.layer === layer);
  }

  /** The item that holds this one at any depth, or else this one. */
  outermost(serial: number): Item | undefined {
    const item = this.items.get(serial);
    return item && (this.outermost(item.parent) ?? item);
  }

  showItem(item: Item): void {
    this.unlink(item.serial);
    this.items.set(item.serial, item);
    this.children.set(item.parent, (this.children.get(item.parent) ?? new Set<Item>()).add(item));
  }

  /** Replaces what a container holds or a mobile wears. Those that stay keep their own contents. */
  showHeld(parent: number, items: Item[]): void {
    const staying = new Set(items.map((item) => item.serial));
    for (const old of this.heldBy(parent)) if (!staying.has(old.serial)) this.forget(old.serial);
    for (const item of items) this.showItem(item);
  }

  forget(serial: number): void {
    this.unlink(serial);
    this.mobiles.delete(serial);
    this.terrain.multis.delete(serial);
    for (const item of this.heldBy(serial)) this.forget(item.serial);
    this.children.delete(serial);
  }

  /** Forgets every mobile and item, and who the player was. */
  enter(self: number): void {
    this.self = self;
    this.mobiles.clear();
    this.titles.clear();
    this.terrain.multis.clear();
    this.items.clear();
    this.children.clear();
  }

  /** Takes an item from its place. It keeps its contents for when it is shown again. */
  lift(serial: number): void {
    this.unlink(serial);
  }

  changeMap(map: MapInfo): void {
    this.terrain = new Terrain(map);
    for (const { serial } of [...this.mobiles.values(), ...this.onGround()]) if (serial !== this.self) this.forget(serial);
  }

  private unlink(serial: number): void {
    const item = this.items.get(serial);
    if (item) this.children.get(item.parent)?.delete(item);
    this.items.delete(serial);
  }
}
