package sorted

import (
	"slices"

	"github.com/sente/sente/lib/fenwick"
)

// A place is where a key is. The place after the last key is the start of a bucket that does not exist.
type place struct{ bucket, offset int }

// find returns the place that bound, which is s.lower or s.upper, gives x among all the keys.
func (s *Set[K]) find(x K, bound func([]K, K) int) place {
	bucket := bound(s.lasts, x)
	if bucket == len(s.buckets) {
		return place{bucket, 0}
	}
	return place{bucket, bound(s.buckets[bucket], x)}
}

// holds reports whether x is at p, where the key is known not to be below x.
func (s *Set[K]) holds(p place, x K) bool {
	return p.bucket < len(s.buckets) && s.upper(s.buckets[p.bucket][p.offset:p.offset+1], x) == 1
}

func (s *Set[K]) keyAt(p place) (key K, ok bool) {
	if p.bucket == len(s.buckets) {
		return key, false
	}
	return s.buckets[p.bucket][p.offset], true
}

func (s *Set[K]) keyBefore(p place) (key K, ok bool) {
	switch {
	case p.offset > 0:
		return s.buckets[p.bucket][p.offset-1], true
	case p.bucket > 0:
		return s.lasts[p.bucket-1], true
	}
	return key, false
}

func (s *Set[K]) rank(p place) int { return s.index().Sum(0, p.bucket) + p.offset }

func (s *Set[K]) index() *fenwick.Tree[int] {
	if s.sizes == nil {
		sizes := make([]int, len(s.buckets))
		for i, keys := range s.buckets {
			sizes[i] = len(keys)
		}
		s.sizes = fenwick.From(sizes)
	}
	return s.sizes
}

func (s *Set[K]) insert(p place, x K) {
	s.changes++
	if s.n == 0 {
		s.buckets, s.lasts, s.sizes = append(s.buckets, nil), append(s.lasts, x), nil
	} else if p.bucket == len(s.buckets) {
		p = place{p.bucket - 1, len(s.buckets[p.bucket-1])}
	}
	keys := slices.Insert(s.buckets[p.bucket], p.offset, x)
	s.resized(p.bucket, keys, 1)
	if len(keys) == bucketLimit {
		const half = bucketLimit / 2
		s.buckets[p.bucket] = keys[:half]
		s.buckets = slices.Insert(s.buckets, p.bucket+1, append(make([]K, 0, bucketLimit), keys[half:]...))
		s.lasts = slices.Insert(s.lasts, p.bucket, keys[half-1])
		s.sizes = nil
	}
}

// delete never merges buckets. It takes 256 insertions to make one, which pay for dropping it.
func (s *Set[K]) delete(p place) {
	s.changes++
	keys := slices.Delete(s.buckets[p.bucket], p.offset, p.offset+1)
	if len(keys) > 0 {
		s.resized(p.bucket, keys, -1)
		return
	}
	s.buckets = slices.Delete(s.buckets, p.bucket, p.bucket+1)
	s.lasts = slices.Delete(s.lasts, p.bucket, p.bucket+1)
	s.sizes = nil
	s.n--
}

func (s *Set[K]) resized(bucket int, keys []K, change int) {
	s.buckets[bucket], s.lasts[bucket] = keys, keys[len(keys)-1]
	s.n += change
	if s.sizes != nil {
		s.sizes.Add(bucket, change)
	}
}
