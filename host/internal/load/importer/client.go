package importer

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"moongate/host/geo"
	"moongate/host/internal/load/terrain"
	"moongate/host/internal/load/textfile"
)

// useClient adds what only the client's files can tell. The doors are a source of their own, so that they have a file.
func (j *job) useClient() {
	if j.Client == "" || !j.wholeWorld {
		return
	}
	j.Progress("Adding doors to", 0, 1)
	if j.ground, j.clientFault = terrain.LoadClient(j.Client); j.clientFault != nil {
		return
	}
	taken := map[geo.Point][]int{}
	for _, s := range j.sources {
		for _, r := range s.records {
			if r.fields["door"] == nil {
				continue
			}
			for _, at := range r.sites() {
				tile := geo.Point{X: at.X, Y: at.Y, Map: at.Map}
				taken[tile] = append(taken[tile], at.Z)
			}
		}
	}
	abs, _ := filepath.Abs(j.Client)
	doors := &source{job: j, file: j.Client, abs: abs, name: "doors", sum: "doors"}
	doors.hangDoors(j.ground, taken)
	j.sources = append(j.sources, doors)
}

// readLabels reads the client's numbered texts. It finds none in the compressed file of clients from 7.0.104 on.
func readLabels(dir string) map[int64]string {
	const fileHeader, entryHeader, compressed = 6, 7, 0x8E
	labels := map[int64]string{}
	name, _ := textfile.Find(os.DirFS(dir), "Cliloc.enu")
	data, _ := os.ReadFile(filepath.Join(dir, name))
	if dir == "" || len(data) < fileHeader || data[3] == compressed {
		return labels
	}
	for data = data[fileHeader:]; len(data) >= entryHeader; {
		end := min(entryHeader+int(binary.LittleEndian.Uint16(data[5:])), len(data))
		labels[int64(binary.LittleEndian.Uint32(data))] = strings.Join(strings.Fields(string(data[entryHeader:end])), " ")
		data = data[end:]
	}
	return labels
}

// absentMaps counts the entries that are only on maps which the client lacks.
func (j *job) absentMaps() (entries int) {
	if j.ground == nil {
		return 0
	}
	known := j.ground.Maps()
	present := func(at geo.Point) bool {
		return slices.ContainsFunc(known, func(m geo.MapInfo) bool { return m.ID == at.Map })
	}
	for _, s := range j.sources {
		for _, r := range s.records {
			if sites := r.sites(); len(sites) > 0 && !slices.ContainsFunc(sites, present) {
				entries++
			}
		}
	}
	return entries
}
