package suite

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/scratch"
	"github.com/sente/sente/internal/text"
)

// The limits of a zip file: its entries, and their bytes once unpacked.
const maxZipEntries, maxZipBytes = 20_000, 2 << 30

// isArchive reports whether a file is packed or compressed, by its name or its first bytes.
func isArchive(path string) bool {
	magics := []string{"PK\x03\x04", "PK\x05\x06", "\x1f\x8b\x08", "7z\xbc\xaf", "Rar!\x1a", "\xfd7zXZ"}
	return archiveName().MatchString(path) ||
		slices.ContainsFunc(magics, func(magic string) bool { return files.StartsWith(path, magic) })
}

// openZip unpacks a zip file into a scratch folder, and opens the folder or package in it.
func (q Query) openZip(path string) (s *Suite, err error) {
	unpacked, err := scratch.New()
	if err != nil {
		return nil, err
	}
	// Messages name a file by its place in the archive.
	shown := strings.NewReplacer(unpacked.Path, path)
	if err = unzip(path, unpacked.Path); err == nil {
		s, err = q.openDir(soleFolder(unpacked.Path))
	}
	if err != nil {
		unpacked.Close()
		return nil, errors.New(shown.Replace(err.Error()))
	}
	for i, note := range s.Notes {
		s.Notes[i] = shown.Replace(note)
	}
	s.scratch, s.Dirs = unpacked, nil
	return s, nil
}

// soleFolder goes down from dir for as long as a folder holds nothing but another.
func soleFolder(dir string) string {
	for {
		l, _ := list(dir) // Opening it reports the error.
		if len(l.files) > 0 || len(l.folders) != 1 {
			return dir
		}
		dir = filepath.Join(dir, l.folders[0])
	}
}

func unzip(path, dir string) error {
	archive, err := zip.OpenReader(path)
	if errors.Is(err, zip.ErrFormat) {
		return fmt.Errorf("%s is no zip file, or is cut short; other archives must be unpacked first", path)
	} else if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return fmt.Errorf("%s: %w", path, err)
	}
	defer archive.Close()
	if err := checkZip(archive.File); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	for _, entry := range archive.File {
		if err := extract(root, entry); err != nil {
			return fmt.Errorf("%s: %s: %w", path, entry.Name, err)
		}
	}
	return nil
}

// entryPath reads a backslash as a separator, as some of Windows' tools write it.
func entryPath(entry *zip.File) string {
	return filepath.FromSlash(strings.ReplaceAll(entry.Name, `\`, "/"))
}

func isFolder(entry *zip.File) bool {
	return entry.Mode().IsDir() || strings.HasSuffix(entry.Name, `\`)
}

// checkZip refuses an archive before anything is written. Package zip holds each entry to the size that it states.
func checkZip(entries []*zip.File) error {
	if len(entries) > maxZipEntries {
		return fmt.Errorf("it has %s entries, and the limit is %s", text.Grouped(len(entries)), text.Grouped(maxZipEntries))
	}
	const encrypted = 1 // a bit of the flags
	var total uint64
	for _, entry := range entries {
		total += min(entry.UncompressedSize64, maxZipBytes+1)
		switch path := entryPath(entry); {
		case total > maxZipBytes:
			return fmt.Errorf("it unpacks to more than the limit of %d GB", maxZipBytes>>30)
		case isFolder(entry):
		case !filepath.IsLocal(path):
			return fmt.Errorf("%s would be written outside the archive's folder", entry.Name)
		case strings.Count(path, string(filepath.Separator)) > 2*deepest:
			return fmt.Errorf("%s is more than %d folders deep", text.Clip(entry.Name, 100), 2*deepest)
		case !entry.Mode().IsRegular():
			return fmt.Errorf("%s is a link or a device, which is not unpacked", entry.Name)
		case entry.Flags&encrypted != 0:
			return fmt.Errorf("%s needs a password; unpack the archive first", entry.Name)
		}
	}
	return nil
}

func extract(root *os.Root, entry *zip.File) error {
	if isFolder(entry) {
		return nil
	}
	path := entryPath(entry)
	if err := root.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	content, err := entry.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	file, err := root.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600|entry.Mode()&0o100)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}
