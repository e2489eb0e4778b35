package chart

import (
	"maps"
	"slices"

	"backtrack/engine/picture"
	"backtrack/engine/replay/tree"
)

// CaptionWidth is the room that is kept for captions at the right of a tree.
const CaptionWidth = 64

// drawCaptions names, after the last node of each row, the cell that the path decides
// there, or else that node's. Where nodes are too small to read it adds the path's value.
func (t Tree) drawCaptions(s *picture.Scene, marks []mark, area picture.Rect) {
	type row struct {
		named mark
		end   float32
	}
	rows := map[int]row{}
	for _, m := range marks {
		if area.Contains(m.at) {
			box := m.box()
			r := rows[m.Depth]
			if !r.named.lit && m.Kind != tree.Fold {
				r.named = m
			}
			r.end = min(max(r.end, box.Right()), area.Right())
			rows[m.Depth] = r
		}
	}
	subject, free := t.Subject, area.Y
	pen := picture.Pen{Size: min(max(RowPitch*t.Scale.Y, 9), nodeText*t.Zoom)}
	for _, depth := range slices.Sorted(maps.Keys(rows)) {
		m, text := rows[depth].named, "start"
		if m.Node == nil || m.at.Y-pen.Size*0.4 < free || m.at.Y+pen.Size*0.4 > area.Bottom() {
			continue
		}
		if m.Kind != tree.Root {
			text = subject.CellName(m.Cell)
		}
		pen.Color = s.Palette.Muted
		if m.lit {
			pen.Color = s.Palette.Accent
			if m.scale < legibleScale && m.Kind != tree.Root && m.Kind != tree.Cut {
				text += " = " + m.label
			}
		}
		at := picture.Pt(max(rows[depth].end, min(t.leapReach(depth), area.Right()))+7, m.at.Y)
		// Where rows are squeezed, the path below comes within the height of the text.
		for next := depth + 1; rows[next].named.lit && rows[next].named.at.Y-at.Y < 1.3*pen.Size; next++ {
			at.X = max(at.X, rows[next].named.at.X+7)
		}
		s.Text(text, at, pen.Fitting(text, s.Bounds.W-at.X))
		free = at.Y + pen.Size*0.5
	}
}
