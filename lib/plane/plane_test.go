package plane_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/plane"
)

func randomRectangle(coordinate func() int) [4]int {
	x1, y1, x2, y2 := coordinate(), coordinate(), coordinate(), coordinate()
	return [4]int{min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)}
}

func holds(r [4]int, x, y int) bool { return r[0] <= x && x < r[2] && r[1] <= y && y < r[3] }

// Each point and each rectangle is an addition to one set, and a question to the other.
func TestSumsAgainstAllPairs(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range 600 {
		coordinate := func() int { return rng.IntN(7) - 3 + round%2*math.MaxInt } // The odd rounds wrap to both limits.
		var points plane.Points
		var rectangles plane.Rectangles
		var seenPoints [][3]int
		var seenRectangles [][4]int
		var weights, pointSums, pointCounts, rectangleSums, rectangleCounts []int
		for step := range round % 70 {
			weight, sum, count := rng.Int(), 0, 0
			if isPoint := []bool{step < 20, step >= 20, rng.IntN(2) == 0}[round%3]; isPoint {
				x, y := coordinate(), coordinate()
				for i, r := range seenRectangles {
					if holds(r, x, y) {
						sum, count = sum+weights[i], count+1
					}
				}
				points.Add(x, y, weight)
				libtest.Equal(t, "the index", rectangles.Ask(x, y), len(seenPoints))
				seenPoints = append(seenPoints, [3]int{x, y, weight})
				rectangleSums, rectangleCounts = append(rectangleSums, sum), append(rectangleCounts, count)
				continue
			}
			r := randomRectangle(coordinate)
			for _, p := range seenPoints {
				if holds(r, p[0], p[1]) {
					sum, count = sum+p[2], count+1
				}
			}
			rectangles.Add(r[0], r[1], r[2], r[3], weight)
			libtest.Equal(t, "the index", points.Ask(r[0], r[1], r[2], r[3]), len(seenRectangles))
			seenRectangles, weights = append(seenRectangles, r), append(weights, weight)
			pointSums, pointCounts = append(pointSums, sum), append(pointCounts, count)
		}
		sums, counts := points.Answers()
		libtest.Equal(t, "the points' sums", sums, pointSums)
		libtest.Equal(t, "the points' counts", counts, pointCounts)
		sums, counts = rectangles.Answers()
		libtest.Equal(t, "the rectangles' sums", sums, rectangleSums)
		libtest.Equal(t, "the rectangles' counts", counts, rectangleCounts)
	}
}

func TestUnionAreaAgainstCells(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for round := range 600 {
		side := 1 + round%19
		rectangles := make([][4]int, round%13)
		for i := range rectangles {
			rectangles[i] = randomRectangle(func() int { return rng.IntN(side) - 5 })
		}
		cells := 0
		for cell := range side * side {
			if slices.ContainsFunc(rectangles, func(r [4]int) bool { return holds(r, cell/side-5, cell%side-5) }) {
				cells++
			}
		}
		libtest.Equal(t, "the area", plane.UnionArea(rectangles), cells)
	}
	libtest.Equal(t, "far apart", plane.UnionArea([][4]int{{-9e18, -9e18, -9e18 + 2, -9e18 + 1}, {9e18, 9e18, 9e18 + 1, 9e18 + 3}}), 5)
}

func TestMisuse(t *testing.T) {
	libtest.Panics(t, map[string]func(){
		"plane.Points.Ask: [2, 1) × [0, 5) is not a rectangle":       func() { new(plane.Points).Ask(2, 0, 1, 5) },
		"plane.UnionArea: the area left of x = 4000000000 overflows": func() { plane.UnionArea([][4]int{{0, 0, 4e9, 4e9}}) },
	})
}

func ExamplePoints() {
	var p plane.Points
	p.Add(1, 1e9, 5)
	p.Ask(0, 0, 10, 2e9)
	p.Add(-3, 7, 20)
	p.Ask(-3, 0, 2, 2e9)
	fmt.Println(p.Answers())
	// Output: [5 25] [1 2]
}
