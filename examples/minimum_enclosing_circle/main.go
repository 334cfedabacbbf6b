// Command minimum_enclosing_circle tells which points lie on the smallest circle around them all.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/geom"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	points := geom.Points(in.Pairs(in.Int()))
	circle := geom.EnclosingCircle(points)
	marks := make([]byte, len(points))
	for i, p := range points {
		marks[i] = '0'
		if _, onBoundary := circle.Contains(p); onBoundary {
			marks[i] = '1'
		}
	}
	out.Line(string(marks))
}
