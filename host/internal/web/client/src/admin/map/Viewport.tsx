import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Camera, type Point, type Rect } from "./camera";
import { drawOverlay, type Marker, markerAt, type Overlay } from "./draw";
import { type Facet, Tiles } from "./tiles";

interface Props {
  facet: Facet;
  overlay: Overlay;
  /** A tile to close in on, each time that it changes. */
  focus?: Point;
  status: string;
  onView: (view: Rect) => void;
  onPick: (marker: Marker | undefined) => void;
  children: ComponentChildren;
}

const closeScale = 10;
/** A press that moves less than this many pixels is a click. */
const slack = 4;
const arrows: Record<string, Point | undefined> = { ArrowLeft: { x: -1, y: 0 }, ArrowRight: { x: 1, y: 0 }, ArrowUp: { x: 0, y: -1 }, ArrowDown: { x: 0, y: 1 } };

const pixelOf = (e: MouseEvent): Point => ({ x: e.offsetX, y: e.offsetY });

/** A map that is dragged and zoomed. It needs a new key for another facet. */
export function Viewport({ facet, overlay, focus, status, onView, onPick, children }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [, setFrame] = useState(0);
  const redraw = () => setFrame((n) => n + 1);
  const camera = useMemo(() => new Camera(facet), []);
  const tiles = useMemo(() => new Tiles(facet, redraw), [facet.version]);
  const [pointer, setPointer] = useState<Point | null>(null);
  const press = useRef<{ pixel: Point; middle: Point; dragged: boolean } | null>(null);
  const move = (change: () => void) => {
    change();
    onView(camera.view);
    redraw();
  };

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const measure = () => {
      camera.screen = { width: Math.max(element.clientWidth, 1), height: Math.max(element.clientHeight, 1) };
      element.width = camera.screen.width * devicePixelRatio;
      element.height = camera.screen.height * devicePixelRatio;
    };
    measure();
    camera.fit();
    const observer = new ResizeObserver(() => move(measure));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (!focus) return;
    camera.scale = Math.max(camera.scale, closeScale);
    move(() => camera.lookAt(focus));
  }, [focus?.x, focus?.y]);

  const hovered = pointer ? markerAt(camera, overlay.markers, pointer) : undefined;
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    pen.reset();
    pen.scale(pen.canvas.width / camera.screen.width, pen.canvas.height / camera.screen.height);
    // Dimmed, so that markers stand out on any ground.
    tiles.draw(pen, camera);
    pen.fillStyle = "#090c1450";
    pen.fillRect(0, 0, camera.screen.width, camera.screen.height);
    drawOverlay(pen, camera, overlay, hovered);
  });

  const onPointerMove = (e: PointerEvent) => {
    const pixel = pixelOf(e);
    const held = press.current;
    setPointer(pixel);
    if (!held) return;
    const [dx, dy] = [pixel.x - held.pixel.x, pixel.y - held.pixel.y];
    held.dragged ||= Math.hypot(dx, dy) > slack;
    if (held.dragged) move(() => camera.lookAt({ x: held.middle.x - dx / camera.scale, y: held.middle.y - dy / camera.scale }));
  };
  const onKeyDown = (e: KeyboardEvent) => {
    const arrow = arrows[e.key];
    if (!arrow) return;
    e.preventDefault();
    move(() => camera.lookAt({ x: camera.x + (arrow.x * 60) / camera.scale, y: camera.y + (arrow.y * 60) / camera.scale }));
  };
  const tile = pointer && camera.toTile(pointer);
  return (
    <div class="viewport">
      <canvas ref={canvas} id="map" class={hovered && "over"} tabIndex={0} aria-label={`A map of ${facet.name}`}
        onPointerDown={(e) => {
          e.currentTarget.setPointerCapture(e.pointerId);
          press.current = { pixel: pixelOf(e), middle: { x: camera.x, y: camera.y }, dragged: false };
        }}
        onPointerUp={(e) => {
          if (press.current?.dragged === false) onPick(markerAt(camera, overlay.markers, pixelOf(e)));
          press.current = null;
        }}
        onPointerCancel={() => { press.current = null; }} onPointerMove={onPointerMove} onPointerLeave={() => setPointer(null)} onKeyDown={onKeyDown}
        onWheel={(e) => { e.preventDefault(); move(() => camera.zoom(e.deltaY < 0 ? 1.25 : 0.8, pixelOf(e))); }} />
      <div class="float top">{children}</div>
      <div class="float bottom">{status}{tile && <span>{Math.floor(tile.x)}, {Math.floor(tile.y)}</span>}</div>
      <div class="float zoom">
        <button aria-label="Zoom out" onClick={() => move(() => camera.zoom(0.5))}>−</button>
        <button aria-label="Zoom in" onClick={() => move(() => camera.zoom(2))}>+</button>
        <button onClick={() => move(() => camera.fit())}>Fit</button>
      </div>
    </div>
  );
}
