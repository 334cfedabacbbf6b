package main

// A trial is a submission, and the accepted program that stands in for a brute force.
type trial struct {
	submission
	brute string // a path, or empty
}

// A series is an author's submissions to one task that got one verdict.
type series struct {
	task, author string
	language     language
	verdict      verdict
}

func (s submission) series(v verdict) series { return series{s.task, s.author, s.language, v} }

// plan chooses among submissions, which come earliest first, and gives each its brute force.
// Of an author's wrong answers to a task it takes the last, which is the nearest to right and the hardest to expose.
func plan(all []submission) []trial {
	last := map[series]submission{}
	for _, s := range all {
		last[s.series(s.verdict)] = s
	}
	var trials []trial
	var right []submission
	for _, s := range all {
		isLast := last[s.series(s.verdict)] == s
		fix, isFixed := last[s.series(accepted)]
		switch {
		case s.verdict == timeLimit || s.verdict == runtimeError:
			trials = append(trials, trial{submission: s})
		case s.verdict == wrongAnswer && isLast && isFixed:
			trials = append(trials, trial{s, fix.path})
		case s.verdict == accepted && isLast:
			right = append(right, s)
		}
	}
	for i, s := range right {
		trials = append(trials, trial{s, nextAuthor(right, i)})
	}
	return trials
}

// nextAuthor returns the path of the next program after right[i], going round, for its task and in its language.
func nextAuthor(right []submission, i int) string {
	for step := 1; step < len(right); step++ {
		other := &right[(i+step)%len(right)]
		if other.task == right[i].task && other.language == right[i].language {
			return other.path
		}
	}
	return ""
}
