import { path, request } from "../http";
import type { Camera, Size } from "./camera";

export interface Facet extends Size {
  id: number;
  name: string;
  tile_size: number;
  max_level: number;
  version: number;
}

const keptPictures = 256;
const requestsAtOnce = 3;
const retryMs = 3000;

/** A map's pictures. They are fetched, not given to an img, since each request needs the token. */
export class Tiles {
  /** In order of use. Null while one is on its way, and for a while after it has failed. */
  private readonly pictures = new Map<string, ImageBitmap | null>();
  private loading = 0;

  constructor(private readonly facet: Facet, private readonly onChange: () => void) {}

  draw(pen: CanvasRenderingContext2D, camera: Camera): void {
    const coarsest = this.facet.max_level;
    const level = Math.min(Math.max(Math.floor(-Math.log2(camera.scale)), 0), coarsest);
    pen.imageSmoothingEnabled = camera.scale < 1;
    // The whole map's one picture shows wherever a finer one has not come yet.
    for (const each of new Set([coarsest, level])) this.drawLevel(pen, camera, each);
  }

  private drawLevel(pen: CanvasRenderingContext2D, camera: Camera, level: number): void {
    const side = this.facet.tile_size << level;
    const view = camera.view;
    for (let row = Math.floor(view.y / side); row * side < view.y + view.height; row++) {
      for (let column = Math.floor(view.x / side); column * side < view.x + view.width; column++) {
        const picture = this.picture(path`/maps/${this.facet.id}/tiles/${level}/${column}/${row}`);
        const { x, y } = camera.toScreen({ x: column * side, y: row * side });
        const pixels = Math.ceil(side * camera.scale) + 1;
        if (picture) pen.drawImage(picture, Math.floor(x), Math.floor(y), pixels, pixels);
      }
    }
  }

  private picture(address: string): ImageBitmap | null {
    const held = this.pictures.get(address);
    if (held === undefined && this.loading >= requestsAtOnce) return null;
    this.pictures.delete(address);
    this.pictures.set(address, held ?? null);
    if (held === undefined) void this.load(address);
    return held ?? null;
  }

  private async load(address: string): Promise<void> {
    this.loading++;
    try {
      this.pictures.set(address, await createImageBitmap(await (await request("GET", address)).blob()));
    } catch {
      // The page's other requests say why.
      setTimeout(() => {
        this.pictures.delete(address);
        this.onChange();
      }, retryMs);
    }
    this.loading--;
    for (const old of [...this.pictures.keys()].slice(0, -keptPictures)) this.pictures.delete(old);
    this.onChange();
  }
}
