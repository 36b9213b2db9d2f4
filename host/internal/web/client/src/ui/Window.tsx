import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { findRoom, type Spot } from "./placement";

/** Where each kind of window would like its middle, in fractions of the page. */
const preferredPlaces = {
  backpack: [1, 0.7],
  container: [0.7, 0.65],
  paperdoll: [0.7, 0.2],
  sheet: [0.25, 0.2],
  dialog: [0.25, 0],
  deal: [0.25, 0.2],
  amount: [0.65, 0.6],
} satisfies Record<string, [number, number]>;

/** Where the player has put windows, by title. */
const moved = new Map<string, Spot>();
let topmost = 10;

interface Props {
  kind: keyof typeof preferredPlaces;
  title: string;
  id?: string;
  /** The serial that gets an item which is let go over the window. */
  into?: number;
  onClose: () => void;
  children: ComponentChildren;
}

/** A frame that opens where there is room, comes to the front when it is pressed, and moves by its title. */
export function Window({ kind, title, id, into, onClose, children }: Props) {
  const ref = useRef<HTMLElement>(null);
  const grip = useRef<Spot | undefined>(undefined);
  const raise = () => ref.current?.style.setProperty("z-index", `${++topmost}`);
  const put = ({ left, top }: Spot) => {
    ref.current?.style.setProperty("--left", `${left}px`);
    ref.current?.style.setProperty("--top", `${top}px`);
  };
  useLayoutEffect(() => {
    if (!ref.current) return;
    put(moved.get(title) ?? findRoom(ref.current, preferredPlaces[kind]));
    ref.current.classList.add("placed");
    raise();
  }, []);

  const grab = (event: PointerEvent) => {
    if (!ref.current || !(event.target instanceof HTMLElement) || event.target.closest("button")) return;
    grip.current = { left: event.clientX - ref.current.offsetLeft, top: event.clientY - ref.current.offsetTop };
    event.target.setPointerCapture(event.pointerId);
  };
  const drag = (event: PointerEvent) => {
    if (!grip.current) return;
    const spot = { left: event.clientX - grip.current.left, top: event.clientY - grip.current.top };
    moved.set(title, spot);
    put(spot);
  };
  return (
    <section ref={ref} id={id} class={`panel window ${kind}`} role="dialog" aria-label={title} data-into={into} onPointerDown={raise}>
      <header onPointerDown={grab} onPointerMove={drag} onLostPointerCapture={() => (grip.current = undefined)}>
        <h2>{title}</h2>
        <button aria-label="Close" onClick={onClose}>×</button>
      </header>
      <div class="body">{children}</div>
    </section>
  );
}
