package tests

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/pack"
	"moongate/host/wire/uo"
	"moongate/host/world"
)

// uoReplay sends a recorded client's bytes to a shard, with that shard's keys, serials and start in place of the recorded ones.
type uoReplay struct {
	*testing.T
	shard           *hosttest.Shard
	conn            *uoConn
	games           []*uoConn
	key             []byte
	start           geo.Point
	backpack, sword uint32
	swaps           [][2][]byte
	steps, pings    int
}

func TestUORecordedClassicUOSessionReplays(t *testing.T) {
	t.Parallel()
	recording, err := os.ReadFile("testdata/classicuo_session.txt")
	if err != nil {
		t.Fatal(err)
	}
	r := &uoReplay{T: t, shard: hosttest.Start(t, hosttest.Options{})}
	const tick = 100 * time.Millisecond
	ticks := 0
	for line := range strings.Lines(string(recording)) {
		when, what, _ := strings.Cut(strings.TrimSpace(line), " ")
		if when == "#" {
			continue
		}
		ms, err := strconv.Atoi(when)
		if err != nil {
			t.Fatal(err)
		}
		// At the recorded pace no step may be held back, or its answer would never come.
		due := int(time.Duration(ms) * time.Millisecond / tick)
		r.shard.Tick(due - ticks)
		ticks = due
		r.play(what)
	}
	r.checkFirstVisit(r.games[0].frames)

	second := r.games[1].frames
	if at := uoAll[uo.EnterWorld](second)[0]; int(at.X) != r.start.X+9 || int(at.Y) != r.start.Y {
		t.Errorf("the second visit starts at %+v, want 9 tiles east of %v", at, r.start)
	}
	if !slices.ContainsFunc(uoAll[uo.Contents](second)[0].Items, r.isSwordInBackpack) {
		t.Error("the sword has not stayed in the backpack")
	}
	if echoes := len(uoAll[uo.Ping](slices.Concat(r.games[0].frames, second))); echoes != r.pings {
		t.Errorf("%d of %d pings were echoed", echoes, r.pings)
	}
	if log := r.shard.Log(); strings.Contains(log, "dropped a client") {
		t.Error(log)
	}
}

func (r *uoReplay) play(what string) {
	switch what {
	case "close":
		r.conn.conn.Close()
		return
	case "key":
		r.conn = dialUO(r.T, r.shard, true)
		r.games = append(r.games, r.conn)
		r.conn.write(r.key)
		return
	}
	frame, err := hex.DecodeString(what)
	if err != nil {
		r.Fatal(err)
	}
	for _, swap := range r.swaps {
		frame = bytes.ReplaceAll(frame, swap[0], swap[1])
	}
	switch frame[0] {
	case 0xEF:
		r.conn = dialUO(r.T, r.shard, false)
	case 0x91:
		copy(frame[1:], r.key)
	case 0x02:
		r.steps++
	case 0x73:
		r.pings++
	}
	r.conn.write(frame)
	switch frame[0] {
	case 0xEF:
	case 0x80:
		r.conn.await(new(uo.ServerList))
	case 0xA0:
		var relay uo.Relay
		r.conn.await(&relay)
		r.key = binary.BigEndian.AppendUint32(nil, relay.Key)
	case 0xF8:
		r.conn.await(new(uo.LoginComplete))
		r.shard.Do(r.matchRecording)
	default:
		r.conn.ask()
	}
}

// matchRecording arms and turns the new character as the recorded one was.
func (r *uoReplay) matchRecording(w *world.World) {
	m := w.Accounts().Get("tester").Characters()[0]
	sword, err := w.SpawnItem("dagger", world.WornBy(m, 0), 1)
	if err != nil {
		r.Error(err)
		return
	}
	w.Face(m, geo.North)
	r.start, r.backpack, r.sword = m.Position(), uint32(m.Wearing(pack.LayerBackpack).Serial()), uint32(sword.Serial())
	for _, swap := range [][2]uint32{
		{0x00000078, uint32(m.Serial())}, {0x80000078, uint32(m.Serial()) | uo.PaperdollBit},
		{0x40000A38, r.backpack}, {0x40000A42, r.sword},
		{1496<<16 | 1628, uint32(r.start.X+1)<<16 | uint32(r.start.Y-1)}, // where the sword is dropped
	} {
		r.swaps = append(r.swaps, [2][]byte{binary.BigEndian.AppendUint32(nil, swap[0]), binary.BigEndian.AppendUint32(nil, swap[1])})
	}
}

func (r *uoReplay) isSwordInBackpack(it uo.ContainedItem) bool {
	return it.Serial == r.sword && it.Container == r.backpack && it.X == 0x49 && it.Y == 0x42
}

func (r *uoReplay) checkFirstVisit(frames [][]byte) {
	for id, want := range map[byte]int{0x22: r.steps, 0x21: 0, 0x27: 0, 0x88: 2, 0x24: 1, 0xC8: 1} {
		if got := bytes.Count(uoIDs(frames), []byte{id}); got != want {
			r.Errorf("packet 0x%02X came %d times, want %d", id, got, want)
		}
	}
	for _, want := range []string{"Walker", "Hello from ClassicUO", "bank"} {
		if !slices.ContainsFunc(uoAll[uo.Message](frames), func(m uo.Message) bool { return m.Name == "Walker" && m.Text == want }) {
			r.Errorf("%q never appeared over the player", want)
		}
	}
	if !slices.ContainsFunc(uoAll[uo.GroundItem](frames), func(it uo.GroundItem) bool { return it.Serial == r.sword && int(it.X) == r.start.X+1 }) {
		r.Error("the sword never lay on the ground")
	}
	if !slices.ContainsFunc(uoAll[uo.ContainedItem](frames), r.isSwordInBackpack) {
		r.Error("the sword never came into the backpack")
	}
}
