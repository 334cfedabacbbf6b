package stress

import (
	"hash/maphash"
	"sync"
)

// A digest stands for an input's text.
type digest uint64

var digestSeed = maphash.MakeSeed()

func digestOf(text []byte) digest { return digest(maphash.Bytes(digestSeed, text)) }

// digests is the set of the inputs that have been tried or discarded. It is safe for concurrent use.
type digests struct{ set sync.Map }

func (d *digests) has(t trial) bool {
	_, found := d.set.Load(t.digest)
	return found
}

// add reports whether the trial's input is new to the set, and belongs there.
func (d *digests) add(t trial) bool {
	if t.status != tried && t.status != discarded {
		return false
	}
	_, found := d.set.LoadOrStore(t.digest, struct{}{})
	return !found
}

func (d *digests) remove(input digest) { d.set.Delete(input) }
