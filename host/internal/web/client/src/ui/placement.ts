// Finds room for a new window.

export interface Spot {
  left: number;
  top: number;
}

type Box = Spot & { width: number; height: number };

const gap = 8;
const stride = 16;
/** Around the player, who is always in the middle. */
const stage = { width: 130, height: 170 };

function overlap(a: Box, b: Box): number {
  const across = Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left) + gap;
  const down = Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top) + gap;
  return Math.max(across, 0) * Math.max(down, 0);
}

/** The spot that hides least, and the player last of all. Among equals it is the nearest to a wish, in fractions of the page. */
export function findRoom(window: HTMLElement, [wishX, wishY]: [number, number]): Spot {
  const { offsetWidth: width, offsetHeight: height } = window;
  const player = { left: (innerWidth - stage.width) / 2, top: (innerHeight - stage.height) / 2 - 20, ...stage };
  const others = [...document.querySelectorAll(".window.placed, .side > *, #chat, #dock > *, #minimap")]
    .filter((other) => other !== window)
    .map((other) => ({ box: other.getBoundingClientRect(), worth: other.matches(".window, #dock > *") ? 3 : 1 }));
  let best = { left: 0, top: 0, cost: Infinity };
  for (let left = innerWidth - width - 12; left >= 0; left -= stride) {
    for (let top = 12; top === 12 || top + height < innerHeight; top += stride) {
      const box = { left, top, width, height };
      const hidden = others.reduce((sum, other) => sum + other.worth * overlap(box, other.box), 1000 * overlap(box, player));
      const cost = hidden + Math.hypot(left + width / 2 - wishX * innerWidth, top + height / 2 - wishY * innerHeight);
      if (cost < best.cost) best = { left, top, cost };
    }
  }
  return best;
}
