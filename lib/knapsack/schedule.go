package knapsack

// Budgets are in work, of which a unit is a state's step and takes about 10 ns. They were
// tuned in fresh processes on Pisinger's and Jooken's classes, with 100 to 10,000 items.
const (
	// The first search needs only to get through one pairing, which leaves a gap that settles most pieces.
	firstBudget = 1100
	// One that seeks an exact fill goes on, since its gap would settle few: for this long, and this much a piece.
	fillBudget, fillPerPiece = 15000, 30

	// A turn is the least that is worth the cost of starting a method.
	turnBudget = 10000
	// The second search gets a turn and this much for each piece: less where merging would help, and
	// more under a tilt, whose order merging would spoil.
	plainPerPiece, tiedPerPiece, tiltedPerPiece = 20, 4, 120
	// Merging helps if one piece in this many shares the break's rate.
	tiedOneIn = 50
	// If dominance drops one piece in this many, few pieces fit together, which suits the refiner.
	crowdedOneIn = 4
	// A frontier of at most tameStates, or one that would get through all the pieces in tameWork,
	// usually dies out by itself. So it gets more turns, and may grow in tameTurns of them.
	tameStates, tameWork, tameTurns = 2000, 400000, 12
)

// solve tries the methods from the cheapest on.
// A first search, of a window if the items are many, ends the easiest instances.
func (s *search) solve(items []Item, capacity int64) error {
	if c := s.window(items, capacity); c != nil {
		if c.runFirst(); !s.over() {
			c.widened(items, capacity).solveReduced()
		}
		return nil
	}
	p, err := s.load(items, capacity)
	if err == nil {
		p.solve()
	}
	return err
}

func (p *problem) solve() {
	c := p.plainCore()
	c.fillWithCopies()
	if c.runFirst(); !p.over() {
		c.reduced().solveReduced()
	}
}

func (c *core) runFirst() {
	n := int64(len(c.pieces))
	if c.seeksFill {
		c.run(fillBudget + fillPerPiece*n)
		return
	}
	c.run(firstBudget + n/2)
	if c.lacksOnlyFill() {
		c.run(fillPerPiece * n)
	}
}

// solveReduced makes a second search, among the pieces that the first left open. That ends most instances.
func (p *problem) solveReduced() {
	if p.over() {
		return
	}
	n := int64(len(p.pieces))
	c := p.plainCore()
	c.run(firstBudget) // A pairing costs less than counting, and now has all the open pieces.
	if !c.seeksFill {  // Otherwise the bonuses have given the bound that counting would.
		c = c.counted()
	}
	perPiece, turns := int64(plainPerPiece), tameTurns
	switch {
	case c.start.price != 0:
		perPiece = tiltedPerPiece
	case c.start.ties > max(len(c.pieces)/tiedOneIn, 2):
		perPiece, turns = tiedPerPiece, 0
	case !c.seeksFill && c.lacksOnePiece():
		c.release(p.search)
		if branch := c.branched(); branch != nil {
			branch.run(turnBudget + perPiece*n)
			branch.release(p.search)
		}
		if p.over() {
			return
		}
		c = p.plainCore()
	case !c.seeksFill && len(p.pieces) > p.singles-p.singles/8: // Bounds that settle so little will prune little.
		perPiece = 0
	}
	c.run(turnBudget + perPiece*n)
	for turns > 0 && len(c.states) <= max(tameStates, tameWork/(len(c.pieces)+1)) && !c.full && !p.over() {
		states := len(c.states)
		if c.run(turnBudget); len(c.states) >= states {
			turns--
		}
	}
	if p.over() {
		return
	}
	p = c.reduced().merged()
	kinds := len(p.pieces)
	if p = p.undominated(); !p.over() {
		p.alternate(len(p.pieces) < kinds-kinds/crowdedOneIn)
	}
}

// How the methods share the work when they alternate.
const (
	replanPerPiece = 200 // Planning a table sorts the pieces, which only a turn this long for each can pay for.
	branchPerPiece = 30  // Likewise for the dozen fillings that branching takes.
	hugePerPiece   = 100 // A frontier with this many states for each piece is beyond the core's bounds.

	// The method that is behind gets this part of a turn.
	coreBehind, refinerBehind, refinerFarBehind = 16, 6, 24

	// A table is run once it costs at most smallTable times the work so far. A large one runs
	// at the speed of memory, well below its plan, so past largeTableFrom it waits until largeTable times.
	smallTable, largeTable, largeTableFrom = 10, 2, 200000
)

// alternate gives the methods turns with growing budgets, since no one of them suits all that is left.
func (p *problem) alternate(refinerLeads bool) {
	n, began := int64(len(p.pieces)), p.work
	refiner := p.newRefiner() // first, while the pieces are in order of weight
	refiner.leads = refinerLeads
	whole := p.plainCore().counted()
	table, planned := p.planTable(), p.best
	c, branched := whole, false
	growing := true // whether the core's frontier grew in its last turn; if not, its end is near
	for budget := int64(turnBudget); !p.over(); budget += budget / 2 {
		if planned < p.best && budget > replanPerPiece*n {
			table, planned = whole.apart().reduced().planTable(), p.best
		}
		// One branch gets the core's turns until it has done all that it can.
		if c != whole && (c.full || p.bound <= c.elsewhere) {
			whole = p.plainCore().counted()
			c = whole
		} else if !branched && growing && budget > branchPerPiece*n {
			if branch := whole.apart().branched(); branch != nil {
				c, whole.frontier = branch, frontier{}
			}
			branched = true
		}
		work := p.work - began + turnBudget
		states, stuck := len(c.states), c.full && refiner.full
		switch {
		case p.over():
		case table.fits && (stuck || table.cost < min(smallTable*work, largeTable*work+largeTableFrom)):
			c.frontier, refiner.sketches = frontier{}, nil
			table.run()
			return
		case stuck:
			return
		case c.full || !refiner.full && growing && (refiner.leads || int64(states) > hugePerPiece*n):
			refiner.run(budget)
			c.run(budget / coreBehind)
		case !growing && !refiner.leads:
			c.run(budget)
			refiner.run(budget / refinerFarBehind)
		default:
			c.run(budget)
			refiner.run(budget / refinerBehind)
		}
		growing = len(c.states) > states
	}
}
