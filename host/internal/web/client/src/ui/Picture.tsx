import { useLayoutEffect, useRef } from "preact/hooks";
import { penFor, pixelRatio, type Pen } from "../render/pen";

interface Props {
  size: number;
  /** Draws around the middle. It runs again when it is another function, or when of changes if that is given. */
  paint: (pen: Pen) => void;
  of?: unknown;
}

/** A small square canvas, for showing the game's art in a panel. */
export function Picture({ size, paint, of = paint }: Props) {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    canvas.width = canvas.height = size * pixelRatio();
    const pen = penFor(canvas);
    pen.ctx.scale(pixelRatio(), pixelRatio());
    pen.ctx.translate(size / 2, size / 2);
    paint(pen);
  }, [size, of]);
  return <canvas ref={ref} style={{ width: `${size}px`, height: `${size}px` }} />;
}
