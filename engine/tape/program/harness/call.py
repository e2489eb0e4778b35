"""Loads the student's file, calls its entry point, and reads what came of it."""
import builtins
import inspect
import itertools
import re
import sys
import types

from backtrack_forms import Slots, make_chessboard, plain, queens_solved
from backtrack_source import SIZE_NAME, WATCHER, last_name

MAX_BOARDS = 1000
START_NAME = re.compile(r"(?i)(cur\w*|start_?)?(row|col|column|pos|position|index|idx|cell|depth|level|[rcijkxy]|start)"
                        r"(_?(index|idx|num|no|number))?$")
RESULTS_NAME = re.compile(r"(?i)(all_?)?(res|results?|ans|answers?|solutions|sols|out|output)$")

# What LeetCode has imported before a solution begins.
PRELUDE = """
import bisect, collections, copy, functools, heapq, itertools, math, operator, random, re, string, sys
from typing import *
from bisect import bisect_left, bisect_right, insort
from collections import Counter, OrderedDict, defaultdict, deque
from copy import deepcopy
from functools import *
from heapq import *
from itertools import *
from math import ceil, floor, inf, sqrt
"""


class Unfit(Exception):
    """The entry point cannot be called with a puzzle."""


class Loaded:
    """The student's file, run as a module."""

    def __init__(self, source, watcher, queens, form):
        module = sys.modules["your_program"] = types.ModuleType("your_program")
        self.globals = module.__dict__
        self.globals["__file__"] = source.path
        self.source = source
        self.queens = queens
        self.form = form
        self.holders = []
        self.watcher = watcher
        exec(PRELUDE, self.globals)
        setattr(builtins, WATCHER, Loading(watcher))
        whole = source.loads_whole
        for code in source.compile(queens, watcher.side, form):
            try:
                exec(code, self.globals)
            except (EOFError, SystemExit):
                whole = False
            except Exception as error:
                # What follows a statement that was left out, or reads the program's own input, may fail.
                own_input = isinstance(error, (OSError, IndexError, ValueError))
                if isinstance(error, ImportError) or whole and not own_input:
                    raise
                whole = False
        self.supplied = watcher.supplied
        self.took_puzzle = False

    def arguments(self, function, has_puzzle):
        """Returns the arguments to call with, and whether the puzzle is among them."""
        watcher = self.watcher
        values = []
        took = False
        example = dict(enumerate(self.source.first_call(function.__name__)))
        for position, parameter in enumerate(inspect.signature(function).parameters.values()):
            name = parameter.name
            if parameter.kind not in (parameter.POSITIONAL_ONLY, parameter.POSITIONAL_OR_KEYWORD):
                break
            needed = parameter.default is parameter.empty
            is_size = bool(SIZE_NAME.match(name) or SIZE_NAME.match(last_name(example.get(position)) or ""))
            start = getattr(example.get(position), "value", None)
            if not needed and (took or has_puzzle or self.queens and not is_size):
                break
            if type(start) is int and start in (-1, 0, 1):
                values.append(start)
            elif is_size:
                values.append(watcher.side)
                took |= self.queens
            elif START_NAME.match(name) and not self.is_lone(function):
                values.append(0)
            elif RESULTS_NAME.match(name):
                values.append([])
            elif self.queens and self.is_lone(function):
                values.append(watcher.side)
                took = True
            elif self.queens and not any(isinstance(value, list) for value in values):
                values.append(make_chessboard(self.form, watcher.side))
                took = True
            elif not self.queens and not took:
                values.append(watcher.original)
                took = True
            else:
                raise Unfit(name)
        self.holders += values
        return values, took

    def is_lone(self, function):
        """Reports whether a function's only parameter, whatever its name, must be the puzzle."""
        return len(inspect.signature(function).parameters) == 1 and not self.supplied and not self.took_puzzle

    def call(self, entry, watcher):
        """Returns what the entry point returns. A generator is run to its first solution."""
        self.watcher = watcher
        self.holders = []
        self.took_puzzle = False
        setattr(builtins, WATCHER, watcher)
        function = self.globals[entry.owner or entry.name]
        if entry.owner:
            values, self.took_puzzle = self.arguments(function, False)
            instance = function(*values)
            self.holders.append(getattr(instance, "__dict__", {}))
            function = getattr(instance, entry.name)
        values, took = self.arguments(function, self.took_puzzle)
        self.took_puzzle |= took
        result = function(*values)
        return next(result, False) if inspect.isgenerator(result) else result

    def kept_boards(self):
        """Returns the solutions that the program stored away in a variable."""
        values = list(self.globals.values())
        for holder in self.holders:
            values += holder.values() if isinstance(holder, dict) else [holder]
        for value in values:
            if isinstance(value, (list, str)) and value is not self.watcher.board:
                boards = [board for board in read_boards(self.watcher, value) if board in self.watcher.solutions]
                if boards:
                    return boards
        return []

    def answer(self, result):
        """Returns the claim that a result makes, its boards and its count."""
        watcher = self.watcher
        result = plain(result)
        if isinstance(result, tuple) and len(result) <= 3 and not watcher.read_answer(result):
            flags = [part for part in result if isinstance(part, bool)]
            parts = [part for part in result if read_boards(watcher, part)]
            result = False if False in flags else (parts + flags + [None])[0]
        boards = read_boards(watcher, result)
        if boards and watcher.read_answer(result) != boards[0] or result == []:
            return "listed", boards, 0
        if self.queens and not boards and isinstance(result, list):
            # A list of solutions that is spoilt: by the live board itself, or by those of an earlier call.
            read = [watcher.read_answer(item) for item in result[:MAX_BOARDS]]
            if any(board in watcher.solutions for board in read) or all(is_blank_grid(item) for item in result):
                return "listed", [board or [0] * watcher.side for board in read], 0
        if boards and 0 not in boards[0]:
            return "solved", boards, 0
        if type(result) is int and (self.queens and not watcher.is_full() or result > 1):
            return "counted", [], result
        left = watcher.values()
        printed = watcher.printed
        if isinstance(watcher.reader, Slots) and not result and not queens_solved(watcher.shown, watcher.side):
            printed = [board for board in printed if board != left]
            left = [0] * watcher.side  # the last guesses stay in the slots, and are no answer
        shown = (printed[:MAX_BOARDS] or self.kept_boards()) if 0 in left else []
        claim = "silent"
        if isinstance(result, int):
            claim = "solved" if result else "silent" if shown else "unsolvable"
        return claim, shown or boards or [left], 0


def is_blank_grid(value):
    """Reports whether a value is rows of squares that hold no queen."""
    return isinstance(value, list) and all(
        isinstance(row, list) and all(square in (0, ".") for square in row) for row in value)


def read_boards(watcher, value):
    """Returns the board that a value is, or the boards in it."""
    value = plain(value)
    if isinstance(value, (list, tuple, set)) and value:
        boards = [watcher.read_answer(item) for item in itertools.islice(value, MAX_BOARDS)]
        if all(boards) and watcher.read_answer(value) not in watcher.solutions:
            if all(board in watcher.solutions for board in boards) or not watcher.read_answer(value):
                return boards
    board = watcher.read_answer(value)
    return [board] if board else []


class Loading:
    """The watcher while a file is loaded: it supplies the puzzle, and records nothing."""

    def __init__(self, watcher):
        self.watcher = watcher

    def __getattr__(self, name):
        return getattr(self.watcher, name) if name in ("size", "sample") else self.ignore

    def ignore(self, *_):
        self.watcher.tick()
