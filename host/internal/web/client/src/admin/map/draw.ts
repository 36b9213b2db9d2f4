import type { Camera, Point, Rect } from "./camera";

export const layers = ["players", "monsters", "spawners", "regions"] as const;
export type Layer = (typeof layers)[number];

/** Something on one tile that can be picked. */
export interface Marker extends Point {
  layer: Exclude<Layer, "regions">;
  id: string;
  name: string;
  /** Townsfolk and the like, among the monsters. */
  friendly?: boolean;
  /** Outlined while it is chosen. */
  rects?: Rect[];
}

export interface Area {
  name: string;
  rects: Rect[];
}

export interface Overlay {
  markers: Marker[];
  areas: Area[];
  chosen?: Marker;
}

/** The same as the swatches in pages.css. */
const colours: Record<Layer, string> = { players: "#6fd3ff", monsters: "#ff6b6b", spawners: "#d9a6ff", regions: "#f5dd9a" };
const ink = "#090c14";
const pickPixels = 12;

export function markerAt(camera: Camera, markers: Marker[], pixel: Point): Marker | undefined {
  let best: Marker | undefined;
  let nearest = pickPixels;
  for (const marker of markers) {
    const at = camera.centreOf(marker);
    // A monster that stands on its spawner is the one that is meant.
    const distance = Math.hypot(at.x - pixel.x, at.y - pixel.y) + (marker.layer === "spawners" ? 1 : 0);
    if (distance < nearest) [best, nearest] = [marker, distance];
  }
  return best;
}

type Pen = CanvasRenderingContext2D;

/** Returns a function that writes a label, unless it would cover an earlier one, and says whether it did. */
function labeller(pen: Pen): (text: string, at: Point, colour: string) => boolean {
  const taken: Rect[] = [];
  Object.assign(pen, { font: "600 12px system-ui, sans-serif", textAlign: "center", lineJoin: "round", lineWidth: 3, strokeStyle: ink });
  return (whole, at, colour) => {
    const text = whole.length > 32 ? `${whole.slice(0, 31)}…` : whole;
    const width = pen.measureText(text).width + 6;
    const box = { x: at.x - width / 2, y: at.y, width, height: 14 };
    if (taken.some((t) => t.x < box.x + width && box.x < t.x + t.width && Math.abs(t.y - box.y) < box.height)) return false;
    taken.push(box);
    pen.fillStyle = colour;
    pen.strokeText(text, at.x, at.y);
    pen.fillText(text, at.x, at.y);
    return true;
  };
}

function outline(pen: Pen, camera: Camera, rect: Rect, colour: string): void {
  const { x, y } = camera.toScreen(rect);
  Object.assign(pen, { lineWidth: 1, strokeStyle: `${colour}b0`, fillStyle: `${colour}0c` });
  pen.setLineDash([5, 4]);
  pen.beginPath();
  pen.rect(Math.round(x) + 0.5, Math.round(y) + 0.5, Math.round(rect.width * camera.scale), Math.round(rect.height * camera.scale));
  pen.fill();
  pen.stroke();
  pen.setLineDash([]);
}

function dot(pen: Pen, { x, y }: Point, radius: number, { layer, friendly }: Marker): void {
  Object.assign(pen, { lineWidth: 1.5, strokeStyle: ink, fillStyle: friendly ? "#e4e7ef" : colours[layer] });
  pen.beginPath();
  if (layer === "spawners") {
    for (const [dx, dy] of [[0, -1], [1, 0], [0, 1], [-1, 0]] as const) pen.lineTo(x + dx * (radius + 1), y + dy * (radius + 1));
    pen.closePath();
  } else {
    pen.arc(x, y, layer === "players" ? radius + 1.5 : radius, 0, 2 * Math.PI);
  }
  pen.fill();
  pen.stroke();
}

export function drawOverlay(pen: Pen, camera: Camera, { markers, areas, chosen }: Overlay, hovered?: Marker): void {
  const radius = Math.min(Math.max(camera.scale * 0.45, 3.5), 8);
  for (const rect of areas.flatMap((a) => a.rects)) outline(pen, camera, rect, colours.regions);
  for (const layer of ["spawners", "monsters", "players"]) {
    for (const marker of markers) if (marker.layer === layer) dot(pen, camera.centreOf(marker), radius, marker);
  }
  if (chosen) {
    for (const rect of chosen.rects ?? []) outline(pen, camera, rect, colours[chosen.layer]);
    const at = camera.centreOf(chosen);
    Object.assign(pen, { lineWidth: 2, strokeStyle: "#fff" });
    pen.beginPath();
    pen.arc(at.x, at.y, radius + 5, 0, 2 * Math.PI);
    pen.stroke();
  }

  const label = labeller(pen);
  const named = markers.filter((m) => m.layer === "players" || (m.layer === "monsters" && camera.scale >= 10)).slice(0, 200);
  for (const marker of new Set([hovered, chosen, ...named])) {
    if (!marker) continue;
    const at = camera.centreOf(marker);
    const colour = marker.layer === "monsters" ? "#fff" : colours[marker.layer];
    if (!label(marker.name, { x: at.x, y: at.y - radius - 9 }, colour)) label(marker.name, { x: at.x, y: at.y + radius + 17 }, colour);
  }
  for (const { name, rects: [rect] } of areas) {
    if (!rect || rect.width * camera.scale < 50) continue;
    const at = camera.toScreen({ x: rect.x + rect.width / 2, y: rect.y });
    label(name, { x: at.x, y: at.y + 15 }, colours.regions);
  }
}
