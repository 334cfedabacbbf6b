package deque_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/sente/sente/lib/deque"
	"github.com/sente/sente/lib/internal/libtest"
)

func TestFoldingAgainstAString(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	calls := 0
	d := deque.NewFolding(func(a, b string) string { calls++; return a + b }, "")
	const steps = 20000
	text := ""
	for range steps {
		letter := string(rune('a' + rng.IntN(26)))
		switch kind := rng.IntN(4); {
		case kind == 0:
			d.PushFront(letter)
			text = letter + text
		case kind == 1 || text == "":
			d.PushBack(letter)
			text += letter
		case kind == 2:
			libtest.Equal(t, "PopFront", d.PopFront(), text[:1])
			text = text[1:]
		default:
			libtest.Equal(t, "Get", d.Get(d.Len()-1), text[len(text)-1:])
			libtest.Equal(t, "PopBack", d.PopBack(), text[len(text)-1:])
			text = text[:len(text)-1]
		}
		libtest.Equal(t, "All", d.All(), text)
	}
	if calls > 4*steps {
		t.Errorf("%d calls in %d steps", calls, steps)
	}
	libtest.Panics(t, map[string]func(){"deque.Folding.PopBack: it is empty": func() { deque.NewFolding[int](nil, 0).PopBack() }})
}

func ExampleFolding() {
	window := deque.NewFolding(func(a, b int) int { return a | b }, 0)
	for _, x := range []int{1, 2, 4} {
		window.PushBack(x)
	}
	window.PopFront()
	fmt.Println(window.All())
	// Output: 6
}
