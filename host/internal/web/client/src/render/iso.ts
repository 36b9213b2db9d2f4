// The projection, in CSS pixels. North is up and to the right, as in Ultima Online.

export const halfWidth = 32;
export const halfHeight = 16;
/** The pixels in one unit of height. */
export const rise = 3;

export type Pixel = [x: number, y: number];

/** Whole x and y give the middle of a tile. */
export function project(x: number, y: number, z = 0): Pixel {
  return [(x - y) * halfWidth, (x + y) * halfHeight - z * rise];
}

/** The inverse of project, at a given height. */
export function unproject([px, py]: Pixel, z = 0): [x: number, y: number] {
  const across = px / halfWidth;
  const down = (py + z * rise) / halfHeight;
  return [(down + across) / 2, (down - across) / 2];
}

/** A number from 0 to 1 that looks random but is always the same for the same arguments. */
export function noise(x: number, y: number, salt = 0): number {
  let h = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  h = Math.imul(h ^ (h >>> 15), 0x85ebca6b);
  return ((h ^ (h >>> 13)) >>> 0) / 2 ** 32;
}
