package stress

import (
	"math"
	"testing"
	"time"

	"github.com/sente/sente/internal/process"
)

func TestGrowthIsClaimedOnlyWhereAPowerFits(t *testing.T) {
	const startUp, limit = 20 * time.Millisecond, 2 * time.Second
	for _, test := range []struct {
		name    string
		seconds func(share float64) float64
		want    float64
	}{
		{"linear", func(s float64) float64 { return 3 * s }, 1},
		{"n log n", func(s float64) float64 { return 3 * s * math.Log(2e5*s) / math.Log(2e5) }, 1},
		{"n√n", func(s float64) float64 { return 9 * s * math.Sqrt(s) }, 1.5},
		{"quadratic", func(s float64) float64 { return 40*s*s + s/10 }, 2},
		{"quadratic, with a stray run", func(s float64) float64 {
			if s > 0.03 && s < 0.04 {
				return 80 * s * s
			}
			return 40 * s * s
		}, 2},
		{"cubic", func(s float64) float64 { return 500 * s * s * s }, 3},
		{"too fast to be the cause", func(s float64) float64 { return s / 2 }, 0},
		{"exponential", func(s float64) float64 { return math.Pow(2, 30*s) / 1e8 }, 0},
	} {
		var timings []Timing
		for share := firstShare; share > 0 && share < 1; share = nextShare(timings, share) {
			cpu := startUp + time.Duration(test.seconds(share)*float64(time.Second))
			timings = append(timings, Timing{Share: share, Used: process.Result{CPU: cpu}})
		}
		var got float64
		if growth := fitGrowth(timings, 1, limit); growth != nil {
			got = growth.Exponent
		}
		if got != test.want {
			t.Errorf("%s: got the exponent %g, want %g", test.name, got, test.want)
		}
	}
}
