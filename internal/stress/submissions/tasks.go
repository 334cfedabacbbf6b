package main

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"os"
	"strings"
)

// A task is a line of the statements.
type task struct {
	ID, Source         string
	Seconds, Megabytes float64
	Samples            []struct{ Input, Output string }
}

// loadTasks returns the tasks by their IDs.
func loadTasks(path string) (map[string]task, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	tasks := map[string]task{}
	number := 0
	for line := range strings.Lines(string(content)) {
		number++
		var t task
		if err := json.Unmarshal([]byte(line), &t); err != nil {
			return nil, fmt.Errorf("%s: line %d: %w", path, number, err)
		}
		tasks[t.ID] = t
	}
	return tasks, nil
}

// isAside picks the same tasks that the statement reader's tests hold out.
func isAside(id string) bool { return crc32.ChecksumIEEE([]byte(id))%5 == 0 }
