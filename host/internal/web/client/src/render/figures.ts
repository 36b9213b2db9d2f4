import { Layer, type Appearance, type Item } from "../game/model";
import { Direction } from "../wire/syncnet";
import { lookOf, type Look } from "./creatures/species";
import { biped, type Outfit } from "./creatures/biped";
import { Rig, type Pose } from "./creatures/rig";
import { Sprite, SpriteCache, type Pen } from "./pen";

export type { Outfit };

/** Draws a person, standing or, with a stride from 0 to 1, walking. */
export function paintPerson(pen: Pen, outfit: Outfit, facing: Direction, stride: number): void {
  const rig = new Rig({ facing, action: "walk", t: stride });
  biped(rig, outfit);
  rig.paint(pen);
}

/** Draws a portrait, on foot and with its feet at the origin. */
export function paintMobile(pen: Pen, mobile: Appearance, worn: Item[]): void {
  const rig = new Rig({ facing: Direction.SouthEast, action: "stand", t: 0 });
  lookOf(mobile, worn.filter((item) => item.layer !== Layer.mount)).build(rig);
  rig.paint(pen);
}

/** The frames in an action. */
const frames = 6;
/** The milliseconds of one frame that may go to painting new poses. */
const paintingTime = 4;

/** Keeps a sprite for each pose of each look. */
export class Figures {
  private readonly poses = new SpriteCache(12_000_000);
  private readonly latest = new WeakMap<object, Sprite>();
  private spent = 0;

  newFrame(): void {
    this.spent = 0;
  }

  /** When a crowd needs many new poses at once, an owner keeps its last one for a frame or two. */
  sprite(owner: object, look: Look, pose: Pose): Sprite {
    const frame = Math.min(Math.floor(pose.t * frames), frames - 1);
    const key = `${look.key} ${pose.facing} ${pose.action} ${frame} ${pose.hurt}`;
    let sprite = this.poses.get(key) ?? (this.spent > paintingTime ? this.latest.get(owner) : undefined);
    if (!sprite) {
      const began = performance.now();
      const rig = new Rig({ ...pose, t: (frame + (pose.action === "fall" ? 1 : 0.5)) / frames });
      look.build(rig);
      sprite = this.poses.add(key, new Sprite(...rig.bounds(), (pen) => rig.paint(pen)));
      this.spent += performance.now() - began;
    }
    this.latest.set(owner, sprite);
    return sprite;
  }
}
