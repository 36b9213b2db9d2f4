import { noise } from "./iso";

/** 0xRRGGBB. */
export type Color = number;

/** A CSS colour, darker for a light below 1 and brighter above. */
export function shade(color: Color, light = 1, alpha = 1): string {
  const channel = (shift: number) => Math.min(Math.round(((color >> shift) & 0xff) * light), 255);
  return `rgb(${channel(16)} ${channel(8)} ${channel(0)} / ${alpha})`;
}

function hsl(degrees: number, saturation: number, lightness: number): Color {
  const channel = (n: number) => {
    const k = (n + degrees / 30) % 12;
    const swing = saturation * Math.min(lightness, 1 - lightness);
    return Math.round(255 * (lightness - swing * Math.max(Math.min(k - 3, 9 - k, 1), -1)));
  };
  return (channel(0) << 16) | (channel(8) << 8) | channel(4);
}

/** Some colour that is always the same for a number. */
export function anyColor(n: number): Color {
  return hsl(noise(n, 0) * 360, 0.4, 0.45);
}

/** By hue: dull copper, shadow iron, copper, bronze, gold, agapite, verite and valorite. */
const metals: Record<number, Color | undefined> = {
  0x973: 0x8c6a58, 0x966: 0x44444e, 0x96d: 0xc8743c, 0x972: 0xa88448, 0x8a5: 0xe8c048, 0x979: 0xd09890, 0x89f: 0x58a070, 0x8ab: 0x5888c0,
};

/** The first and last of the hues that creatures come in, and their colour: soot, ice, embers, snakes, slimes, fur and stone. */
const creatureHues: [number, number, Color][] = [
  [0x497, 0x497, 0x26242c], [0x901, 0x901, 0x26242c], [0x47e, 0x47e, 0xd8ecf8], [0x647, 0x674, 0xd85020], [2001, 2018, 0x4c7c38],
  [2201, 2224, 0x3c8870], [2301, 2318, 0x86643c], [2401, 2430, 0x787878],
];

/**
 * Stands in for an Ultima Online hue, whose true table is in the client's files.
 * Dyes come in ten saturations of twenty tints of five shades; skin and hair have ranges of their own.
 */
export function hueColor(hue: number, plain: Color): Color {
  const n = hue & 0x3fff;
  if (n < 2) return n === 1 ? 0x202024 : plain;
  if (n <= 1001) {
    const dye = n - 2;
    return hsl(240 + 18 * Math.floor((dye % 100) / 5), 0.62 - 0.05 * Math.floor(dye / 100), 0.32 + 0.08 * (dye % 5));
  }
  if (n === 0x480 || n === 0x482) return 0xa8dcf4;
  if (n === 0x489) return 0xf07828;
  if (n <= 1058) return hsl(26, 0.5, 0.78 - (0.48 * (n - 1002)) / 56);
  if (n >= 1102 && n <= 1149) return hsl(14 + (30 * (n - 1102)) / 47, 0.55, 0.12 + (0.5 * (n - 1102)) / 47);
  return metals[n] ?? creatureHues.find(([first, last]) => n >= first && n <= last)?.[2] ?? anyColor(n);
}

/** The colour a fraction of the way from one to another. */
export function mix(from: Color, to: Color, by: number): Color {
  const channel = (shift: number) => Math.round(((from >> shift) & 0xff) * (1 - by) + ((to >> shift) & 0xff) * by) << shift;
  return channel(16) | channel(8) | channel(0);
}

export const [steel, gold, wood, leather, bone, ink, cloth] = [0xc3cad4, 0xf0c541, 0x7a5230, 0x96622f, 0xe9e3cf, 0x1c1820, 0xb9ad94];
