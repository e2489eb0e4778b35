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
	"runtime"

	"github.com/moby/sys/atomicwriter"
	"github.com/rogpeppe/go-internal/robustio"
)

// DraftPrefix begins the name of the folder that holds a file until it is whole.
// Only a process that is killed leaves one behind.
const DraftPrefix = "write-set-"

// bufferSize is the most content that is held in memory.
const bufferSize = 64 << 10

// File replaces the file at path with what write produces, which goes to the disk
// as it comes. An existing file keeps its mode, and a symbolic link stays a link
// to the new content. After an error the old file is whole and no other file is
// left behind. On Windows it waits up to two seconds for a program that holds the
// file, such as a virus scanner.
func File(path string, write func(io.Writer) error) error {
	if err := replace(path, write); err != nil {
		return fmt.Errorf("cannot save %s: %w", path, cause(err))
	}
	return nil
}

// IsFile reports whether a mode is that of a file which keeps its content, unlike
// a folder, a pipe or a device. [fs.FileMode.IsRegular] will not do: on Windows Go
// calls a file irregular if OneDrive or the like looks after it.
func IsFile(mode fs.FileMode) bool { return mode.Type()&^fs.ModeIrregular == 0 }

// replace uses a write set because, unlike atomicwriter.New, it can be cancelled.
func replace(path string, write func(io.Writer) error) error {
	old, err := replaceable(path)
	if err != nil {
		return err
	}
	target, err := follow(path)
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
	return robustio.Rename(draft, target)
}

// follow resolves a chain of symbolic links that has no loop, even if its end does
// not exist yet.
func follow(path string) (string, error) {
	folder, name := filepath.Split(path)
	folder, err := realFolder(folder + ".")
	if err != nil {
		return "", err
	}
	target, err := os.Readlink(path)
	if err != nil {
		return filepath.Join(folder, name), nil
	}
	if !filepath.IsAbs(target) {
		target = folder + string(filepath.Separator) + target
	}
	return follow(target)
}

// realFolder returns a name for a folder that is safe to clean of "..". On Windows,
// which cancels ".." by name, any is; and there EvalSymlinks cannot pass a junction.
func realFolder(folder string) (string, error) {
	if runtime.GOOS == "windows" {
		return folder, nil
	}
	return filepath.EvalSymlinks(folder)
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
	case !IsFile(info.Mode()):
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
