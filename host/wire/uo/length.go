package uo

// Variable is the Length of a packet that gives its own total length in bytes 1 and 2.
const Variable = 0

const v = Variable

// lengths is for the newest 7.0.x client, by packet id.
var lengths = [256]uint16{
	104, 5, 7, v, 2, 5, 5, 7, 15, 5, 11, 7, v, 3, v, 61, // 0x00
	215, v, v, 10, 6, 9, v, v, v, v, v, 37, v, 5, 4, 8, // 0x10
	19, 8, 3, 26, 9, 21, 5, 2, 5, 1, 5, 2, 2, 17, 15, 10, // 0x20
	5, v, 2, 2, 10, 653, v, 8, 7, 9, v, v, v, 2, 37, v, // 0x30
	201, v, v, 553, 713, 5, v, 11, 73, 93, 5, 9, v, v, 6, 2, // 0x40
	v, v, v, 2, 12, 1, 11, 110, 106, v, v, 4, 2, 73, v, 49, // 0x50
	5, 9, 15, 13, 1, 4, v, 21, v, v, 3, 9, 19, 3, 14, v, // 0x60
	28, v, 5, 2, v, 35, 16, 17, v, 9, v, 2, v, 13, 2, v, // 0x70
	62, v, 2, 39, 69, 2, v, v, 66, v, v, v, 11, v, v, v, // 0x80
	19, 65, v, 99, v, 9, v, 2, v, 30, v, 258, 309, 51, v, v, // 0x90
	3, 9, 9, 9, 149, v, v, 4, v, v, 5, v, v, v, v, 13, // 0xA0
	v, v, v, v, v, 64, 9, v, v, 5, 10, 9, 3, v, v, v, // 0xB0
	36, v, v, v, 6, 203, 1, 49, 2, 6, 6, 7, v, 1, v, 78, // 0xC0
	v, 2, 25, v, v, 9, v, v, v, 268, v, v, 9, v, v, v, // 0xD0
	v, v, 10, v, v, v, 5, 12, 13, 75, 3, v, v, v, 10, 21, // 0xE0
	v, 9, 25, 26, v, 21, v, v, 106, v, 1, 2, v, 2, v, v, // 0xF0
}

// Length is the size of a packet, id included, for a client of this version (7.0.33.1 or later).
func (ver Version) Length(id byte) int {
	switch id {
	case 0xFA, 0xFB:
		if ver.Before(Version{7, 0, 64, 0}) {
			return Variable
		}
	case 0xD5, 0xFD:
		if ver.Before(Version{7, 0, 104, 0}) {
			return Variable
		}
	}
	return int(lengths[id])
}
