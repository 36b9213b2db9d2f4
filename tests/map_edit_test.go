package tests

import (
	"testing"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

func TestAPlayerLeftOffAnEditedMapGoesBackToTheStart(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		p := s.Join(protocol, "alice")
		s.Write("content/isle/isle.map", "land grass 0x0003\nsize 64 64 grass\nstart 30 30\n")
		p.Must(s.Reload().Err())
		p.Walk(geo.North, 1)
		if want := (geo.Point{X: 30, Y: 29}); p.At != want || p.Denied != 0 || !p.Heard("back at the start") {
			t.Errorf("at %v, want %v, with %d steps denied; heard %v", p.At, want, p.Denied, p.Lines)
		}
	})
}
