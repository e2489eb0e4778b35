package sums

// A Tiling is cages with sums that share no cell. It applies the rule of 45.
type Tiling struct {
	Covered Cells

	size     int
	tiles    []Tile
	crossing []*Tile
}

// A Tile is one cage of a tiling.
type Tile struct {
	Cage
	Set Cells
	// Excess is its cells inside the region that it last crossed, less those outside.
	Excess int
}

// Reset empties the tiling, for a grid of at most 16×16.
func (t *Tiling) Reset(size int) {
	t.size = size
	t.tiles = t.tiles[:0]
	t.Covered = Cells{}
}

// Add adds a cage, unless it has no sum or overlaps an earlier one.
func (t *Tiling) Add(cage Cage) {
	set := CellsOf(cage.Cells)
	if cage.Sum != 0 && set.And(t.Covered).Empty() {
		t.tiles = append(t.tiles, Tile{Cage: cage, Set: set})
		t.Covered = t.Covered.Or(set)
	}
}

// Cut takes the cages that lie within a region away from it. It returns the cells
// left over, their sum, and the cages that cross the border, which are valid until
// the next call. The region must be made of whole units that share no cell.
func (t *Tiling) Cut(region Cells) (innies Cells, sum int, crossing []*Tile) {
	innies = region
	sum = region.Len() * (t.size + 1) / 2
	crossing = t.crossing[:0]
	for i := range t.tiles {
		tile := &t.tiles[i]
		if inside := tile.Set.And(region); inside == tile.Set {
			innies = innies.Without(inside)
			sum -= tile.Sum
		} else if !inside.Empty() {
			tile.Excess = 2*inside.Len() - len(tile.Cells)
			crossing = append(crossing, tile)
		}
	}
	t.crossing = crossing
	return innies, sum, crossing
}
