"""Watchers: what the calls that were added to the student's code report to."""
import sys
from collections import defaultdict, namedtuple
from itertools import compress, count
from operator import ne

from backtrack_forms import QUEENS_READERS, GridReader, Matrix, Slots, has_clash, make_grid, plain, queens_solved

# A variable, and a way to read it as queens. The best sorts last.
Choice = namedtuple("Choice", "solved likely preference views reader name")


class Enough(BaseException):
    """Ends a rehearsal."""


class Watcher:
    """Follows a board, and tells its recorder how it changes. A rehearsal has a budget and no recorder."""

    def __init__(self, size, recorder=None):
        self.side = size
        self.recorder = recorder
        self.budget = float("inf") if recorder else 20000
        self.supplied = False  # whether the file's globals hold the puzzle
        self.changes = 0
        self.solutions = []  # the full boards that were on show
        self.printed = []
        self.board = None

    def tick(self):
        self.budget -= 1
        if self.budget < 0:
            raise Enough

    def enter(self, *arguments):
        """Is called at the start of a recursive function, whose arguments may be a copy of the board."""
        self.tick()
        for name, value in arguments:
            if self.look(name, value, None, False, entering=True):
                return

    def wrote(self, name, container, index, erasing):
        self.tick()
        self.look(name, container, index, erasing, entering=False)

    def note_print(self):
        if self.is_full() and self.solutions[-1:] != self.printed[-1:]:
            self.printed.append(self.solutions[-1])

    def record(self, erased, placed, entering):
        """Records (cell, value) pairs at the student's line: for a copy that was passed, the caller's."""
        self.changes += 1
        if self.recorder:
            frame = sys._getframe()
            while frame.f_code.co_filename != self.recorder.path:
                frame = frame.f_back
            if entering and frame.f_back.f_code.co_filename == self.recorder.path:
                frame = frame.f_back
            self.recorder.write(erased, placed, frame, self)


class SudokuWatcher(Watcher):
    def __init__(self, size, givens, form, recorder=None, tables=frozenset()):
        super().__init__(size, recorder)
        self.givens = givens
        self.given_cells = [(cell, digit) for cell, digit in enumerate(givens) if digit]
        self.form = form
        self.reader = GridReader(size)
        self.shown = list(givens)
        self.order = {}  # when each cell was last written
        self.original = self.board = make_grid(form, size, givens)
        self.ignored = tables
        self.tables = set()  # names of things that have a board's shape, but not its givens
        self.names = set()
        self.copies = self.squares = False

    def sample(self):
        """Stands in for a puzzle that the file has of its own."""
        self.supplied = True
        return self.original

    def adopt(self, earlier):
        """Puts the puzzle in the object that the file's globals already hold."""
        if isinstance(earlier.original, list):
            earlier.original[:] = self.original
            self.original = self.board = earlier.original

    def is_full(self):
        return bool(self.solutions) and 0 not in self.shown

    def solved(self):
        return any(not has_clash(view, self.side) for view in self.solutions)

    def keeps_givens(self, view):
        """Reports whether a view may be a copy of the board: one write can have overwritten a given."""
        changed = [view[cell] for cell, digit in self.given_cells if view[cell] not in (digit, self.shown[cell])]
        return not changed or len(changed) == 1 and changed != [0] and len(self.given_cells) > 3

    def look(self, name, board, index, erasing, entering):
        if name in self.ignored or type(board) is int:
            return False
        view, candidates = self.reader.read(board)
        if view is not None and board is not self.board and not self.keeps_givens(view):
            self.tables.add(name)
            return False
        if view is None:  # it may be a row of the board, or one of its cells
            if entering:
                return False
            board = self.board
            view, candidates = self.reader.read(board)
        else:
            self.names.add(name)
            if view == self.shown and board is self.board and not candidates:
                self.rewrite(self.reader.cell_at(board, index))
        if view is None or view != self.shown and candidates and has_clash(view, self.side):
            return False  # candidates clash until propagation has caught up with them
        if view != self.shown:
            self.copies |= board is not self.board and self.changes > 0 or entering or candidates
            self.show(view, entering)
        self.board = board
        return True

    def rewrite(self, cell):
        """Records a guess that changes nothing, because an earlier one left the same digit there."""
        if cell is not None and self.shown[cell] and not self.givens[cell]:
            self.record([], [(cell, self.shown[cell])], False)

    def show(self, view, entering):
        shown = self.shown
        changed = list(compress(count(), map(ne, view, shown)))
        changed.sort(key=lambda cell: -self.order.get(cell, 0))
        alone = len(changed) == 1
        erased = [(cell, shown[cell]) for cell in changed if shown[cell] and not (alone and view[cell])]
        placed = [(cell, view[cell]) for cell in sorted(changed) if view[cell]]
        for cell, _ in placed:
            self.order[cell] = self.changes + 1
        self.shown = view
        if 0 not in view:
            self.solutions.append(view)
        self.record(erased, placed, entering)

    def values(self):
        return self.shown

    def read_answer(self, value):
        return self.reader.read(value)[0]


class QueensWatcher(Watcher):
    """Follows the variables of the given names with one of the readers."""

    def __init__(self, size, reader=None, names=frozenset(), recorder=None):
        super().__init__(size, recorder)
        self.reader = reader
        self.names = names
        self.shown = []
        self.copies = False
        self.squares = isinstance(reader, Matrix)

    def size(self):
        """Stands in for a size that the file has of its own."""
        self.supplied = True
        return self.side

    def is_full(self):
        return bool(self.solutions) and len(self.shown) == self.side

    def look(self, name, board, index, erasing, entering):
        if name not in self.names:
            return False
        view = self.reader.read(board, self.side, self.shown, index, erasing)
        if view is None:
            return False
        erased = [square for square in reversed(self.shown) if square not in view]
        placed = [square for square in view if square not in self.shown]
        if erased or placed:
            self.copies |= board is not self.board and self.changes > 0 or isinstance(self.reader, Slots)
            self.shown = [square for square in self.shown if square in view] + placed
            if len(view) == self.side:
                self.solutions.append(self.values())
            self.record([(r, c + 1) for r, c in erased], [(r, c + 1) for r, c in placed], entering)
        self.board = board
        return True

    def values(self, view=None):
        columns = dict(self.shown if view is None else view)
        return [columns.get(row, -1) + 1 for row in range(self.side)]

    def read_answer(self, value):
        """Reads a board that has queens, or a list of columns."""
        value = plain(value)
        if isinstance(value, str):
            value = value.split()
        if not isinstance(value, (list, tuple, dict, set)) or len(value) not in (self.side, self.side + 1):
            return None
        views = [reader.read(value, self.side, [], None, False) for reader in QUEENS_READERS]
        if len(value) > self.side and isinstance(value, list):
            views += [reader.read(value[1:], self.side, [], None, False) for reader in QUEENS_READERS]
        views = [view for view in views if view]
        best = max(views, key=lambda view: (queens_solved(view, self.side), len(view) == self.side), default=None)
        return best and self.values(best)


class QueensScout(QueensWatcher):
    """Follows every variable with every reader, to learn which of them is the board."""
    BUDGET = 6000

    def __init__(self, size):
        super().__init__(size)
        self.budget = self.BUDGET
        self.aliases = {}  # for each name, the names that have held the same object
        self.objects = {}
        self.views = defaultdict(list)
        self.seen = defaultdict(set)
        self.misfits = set()
        self.shrunk = set()  # a dictionary that never loses a queen is slots, and no stack
        self.found = False

    def look(self, name, board, index, erasing, entering):
        if not isinstance(plain(board), (list, tuple, dict, set, frozenset)):
            return False
        group = self.aliases.setdefault(name, {name})
        if len(board):
            other = self.objects.setdefault(id(board), (board, name))[1]
            if other not in group:
                group |= self.aliases[other]
                self.aliases.update(dict.fromkeys(group, group))
        for reader in QUEENS_READERS:
            key = (name, type(reader), reader)
            if key in self.misfits:
                continue
            view = reader.read(board, self.side, self.views[key], index, erasing)
            if view is not None:
                if len(view) < len(self.views[key]):
                    self.shrunk.add(key)
                self.views[key] = view
                self.seen[key].add(tuple(view))
            elif isinstance(reader, Matrix) and not self.seen[key]:
                self.misfits.add(key)
        return False

    def choose(self):
        """Returns the best reader and the names to follow, and notes how they did."""
        choices = []
        for key, views in self.seen.items():
            name, _, reader = key
            spread = len({col for view in views for _, col in view})
            grows = len(set(map(len, views))) > 1
            if spread if isinstance(reader, Matrix) else spread > 2 and grows:
                solved = any(queens_solved(view, self.side) for view in views)
                sparse = [view for view in views if len(view) <= self.side]
                likely = isinstance(reader, Matrix) or key in self.shrunk
                choices.append(Choice(solved, likely, -reader.rank, len(sparse), reader, name))
        busiest = max((choice.views for choice in choices), default=0)
        choices = [choice for choice in choices if choice.views * 4 >= busiest and choice.views]
        if not choices:
            return QUEENS_READERS[0], frozenset()
        best = max(choices, key=lambda choice: choice[:4])
        self.found = best.solved
        self.changes = best.views
        return best.reader, frozenset(self.aliases[best.name])

    def solved(self):
        return self.found

    def searched(self):
        """Reports whether the program did as much as a search does."""
        return self.BUDGET - self.budget > 30
