package save_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"backtrack/engine/format/save"
)

func text(content string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, content)
		return err
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// expect checks a file's content and the number of files in its folder.
func expect(t *testing.T, path, content string, files int) {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	entries, err := os.ReadDir(filepath.Dir(path))
	must(t, err)
	if string(data) != content || len(entries) != files {
		t.Errorf("holds %q beside %v; want %q in a folder of %d", data, entries, content, files)
	}
}

func mode(t *testing.T, path string) os.FileMode {
	t.Helper()
	info, err := os.Stat(path)
	must(t, err)
	return info.Mode()
}

func TestCreatesAndReplaces(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a")
	for _, content := range []string{"first", "", "third"} {
		must(t, save.File(path, text(content)))
		expect(t, path, content, 1)
	}
}

func TestFailedWriteChangesNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a")
	failure := errors.New("out of ink")
	must(t, save.File(path, text("old")))
	err := save.File(path, func(w io.Writer) error { return errors.Join(text("half")(w), failure) })
	if !errors.Is(err, failure) {
		t.Error(err)
	}
	expect(t, path, "old", 1)
}

func TestContentGoesToTheDiskAsItComes(t *testing.T) {
	folder := t.TempDir()
	content := strings.Repeat("step\n", 1<<18)
	must(t, save.File(filepath.Join(folder, "a"), func(w io.Writer) error {
		must(t, text(content)(w))
		drafts, err := filepath.Glob(filepath.Join(folder, save.DraftPrefix+"*", "*"))
		if err != nil || len(drafts) != 1 {
			t.Fatal(drafts, err)
		}
		written, err := os.ReadFile(drafts[0])
		if len(written) < len(content)*9/10 {
			t.Errorf("only %d of %d bytes are on the disk", len(written), len(content))
		}
		return err
	}))
	expect(t, filepath.Join(folder, "a"), content, 1)
}

func TestModes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a")
	plain := filepath.Join(t.TempDir(), "b")
	must(t, os.WriteFile(plain, nil, 0o666))
	must(t, save.File(path, text("old")))
	if mode(t, path) != mode(t, plain) {
		t.Errorf("a new file is %v, want %v", mode(t, path), mode(t, plain))
	}
	must(t, os.Chmod(path, 0o640))
	want := mode(t, path)
	must(t, save.File(path, text("new")))
	if mode(t, path) != want {
		t.Errorf("%v became %v", want, mode(t, path))
	}
	must(t, os.Chmod(path, 0o444))
	if err := save.File(path, text("newer")); err == nil || !strings.Contains(err.Error(), "read-only") {
		t.Error(err)
	}
	expect(t, path, "new", 1)
}

func TestFollowsLinks(t *testing.T) {
	folder := t.TempDir()
	link := filepath.Join(folder, "link")
	if err := os.Symlink("target", link); err != nil {
		t.Skip(err)
	}
	for _, content := range []string{"created", "replaced"} {
		must(t, save.File(link, text(content)))
		expect(t, filepath.Join(folder, "target"), content, 2)
	}
}

func TestErrorsNameTheFileAndNoTemporaryOne(t *testing.T) {
	folder := t.TempDir()
	old := filepath.Join(folder, "old")
	must(t, save.File(old, text("old")))
	paths := []string{folder, filepath.Join(folder, "missing", "a")}
	if runtime.GOOS != "windows" && os.Getuid() != 0 {
		must(t, os.Chmod(folder, 0o555))
		t.Cleanup(func() { must(t, os.Chmod(folder, 0o755)) })
		paths = append(paths, old, filepath.Join(folder, "new"))
	}
	for _, path := range paths {
		err := save.File(path, text("new"))
		if err == nil || !strings.HasPrefix(err.Error(), "cannot save "+path+": ") ||
			strings.Contains(err.Error(), save.DraftPrefix) {
			t.Error(path, err)
		}
	}
	expect(t, old, "old", 1)
}

func TestALinkIsReadFromTheFolderThatReallyHoldsIt(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cancels .. by name")
	}
	root := t.TempDir()
	must(t, os.MkdirAll(filepath.Join(root, "deep", "inner"), 0o755))
	must(t, os.Symlink("deep/inner", filepath.Join(root, "short")))
	must(t, os.Symlink("../target", filepath.Join(root, "short", "link")))
	must(t, save.File(filepath.Join(root, "short", "link"), text("new")))
	expect(t, filepath.Join(root, "deep", "target"), "new", 2)

	must(t, os.Symlink("loop", filepath.Join(root, "loop")))
	if save.File(filepath.Join(root, "loop"), text("new")) == nil {
		t.Error("a loop of links was saved to")
	}
}

func TestAFileInTheCloudIsAFile(t *testing.T) {
	for mode, want := range map[os.FileMode]bool{
		0o644: true, os.ModeIrregular | 0o666: true,
		os.ModeDir | os.ModeIrregular: false, os.ModeNamedPipe: false, os.ModeDevice | os.ModeCharDevice: false,
	} {
		if save.IsFile(mode) != want {
			t.Errorf("IsFile(%v) is not %v", mode, want)
		}
	}
}

// On Windows an open file cannot be replaced.
func TestASaveOutlastsAReaderThatHoldsTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a")
	must(t, save.File(path, text("old")))
	scanner, err := os.Open(path)
	must(t, err)
	defer scanner.Close()
	time.AfterFunc(200*time.Millisecond, func() { scanner.Close() })
	must(t, save.File(path, text("new")))
	expect(t, path, "new", 1)
}
