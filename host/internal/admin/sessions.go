package admin

// Sessions is who is in a world.
type Sessions interface{}
