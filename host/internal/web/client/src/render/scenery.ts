import { has, type Static, type TileKind } from "../game/model";
import type { Terrain } from "../game/terrain";
import { TileFlags, type Season } from "../wire/syncnet";
import { boatPart } from "./boats";
import { hueColor } from "./color";
import { noise } from "./iso";
import { fence, painterFor, spriteOf, wall, type Painter } from "./painters";
import { SpriteCache, type Sprite } from "./pen";
import { seasonal } from "./season";
import type { Light } from "./sky";

const neighbours = [[0, -1], [1, 0], [0, 1], [-1, 0]] as const;

interface Look {
  sprite?: Sprite;
  light?: Omit<Light, "at">;
}

function lightOf({ name, flags }: TileKind): Look["light"] {
  if (/fire|forge|brazier/.test(name)) return { color: 0xffa050, radius: 230 };
  if (/lamp|lantern|torch|candle/.test(name)) return { color: 0xffd898, radius: 210 };
  return has(flags, TileFlags.Window) ? { color: 0xc89c58, radius: 80 } : undefined;
}

/** Keeps one sprite for each look of each kind of static. */
export class Scenery {
  private readonly painters = new WeakMap<TileKind, Painter>();
  private readonly sprites = new SpriteCache(8_000_000);
  private readonly looks = new WeakMap<Static, Look>();

  constructor(private readonly season: Season) {}

  look(terrain: Pick<Terrain, "tile">, fixture: Static, x: number, y: number): Look {
    const known = this.looks.get(fixture);
    if (known) return known;
    let { kind } = fixture;
    if (/^no ?draw/.test(kind.name)) return {};
    const paint = this.painter(kind);
    const around = neighbours.map(([dx, dy]) => terrain.tile(x + dx, y + dy));
    const joined = around.map((tile) => tile?.statics.find((s) => this.painter(s.kind) === paint && Math.abs(s.z - fixture.z) < 10)?.kind);
    const variant = paint === wall || paint === fence ? joined.reduce((mask, other, i) => (other ? mask | (1 << i) : mask), 0) : Math.floor(noise(x, y) * 4);
    // A window is set in whatever its neighbours are made of.
    const solid = has(kind.flags, TileFlags.Window) && joined.find((other) => other && !has(other.flags, TileFlags.Window));
    if (solid) kind = { ...kind, name: solid.name, color: solid.color };
    kind = { ...kind, color: hueColor(fixture.multi?.hue ?? 0, seasonal(kind, this.season)) };
    const [key, make] = boatPart(terrain, fixture, kind, x, y) ?? [`${kind.name} ${kind.color} ${kind.flags} ${kind.height} ${variant}`, () => spriteOf(paint, kind, variant)];
    const look = { sprite: this.sprites.get(key) ?? this.sprites.add(key, make()), light: lightOf(kind) };
    if (around.every(Boolean)) this.looks.set(fixture, look);
    return look;
  }

  private painter(kind: TileKind): Painter {
    const paint = this.painters.get(kind) ?? painterFor(kind);
    this.painters.set(kind, paint);
    return paint;
  }
}
