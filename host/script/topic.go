package script

import "strings"

// topicPrefix keeps subscribers apart from the handlers of events, whose lists they share.
const topicPrefix = "topic "

func isTopic(event string) bool { return strings.HasPrefix(event, topicPrefix) }

// Subscribe adds a handler for a topic, until the next reload. Unlike an event, a topic is not declared, since its
// publisher may be another world's script.
func Subscribe(c *Call, topic string, fn *Func, options HandlerOptions) (*Handler, error) {
	fn.label = topicPrefix + topic
	return addHandler(c, topicPrefix+topic, fn, options)
}

// Deliver calls each subscriber of a topic, as a call of its own, with a fresh result of args.
func (rt *Runtime) Deliver(topic string, args func() []any) {
	if rt.live == nil {
		return
	}
	for _, h := range rt.live.handlers[topicPrefix+topic] {
		if !h.removed {
			h.fn.Call(args()...)
		}
	}
}
