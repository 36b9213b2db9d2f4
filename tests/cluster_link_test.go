package tests

import "testing"

func TestClusterLink(t *testing.T) {
	t.Parallel()
	c := startCluster(t, nil, "first", "north")
	c.Nodes[0].Kill()
	c.Nodes[0].Start()
	c.AwaitLive(c.Nodes...)
}
