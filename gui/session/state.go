// Package session keeps the state of the window between starts.
package session
