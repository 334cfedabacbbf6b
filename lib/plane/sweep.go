package plane

import (
	"math"

	"github.com/sente/sente/lib/internal/check"
	"github.com/sente/sente/lib/seq"
)

// An event is a point or a rectangle's side, where the sweep meets it. The sweep keeps a row of totals, with an entry
// for each y that a point has. An addition changes the entries [lo, hi), and a question reads them.
type event struct {
	weight       int
	time, lo, hi int32
	sign         int8 // 0 for a point, 1 for a left side and -1 for a right one
}

func (e event) asks() bool { return e.time&1 == 1 }

func (r *record) answers() (sums, counts []int) {
	check.Size("plane: Answers", 2*(len(r.points)+len(r.rectangles)))
	events, ys := r.events()
	s := sweep{make([]total, ys+1), make([]int, r.questions), make([]int, r.questions), nil}
	s.divide(events)
	return s.sums, s.counts
}

// events returns them from left to right, and the number of distinct y among the points.
func (r *record) events() ([]event, int) {
	ys := make([]int, len(r.points))
	for i, p := range r.points {
		ys[i] = p.y
	}
	ranks, distinct := seq.Compress(ys)
	n := 2*len(r.rectangles) + len(r.points)
	events, xs := make([]event, 0, n), make([]int, 0, n)
	for _, box := range r.rectangles { // At one x, the sides must come before the points.
		lo, hi := int32(seq.LowerBound(distinct, box.y1)), int32(seq.LowerBound(distinct, box.y2))
		events = append(events, event{box.weight, box.time, lo, hi, 1}, event{box.weight, box.time, lo, hi, -1})
		xs = append(xs, box.x1, box.x2)
	}
	for i, p := range r.points {
		events = append(events, event{p.weight, p.time, int32(ranks[i]), int32(ranks[i] + 1), 0})
		xs = append(xs, p.x)
	}
	sorted := make([]event, n)
	for i, from := range seq.Order(xs) {
		sorted[i] = events[from]
	}
	return sorted, len(distinct)
}

type total struct{ sum, count int }

type sweep struct {
	fenwick      []total // over the row if points are added, and over its differences if rectangles are
	sums, counts []int
	later        []event // room for divide
}

// divide answers the questions among the events, for the additions among them. It halves them by time, and one sweep
// serves the earlier half's additions to the later half's questions.
func (s *sweep) divide(events []event) {
	firstAddition, lastAddition := span(events, false)
	firstQuestion, lastQuestion := span(events, true)
	if lastQuestion < firstAddition {
		return
	}
	if lastAddition < firstQuestion {
		s.cross(events, firstQuestion)
		return
	}
	middle := firstAddition + (lastQuestion-firstAddition+1)/2
	s.cross(events, middle)
	earlier, later := events[:0], s.later[:0]
	for _, e := range events {
		if e.time < middle {
			earlier = append(earlier, e)
		} else {
			later = append(later, e)
		}
	}
	s.later = later
	copy(events[len(earlier):], later)
	s.divide(earlier)
	s.divide(events[len(earlier):])
}

// span returns the first and the last time of the questions, or of the additions.
func span(events []event, asks bool) (first, last int32) {
	first, last = math.MaxInt32, -1
	for _, e := range events {
		if e.asks() == asks {
			first, last = min(first, e.time), max(last, e.time)
		}
	}
	return first, last
}

// cross serves the additions before a time to the questions from then on, and leaves the row empty again.
func (s *sweep) cross(events []event, time int32) {
	for _, e := range events {
		switch {
		case e.asks() && e.time >= time:
			s.read(e)
		case !e.asks() && e.time < time:
			s.write(e)
		}
	}
	for _, e := range events { // Each rectangle's right side has undone its left.
		if e.sign == 0 && !e.asks() {
			for i := int(e.hi); i < len(s.fenwick) && s.fenwick[i].count != 0; i += i & -i {
				s.fenwick[i] = total{}
			}
		}
	}
}

func (s *sweep) write(e event) {
	if e.sign == 0 {
		s.add(e.lo, e.weight, 1)
		return
	}
	sign := int(e.sign)
	s.add(e.lo, sign*e.weight, sign)
	s.add(e.hi, -sign*e.weight, -sign)
}

func (s *sweep) read(e event) {
	k, upTo := e.time/2, s.prefix(e.hi)
	if e.sign == 0 {
		s.sums[k] += upTo.sum
		s.counts[k] += upTo.count
		return
	}
	below := s.prefix(e.lo)
	s.sums[k] -= int(e.sign) * (upTo.sum - below.sum)
	s.counts[k] -= int(e.sign) * (upTo.count - below.count)
}

func (s *sweep) add(at int32, sum, count int) {
	fenwick := s.fenwick
	for i := int(at) + 1; i < len(fenwick); i += i & -i {
		fenwick[i].sum += sum
		fenwick[i].count += count
	}
}

func (s *sweep) prefix(end int32) (t total) {
	for i := end; i > 0; i &= i - 1 {
		t.sum += s.fenwick[i].sum
		t.count += s.fenwick[i].count
	}
	return t
}
