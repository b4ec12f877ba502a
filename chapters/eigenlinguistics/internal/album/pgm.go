package album

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"io"
)

func init() {
	for _, magic := range []string{"P2", "P5"} {
		image.RegisterFormat("pgm", magic, decodePGM, func(r io.Reader) (image.Config, error) {
			h, err := readPGMHeader(bufio.NewReader(r))
			return image.Config{Width: h.width, Height: h.height}, err
		})
	}
}

type pgmHeader struct {
	plain                bool // the levels are written out as decimal numbers
	width, height, white int
}

func readPGMHeader(r *bufio.Reader) (h pgmHeader, err error) {
	magic, err := r.Peek(2)
	if err != nil {
		return h, err
	}
	h.plain = magic[1] == '2'
	r.Discard(2)
	for _, field := range []*int{&h.width, &h.height, &h.white} {
		if *field, err = readNumber(r); err != nil {
			return h, fmt.Errorf("the PGM header: %w", err)
		}
	}
	if h.width == 0 || h.height == 0 || h.width > maxPixels/h.height || h.white == 0 || h.white > 0xffff {
		return h, fmt.Errorf("the PGM header gives %d by %d pixels with white at %d, which is out of range", h.width, h.height, h.white)
	}
	return h, nil
}

// readNumber skips spaces and comments, then reads digits and the one space that ends them.
func readNumber(r *bufio.Reader) (int, error) {
	n, started := 0, false
	for {
		c, err := r.ReadByte()
		for comment := c == '#'; comment && err == nil && c != '\n' && c != '\r'; {
			c, err = r.ReadByte()
		}
		switch {
		case err != nil && !started:
			return 0, io.ErrUnexpectedEOF
		case '0' <= c && c <= '9' && n < maxPixels:
			n, started = 10*n+int(c-'0'), true
		case c > ' ':
			return 0, fmt.Errorf("unexpected %q in a number", c)
		case started:
			return n, nil
		}
	}
}

func decodePGM(in io.Reader) (image.Image, error) {
	r := bufio.NewReader(in)
	h, err := readPGMHeader(r)
	if err != nil {
		return nil, err
	}
	img := image.NewGray(image.Rect(0, 0, h.width, h.height))
	for i := range img.Pix {
		level, err := h.readLevel(r)
		if err == nil && level > h.white {
			err = errors.New("it is brighter than white")
		}
		if err != nil {
			return nil, fmt.Errorf("pixel %d of %d: %w", i+1, len(img.Pix), err)
		}
		img.Pix[i] = uint8((level*0xff + h.white/2) / h.white)
	}
	return img, nil
}

func (h pgmHeader) readLevel(r *bufio.Reader) (level int, err error) {
	if h.plain {
		return readNumber(r)
	}
	for rest := h.white; rest > 0; rest >>= 8 { // one byte, or two
		c, err := r.ReadByte()
		if err != nil {
			return 0, io.ErrUnexpectedEOF
		}
		level = level<<8 | int(c)
	}
	return level, nil
}
