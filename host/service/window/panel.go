package window

// Panel is named state for a client's own windows, as JSON. Protocols with fixed windows leave it out.
type Panel struct{ Name, JSON string }
