package render

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/sente/sente/internal/text"
)

const (
	meterDelay, meterRefresh = 400 * time.Millisecond, 100 * time.Millisecond
	meterCells, meterSteps   = 20, 1000
)

// A Meter is a progress line on a terminal. It appears only once a run has taken
// a while, and steps aside for results. A nil meter, as off a terminal, does nothing.
type Meter struct {
	bar   *progressbar.ProgressBar
	out   io.Writer
	room  int // for the label
	began time.Time

	mu      sync.Mutex
	timer   *time.Timer
	share   float64 // negative where the end is not known
	label   string
	stopped bool
	isDrawn bool
}

// NewMeter starts a meter, or returns nil off a terminal.
func (p *Printer) NewMeter() *Meter {
	if !p.terminal || os.Getenv("TERM") == "dumb" {
		return nil
	}
	m := &Meter{out: p, room: max(1, p.width-meterCells-10), began: time.Now(), share: -1}
	m.bar = progressbar.NewOptions(meterSteps,
		progressbar.OptionSetWriter(p),
		progressbar.OptionSetWidth(meterCells),
		progressbar.OptionSetTheme(progressbar.Theme{Saucer: "━", SaucerPadding: "─"}),
		progressbar.OptionShowDescriptionAtLineEnd(),
		progressbar.OptionSetPredictTime(false),
		progressbar.OptionSetElapsedTime(false),
		progressbar.OptionSetSpinnerChangeInterval(0), // Otherwise it draws on its own, over our results.
		progressbar.OptionSpinnerType(14),
	)
	m.mu.Lock()
	defer m.mu.Unlock()
	p.meter = m
	m.timer = time.AfterFunc(meterDelay, m.draw)
	return m
}

func (m *Meter) draw() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.stopped {
		return
	}
	// A full bar is never drawn again, and one without a length is a spinner.
	length, done, room := meterSteps, min(int(m.share*meterSteps), meterSteps-1), m.room
	if m.share < 0 {
		length, done, room = -1, 0, m.room+meterCells
	}
	if m.bar.GetMax() != length {
		m.bar.ChangeMax(length)
	}
	_ = m.bar.Set(done) // Progress may be lost.
	m.bar.Describe(text.Clip(fmt.Sprintf("%s  %.0f s", m.label, time.Since(m.began).Seconds()), room))
	m.isDrawn = true
	m.timer.Reset(meterRefresh)
}

// Set gives the share that is done, or a negative one if that is not known, and a label.
func (m *Meter) Set(share float64, label string) {
	if m != nil {
		m.mu.Lock()
		defer m.mu.Unlock()
		m.share, m.label = share, label
	}
}

// aside clears the line and calls show.
func (m *Meter) aside(show func()) {
	if m != nil {
		m.mu.Lock()
		defer m.mu.Unlock()
		if m.isDrawn { // The bar's own clearing misses a ^C, and what a longer label has left.
			_, _ = io.WriteString(m.out, "\r\x1b[K")
			m.isDrawn = false
		}
	}
	show()
}

// Stop clears the line for good.
func (m *Meter) Stop() {
	if m != nil {
		m.aside(func() { m.stopped = true })
	}
}
