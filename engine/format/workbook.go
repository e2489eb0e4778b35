package format

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"io"
	"strings"

	"github.com/xuri/excelize/v2"
)

// zipMark starts every xlsx workbook.
const zipMark = "PK\x03\x04"

// workbookText returns the sheets of an xlsx workbook as CSV, with a line of words
// between them. The lines of the first are numbered as its rows are.
func workbookText(in io.Reader) (io.Reader, error) {
	packed, err := io.ReadAll(io.LimitReader(in, maxObject+1))
	if err != nil {
		return nil, err
	}
	if len(packed) > maxObject {
		return nil, tooLong("the workbook", maxObject)
	}
	limits := excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked, RawCellValue: true}
	book, err := excelize.OpenReader(bytes.NewReader(packed), limits)
	if err != nil {
		return nil, fmt.Errorf("%w (as a workbook: %w)", ErrBinary, err)
	}
	defer book.Close()
	if len(book.GetSheetList()) == 0 {
		return nil, ErrBinary
	}
	var text bytes.Buffer
	for _, sheet := range book.GetSheetList() {
		if err := writeSheet(&text, book, sheet); err != nil {
			return nil, fmt.Errorf("the sheet %.40q: %w", sheet, err)
		}
		text.WriteString("the next sheet\n")
	}
	return &text, nil
}

// sheetMargin is how many empty rows and columns are put after a sheet's last used
// ones, since a workbook stores none but a grid may end in some.
const sheetMargin = 2

func writeSheet(text *bytes.Buffer, book *excelize.File, sheet string) error {
	rows, err := book.GetRows(sheet)
	if err != nil {
		return err
	}
	width := 0
	for _, cells := range rows {
		width = max(width, len(cells)+sheetMargin)
	}
	if width > maxColumns || width*len(rows) > MaxPaste-text.Len() {
		return tooLong("as text it", MaxPaste)
	}
	writer := csv.NewWriter(text)
	for _, cells := range append(rows, make([][]string, sheetMargin)...) {
		fields := make([]string, width)
		for i, cell := range cells {
			fields[i] = strings.ReplaceAll(cell, "\n", " ")
		}
		if err := writer.Write(fields); err != nil {
			return err
		}
	}
	writer.Flush()
	return writer.Error()
}
