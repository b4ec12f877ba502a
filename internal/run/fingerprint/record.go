package fingerprint

import (
	"bytes"
	"encoding/gob"
	"hash/crc32"
	"os"
)

// A record lies beside a built program, and says what it was made from.
type record struct {
	Checksum uint32
	Identity string  // while it stays the same, so does Checksum
	Inputs   []Input // none, if they are not all known
	Content  string
}

func recordFile(program string) string { return program + "+inputs" } // no chapter's name has a plus sign

// Record notes that the program was just built from the inputs, which had this
// sum. With no inputs, the program is never [Current].
func Record(program string, inputs []Input, sum Sum) error {
	id := identity(program)
	own, err := checksum(program)
	if err != nil {
		return err
	}
	var data bytes.Buffer
	if err := gob.NewEncoder(&data).Encode(record{own, id, inputs, sum.Content}); err != nil {
		return err
	}
	return os.WriteFile(recordFile(program), data.Bytes(), 0o600)
}

// A Status says what a program needs before it may run.
type Status int

const (
	Unknown   Status = iota // it is missing, or is not what a build wrote
	Uncertain               // it is what a build wrote, perhaps from other inputs
	Current
)

// Status compares a program and its inputs with its record.
func (s *Snapshot) Status(program string) Status {
	var r record
	data, _ := os.ReadFile(recordFile(program))
	if gob.NewDecoder(bytes.NewReader(data)).Decode(&r) != nil {
		return Unknown
	}
	if r.Identity == "" || r.Identity != identity(program) {
		if own, err := checksum(program); err != nil || own != r.Checksum {
			return Unknown
		}
	}
	if sum, err := s.Sum(r.Inputs); err != nil || r.Inputs == nil || sum.Content != r.Content {
		return Uncertain
	}
	return Current
}

// checksum uses a CRC, since SHA-256 of a program takes longer than running it.
func checksum(program string) (uint32, error) {
	hash := crc32.NewIEEE()
	err := copyFile(hash, program)
	return hash.Sum32(), err
}
