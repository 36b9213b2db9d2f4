package luatest

import (
	"cmp"
	"slices"

	"moongate/bindings"
	"moongate/host/internal/cluster"
	"moongate/host/internal/save/store"
	"moongate/host/script"
	"moongate/host/service/topic"
)

// fakeCluster adds to a lone world the others that a test makes up.
type fakeCluster struct {
	bindings.Cluster
	others    []topic.World
	unlinked  bool
	published []topic.Message // oldest first
}

func (f *fakeCluster) Linked() bool { return !f.unlinked }

func (f *fakeCluster) KnownWorlds() []topic.World {
	return cluster.SortByID(append(f.Cluster.KnownWorlds(), f.others...))
}

func (f *fakeCluster) Publish(m topic.Message) {
	f.published = append(f.published, m)
	f.Cluster.Publish(m)
}

// otherWorld is a world that a test makes up. It runs nothing: the test speaks for it, with test.publish_from.
type otherWorld struct {
	ID      string `lua:"id,required"`
	Name    string // The id by default.
	Players int
	Live    script.Opt[bool] // True by default.
}

// addWorld adds a world to cluster.worlds(), or replaces the one with its id.
//
//moongate:func other_world
func (m *testModule) addWorld(c *script.Call, w otherWorld) error {
	if c.Loading() {
		return errOutsideTest
	}
	others := slices.DeleteFunc(m.Run.cluster.others, func(old topic.World) bool { return old.ID == w.ID })
	m.Run.cluster.others = append(others, topic.World{ID: w.ID, Name: cmp.Or(w.Name, w.ID), Players: w.Players, Live: w.Live.Or(true)})
	return nil
}

// setLinked sets what cluster.linked() returns.
//
//moongate:func set_linked
func (m *testModule) setLinked(c *script.Call, linked bool) error {
	if c.Loading() {
		return errOutsideTest
	}
	m.Run.cluster.unlinked = !linked
	return nil
}

// publishFrom has a message from another world arrive at the next tick.
//
//moongate:func publish_from
func (m *testModule) publishFrom(c *script.Call, world, name string, data script.Value) error {
	if c.Loading() {
		return errOutsideTest
	}
	message := topic.Message{Topic: name, From: world, Data: store.EncodePlain(script.ToPlain(c, data, "the data"))}
	m.Run.World.After(0, func() { m.Run.Receive(message) })
	return nil
}

// sentMessage is what a script has given cluster.publish.
type sentMessage struct {
	Data script.Value
	To   string // Empty for every world.
}

// published returns what scripts have published on a topic, oldest first.
//
//moongate:func published
func (m *testModule) published(c *script.Call, name string) (list []sentMessage, err error) {
	if c.Loading() {
		return nil, errOutsideTest
	}
	for _, message := range m.Run.cluster.published {
		if message.Topic == name {
			data, err := store.DecodePlain(message.Data)
			if err != nil {
				return nil, err
			}
			list = append(list, sentMessage{script.FromPlain(c, data), message.To})
		}
	}
	return list, nil
}
