package workspace

import (
	"slices"

	"backtrack/engine/document"
)

// An Origin is where a document came from. It belongs to versions, not to the
// bench, so undoing past a load also leaves that load's file behind. The zero Origin
// is that of an example, a paste or a new board.
type Origin struct {
	// Path is the file that it was read from or last saved to.
	Path string `json:"path,omitempty"`
	// Digest is that of the file as it was then, and "" if Save must not write there.
	Digest string `json:"digest,omitempty"`
	// List is the digest of the list that it is a puzzle of, and Index its place.
	List  string `json:"list,omitempty"`
	Index int    `json:"index,omitempty"`
}

// Saved records that a version, which need no longer be the current one, is now in
// a file. That becomes the file of every version that has the same origin.
func (b *Bench) Saved(saved Version, path, digest string) {
	origin := *saved.Origin
	origin.Path, origin.Digest = path, digest
	b.history.Versions = slices.Clone(b.history.Versions)
	for i := range b.history.Versions {
		if v := &b.history.Versions[i]; v.Origin == saved.Origin {
			v.Origin, v.Unsaved, v.Browsed = &origin, !same(v.Document, saved.Document), false
		}
	}
	b.OnChange()
}

// Browse turns to a puzzle of a list, as the person last left it. However many are
// browsed in a row, they take one step of the history.
func (b *Bench) Browse(doc document.Document, origin Origin) {
	b.parts.Settle()
	next := Version{Document: clone(doc), Origin: &origin}
	for _, v := range b.history.Versions[:b.history.At+1] {
		if v.Origin.List == origin.List && v.Origin.Index == origin.Index {
			next = v
		}
	}
	next.Browsed = true
	b.load(next)
}
