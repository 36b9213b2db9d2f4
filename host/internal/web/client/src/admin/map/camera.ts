export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Rect = Point & Size;

const mostPixelsPerTile = 32;

/** Which part of a map is on the canvas. x and y are the tile in the middle, and scale is pixels per tile. */
export class Camera {
  x = 0;
  y = 0;
  scale = 1;
  screen: Size = { width: 1, height: 1 };

  constructor(private readonly map: Size) {}

  private get fitting(): number {
    return Math.min(this.screen.width / this.map.width, this.screen.height / this.map.height);
  }

  fit(): void {
    this.scale = this.fitting;
    this.lookAt({ x: this.map.width / 2, y: this.map.height / 2 });
  }

  lookAt({ x, y }: Point): void {
    this.x = Math.min(Math.max(x, 0), this.map.width);
    this.y = Math.min(Math.max(y, 0), this.map.height);
  }

  /** Zooms, keeping the tile under a pixel where it is. */
  zoom(factor: number, about: Point = { x: this.screen.width / 2, y: this.screen.height / 2 }): void {
    const before = this.toTile(about);
    this.scale = Math.min(Math.max(this.scale * factor, this.fitting), mostPixelsPerTile);
    const after = this.toTile(about);
    this.lookAt({ x: this.x + before.x - after.x, y: this.y + before.y - after.y });
  }

  toScreen({ x, y }: Point): Point {
    return { x: (x - this.x) * this.scale + this.screen.width / 2, y: (y - this.y) * this.scale + this.screen.height / 2 };
  }

  /** The pixel in the middle of a tile. */
  centreOf({ x, y }: Point): Point {
    return this.toScreen({ x: x + 0.5, y: y + 0.5 });
  }

  toTile({ x, y }: Point): Point {
    return { x: (x - this.screen.width / 2) / this.scale + this.x, y: (y - this.screen.height / 2) / this.scale + this.y };
  }

  /** The whole tiles of the map that are in view. */
  get view(): Rect {
    const from = this.toTile({ x: 0, y: 0 });
    const to = this.toTile({ x: this.screen.width, y: this.screen.height });
    const x = Math.max(Math.floor(from.x), 0);
    const y = Math.max(Math.floor(from.y), 0);
    return { x, y, width: Math.min(Math.ceil(to.x), this.map.width) - x, height: Math.min(Math.ceil(to.y), this.map.height) - y };
  }
}
