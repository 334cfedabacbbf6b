package text

import (
	"fmt"
	"io"
	"os"
)

// ReadFile returns the decoded text of a file, which may have at most limit bytes.
func ReadFile(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return ReadAll(path, Decode(file), limit)
}

// ReadAll is io.ReadAll for at most limit bytes; name is for the error.
func ReadAll(name string, r io.Reader, limit int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	if err == nil && int64(len(data)) > limit {
		err = fmt.Errorf("%s is larger than the limit of %s KB", name, Grouped(limit>>10))
	}
	return data, err
}
