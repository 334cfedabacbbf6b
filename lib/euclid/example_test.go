package euclid_test

import (
	"fmt"

	"github.com/sente/sente/lib/euclid"
)

func ExampleLine() {
	l := euclid.Pt(0, 0).LineTo(euclid.Pt(2, 2))
	p := euclid.Pt(0, 4)
	fmt.Printf("%v %v %.3f %d\n", l.Project(p), l.Reflect(p), l.Dist(p), l.Side(p))
	fmt.Println(l.Intersect(p.LineTo(euclid.Pt(1, 4))))
	// Output:
	// {2 2} {4 0} 2.828 1
	// {4 4} true
}

func ExampleSegment() {
	s := euclid.Pt(0, 0).SegmentTo(euclid.Pt(4, 0))
	fmt.Println(s.Dist(euclid.Pt(7, 4)), s.Intersect(euclid.Pt(9, 0).SegmentTo(euclid.Pt(1, 0))))
	// Output: 5 [{1 0} {4 0}]
}

func ExampleCircle() {
	c := euclid.Pt(0, 0).Circle(5)
	fmt.Printf("%.2f\n", c.IntersectLine(euclid.Pt(0, 3).LineTo(euclid.Pt(1, 3))))
	fmt.Printf("%.2f\n", c.Intersect(euclid.Pt(6, 0).Circle(5)))
	fmt.Printf("%.2f\n", c.Tangents(euclid.Pt(6.25, 0)))
	fmt.Println(len(c.CommonTangents(euclid.Pt(7, 0).Circle(2))))
	// Output:
	// [{-4.00 3.00} {4.00 3.00}]
	// [{3.00 4.00} {3.00 -4.00}]
	// [{4.00 3.00} {4.00 -3.00}]
	// 3
}
