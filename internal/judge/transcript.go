package judge

import (
	"bytes"
	"errors"
	"os"
	"sync"
	"time"
)

// Each line of a transcript starts with the side that said it.
const (
	solutionSide   = "> "
	interactorSide = "< "
)

// maxTranscript is how much of the end of a talk is always kept.
const maxTranscript = 1 << 20

// A transcript records what two programs say to each other.
type transcript struct {
	limit   int64 // on what the solution says
	flooded func()

	relays  sync.WaitGroup
	mu      sync.Mutex
	text    []byte
	speaker string // whose line is open, if anybody's
}

// A channel carries one side's words: what is written to in can be read from out.
type channel struct {
	in, out *os.File
	err     error
}

func (t *transcript) relay(side string) channel {
	source, in, err := os.Pipe()
	if err != nil {
		return channel{err: err}
	}
	out, sink, err := os.Pipe()
	if err != nil {
		return channel{err: errors.Join(err, source.Close(), in.Close())}
	}
	t.relays.Go(func() {
		defer source.Close()
		defer sink.Close()
		buf := make([]byte, 1<<16)
		for said := int64(0); ; {
			n, err := source.Read(buf)
			t.record(side, buf[:n])
			if said += int64(n); side == solutionSide && said > t.limit {
				t.flooded()
			}
			_, _ = sink.Write(buf[:n]) // If the listener has gone, the speaker may still finish.
			if err != nil {
				return
			}
		}
	})
	return channel{in: in, out: out}
}

func (t *transcript) record(side string, words []byte) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for line := range bytes.Lines(words) {
		if t.speaker != side {
			if t.speaker != "" {
				t.text = append(t.text, '\n')
			}
			t.text = append(t.text, side...)
		}
		if t.text, t.speaker = append(t.text, line...), side; line[len(line)-1] == '\n' {
			t.speaker = ""
		}
	}
	if len(t.text) > 2*maxTranscript {
		t.text = append(append(t.text[:0], "…"...), t.text[len(t.text)-maxTranscript:]...)
	}
}

// finish returns the text once both sides have ended. It does not wait long,
// since a process that left its group may still hold a pipe.
func (t *transcript) finish() string {
	drained := make(chan struct{})
	go func() {
		t.relays.Wait()
		close(drained)
	}()
	select {
	case <-drained:
	case <-time.After(time.Second):
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	return string(t.text)
}
