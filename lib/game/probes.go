package game

import (
	"math/rand/v2"
	"slices"
)

// A run is probes whose sizes are equal modulo 8, so that they are read bytewise and shifted once.
// Each is where the bitmap that it reads starts, less its own size in bytes. The assembly knows this layout.
type run struct {
	shift  int32
	probes [15]int32 // 0 reads the empty bitmap
}

// A packer sorts probes into runs, in much the same order as they come.
type packer struct {
	runs         []run
	last, filled [8]int // by shift
}

// add makes a probe of a heap, for the bitmap that has this start.
func (p *packer) add(heap, start int32) {
	shift := -heap & 7
	if p.filled[shift] == 0 {
		p.last[shift], p.runs = len(p.runs), append(p.runs, run{shift: shift})
	}
	probes := &p.runs[p.last[shift]].probes
	probes[p.filled[shift]] = start - (heap+shift)/8
	if p.filled[shift]++; p.filled[shift] == len(probes) {
		p.filled[shift] = 0
	}
}

// finish returns the runs, never nil, and empties the packer.
func (p *packer) finish() []run {
	runs := append([]run{}, p.runs...)
	*p = packer{runs: p.runs[:0]}
	return runs
}

// A planner chooses the probes that look for each value.
type planner struct {
	rare     []rareHeap // the heaps that may be probes
	common   [][]int32  // the same, by value
	frequent []uint16   // the values of recent heaps, the most frequent first

	rarePlans, commonPlans [][]run // by value; nil until asked for
	packer                 packer
}

func newPlanner(size int) planner {
	return planner{common: make([][]int32, size), commonPlans: make([][]run, size)}
}

// rareRoom returns how many rare heaps should be probes, in a game of so many distinct values.
// A probe is read once a block for each value and a loose heap once a heap, so many values favour the loose.
func rareRoom(distinct int) int {
	if distinct > 400 || distinct > 200 && !useAVX2 {
		return 0
	}
	return 1 << 22 / distinct // The plans then take 16 MB.
}

// rank readies the common heaps, given the recent values.
func (p *planner) rank(recent []uint16) {
	counts := make([]int, len(p.common))
	for _, value := range recent {
		if counts[value]++; counts[value] == 1 {
			p.frequent = append(p.frequent, value)
		}
	}
	slices.SortFunc(p.frequent, func(a, b uint16) int { return counts[b] - counts[a] })
	// Values come in waves, so probes that lie close together would all miss together.
	rng := rand.New(rand.NewPCG(1, 1))
	for _, heaps := range p.common {
		rng.Shuffle(len(heaps), func(i, j int) { heaps[i], heaps[j] = heaps[j], heaps[i] })
	}
}

// rarePlan returns every rare probe that may find the value. It holds until the sieve has a new bitmap.
func (p *planner) rarePlan(value uint16, s *sieve) []run {
	for int(value) >= len(p.rarePlans) {
		p.rarePlans = append(p.rarePlans, nil)
	}
	if p.rarePlans[value] == nil {
		for _, r := range p.rare {
			if start := s.starts[value^r.value]; start != 0 {
				p.packer.add(r.heap, start)
			}
		}
		p.rarePlans[value] = p.packer.finish()
	}
	return p.rarePlans[value]
}

// commonPlan returns some common probes that may find the value, those with the fullest bitmaps first.
func (p *planner) commonPlan(value uint16, s *sieve) []run {
	if int(value) >= len(p.commonPlans) {
		return nil
	}
	if p.commonPlans[value] == nil {
		const perBitmap = 256
		room := 1024 // Beyond this, it is cheaper to search the splits of the few heaps that are left.
		if useAVX2 {
			room = 2048
		}
		for _, other := range p.frequent {
			heaps := p.common[value^other]
			for _, heap := range heaps[:min(len(heaps), perBitmap, room)] {
				p.packer.add(heap, s.starts[other])
				room--
			}
		}
		p.commonPlans[value] = p.packer.finish()
	}
	return p.commonPlans[value]
}
