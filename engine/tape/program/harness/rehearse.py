"""Finds the entry point and the form of board, by trying the likely ones on an easy puzzle.

Each try loads the file afresh, so that it leaves nothing behind for the real run.
"""
import random
import sys
from collections import namedtuple

from backtrack_call import Loaded, Unfit, read_boards
from backtrack_forms import QUEENS_FORMS, box_height, has_clash
from backtrack_source import SOLVER_NAME, entry_name
from backtrack_watch import Enough, QueensScout, SudokuWatcher

MAX_ENTRIES = 6

# The names are those of the board's variables for queens, and those of tables to ignore for Sudoku.
Plan = namedtuple("Plan", "entry form reader names")
Outcome = namedtuple("Outcome", "solved wrote survived plan took_puzzle")


class Refusal(Exception):
    """The program cannot be watched. The text says what to change."""


def easy_sudoku(size):
    height = box_height(size)
    shuffler = random.Random(1)
    digits = shuffler.sample(range(1, size + 1), size)
    grid = [digits[(size // height * (row % height) + row // height + col) % size]
            for row in range(size) for col in range(size)]
    for cell in shuffler.sample(range(size * size), min(size * size // 2, 32)):
        grid[cell] = 0
    return grid


def rehearse(source, entry, form, queens, size):
    """Returns how a try went. It raises Unfit, and whatever loading the file raises."""
    watcher = QueensScout(size) if queens else SudokuWatcher(size, easy_sudoku(size), form)
    survived = True
    result = None
    try:
        loaded = Loaded(source, watcher, queens, form)
    except (Exception, Enough):  # the real run will meet this again, and report it
        return Outcome(False, False, False, Plan(entry, form, None, frozenset()), True)
    try:
        result = loaded.call(entry, watcher)
    except Unfit:
        raise
    except (Enough, SystemExit, EOFError):
        pass
    except Exception:
        survived = False
    reader, names = watcher.choose() if queens else (None, frozenset(watcher.tables - watcher.names))
    solved = watcher.solved()
    if not solved and not watcher.changes:
        boards = read_boards(watcher, result)
        if queens:
            solved = bool(boards) or survived and watcher.searched()
        else:
            solved = any(0 not in board and watcher.keeps_givens(board) and not has_clash(board, size)
                         for board in boards)
    took_puzzle = loaded.took_puzzle or watcher.supplied
    return Outcome(solved, watcher.changes > 0, survived, Plan(entry, form, reader, names), took_puzzle)


def lines_reached(source, plan, size):
    """Returns how many lines of the file a try on a Sudoku runs."""
    lines = set()

    def note(frame, _event, _argument):
        if frame.f_code.co_filename != source.path:
            return None
        lines.add(frame.f_lineno)
        return note

    sys.settrace(note)
    try:
        rehearse(source, plan.entry, plan.form, False, size)
    finally:
        sys.settrace(None)
    return len(lines)


def refuse_other_puzzle(source, queens):
    """Refuses a file that speaks only of the other kind of puzzle."""
    text = source.text.lower()
    if queens and "sudoku" in text and "queen" not in text:
        raise Refusal("It looks like a Sudoku solver. Run it on the Sudoku tab, or without --queens.")
    if not queens and "queen" in text and "sudoku" not in text:
        raise Refusal("It looks like an N-Queens solver. Run it on the N-Queens tab, or with --queens.")


def candidates(source, named):
    if not named:
        return source.entries()[:MAX_ENTRIES]
    entries = [entry for entry in source.all_entries() if named in (entry.name, entry_name(entry))]
    if not entries:
        known = ", ".join(map(entry_name, source.all_entries())) or "none"
        raise Refusal("It has no function called %s. Its functions are: %s." % (named, known))
    return entries


def find_plan(source, named, queens, size):
    """Returns the plan for the first entry point that solves the puzzle, or else for the likeliest."""
    wanted = "solve_nqueens(n)" if queens else "solve(board)"
    outcomes = []
    unfit = []
    for entry in candidates(source, named):
        tried = []
        for form in QUEENS_FORMS if queens else source.sudoku_forms(size):
            try:
                tried.append(rehearse(source, entry, form, queens, 6 if queens else size))
            except Unfit as parameter:
                unfit.append("Backtrack cannot tell what to pass as %s to %s." % (parameter, entry_name(entry)))
                break
            last = tried[-1]
            if last.wrote and last.survived and (last.solved or len(tried) == 1):
                break
        tried = [outcome for outcome in tried if outcome.took_puzzle]
        if tried:
            best = max(tried, key=lambda outcome: outcome[:3])
            if not (queens or best.wrote or best.solved):
                # A form in which it sees no blank ends at once, and would hide a crash before the first write.
                best = max(tried, key=lambda outcome: lines_reached(source, outcome.plan, size))
            # A solver with a bug must not be passed over for a helper of its own that has none.
            if best.wrote and (best.solved and best.survived or SOLVER_NAME.search(entry.name) and not queens):
                return best.plan
            outcomes.append(best)
    if not any(outcome.wrote or outcome.solved for outcome in outcomes):
        refuse_other_puzzle(source, queens)
    if not outcomes:
        reason = unfit[0] if unfit else "Backtrack found no function that takes the puzzle."
        raise Refusal("%s Add a function %s that starts your solver." % (reason, wanted))
    best = max(outcomes, key=lambda outcome: (outcome.wrote, outcome.solved))
    if best.solved and not best.wrote:
        board = "a list of their columns, or a grid of 0 and 1" if queens else "a list of rows"
        raise Refusal("%s searches, but keeps no board that Backtrack can watch. Keep the %s in %s, "
                      "and write each guess to it."
                      % (entry_name(best.plan.entry), "queens" if queens else "digits", board))
    return best.plan
