// Package brute is for tests: it finds answers by looking at every possibility,
// with no search and no pruning.
package brute

import "slices"

// Lists returns, in dictionary order, every list of length values from 1 to most
// that accept likes.
func Lists(length, most int, accept func([]int) bool) (lists [][]int) {
	total := 1
	for range length {
		total *= most
	}
	list := make([]int, length)
	for serial := range total {
		for i := length - 1; i >= 0; i-- {
			list[i], serial = serial%most+1, serial/most
		}
		if accept(list) {
			lists = append(lists, slices.Clone(list))
		}
	}
	return lists
}
