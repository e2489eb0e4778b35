package host

import (
	"os"
	"strconv"

	"fyne.io/fyne/v2"
)

// scaleVariable is the one way to set Fyne's scale for this program alone. Fyne
// reads it again whenever the theme is set.
const scaleVariable = "FYNE_SCALE"

// UserScale returns the scale that the user has set for all Fyne programs. Ask
// before the first SetScale.
func UserScale(settings fyne.Settings) float32 {
	if scale, err := strconv.ParseFloat(os.Getenv(scaleVariable), 32); err == nil && scale > 0 {
		return float32(scale)
	}
	if settings.Scale() > 0 {
		return settings.Scale()
	}
	return 1
}

// SetScale magnifies all that Fyne draws, on top of the system's own scaling.
func SetScale(settings fyne.Settings, scale float32) {
	_ = os.Setenv(scaleVariable, strconv.FormatFloat(float64(scale), 'f', -1, 32)) // both are well formed
	settings.SetTheme(settings.Theme())
}
