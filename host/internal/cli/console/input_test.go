package console

import (
	"strings"
	"testing"
)

func TestServe(t *testing.T) {
	for in, want := range map[string]string{
		"":                             "",
		"\uFEFFone\r\n\n two\x1b":      "got one\ngot two \n",
		strings.Repeat("x", maxLine+1): "The console got a line of over 64 KiB, and reads no more. The shard goes on.\n",
	} {
		var out strings.Builder
		Serve(strings.NewReader(in), &out, func(line string, reply func(string), done func()) {
			reply("got " + line)
			done()
		})
		if out.String() != want {
			t.Errorf("got %q, want %q", out.String(), want)
		}
	}
}
