package generate

import (
	"bytes"
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/rule"
)

const (
	maxNeighbours = 750 // on each side of a wish; more than any gap between primes below 10^15
	jumpEvery     = 4   // neighbours, after which any value is tried: the free ones may lie far off
	maxTexts      = 60  // for one string
)

// place gives a cell the wished value if that fits, else one nearby, else any. The wish may be nil.
func (a *attempt) place(d *rule.Draft, v *model.Variable, at model.Place, wish *model.Cell, span exact.Interval) bool {
	switch {
	case v.Kind == model.Number && wish == nil:
		return a.placeNumber(d, v, at, a.draw(d, v, span), span)
	case v.Kind == model.Number:
		return a.placeNumber(d, v, at, span.Clamp(wish.N), span)
	case v.Kind == model.String && wish == nil:
		return a.placeString(d, v, at, &model.Cell{N: a.draw(d, v, span)}, span)
	case v.Kind == model.String:
		return a.placeString(d, v, at, wish, span)
	}
	isWish := func(c model.Cell) bool { return c.N == wish.N && bytes.Equal(c.Text, wish.Text) }
	start := max(0, slices.IndexFunc(v.Choices, isWish))
	for i := range v.Choices {
		if a.offer(d, v, at, v.Choices[(start+i)%len(v.Choices)]) {
			return true
		}
	}
	return false
}

func (a *attempt) placeNumber(d *rule.Draft, v *model.Variable, at model.Place, n exact.Num, span exact.Interval) bool {
	return a.offer(d, v, at, model.Cell{N: n}) || a.placeNear(d, v, at, n, span)
}

// offer puts a value in its place, and takes it back if a rule objects.
func (a *attempt) offer(d *rule.Draft, v *model.Variable, at model.Place, c model.Cell) bool {
	if d.Frame.Put(v, at, c) == nil {
		return false
	}
	p := model.Position{At: at}
	if len(d.Filters)+len(d.Trackers) == 0 || d.Passes(v, p) && d.Enter(p) {
		return true
	}
	a.takeBack(v, at)
	a.refused++
	return false
}

func (a *attempt) takeBack(v *model.Variable, at model.Place) {
	row, _ := a.env.Frame.Row(v, at)
	row.Cells = row.Cells[:len(row.Cells)-1]
}

// placeNear walks away from start on both sides, past what the bounds rule out, taking the nearer value first.
func (a *attempt) placeNear(
	d *rule.Draft, v *model.Variable, at model.Place, start exact.Num, span exact.Interval,
) bool {
	narrowed := func(part exact.Interval) exact.Interval { return d.NarrowBy(v, v.Varying, &at, span.Meet(part)) }
	below, above := narrowed(exact.UpTo(start.Sub(exact.One))), narrowed(exact.From(start.Add(exact.One)))
	for step := 1; step <= 2*maxNeighbours && (!below.IsEmpty() || !above.IsEmpty()); step++ {
		a.detours++
		var n exact.Num
		if above.IsEmpty() || !below.IsEmpty() && start.Sub(below.Hi).Less(above.Lo.Sub(start)) {
			n = below.Hi
			below = narrowed(exact.UpTo(n.Sub(exact.One)))
		} else {
			n = above.Lo
			above = narrowed(exact.From(n.Add(exact.One)))
		}
		if a.offer(d, v, at, model.Cell{N: n}) {
			return true
		}
		if step%jumpEvery != 0 || a.fillsLeast {
			continue
		}
		anywhere := narrowed(exact.From(a.random.Within(span)))
		if !anywhere.IsEmpty() && a.offer(d, v, at, model.Cell{N: anywhere.Lo}) {
			return true
		}
	}
	return false
}

// placeString tries texts of the wished length, and later of lengths that stray from it.
func (a *attempt) placeString(
	d *rule.Draft, v *model.Variable, at model.Place, wish *model.Cell, span exact.Interval,
) bool {
	for try := range maxTexts {
		stray := try / 8 * (try%2*2 - 1)
		length := a.allowedLength(d, v, at, wish.N.Add(exact.Int(stray)), span)
		if length/model.CharactersPerValue > int64(model.MaxValues-a.values) {
			a.tooLarge = true
			return false
		}
		text := a.guidedText(v, at, wish, int(length), try)
		if a.spell(d, v, at, text) && a.offer(d, v, at, model.TextCell(text)) {
			a.values += len(text) / model.CharactersPerValue
			return true
		}
	}
	return false
}

func (a *attempt) allowedLength(
	d *rule.Draft, v *model.Variable, at model.Place, wish exact.Num, span exact.Interval,
) int64 {
	wish = span.Clamp(wish)
	if shorter := d.NarrowBy(v, v.Varying, &at, span.Meet(exact.UpTo(wish))); !shorter.IsEmpty() {
		return shorter.Hi.Int64()
	}
	return wish.Int64()
}

// text returns bytes of its own for a string: on the first try the wished ones, if there are any.
func (a *attempt) text(v *model.Variable, wish *model.Cell, length, try int) []byte {
	switch {
	case wish.Text == nil && !a.fillsLeast && try == 0:
		return a.random.Text(v.Alphabet, length)
	case wish.Text == nil && !a.fillsLeast, try > 0 && !a.mending:
		return a.random.EvenText(v.Alphabet, length)
	}
	text := make([]byte, length)
	copy(text, wish.Text)
	for i, c := range text {
		switch {
		case strings.IndexByte(v.Alphabet, c) >= 0:
		case a.fillsLeast:
			text[i] = v.Alphabet[0]
		default:
			text[i] = v.Alphabet[a.random.IntN(len(v.Alphabet))]
		}
	}
	if try > 0 && length > 0 {
		text[a.random.IntN(length)] = v.Alphabet[a.random.IntN(len(v.Alphabet))]
	}
	return text
}

// spell goes through a text from its start, and changes each character to which a rule objects.
func (a *attempt) spell(d *rule.Draft, v *model.Variable, at model.Place, text []byte) bool {
	if len(d.Filters) == 0 {
		return true
	}
	c := d.Frame.Put(v, at, model.Cell{N: exact.Int(len(text))})
	if c == nil {
		return false
	}
	defer a.takeBack(v, at)
	for i := range text {
		c.Text = text[:i+1]
		p := model.Position{At: at, Character: int64(i + 1)}
		for tries := 1; !d.Passes(v, p); tries++ {
			if tries > len(v.Alphabet) {
				return false
			}
			next := strings.IndexByte(v.Alphabet, text[i]) + 1
			if tries == 1 && !a.fillsLeast { // Or else the first letters would be in nearly every text.
				next = a.random.IntN(len(v.Alphabet))
			}
			text[i] = v.Alphabet[next%len(v.Alphabet)]
		}
	}
	return true
}
