"""Serves Backtrack: a request for each puzzle comes in, and events go out, each a line of JSON.

The student's program reads an empty input,
and prints to standard error.
"""
import io
import json
import os
import queue
import signal
import sys
import threading
import time
import traceback
from time import sleep

from backtrack_call import Loaded
from backtrack_forms import QUEENS_READERS
from backtrack_rehearse import Refusal, find_plan
from backtrack_source import Source
from backtrack_watch import QueensWatcher, SudokuWatcher

MAX_MEMORY = 2 << 30
MAX_DEPTH = 3000


class Recorder:
    """Sends the events of one run."""

    def __init__(self, pipe, path):
        self.pipe = pipe
        self.path = path
        self.traits = None
        self.stacks = {}  # (caller's stack, code, line) to the stack's number
        self.callers = {}  # each frame of the last write to the number of its caller's stack

    def send(self, **event):
        self.pipe.write(json.dumps(event).encode() + b"\n")
        self.pipe.flush()

    def stack(self, frame):
        unknown = []
        while frame and frame not in self.callers:
            if frame.f_code.co_filename == self.path:
                unknown.append(frame)
            frame = frame.f_back
        while self.callers and next(reversed(self.callers)) is not frame:
            self.callers.popitem()
        stack = self.intern(self.callers[frame], frame) if frame else 0
        for frame in reversed(unknown):
            self.callers[frame] = stack
            stack = self.intern(stack, frame)
        return stack

    def intern(self, caller, frame):
        key = (caller, frame.f_code.co_name, frame.f_lineno)
        if key not in self.stacks:
            self.stacks[key] = len(self.stacks) + 1
            self.send(frame=dict(zip(("caller", "function", "line"), key)))
        return self.stacks[key]

    def write(self, erased, placed, frame, watcher):
        stack = self.stack(frame)
        lines = [b'{"write":[%d,%d,%d]}\n' % (cell, -value, stack) for cell, value in erased]
        lines += [b'{"write":[%d,%d,%d]}\n' % (cell, value, stack) for cell, value in placed]
        self.pipe.write(b"".join(lines))
        self.pipe.flush()  # at once, so that no crash can lose a step
        traits = {"squares": watcher.squares, "copies": watcher.copies}
        if traits != self.traits:
            self.traits = traits
            self.send(traits=traits)


class Output(io.TextIOWrapper):
    """Standard output, which tells the watcher when the program prints. A rehearsal prints nothing."""
    watcher = None

    def write(self, text):
        if not self.watcher:
            return len(text)
        self.watcher.note_print()
        return super().write(text)


class Session:
    def __init__(self, pipe):
        self.pipe = pipe
        self.output = sys.stdout = Output(io.FileIO(2, "w", closefd=False), "utf-8", "replace", line_buffering=True)
        self.source = None
        self.plans = {}
        self.loaded = None
        self.loaded_for = None
        self.recorder = None
        self.deadline = None
        self.ending = threading.Lock()  # held by whichever thread ends a run

    def run(self, request):
        self.recorder = Recorder(self.pipe, request["path"])
        self.deadline = time.monotonic() + request["seconds"]
        try:
            end = self.solve(request)
        except Refusal as refusal:
            end = {"ending": "refused", "detail": str(refusal)}
        except BaseException as error:
            end = describe(error, request["path"])
            if isinstance(error, IndexError) and not request["queens"] and request["size"] != 9:
                end["detail"] += ". If it is written for 9\u00d79 grids only, give it one of those"
            if isinstance(error, IndexError) and request["queens"] and self.loaded and self.loaded.supplied:
                end["detail"] += ". Backtrack set the size at the top of the file to %d" % request["size"]
        with self.ending:
            self.deadline = None
        self.output.watcher = None
        self.recorder.send(end=end)

    def solve(self, request):
        queens = request["queens"]
        size = request["size"]
        if not self.source:
            sys.path.insert(0, os.path.dirname(request["path"]))
            sys.argv = [request["path"]]
            self.source = Source(request["path"], request["source"])
        kind = (queens, 0 if queens else size)
        if kind not in self.plans:
            self.plans[kind] = find_plan(self.source, request["entry"], queens, size)
        plan = self.plans[kind]
        if queens:
            watcher = QueensWatcher(size, plan.reader or QUEENS_READERS[0], plan.names, self.recorder)
        else:
            watcher = SudokuWatcher(size, request["givens"], plan.form, self.recorder, plan.names)
        self.output.watcher = watcher
        loaded = self.load(plan, kind, watcher)
        try:
            result = loaded.call(plan.entry, watcher)
        except (SystemExit, EOFError) as error:  # it stopped, or asked whether to go on, at a solution
            if not watcher.is_full() and (isinstance(error, EOFError) or error.code):
                raise
            result = None
        claim, boards, count = loaded.answer(result)
        return {"ending": "returned", "claim": claim, "boards": boards, "count": count}

    def load(self, plan, kind, watcher):
        """Loads the file once, unless its globals were built for one puzzle."""
        queens = kind[0]
        loaded = self.loaded
        if self.loaded_for != kind or loaded.supplied and (queens or not loaded.took_puzzle):
            self.loaded_for = None
            self.loaded = Loaded(self.source, watcher, queens, plan.form)
            self.loaded_for = kind
        elif loaded.supplied:
            watcher.adopt(loaded.watcher)
        return self.loaded

    def guard(self):
        """Reports the line at which the time ran out, and exits."""
        while True:
            sleep(0.02)
            with self.ending:
                if self.deadline and time.monotonic() > self.deadline:
                    frame = sys._current_frames()[threading.main_thread().ident]
                    line = last_line(traceback.extract_stack(frame), self.recorder.path)
                    self.recorder.send(end={"ending": "time-out", "line": line})
                    leave()


def last_line(frames, path):
    return ([0] + [frame.lineno or 0 for frame in frames if frame.filename == path])[-1]


def describe(error, path):
    """Returns the end of a run that raised an error."""
    line = last_line(traceback.extract_tb(error.__traceback__), path)
    detail = type(error).__name__ + (": %s" % error if str(error) else "")
    if isinstance(error, SyntaxError) and error.filename == path:
        line = error.lineno or 0
        detail = "%s: %s" % (type(error).__name__, error.msg)
    elif isinstance(error, RecursionError):
        detail = "RecursionError: the calls go on without end. Check the base case, and that each call makes progress"
    elif isinstance(error, EOFError):
        detail = "it waits for typed input. Let the solver take the puzzle as its argument instead"
    elif isinstance(error, ModuleNotFoundError):
        detail += ". Install that module, or remove the import"
    return {"ending": "crash", "line": line, "detail": detail}


def leave():
    if hasattr(os, "killpg"):
        os.killpg(os.getpid(), signal.SIGKILL)  # Backtrack made this process the leader of a group
    os._exit(1)


def listen(pipe, requests):
    for line in pipe:
        requests.put(json.loads(line))
    leave()  # Backtrack has gone


def serve():
    incoming = sys.stdin.buffer
    sys.stdin = open(os.devnull)
    session = Session(os.fdopen(os.dup(1), "wb"))
    os.dup2(2, 1)
    time.sleep = lambda seconds: None  # a program's pauses for show would only use up its time
    sys.setrecursionlimit(MAX_DEPTH)
    if sys.platform == "linux":
        import resource
        if resource.getrlimit(resource.RLIMIT_DATA)[1] == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, resource.RLIM_INFINITY))
    requests = queue.Queue()
    threading.Thread(target=listen, args=(incoming, requests), daemon=True).start()
    threading.Thread(target=session.guard, daemon=True).start()
    while True:
        session.run(requests.get())
