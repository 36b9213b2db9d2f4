// What the shard asks the client to act out. None of it bears on the rules.

import { Animation, EffectKind, type Effect as EffectNotice } from "../wire/syncnet";
import { point } from "../net/decode";
import type { Item, Mobile } from "./model";
import { distance, type Point } from "./point";
import type { World } from "./world";

export type Gesture = "swing" | "shoot" | "cast" | "bow";

/** In milliseconds. */
export const gestureTime = 520;
export const flinchTime = 220;
export const fallTime = 600;
export const burstTime = 450;

const gestures: Partial<Record<Animation, Gesture>> = {
  [Animation.Shoot]: "shoot",
  [Animation.Crossbow]: "shoot",
  [Animation.Cast]: "cast",
  [Animation.CastArea]: "cast",
  [Animation.Alert]: "cast",
  [Animation.Salute]: "shoot",
  [Animation.Block]: "shoot",
  [Animation.Bow]: "bow",
  [Animation.Eat]: "bow",
  [Animation.Fidget]: "bow",
};

export interface Effect {
  kind: EffectKind;
  graphic: number;
  hue: number;
  start: Point;
  finish: Point;
  source: number;
  target: number;
  time: number;
  duration: number;
}

/** How someone looked as they died, which a corpse does not say. */
export interface Death {
  mobile: Mobile;
  worn: Item[];
  time: number;
}

const maxEffects = 200;
const maxDeaths = 200;

export class Animations {
  /** By serial, since a Mobile is replaced whenever the shard describes it again. */
  readonly gestures = new Map<number, { gesture: Gesture; time: number }>();
  readonly flinches = new Map<number, number>();
  /** By the serial of the corpse. */
  readonly deaths = new Map<number, Death>();
  effects: Effect[] = [];

  constructor(private readonly world: World) {}

  animate(serial: number, animation: Animation): void {
    const time = performance.now();
    for (const [old, act] of this.gestures) if (time - act.time > gestureTime) this.gestures.delete(old);
    for (const [old, began] of this.flinches) if (time - began > flinchTime) this.flinches.delete(old);
    if (animation === Animation.Hit) this.flinches.set(serial, time);
    else this.gestures.set(serial, { gesture: gestures[animation] ?? "swing", time });
  }

  die(serial: number, corpse: number): void {
    const mobile = this.world.mobiles.get(serial);
    if (mobile) this.deaths.set(corpse, { mobile, worn: this.world.heldBy(serial), time: performance.now() });
    for (const oldest of this.deaths.keys()) if (this.deaths.size > maxDeaths) this.deaths.delete(oldest);
  }

  play(n: EffectNotice): void {
    const [kind, start, finish, time] = [n.kind(), point(n.start()), point(n.finish()), performance.now()];
    const flight = 120 + (distance(start, finish) * 350) / (n.speed() || 7);
    const duration = kind === EffectKind.Flying ? flight : kind === EffectKind.Lightning ? 420 : n.milliseconds() || 900;
    const effect = { kind, graphic: n.graphic(), hue: n.hue(), start, finish, source: n.source(), target: n.target(), time, duration };
    this.effects = [...this.effects.filter((e) => time < e.time + e.duration + burstTime).slice(1 - maxEffects), effect];
  }
}
