package surface

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/internal/web"
)

// startLoginNode runs the kind of shard that has every route and metric.
func startLoginNode(t *testing.T) *hosttest.Shard {
	return hosttest.Start(t, hosttest.Options{Set: []string{
		"cluster.role=login", "cluster.world=first", "cluster.listen=127.0.0.1:0", "cluster.token=a token for this test alone",
	}})
}

func get(t *testing.T, url string) []byte {
	response, err := http.Get(url)
	must(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	must(t, err)
	if response.StatusCode != http.StatusOK {
		t.Fatalf("GET %s: %s", url, response.Status)
	}
	return body
}

// A ServeMux does not list its patterns, so they are read where they are registered.
var route = regexp.MustCompile(`\broutes\.Handle(?:Func)?\(([^,]+),`)

func listHTTP(t *testing.T, l listing) {
	plain := strings.NewReplacer(`"`, "", "+web.SpritesPath", web.SpritesPath)
	for _, m := range route.FindAllStringSubmatch(read(t, "../shard/listeners.go"), -1) {
		l.add("%s", plain.Replace(m[1]))
	}
	s := startLoginNode(t)
	get(t, s.URL()+"/admin")
	var health, api object
	must(t, json.Unmarshal(get(t, s.URL()+"/health"), &health))
	listJSON(l, "GET /health 200 ", health)
	must(t, json.Unmarshal(get(t, s.URL()+"/openapi.json"), &api))
	components := as[object](as[object](api["components"])["schemas"])
	for path, methods := range as[object](api["paths"]) {
		for method, operation := range as[object](methods) {
			listOperation(l, strings.ToUpper(method)+" "+path, as[object](operation), components)
		}
	}
}

func listOperation(l listing, name string, operation, components object) {
	body := func(label string, of any, input bool) {
		for _, media := range as[object](as[object](of)["content"]) {
			listSchema(l, label, as[object](as[object](media)["schema"]), components, input)
		}
	}
	var required []string
	for _, p := range as[[]any](operation["parameters"]) {
		p := as[object](p)
		listSchema(l, fmt.Sprint(name, " ", p["in"], " ", p["name"]), as[object](p["schema"]), components, true)
		if as[bool](p["required"]) {
			required = append(required, as[string](p["name"]))
		}
	}
	l.add("%s is %s, requires %s, security %v", name, operation["operationId"], set(required), as[[]any](operation["security"]))
	body(name+" body", operation["requestBody"], true)
	for status, response := range as[object](operation["responses"]) {
		if strings.HasPrefix(status, "2") {
			l.add("%s %s", name, status)
			body(name+" "+status+" body", response, false)
		} else {
			body("error body", response, false) // the same for every route
		}
	}
}

var (
	metricType   = regexp.MustCompile(`(?m)^# TYPE (moongate_.*)`)
	metricLabels = regexp.MustCompile(`(?m)^(moongate_\w+\{.*\})`)
)

func listMetrics(t *testing.T, l listing) {
	s := startLoginNode(t)
	s.Reload() // a counter with labels appears once it has counted
	s.Write("lua/broken.lua", "(")
	s.Reload()
	text := string(get(t, s.URL()+"/metrics"))
	for _, m := range append(metricType.FindAllStringSubmatch(text, -1), metricLabels.FindAllStringSubmatch(text, -1)...) {
		if !strings.Contains(m[1], "_bucket{") {
			l.add("%s", m[1])
		}
	}
}
