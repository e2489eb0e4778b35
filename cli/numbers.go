package cli

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"

	"github.com/alecthomas/kong"
)

// numbers has kong read numbers in decimal, and refuse them in plain words. No
// command takes a negative one.
func numbers() kong.Option {
	return kong.OptionFunc(func(k *kong.Kong) (err error) {
		for _, kind := range []reflect.Kind{reflect.Int, reflect.Int64, reflect.Uint16, reflect.Uint64} {
			err = errors.Join(err, kong.KindMapper(kind, kong.MapperFunc(readWhole)).Apply(k))
		}
		return err
	})
}

func readWhole(ctx *kong.DecodeContext, target reflect.Value) error {
	token, err := ctx.Scan.PopValue("number")
	if err != nil {
		return err
	}
	text, bits := token.String(), target.Type().Bits()
	if target.CanInt() {
		bits--
	}
	n, err := strconv.ParseUint(text, 10, bits)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return fmt.Errorf("%s is too large", text)
	case isNegative(text):
		return negative(text)
	case err != nil:
		return fmt.Errorf("%q is not a whole number", text)
	case target.CanInt():
		target.SetInt(int64(n))
	default:
		target.SetUint(n)
	}
	return nil
}

// blameNegative puts the real cause in place of kong's error, which takes a
// negative number for an option.
func blameNegative(args []string, err error) error {
	if i := slices.IndexFunc(args, isNegative); i >= 0 && err != nil {
		return negative(args[i])
	}
	return err
}

func isNegative(text string) bool {
	n, err := strconv.ParseFloat(text, 64)
	return err == nil && n < 0
}

func negative(text string) error {
	return fmt.Errorf("%s is negative, which no size, count or limit can be", text)
}
