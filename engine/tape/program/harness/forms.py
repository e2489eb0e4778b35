"""The forms in which programs keep a board, and how to make and read each.

A view is a board as Backtrack sees it. For Sudoku it is a list of digits in reading
order, with 0 for a blank. For queens it is a list of (row, column), oldest first.
"""
from collections import namedtuple
from itertools import chain

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXY"
SYMBOLS = "123456789" + LETTERS
BLANKS = (0, -1, None, ".", "0", " ", "", "_", "-", "*")
CELL_FIELDS = ("value", "val", "number", "num", "digit")

# The shape is rows, array, flat, string, lines, pairs or names. A blank that is text makes the digits text.
Form = namedtuple("Form", "shape blank")
SUDOKU_FORMS = [Form(shape, blank) for shape, blanks in (
    ("rows", (0, ".", "0", None, -1, " ", "", "_", "-")),
    ("array", (0,)),
    ("string", ("0", ".")),
    ("flat", (0, ".", "0", None)),
    ("lines", ("0", ".")),
    ("pairs", (0,)),
    ("names", (0, "0", ".")),
) for blank in blanks]
QUEENS_FORMS = [Form("rows", 0), Form("rows", "."), Form("growing", None), Form("flat", -1), Form("flat", 0)]


def make_grid(form, size, digits):
    """Returns a Sudoku in a form."""
    text = isinstance(form.blank, str)
    cells = [(SYMBOLS[digit - 1] if text else digit) if digit else form.blank for digit in digits]
    rows = [cells[start:start + size] for start in range(0, len(cells), size)]
    if form.shape == "array":
        import numpy
        return numpy.array(rows)
    if form.shape == "string":
        return "".join(cells)
    if form.shape == "lines":
        return ["".join(row) for row in rows]
    if form.shape in ("pairs", "names"):
        return dict(zip(keys(size)[form.shape == "names"], cells))
    return rows if form.shape == "rows" else cells


def make_chessboard(form, size):
    """Returns a board with no queens in a form."""
    if form.shape == "rows":
        return [[form.blank] * size for _ in range(size)]
    return [form.blank] * size if form.shape == "flat" else []


def keys(size):
    """Returns the ways in which a dictionary names the cells: (0, 0), "A1", 0 and (1, 1)."""
    squares = [divmod(cell, size) for cell in range(size * size)]
    return (
        squares,
        [LETTERS[row] + str(col + 1) for row, col in squares],
        list(range(size * size)),
        [(row + 1, col + 1) for row, col in squares],
    )


def plain(value):
    """Returns a numpy array as lists, and anything else as it is."""
    return value.tolist() if type(value).__module__ == "numpy" else value


def is_sequence(value):
    return isinstance(value, (list, tuple, str))


class GridReader:
    """Reads a Sudoku of one size in any form."""

    def __init__(self, size):
        self.size = size
        self.keys = keys(size)
        self.numbers = {key: cell for names in self.keys[:3] for cell, key in enumerate(names)}
        self.digits = dict.fromkeys(BLANKS, 0)
        for digit in range(1, size + 2):  # one too many, so that the referee can object to it
            self.digits[digit] = digit
            self.digits[str(digit)] = digit
            self.digits[SYMBOLS[digit - 1]] = digit

    def cells(self, board):
        """Returns what each cell holds, or None if the board has another shape."""
        board = plain(board)
        size = self.size
        if isinstance(board, dict):
            for names in self.keys if len(board) == size * size else ():
                if names[0] in board and names[-1] in board:
                    return list(map(board.get, names))
        elif is_sequence(board):
            if len(board) == size * size:
                return board
            if len(board) == size and is_sequence(plain(board[0])):
                try:
                    cells = list(chain.from_iterable(board))
                except TypeError:
                    return None
                return cells if len(cells) == size * size else None
        return None

    def cell_at(self, board, index):
        """Returns the cell that a subscript names, or None."""
        if isinstance(board, dict) and self.keys[3][-1] in board:
            return None
        if isinstance(index, int) and len(board) == self.size:  # a whole row
            return None
        try:
            return self.numbers.get(index)
        except TypeError:
            return None

    def read(self, board):
        """Returns a board's view, or None; and whether its cells hold candidates."""
        cells = self.cells(board)
        if cells is None or isinstance(cells[0], bool):
            return None, False
        try:
            return list(map(self.digits.__getitem__, cells)), False
        except (KeyError, TypeError):
            view = list(map(self.digit, cells))
        if None in view:
            return None, False
        return view, any(isinstance(cell, (str, list, set, frozenset)) for cell in cells)

    def digit(self, cell):
        """Reads a cell that may be a collection of candidates, or an object."""
        for field in CELL_FIELDS:
            if hasattr(cell, field):
                cell = getattr(cell, field)
                break
        if isinstance(cell, (str, list, set, frozenset)):
            if len(cell) != 1:
                return 0
            cell, = cell
        return self.digits.get(cell) if cell.__hash__ else None


class Matrix(namedtuple("Matrix", "mark first")):
    """Queens as a table of squares, in which the mark is a queen. Rows and columns count from first."""
    rank = 0

    def read(self, board, size, shown, index, erasing):
        board = plain(board)
        end = size + self.first
        if not isinstance(board, (list, tuple)) or len(board) < end:
            return None
        view = []
        for row, cells in enumerate(board[self.first:end]):
            if not is_sequence(cells) or len(cells) < end:
                return None
            if isinstance(cells, str) and not isinstance(self.mark, str):
                return None
            if self.mark in cells:
                view += [(row, col) for col, cell in enumerate(cells[self.first:end]) if cell == self.mark]
        return view


class Growing(namedtuple("Growing", "first")):
    """Queens as a collection that grows: of columns, of squares, or of rows drawn as text."""
    rank = 1

    def read(self, board, size, shown, index, erasing):
        if isinstance(board, dict):
            board = list(board.items())
        if not isinstance(board, (list, tuple, set, frozenset)) or len(board) > size:
            return None
        if isinstance(board, (set, frozenset)):  # a set has no order, but the queens on show have
            kept = [col + self.first for _, col in shown if col + self.first in board]
            board = kept + [item for item in board if item not in kept]
        view = []
        for row, item in enumerate(board):
            if type(item) is int:
                square = (row, item - self.first)
            elif isinstance(item, str) and item.count("Q") == 1:
                square = (row, item.index("Q"))
            elif isinstance(item, (list, tuple)) and [type(part) for part in item] == [int, int]:
                square = (item[0] - self.first, item[1] - self.first)
            else:
                return None
            if min(square) < 0 or max(square) >= size:
                return None
            view.append(square)
        return view


class Slots(namedtuple("Slots", "first_row first")):
    """Queens as a slot for each row that holds a column.

    Such programs seldom erase: the slots past the current row are simply not read.
    So a write to a slot takes back the queens that were placed after that slot's.
    """
    rank = 2

    def read(self, board, size, shown, index, erasing):
        board = plain(board)
        if type(index) is not int or not isinstance(board, (list, dict)):
            return None
        row = index - self.first_row
        if not 0 <= row < size or isinstance(board, list) and len(board) < size + self.first_row:
            return None
        value = board.get(index) if isinstance(board, dict) else board[index]
        if value is not None and type(value) is not int:
            return None
        rows = [square[0] for square in shown]
        view = shown[:rows.index(row)] if row in rows else list(shown)
        if value is not None and 0 <= value - self.first < size and not erasing:
            view.append((row, value - self.first))
        return view


QUEENS_READERS = (
    [Matrix(mark, first) for first in (0, 1) for mark in ("Q", 1, "q", "1", "\u265b", "\u2655", "X", "x", "*", "#")]
    + [Growing(0), Growing(1), Slots(0, 0), Slots(1, 1), Slots(0, 1)]
)


def queens_solved(view, size):
    lines = [{line(*square) for square in view} for line in (
        lambda row, col: row, lambda row, col: col, lambda row, col: row + col, lambda row, col: row - col)]
    return len(view) == size and all(len(taken) == size for taken in lines)


def box_height(size):
    return max(height for height in range(1, size + 1) if size % height == 0 and height * height <= size)


def has_clash(view, size):
    """Reports whether a Sudoku repeats a digit in a row, column or box."""
    height = box_height(size)
    taken = []
    for cell, digit in enumerate(view):
        if digit:
            row, col = divmod(cell, size)
            taken += [("row", row, digit), ("col", col, digit), (row // height, col * height // size, digit)]
    return len(set(taken)) < len(taken)
