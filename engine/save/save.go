// Package save writes files so that a crash or an error leaves either the old
// content or the new, never a part.
package save

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/moby/sys/atomicwriter"
)

// File replaces the file at path with what write produces, which is held in
// memory until write returns. An existing file keeps its mode, and a symbolic
// link stays a link to the new content. After an error the old file is whole
// and no other file is left behind.
func File(path string, write func(io.Writer) error) error {
	var content bytes.Buffer
	if err := write(&content); err != nil {
		return fmt.Errorf("cannot save %s: %w", path, err)
	}
	if err := replace(path, content.Bytes()); err != nil {
		return fmt.Errorf("cannot save %s: %w", path, cause(err))
	}
	return nil
}

func replace(path string, content []byte) error {
	target, err := follow(path)
	if err != nil {
		return err
	}
	mode, err := modeFor(target)
	if err != nil {
		return err
	}
	return atomicwriter.WriteFile(target, content, mode)
}

// follow resolves symbolic links, even one whose target does not exist yet.
func follow(path string) (string, error) {
	target, err := filepath.EvalSymlinks(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return target, err
	}
	folder, name := filepath.Split(path)
	if folder, err = filepath.EvalSymlinks(folder + "."); err != nil {
		return "", err
	}
	if target, err = os.Readlink(path); err != nil {
		return filepath.Join(folder, name), nil
	}
	if !filepath.IsAbs(target) {
		target = folder + string(filepath.Separator) + target
	}
	return follow(target)
}

// modeFor returns the file's mode, or the mode that a new file gets there.
func modeFor(path string) (fs.FileMode, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		info, err = probe(filepath.Dir(path))
	} else if err == nil && info.Mode()&0o222 == 0 {
		err = errors.New("the file is read-only")
	}
	if err != nil {
		return 0, err
	}
	return info.Mode().Perm(), nil
}

// probe describes a new file in the folder. The atomic writer ignores the
// umask, and Go has no safe way to ask for it.
func probe(folder string) (fs.FileInfo, error) {
	file, err := os.OpenFile(filepath.Join(folder, ".tmp-"+rand.Text()), os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o666)
	if err != nil {
		return nil, err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	return file.Stat()
}

// cause drops the system call and the temporary file's name from an error.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}
