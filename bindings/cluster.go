package bindings

import (
	"errors"
	"fmt"
	"regexp"
	"time"

	"moongate/host/diag"
	"moongate/host/script"
	"moongate/host/service/topic"
	"moongate/host/world"
)

// Cluster connects a world's scripts with those of the other worlds.
type Cluster interface {
	WorldID() string
	// KnownWorlds includes this one, and is sorted by id.
	KnownWorlds() []topic.World
	Linked() bool
	EncodeMessage(data world.Value) string
	// Publish returns at once. A message for this world is emitted later, as a topic.Arrived.
	Publish(topic.Message)
}

// clusterModule reaches the other worlds behind the same login. A lone shard is a cluster of one world.
//
//moongate:module cluster
type clusterModule struct {
	World     *world.World
	Runtime   *script.Runtime
	Cluster   Cluster
	Transfers Transfers

	sent published
}

// published is how much scripts have published in one tick.
type published struct {
	at              time.Duration
	messages, bytes int
}

// clusterWorld is one world of the cluster.
type clusterWorld struct {
	ID      string // Its cluster.world in moongate.toml.
	Name    string // Its shard.name.
	Players int    // As it last announced.
	Live    bool   // False if it has not been heard from lately.
}

// ownWorld returns this world's id.
//
//moongate:func world
func (m *clusterModule) ownWorld() string { return m.Cluster.WorldID() }

// worlds lists the worlds that this one has heard of, itself included, by id.
//
//moongate:func worlds
func (m *clusterModule) worlds() (list []clusterWorld) {
	for _, w := range m.Cluster.KnownWorlds() {
		list = append(list, clusterWorld(w))
	}
	return list
}

// linked returns false while this world is cut off from the cluster's hub. On a lone shard it is always true.
//
//moongate:func linked
func (m *clusterModule) linked() bool { return m.Cluster.Linked() }

var (
	topicName = regexp.MustCompile(`^[A-Za-z0-9_.-]{1,64}$`)
	worldID   = regexp.MustCompile(`^[a-z0-9_-]{1,200}$`)
)

func checkTopic(name string) error {
	if !topicName.MatchString(name) {
		return fmt.Errorf("a topic is 1 to 64 letters, digits, dots, dashes and underscores, not %.70q", name)
	}
	return nil
}

// publish sends plain data, of up to 64 KiB and with no handles, to a topic's subscribers on every world, this one
// included, or on the world whose id is to. It leaves once what the script has done so far is final, and arrives
// later, in order. A world that cannot be reached misses it.
//
//moongate:func publish
func (m *clusterModule) publish(c *script.Call, name string, data script.Opt[script.Value], to script.Opt[string]) error {
	if err := checkTopic(name); err != nil {
		return err
	}
	if to.Set && !worldID.MatchString(to.Value) {
		return diag.Problem{Message: fmt.Sprintf("%.40q is not a world's id", to.Value), Hint: "cluster.worlds() lists them."}
	}
	var plain world.Value
	if data.Set {
		plain = script.ToPlain(c, data.Value, "the data")
	}
	room := topic.MaxSize
	if err := checkSendable(plain, &room); err != nil {
		return err
	}
	message := topic.Message{Topic: name, From: m.Cluster.WorldID(), To: to.Value, Data: m.Cluster.EncodeMessage(plain)}
	if c.Charge(len(message.Data)); len(message.Data) > topic.MaxSize {
		return errLongMessage
	}
	if err := m.count(len(message.Data)); err != nil {
		return err
	}
	m.World.OnCommit(func() { m.Cluster.Publish(message) })
	return nil
}

var errLongMessage = fmt.Errorf("the data is more than %d KiB as JSON, so send it in parts", topic.MaxSize>>10)

// checkSendable counts down room as it goes, since a small table can hold one long string many times.
func checkSendable(v world.Value, room *int) error {
	text, _ := v.(string)
	if *room -= len(text); *room < 0 {
		return errLongMessage
	}
	switch v := v.(type) {
	case world.Serial:
		return errors.New("the data holds an item or a mobile, which means nothing on another world; send its name or its id")
	case *world.Table:
		for _, key := range v.Keys() {
			*room--
			for _, part := range []world.Value{key, v.Get(key)} {
				if err := checkSendable(part, room); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// count stops subscribers that publish in answer to each other from multiplying without end.
func (m *clusterModule) count(size int) error {
	before, sent := m.sent, m.sent
	if now := m.World.Now(); sent.at != now {
		sent = published{at: now}
	}
	sent.messages, sent.bytes = sent.messages+1, sent.bytes+size
	if sent.messages > topic.MaxPerTick || sent.bytes > topic.MaxTickBytes {
		return fmt.Errorf("a world may publish %d messages, or %d MiB, in one tick\nDoes a subscriber publish to its own topic?",
			topic.MaxPerTick, topic.MaxTickBytes>>20)
	}
	m.sent = sent
	m.World.OnUndo(func() { m.sent = before })
	return nil
}

// subscribe calls fn with the data and the sending world's id for each message on a topic, until the next reload.
// The options are those of events.on.
//
//moongate:func subscribe
func (*clusterModule) subscribe(c *script.Call, name string, fn *script.Func, options script.Opt[script.Value]) (*script.Handler, error) {
	if err := checkTopic(name); err != nil {
		return nil, err
	}
	return script.Subscribe(c, name, fn, handlerOptions(c, "cluster.subscribe", options))
}

//moongate:listener
func (m *clusterModule) arrived(e *topic.Arrived) {
	m.Runtime.Deliver(e.Topic, func() []any { return []any{e.Data(), e.From} })
}
