package stress

import (
	"strings"
	"testing"
	"time"
)

func costing(index int, input string, cost time.Duration) trial {
	t := newTrial(candidate{text: []byte(input), index: index})
	t.answer.used.CPU = cost
	return t
}

func TestASlowInputPausesThoseLikeIt(t *testing.T) {
	const slow = "3\n1000 1000 1000\n"
	var p pace
	p.learn(costing(0, "1\n1\n", time.Millisecond), true)
	p.learn(costing(10, slow, time.Second), true)
	for input, want := range map[string]status{
		"4\n1 1 1 10000\n": postponed, "4\n1 1 1 1\n": tried, "1000\n": tried,
	} {
		if got := p.foresee(costing(11, input, 0)); got != want {
			t.Errorf("%q: got status %d, want %d", input, got, want)
		}
	}
	// It cost a thousand cheap ones.
	if p.foresee(costing(500, slow, 0)) != postponed || p.foresee(costing(2000, slow, 0)) != tried {
		t.Errorf("the pause is %v", p.pauses)
	}
}

func TestPausesDoubleWhileTheBruteForceGivesNoAnswer(t *testing.T) {
	var p pace
	tooMuch := costing(0, "1000\n", time.Second)
	tooMuch.answer.tooSlow = true
	p.learn(tooMuch, true)
	p.learn(tooMuch, true)
	if p.pauses[1].until != 2*p.pauses[0].until {
		t.Errorf("the pauses are %v", p.pauses)
	}
}

func TestAProgramThatIsAlwaysSlowIsNotPaused(t *testing.T) {
	var p pace
	for k := range 5 {
		p.learn(costing(k, "1\n", time.Duration(500+100*k)*time.Millisecond), true)
	}
	if p.foresee(costing(5, "1\n", 0)) != tried || p.bruteTime(trial{}) < time.Second {
		t.Errorf("pauses %v, bruteTime %v", p.pauses, p.bruteTime(trial{}))
	}
}

func TestGivenInputsAreLeftOutOnlyPastTheBruteForcesLimit(t *testing.T) {
	long := strings.Repeat("1 ", 100)
	var p pace
	p.learn(costing(0, "1\n", time.Millisecond), false)
	p.learn(costing(1, long, time.Second), false)
	if p.foresee(costing(2, long, 0)) != tried {
		t.Error("an input that was only slow rules out others")
	}
	tooMuch := costing(3, "1000000000\n", time.Second)
	tooMuch.answer.tooSlow = true
	p.learn(tooMuch, false)
	if p.foresee(costing(1e6, long, 0)) != tooSlow || p.foresee(costing(4, "5\n", 0)) != tried {
		t.Errorf("pauses %v", p.pauses)
	}
}
