package script_test

import "testing"

func TestNamedTimers(t *testing.T) {
	s := start(t, files{"lua/x.lua": `timer.define("say", function(...) print(timer.now(), ...) end)`})
	s.expect(`
		timer.start{handler="say", key=1, after=0.1, args={"replaced"}}
		timer.start{handler="say", key=1, after=0.3, args={"once"}}
		timer.start{handler="say", key="pulse", every=0.2}
		return timer.start{handler="say", after=0.1}:cancel(), #timer.list("say"), timer.find("say", 1).args[1]`, "true 2 once")
	if _, err := s.rt.Eval("x", `timer.stop("say", 1); timer.start{handler="say", after=0.1}; error("oops")`); err == nil {
		t.Fatal("no error")
	}
	s.tick(5)
	s.expect(`return timer.stop("say", "pulse"), timer.stop("say", 1)`, "true false")
	s.tick(5)
	s.expectPrinted("0.2", "0.3\tonce", "0.4")

	for code, want := range map[string]string{
		`timer.start{handler="sai", after=1}`:               `no timer handler "sai"`,
		`timer.start{handler="say"}`:                        "needs after or every",
		`timer.start{handler="say", every=0}`:               "more than 0",
		`timer.start{handler="say", after=1, key={}}`:       "the key must be",
		`timer.start{handler="say", after=1, args={print}}`: "plain data",
		`timer.start{handler="say", after=1, args={n=1}}`:   "must be a list",
	} {
		if _, err := s.rt.Eval("x", code); err == nil {
			t.Errorf("%s: no error", code)
		} else {
			mentions(t, err.Error(), want)
		}
	}
	mentions(t, s.load(files{"lua/x.lua": `timer.start{handler="say", every=1}`}).Error(), "needs a key")
}
