import type { Direction, Notoriety, Place, SpeechKind } from "../wire/syncnet";
import type { Motion } from "./motion";
import type { Point } from "./point";

export interface Item {
  serial: number;
  name: string;
  template: string;
  graphic: number;
  hue: number;
  amount: number;
  flags: number;
  place: Place;
  /** 0 on the ground. */
  parent: number;
  at: Point;
  layer: number;
  tileFlags: number;
  height: number;
  color: number;
  /** 0 unless it is a corpse. */
  corpseBody: number;
  /** Set once it has moved with a multi. */
  motion?: Motion;
}

/** What a mobile's picture depends on. */
export type Appearance = Pick<Mobile, "template" | "body" | "hue" | "flags">;

export interface Mobile {
  serial: number;
  name: string;
  /** With its prefix and suffix. */
  fullName: string;
  template: string;
  body: number;
  hue: number;
  flags: number;
  notoriety: Notoriety;
  health: number;
  /** In percent of the usual. */
  pace: number;
  moves: number;
  motion: Motion;
}

export type Gauge = [value: number, max: number];

export interface Status {
  hits: Gauge;
  mana: Gauge;
  stamina: Gauge;
  strength: number;
  dexterity: number;
  intelligence: number;
  level: number;
  exp: number;
  armor: number;
  damage: [least: number, most: number];
  gold: number;
  weight: number;
  maxWeight: number;
  statCap: number;
  followers: Gauge;
}

export interface TileKind {
  graphic: number;
  name: string;
  color: number;
  flags: number;
  height: number;
  level: boolean;
  hole: boolean;
}

export interface Static {
  kind: TileKind;
  z: number;
  /** How the multi that it is a part of is drawn, unless it is the map's. */
  multi?: { hue: number; parts: Point[]; motion: { at: Point }; lag(now: number): [dx: number, dy: number] };
}

/** Its lists go across rows. */
export interface Chunk {
  x: number;
  y: number;
  land: TileKind[];
  statics: Static[][];
  corners: number[];
}

/** Heights, clockwise from the north-west. */
export type Corners = [number, number, number, number];

export interface Tile {
  land: TileKind;
  corners: Corners;
  statics: Static[];
}

/** A line of the journal, which also shows over its speaker for a while. The shard itself is speaker 0. */
export interface Line {
  id: number;
  speaker: number;
  name: string;
  text: string;
  kind: SpeechKind;
  hue: number;
  time: number;
}

/** A number that floats up from where a mobile was hurt, even if the blow was its end. */
export interface DamageNumber {
  at: Point;
  amount: number;
  own: boolean;
  time: number;
}

/** How long a wound shows, in milliseconds. */
export const damageTime = 1500;

/** The layers that the client treats specially. */
export const Layer = {
  oneHanded: 1,
  shoes: 3,
  pants: 4,
  shirt: 5,
  hair: 11,
  beard: 16,
  cloak: 20,
  backpack: 21,
  robe: 22,
  skirt: 23,
  mount: 25,
  bank: 29,
} as const;

export function has(flags: number, any: number): boolean {
  return (flags & any) !== 0;
}

export function offset(d: Direction): [dx: number, dy: number] {
  const angle = (d * Math.PI) / 4;
  return [Math.round(Math.sin(angle)), Math.round(-Math.cos(angle))];
}

/** The direction nearest to a change in x and y, turned clockwise by some eighths. */
export function heading(dx: number, dy: number, eighths = 0): Direction {
  // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- every number from 0 to 7 is a direction
  return (Math.round((Math.atan2(dx, -dy) * 4) / Math.PI) + eighths) & 7;
}
