import { has, type Chunk } from "../game/model";
import { side } from "../game/terrain";
import type { World } from "../game/world";
import { TileFlags } from "../wire/syncnet";
import { shade } from "./color";
import { nameColor } from "./labels";
import { penFor, type Pen } from "./pen";

/** The pixels across one tile. */
const zoom = 2.4;
const pictures = new WeakMap<Chunk, HTMLCanvasElement>();

/** A pixel for each tile, in the radar colour of the highest thing on it, shaded by the slope. */
function picture(chunk: Chunk): HTMLCanvasElement {
  let canvas = pictures.get(chunk);
  if (canvas) return canvas;
  canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const { ctx } = penFor(canvas);
  for (const [i, land] of chunk.land.entries()) {
    const top = chunk.statics[i]?.findLast(({ kind }) => has(kind.flags, TileFlags.Impassable | TileFlags.Surface | TileFlags.Roof))?.kind;
    const corner = i + Math.floor(i / side);
    const slope = (chunk.corners[corner + 1] ?? 0) - (chunk.corners[corner] ?? 0);
    ctx.fillStyle = top ? shade(top.color) : shade(land.hole ? 0 : land.color, 0.9 + 0.25 * Math.tanh(slope / 6));
    ctx.fillRect(i % side, Math.floor(i / side), 1, 1);
  }
  pictures.set(chunk, canvas);
  return canvas;
}

/** Draws the land around the player in a circle about the origin, turned as the view is. */
export function paintMinimap(pen: Pen, world: World, radius: number): void {
  const eye = world.player?.motion.at;
  if (!eye) return;
  const { ctx } = pen;
  ctx.save();
  pen.oval("#090b12", 0, 0, radius);
  ctx.clip();
  ctx.rotate(Math.PI / 4);
  ctx.scale(zoom, zoom);
  ctx.translate(-eye.x, -eye.y);
  // The overlap closes the seams between chunks.
  for (const chunk of world.terrain.loaded()) ctx.drawImage(picture(chunk), chunk.x * side - 0.7, chunk.y * side - 0.7, side + 0.4, side + 0.4);
  for (const mobile of world.mobiles.values()) {
    const { x, y } = mobile.motion.at;
    ctx.fillStyle = "#10121a";
    ctx.fillRect(x - 1.1, y - 1.1, 2.2, 2.2);
    ctx.fillStyle = nameColor(mobile);
    ctx.fillRect(x - 0.7, y - 0.7, 1.4, 1.4);
  }
  ctx.restore();
  pen.oval("#10121a", 0, 0, 4.5);
  pen.oval("#fff", 0, 0, 3);
  ctx.beginPath();
  ctx.arc(0, 0, radius, 0, 2 * Math.PI);
  Object.assign(ctx, { strokeStyle: "#b8995a", lineWidth: 3, font: "700 11px system-ui, sans-serif", textAlign: "center" });
  ctx.stroke();
  const north = radius * Math.SQRT1_2;
  pen.oval("#1a1c28", north, -north, 8);
  ctx.fillStyle = "#ecd08a";
  ctx.fillText("N", north, 4 - north);
}
