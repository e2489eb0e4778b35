// Package save writes files so that a crash or an error leaves either the old
// content or the new, never a part.
package save

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/moby/sys/atomicwriter"
)

// DraftPrefix begins the name of the folder that holds a file until it is whole.
// Only a process that is killed leaves one behind.
const DraftPrefix = "write-set-"

// bufferSize is the most content that is held in memory.
const bufferSize = 64 << 10

// File replaces the file at path with what write produces, which goes to the disk
// as it comes. An existing file keeps its mode, and a symbolic link stays a link
// to the new content. After an error the old file is whole and no other file is
// left behind.
func File(path string, write func(io.Writer) error) error {
	if err := replace(path, write); err != nil {
		return fmt.Errorf("cannot save %s: %w", path, cause(err))
	}
	return nil
}

// replace uses a write set because, unlike atomicwriter.New, it can be cancelled.
func replace(path string, write func(io.Writer) error) error {
	target, err := follow(path)
	if err != nil {
		return err
	}
	old, err := replaceable(target)
	if err != nil {
		return err
	}
	set, err := atomicwriter.NewWriteSet(filepath.Dir(target))
	if err != nil {
		return err
	}
	defer func() { _ = set.Cancel() }() // what was saved has left the set by then
	const name = "draft"
	file, err := set.FileWriter(name, os.O_CREATE|os.O_WRONLY, 0o666)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriterSize(file, bufferSize)
	if err := cmp.Or(write(buffered), buffered.Flush(), file.Close()); err != nil {
		return err
	}
	draft := filepath.Join(set.String(), name)
	if old != nil {
		if err := os.Chmod(draft, old.Mode().Perm()); err != nil {
			return err
		}
	}
	return os.Rename(draft, target)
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

// replaceable describes the file at path, if it may be replaced. For a new file it
// returns nil.
func replaceable(path string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("it is a folder")
	case info.Mode()&(fs.ModeDevice|fs.ModeNamedPipe|fs.ModeSocket) != 0:
		return nil, errors.New("it is a device, a pipe or a socket")
	case info.Mode()&0o222 == 0:
		return nil, errors.New("the file is read-only")
	}
	return info, nil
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
