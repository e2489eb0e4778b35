package assets

import (
	"embed"
	"io/fs"
)

//go:embed lesson/*.toml
var lesson embed.FS

//go:embed lesson/starter.py
var starter string

// Starter returns the Python solver, with one bug, that the course's reader fixes.
func Starter() string { return starter }

// Lesson returns the files of the Learn tab. Its course.toml says what they hold.
func Lesson() fs.FS {
	files, _ := fs.Sub(lesson, "lesson") // fails only on an invalid name
	return files
}
