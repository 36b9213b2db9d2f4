package sqlitefile

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"moongate/host/diag"
)

// The layout of a -wal file: https://sqlite.org/fileformat2.html#walformat
const (
	logHeader   = 32
	frameHeader = 24
	logMagic    = 0x377f0682 // with 1 added if the checksums read words as big-endian
)

var be = binary.BigEndian

// checkLog refuses a file whose log is damaged. SQLite would drop all from the damage on, and say nothing.
func (f Format) checkLog(path string) error {
	// A log that a shard is writing can look broken for a moment, but not twice in one place.
	if at := logDamage(path + "-wal"); at >= 0 && at == logDamage(path+"-wal") {
		name := filepath.Base(path)
		return diag.Problem{
			File: path + "-wal", Message: fmt.Sprintf("this log of the %s is damaged near byte %d, so the changes from there on cannot be read", f.Name, at),
			Hint: fmt.Sprintf("The files were left as they are. %s "+
				"Or move %s-wal and %s-shm out of the folder, to go on without any of the changes in the log.", f.remedy(), name, name),
		}
	}
	return nil
}

// logDamage returns the offset of a log's first damaged part, or -1.
//
// A power cut may tear the last transaction, which nobody was told had been saved, and that is no damage.
// But a transaction begins only once the one before is on disk, so a bad frame with a later transaction after it is.
func logDamage(path string) int64 {
	file, err := os.Open(path)
	if err != nil {
		return -1 // there is none, or SQLite will say why it cannot be read
	}
	defer file.Close()
	r, header := bufio.NewReader(file), make([]byte, logHeader)
	if _, err := io.ReadFull(r, header); err != nil {
		return -1
	}
	var order binary.ByteOrder = binary.LittleEndian
	if header[3]&1 == 1 {
		order = be
	}
	stored, pageSize := be.Uint64(header[24:]), be.Uint32(header[8:])
	if be.Uint32(header)&^1 != logMagic || checksum(order, 0, header[:24]) != stored || pageSize > 1<<16 {
		if _, err := r.Peek(1); err != nil {
			return -1 // it has no frames to lose
		}
		return 0
	}
	frame, computed := make([]byte, frameHeader+pageSize&^7), stored
	broken, committed := int64(-1), false
	for at := int64(logHeader); ; at += int64(len(frame)) {
		if _, err := io.ReadFull(r, frame); err != nil {
			return -1
		}
		sum := func(from uint64) uint64 {
			return checksum(order, checksum(order, from, frame[:8]), frame[frameHeader:])
		}
		own, next := be.Uint64(frame[16:]), sum(stored)
		// The second sum is for when the damage is in the checksum of the frame before.
		sound := bytes.Equal(frame[8:16], header[16:24]) && (next == own || sum(computed) == own)
		if sound && committed {
			return broken
		} else if !sound && broken < 0 {
			broken = at
		}
		committed = committed || broken >= 0 && be.Uint32(frame[4:]) != 0
		stored, computed = own, next
	}
}

func checksum(order binary.ByteOrder, from uint64, data []byte) uint64 {
	a, b := uint32(from>>32), uint32(from)
	for ; len(data) > 0; data = data[8:] {
		a += order.Uint32(data) + b
		b += order.Uint32(data[4:]) + a
	}
	return uint64(a)<<32 | uint64(b)
}

// logMark returns a log's header and that of one frame, counted from 1. The checksum in the second covers all before it.
func logMark(log *os.File, frame int64) (mark [logHeader + frameHeader]byte) {
	if frame > 0 {
		// What cannot be read stays zero, and so matches no mark.
		_, _ = log.ReadAt(mark[:logHeader], 0)
		_, _ = log.ReadAt(mark[logHeader:], logHeader+(frame-1)*(frameHeader+int64(be.Uint32(mark[8:]))))
	}
	return mark
}
