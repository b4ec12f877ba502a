// Package pngchunk adds to a PNG what image/png cannot write.
package pngchunk

import (
	"encoding/binary"
	"hash/crc32"
	"slices"
)

// Insert returns png with a chunk of the given four-letter kind directly after its header.
func Insert(png []byte, kind string, data []byte) []byte {
	const header = 33 // the signature and the IHDR chunk
	chunk := slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(data))), []byte(kind), data)
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
	at := min(header, len(png))
	return slices.Concat(png[:at], chunk, png[at:])
}
