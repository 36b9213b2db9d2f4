package tests

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/go-rod/rod/lib/proto"
)

// slot selects the items of a name in the windows that match.
func slot(window, name string) string { return fmt.Sprintf(`%s .slot[aria-label=%q]`, window, name) }

// middle waits for an element that contains text and is not covered, and returns where it is.
func (b *tab) middle(selector, text string) proto.Point {
	b.t.Helper()
	b.until(fmt.Sprintf("%q in %s to be in the open", text, selector), `(selector, text) => {
		const e = [...document.querySelectorAll(selector)].find((e) => e.textContent.includes(text));
		if (!e) return false;
		const box = e.getBoundingClientRect();
		window.middle = [box.left + box.width / 2, box.top + box.height / 2];
		return e.contains(document.elementFromPoint(...middle));
	}`, selector, text)
	return b.found()
}

// tile returns where a tile near the player is, once the page has drawn all that it knows.
func (b *tab) tile(dx, dy int) proto.Point {
	b.page.MustEval(`async (dx, dy) => {
		for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
		window.middle = [innerWidth / 2 + (dx - dy) * 32, innerHeight / 2 + (dx + dy) * 16];
	}`, dx, dy)
	return b.found()
}

// onGround waits for a thing to be drawn on a tile near the player, and returns where.
func (b *tab) onGround(name string, dx, dy int) proto.Point {
	b.t.Helper()
	at := b.tile(dx, dy)
	b.until(name+" on the ground", `(name, clientX, clientY) => {
		dispatchEvent(new PointerEvent("pointermove", { clientX, clientY }));
		return document.querySelector('[role="tooltip"]')?.textContent.includes(name) ?? false;
	}`, name, at.X, at.Y)
	return at
}

// found is the point that the last wait has left in the page.
func (b *tab) found() proto.Point {
	at := b.page.MustEval(`() => middle`).Arr()
	return proto.Point{X: at[0].Num(), Y: at[1].Num()}
}

func (b *tab) clickAt(at proto.Point, button proto.InputMouseButton, times int) {
	b.t.Helper()
	if err := b.page.Mouse.MustMoveTo(at.X, at.Y).Click(button, times); err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) drag(from, to proto.Point) {
	b.page.Mouse.MustMoveTo(from.X, from.Y).MustDown(proto.InputMouseButtonLeft).
		MustMoveTo(to.X, to.Y).MustUp(proto.InputMouseButtonLeft)
}

// choose picks from the context menu of someone nearby.
func (b *tab) choose(who, entry string) {
	b.t.Helper()
	b.clickAt(b.middle("#nearby button", who), proto.InputMouseButtonRight, 1)
	b.clickAt(b.middle("#menu button", entry), proto.InputMouseButtonLeft, 1)
}

// talk double-clicks someone nearby, and gives each reply in turn.
func (b *tab) talk(who string, replies ...string) {
	b.t.Helper()
	b.clickAt(b.middle("#nearby button", who), proto.InputMouseButtonLeft, 2)
	for _, reply := range replies {
		b.clickAt(b.middle(".dialog button", reply), proto.InputMouseButtonLeft, 1)
	}
}

// walkTo taps the keys that lead straight to a tile. The page makes the taps, so that a slow machine does not overshoot.
func (b *tab) walkTo(x, y int) {
	b.t.Helper()
	b.until(fmt.Sprintf("a walk to %d, %d", x, y), `(toX, toY) => {
		const place = document.querySelector("#place");
		if (!place) return false; // the page is loading again
		const [x, y] = place.textContent.split(",").map(Number);
		const [dx, dy] = [Math.sign(toX - x), Math.sign(toY - y)];
		const keys = [dx + dy < 0 && "KeyW", dx + dy > 0 && "KeyS", dx < dy && "KeyA", dx > dy && "KeyD"].filter(Boolean);
		for (const type of ["keydown", "keyup"]) for (const code of keys) dispatchEvent(new KeyboardEvent(type, { code }));
		return keys.length === 0;
	}`, x, y)
}

// playerShows fails if a window lies over the player, who is in the middle of the page.
func (b *tab) playerShows() {
	b.t.Helper()
	b.until("the player to be in the open", `() => [-25, 25].every((dx) => [-60, 10].every((dy) =>
		document.elementFromPoint(innerWidth / 2 + dx, innerHeight / 2 + dy).id === "view"))`)
}

// picture saves the page in the folder that MOONGATE_PICTURES names, if it is set.
func (b *tab) picture(name string) {
	if dir := os.Getenv("MOONGATE_PICTURES"); dir != "" {
		b.page.MustScreenshot(filepath.Join(dir, name+".png"))
	}
}
