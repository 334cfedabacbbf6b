package picture

import (
	"math"
	"math/rand/v2"
)

// tidy lays out a tree as Reingold and Tilford do: y is the depth, each subtree is as close to the last
// as leaves 1 between any two vertices, and a parent is above the middle of its children.
func tidy(n network, root int, depths []int) []point {
	at := make([]point, len(n.numbers))
	var place func(v int) (subtree []int)
	place = func(v int) (subtree []int) {
		var children []int
		for _, child := range n.neighbours[v] {
			if depths[child] < depths[v] {
				continue
			}
			next := place(child)
			shift := clearance(at, subtree, next)
			for _, u := range next {
				at[u].x += shift
			}
			subtree, children = append(subtree, next...), append(children, child)
		}
		at[v].y = float64(depths[v])
		if children != nil {
			at[v].x = (at[children[0]].x + at[children[len(children)-1]].x) / 2
		}
		return append(subtree, v)
	}
	place(root)
	return at
}

// clearance returns how far some vertices must move to be just right of the others on each level.
func clearance(at []point, others, some []int) float64 {
	if others == nil {
		return 0
	}
	shift := math.Inf(-1)
	for _, u := range others {
		for _, v := range some {
			if at[u].y == at[v].y {
				shift = max(shift, at[u].x+1-at[v].x)
			}
		}
	}
	return shift
}

// nearest is how close two vertices of a spread graph may be, where an edge should be 1 long.
const nearest = 0.7

// A spring wants two vertices to be as far apart as their shortest path is long.
type spring struct {
	u, v   int
	length float64
}

// spread lays out a connected graph by stress, with the descent of Zheng, Pawar and Goodman's "Graph drawing by
// stochastic gradient descent". Of some seeded starts, it keeps that with the fewest crossings.
func spread(n network, component []int, widest float64) (best []point) {
	const starts = 12
	var springs []spring
	for i, u := range component {
		distances := n.unreached()
		n.search(u, distances)
		for _, v := range component[:i] {
			springs = append(springs, spring{u, v, float64(distances[v])})
		}
	}
	fewest := math.MaxInt
	for seed := uint64(0); seed < starts && fewest > 0; seed++ {
		at := descend(len(n.numbers), springs, rand.New(rand.NewPCG(seed, 0)))
		separate(at, springs)
		if count := crossings(n.linksAmong(component), at); count < fewest {
			best, fewest = at, count
		}
	}
	turnUpright(best, component, widest)
	return best
}

func descend(vertices int, springs []spring, random *rand.Rand) []point {
	const rounds, lastRate = 40, 0.03
	at := make([]point, vertices)
	for v := range at {
		at[v] = point{random.Float64(), random.Float64()}
	}
	firstRate := 1.0
	for _, s := range springs {
		firstRate = max(firstRate, s.length*s.length)
	}
	for round := range rounds {
		rate := firstRate * math.Pow(lastRate/firstRate, float64(round)/(rounds-1))
		random.Shuffle(len(springs), func(i, j int) { springs[i], springs[j] = springs[j], springs[i] })
		for _, s := range springs {
			s.pull(at, min(1, rate/(s.length*s.length)))
		}
	}
	return at
}

// pull moves both ends by a share of what would give the spring its length.
func (s spring) pull(at []point, share float64) {
	gap := at[s.u].minus(at[s.v])
	move := gap.unit().times(share * (gap.length() - s.length) / 2)
	at[s.u], at[s.v] = at[s.u].minus(move), at[s.v].plus(move)
}

// separate pushes apart the vertices that are too near, which stress alone allows around a hub.
func separate(at []point, springs []spring) {
	const rounds = 200
	for range rounds {
		isClear := true
		for _, s := range springs {
			if at[s.u].minus(at[s.v]).length() < nearest {
				spring{s.u, s.v, 1.05 * nearest}.pull(at, 1)
				isClear = false
			}
		}
		if isClear {
			return
		}
	}
}

func crossings(links []link, at []point) (count int) {
	parts := func(a, b link) bool {
		way := at[a.to].minus(at[a.from])
		return way.cross(at[b.from].minus(at[a.from]))*way.cross(at[b.to].minus(at[a.from])) < -1e-9
	}
	for i, a := range links {
		for _, b := range links[:i] {
			if parts(a, b) && parts(b, a) {
				count++
			}
		}
	}
	return count
}

// turnUpright puts a layout's long axis across or, if it is longer than widest, down. The first vertex comes first.
func turnUpright(at []point, component []int, widest float64) {
	var centre point
	for _, v := range component {
		centre = centre.plus(at[v].times(1 / float64(len(component))))
	}
	var moment point // the sum of the squares, as complex numbers, has twice the angle of the long axis
	for _, v := range component {
		p := at[v].minus(centre)
		moment = moment.plus(point{p.x*p.x - p.y*p.y, 2 * p.x * p.y})
	}
	axis := polar(1, math.Atan2(moment.y, moment.x)/2)
	if at[component[0]].minus(centre).cross(axis.turned()) > 0 {
		axis = axis.times(-1)
	}
	var turned []point
	for _, v := range component {
		p := at[v].minus(centre)
		turned = append(turned, point{p.cross(axis.turned()), axis.cross(p)})
	}
	isLong := hullOf(turned...).width() > widest
	for i, v := range component {
		at[v] = turned[i]
		if isLong {
			at[v] = point{turned[i].y, turned[i].x}
		}
	}
}
