package tests

import (
	"testing"

	"moongate/host/hosttest"
)

func TestBrowserShowsTagsColoursAndHiding(t *testing.T) {
	findChromium(t)
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{RealClock: true})
	b := openTab(t, s.URL())
	b.login("avery", hosttest.Password)
	b.create("Avery")
	grub := "local me, grub = session.all()[1].player, mobile.get(" + s.Eval(`local grub = mobile.spawn("orc", terrain.start())
		ai.set_temperament(grub, "still")
		grub.notoriety, grub.name, grub.suffix, grub.teams = "attackable", "Grub", "<b>ASH</b>", { "ash" }
		return grub.id`) + ") "
	shows := func(colour string) {
		t.Helper()
		b.until("Grub in "+colour, `(want) => ([...document.querySelectorAll("#nearby button")]
			.find((b) => b.textContent.includes("Grub <b>ASH</b>"))?.style.color ?? "nothing") === want`, colour)
	}
	const grey, green, orange = "rgb(216, 216, 216)", "rgb(143, 232, 143)", "rgb(255, 180, 84)"
	shows(grey)
	s.Eval(grub + `me.teams = { "oak" } team.relate("oak", "ash", "enemy")`)
	shows(orange)
	s.Eval(grub + `grub.concealed = true team.relate("oak", "ash", "ally")`)
	shows("nothing")
	s.Eval(grub + `grub:reveal_to("oak")`)
	shows(green)
}
