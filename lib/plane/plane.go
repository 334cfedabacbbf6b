// Package plane sums weights over points and rectangles with any int coordinates, by sweeps.
//
//	var p plane.Points
//	p.Add(x, y, weight)
//	p.Ask(x1, y1, x2, y2)
//	sums, counts := p.Answers()
//
// Additions and questions come in any order, and each question sees what was added before it. They are only recorded,
// so one cannot depend on an answer. After n calls, Answers takes O(n log n) time if all additions came first, and
// otherwise O(n log² n). A sum that fits in an int is right even if others overflow.
// A call takes up to about 200 bytes, so for every cell of a grid use seq.GridSums or seq.GridAdds.
//
// A rectangle is half-open: x1 ≤ x < x2 and y1 ≤ y < y2. It may be empty, and one with x1 > x2 or y1 > y2 panics.
package plane

import "fmt"

// Points is a set of weighted points, asked about by rectangles. The zero value is an empty one.
type Points struct{ record }

// Add adds a point, also where there is one already.
func (p *Points) Add(x, y, weight int) { p.points = append(p.points, point{x, y, p.added(weight)}) }

// Ask asks about the points in a rectangle, and returns the index of its answer.
func (p *Points) Ask(x1, y1, x2, y2 int) int {
	checkRectangle("plane.Points.Ask", x1, y1, x2, y2)
	p.rectangles = append(p.rectangles, rectangle{x1, y1, x2, y2, p.asked()})
	return p.questions - 1
}

// Answers returns, for each question so far, the total weight of its points and their number.
func (p *Points) Answers() (sums, counts []int) { return p.answers() }

// Rectangles is a set of weighted rectangles, asked about by points. The zero value is an empty one.
type Rectangles struct{ record }

// Add adds a rectangle.
func (r *Rectangles) Add(x1, y1, x2, y2, weight int) {
	checkRectangle("plane.Rectangles.Add", x1, y1, x2, y2)
	r.rectangles = append(r.rectangles, rectangle{x1, y1, x2, y2, r.added(weight)})
}

// Ask asks about the rectangles that hold a point, and returns the index of its answer.
func (r *Rectangles) Ask(x, y int) int {
	r.points = append(r.points, point{x, y, r.asked()})
	return r.questions - 1
}

// Answers returns, for each question so far, the total weight of its rectangles and their number.
func (r *Rectangles) Answers() (sums, counts []int) { return r.answers() }

// A record is the calls so far. Either its points or its rectangles are the questions.
type record struct {
	points     []point
	rectangles []rectangle
	questions  int
}

type point struct {
	x, y int
	call
}

type rectangle struct {
	x1, y1, x2, y2 int
	call
}

// A call is an addition or a question.
type call struct {
	weight int
	// Question k has the time 2k+1, and the additions just before it 2k.
	time int32
}

func (r *record) added(weight int) call { return call{weight, int32(2 * r.questions)} }

func (r *record) asked() call {
	r.questions++
	return call{time: int32(2*r.questions - 1)}
}

func checkRectangle(operation string, x1, y1, x2, y2 int) {
	if x1 > x2 || y1 > y2 {
		panic(fmt.Sprintf("%s: [%d, %d) × [%d, %d) is not a rectangle", operation, x1, x2, y1, y2))
	}
}
