package uo

// Compress appends one packet in the form that a server sends on a game connection.
// The result ends on a byte boundary, so it can be copied into any client's stream.
func Compress(dst, packet []byte) []byte {
	var pending uint64
	var count uint8
	for _, b := range packet {
		c := codes[b]
		pending, count = pending<<c.bits|uint64(c.code), count+c.bits
		if count >= 32 {
			count -= 32
			word := pending >> count
			dst = append(dst, byte(word>>24), byte(word>>16), byte(word>>8), byte(word))
		}
	}
	end := codes[endOfPacket]
	pending, count = pending<<end.bits|uint64(end.code), count+end.bits
	padding := -count & 7
	for pending, count = pending<<padding, count+padding; count > 0; {
		count -= 8
		dst = append(dst, byte(pending>>count))
	}
	return dst
}
