"""Reads the student's file: its functions, its entry points, and where it writes.

The file is never changed. Its syntax tree is, by adding calls to the watcher that
bear the line numbers of the statements they follow.
"""
import __future__
import ast
import builtins
import copy
import importlib.util
import re
from collections import namedtuple

from backtrack_forms import SUDOKU_FORMS, GridReader, has_clash

WATCHER = "_backtrack_"
MUTATORS = {"append", "pop", "add", "remove", "discard", "insert", "extend", "clear", "update", "popitem"}
SIZE_NAME = re.compile(r"(?i)_*(n|size|side|dim|dimension|(board|grid)_?(size|len|length)"
                       r"|(n|num|no|number)_?(of_?)?queens?)$")
BOARD_NAME = re.compile(r"(?i).*(board|grid|puzzle|sudoku|matrix)$")
SOLVER_NAME = re.compile(r"(?i)solve|sudoku|queen|backtrack|search|dfs")
HELPER_NAME = re.compile(r"(?i)util|help|rec|^_|all$")
OTHER_NAME = re.compile(r"(?i)print|show|display|draw|valid|safe|check|test|generat|random|^is_|solved|main")

Entry = namedtuple("Entry", "owner name")  # the owner is a class's name, or None


def entry_name(entry):
    return ".".join(filter(None, entry))


def last_name(node):
    """Returns the last word of a name such as self.board, or None for any other expression."""
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else None


def is_pure(node):
    """Reports whether an expression can be evaluated a second time."""
    return not any(isinstance(part, (ast.Call, ast.NamedExpr, ast.Yield, ast.Slice)) for part in ast.walk(node))


def called(node):
    return {last_name(part.func) for part in ast.walk(node) if isinstance(part, ast.Call)}


def assigned(statement):
    targets = getattr(statement, "targets", None) or [getattr(statement, "target", None)]
    return [part for target in targets for part in getattr(target, "elts", [target])]


def is_assignment(statement):
    return isinstance(statement, (ast.Assign, ast.AnnAssign)) and statement.value is not None


class Source:
    def __init__(self, path, text):
        self.path = path
        self.text = text
        self.tree = ast.parse(text, path)
        self.functions = [node for node in ast.walk(self.tree) if isinstance(node, ast.FunctionDef)]
        self.constants = {node.value for node in ast.walk(self.tree) if isinstance(node, ast.Constant)}
        self.compiled = {}
        self.calls = {}
        for function in self.functions:
            body = [part for part in function.body if not isinstance(part, ast.FunctionDef)]
            self.calls.setdefault(function.name, set()).update(*map(called, body))
        for node in self.tree.body:
            if isinstance(node, ast.ClassDef):
                for method in node.body:
                    if getattr(method, "name", "") == "__init__":
                        self.calls[node.name] = called(method)
        self.recursive = {name for name, names in self.calls.items() if name in self.reach(names)}
        self.searches = self.recursive | {
            function.name for function in self.functions
            if any(isinstance(node, ast.While) for node in ast.walk(function))
        }
        self.loads_whole = self.statements(self.tree) == self.tree.body

    def reach(self, names):
        """Returns the names, and those of all that their functions call."""
        reached = set()
        while names:
            reached |= names
            names = set().union(*(self.calls.get(name, ()) for name in names)) - reached
        return reached

    def starts_search(self, node):
        return bool(self.reach(called(node)) & self.searches)

    def all_entries(self):
        for node in self.tree.body:
            if isinstance(node, ast.FunctionDef):
                yield Entry(None, node.name)
            elif isinstance(node, ast.ClassDef):
                for method in node.body:
                    if isinstance(method, ast.FunctionDef) and not method.name.startswith("__"):
                        yield Entry(node.name, method.name)

    def entries(self):
        """Returns the functions that may be the solver, the likeliest first."""
        def searches(name):
            return bool(self.reach({name}) & self.searches)

        def rank(entry):
            name = entry.name
            inner = any(
                name in names and other != name and SOLVER_NAME.search(other) and not OTHER_NAME.search(other)
                for other, names in self.calls.items()
            )
            return (
                bool(OTHER_NAME.search(name)), not searches(name), not SOLVER_NAME.search(name),
                inner, bool(HELPER_NAME.search(name)), "solve" not in name.lower(),
            )

        found = dict.fromkeys(self.all_entries())
        return sorted((entry for entry in found if searches(entry.name) or "solve" in entry.name.lower()), key=rank)

    def first_call(self, name):
        """Returns the arguments with which the file starts a function, where it shows that."""
        inside = {node for function in self.functions if function.name == name for node in ast.walk(function)}
        for node in ast.walk(self.tree):
            if isinstance(node, ast.Call) and last_name(node.func) == name and node not in inside:
                return node.args
        return []

    def sudoku_forms(self, size):
        """Returns the forms that the program may expect, the likeliest first."""
        samples = [sample_form(node, size) for node in ast.walk(self.tree)]
        leetcode = "solveSudoku" in self.calls and "." in self.constants
        numpy = any(last_name(node) in ("np", "numpy") for node in ast.walk(self.tree))
        numpy = numpy and importlib.util.find_spec("numpy")
        forms = [form for form in SUDOKU_FORMS if numpy or form.shape != "array"]
        return sorted(forms, key=lambda form: (form not in samples, leetcode and form != ("rows", ".")))

    def statements(self, tree):
        """Returns what is run to load the file: all but the calls that would solve a puzzle of its own."""
        used = {node.id for function in self.functions for node in ast.walk(function) if isinstance(node, ast.Name)}
        kept = []
        for node in tree.body:
            if isinstance(node, ast.If) and any(last_name(part) == "__name__" for part in ast.walk(node.test)):
                kept += [
                    part for part in node.body
                    if is_assignment(part) and used & set(map(last_name, assigned(part)))
                    and called(part) <= set(dir(builtins)) - {"open"} | {"array", "zeros"}
                ]
            elif isinstance(node, (ast.FunctionDef, ast.ClassDef)) or not self.starts_search(node):
                kept.append(node)
        return kept

    def compile(self, queens, size, form):
        """Returns the watched code of each statement that loads the file."""
        sample = None if queens else (size, form)
        if sample not in self.compiled:
            self.compiled[sample] = self.instrument(sample)
        return self.compiled[sample]

    def instrument(self, sample):
        pieces = []
        for statement in self.statements(ast.parse(self.text)):
            if is_assignment(statement):
                supply(statement, queens=not sample)
            watched = Instrument(self.recursive, sample).visit(statement)
            module = ast.Module(watched if isinstance(watched, list) else [watched], [])
            pieces.append(ast.fix_missing_locations(module))
        lazy = __future__.annotations.compiler_flag  # so that List[int] needs no import
        return [compile(module, self.path, "exec", lazy) for module in pieces]


def supply(statement, queens):
    """Makes a global size, or a global grid that would be typed in, come from Backtrack's puzzle."""
    names = [last_name(target) or "" for target in assigned(statement)]
    typed = bool(called(statement) & {"input", "readline"})
    if queens and len(names) == 1 and SIZE_NAME.match(names[0]):
        statement.value = hook("size", statement.value)
    elif not queens and typed and all(map(BOARD_NAME.match, names)):
        statement.value = hook("sample", statement.value)


def sample_form(node, size):
    """Returns the form of a literal that is a Sudoku puzzle, or None."""
    items = node.value if isinstance(node, ast.Constant) else getattr(node, "elts", None)
    if not isinstance(items, (list, str)) or len(items) not in (size, size * size):
        return None
    try:
        value = ast.literal_eval(node)
    except (ValueError, TypeError):
        return None
    reader = GridReader(size)
    view, candidates = reader.read(value)
    if view is None or candidates or 0 not in view or len(set(view)) < min(size, 5) or has_clash(view, size):
        return None
    if isinstance(value, str):
        shape = "string"
    elif len(value) > size:
        shape = "flat"
    else:
        shape = "lines" if isinstance(value[0], str) else "rows"
    return shape, reader.cells(value)[view.index(0)]


def hook(method, place, *arguments):
    """Returns a call of the watcher, on the line of place."""
    call = ast.Call(ast.Attribute(ast.Name(WATCHER, ast.Load()), method, ast.Load()), list(arguments), [])
    for node in ast.walk(call):
        node.lineno = node.end_lineno = place.lineno
        node.col_offset = node.end_col_offset = 0
    return call


def hook_statement(method, place, *arguments):
    return ast.copy_location(ast.Expr(hook(method, place, *arguments)), place)


def loaded(node):
    node = copy.deepcopy(node)
    node.ctx = ast.Load()
    return node


class Instrument(ast.NodeTransformer):
    """Tells the watcher of each write, each recursive call and each turn of a while loop."""

    def __init__(self, recursive, sample):
        self.recursive = recursive
        self.sample = sample

    def literal(self, node):
        if self.sample and sample_form(node, self.sample[0]) == self.sample[1]:
            return hook("sample", node)
        return self.generic_visit(node)

    visit_List = visit_Tuple = visit_Constant = literal

    def visit_FunctionDef(self, node):
        self.generic_visit(node)
        if node.name in self.recursive:
            pairs = [
                ast.Tuple([ast.Constant(argument.arg), ast.Name(argument.arg, ast.Load())], ast.Load())
                for argument in node.args.args
            ]
            start = ast.get_docstring(node) is not None
            node.body.insert(start, hook_statement("enter", node, *pairs))
        return node

    def visit_While(self, node):
        self.generic_visit(node)
        node.body.insert(0, hook_statement("tick", node))
        return node

    def store(self, node):
        value = getattr(node, "value", None)
        self.generic_visit(node)
        erasing = isinstance(node, ast.Assign) and isinstance(value, ast.Constant)
        copying = isinstance(value, ast.Subscript) and self.sample
        hooks = []
        for target in assigned(node):
            if isinstance(target, ast.Subscript):
                hooks += self.wrote(node, target.value, None if copying else subscripts(target), erasing)
            elif isinstance(target, ast.Attribute):
                hooks += self.wrote(node, target)
        return [node] + hooks[:1] if len(hooks) > 1 and is_swap(node) else [node] + hooks

    visit_Assign = visit_AugAssign = visit_Delete = store

    def visit_Expr(self, node):
        self.generic_visit(node)
        call = node.value
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute) and call.func.attr in MUTATORS:
            return [node] + self.wrote(node, call.func.value)
        return node

    def wrote(self, place, container, index=None, erasing=False):
        """Returns the statement that reports a write to a container, such as board[row]."""
        while isinstance(container, ast.Subscript):
            container = container.value
        name = last_name(container)
        board = loaded(container) if name and is_pure(container) else ast.Constant(None)
        index = copy.deepcopy(index) if index and is_pure(index) else ast.Constant(None)
        return [hook_statement("wrote", place, ast.Constant(name), board, index, ast.Constant(erasing))]


def subscripts(target):
    """Returns the expression i for board[i], and (i, j) for board[i][j]."""
    parts = []
    while isinstance(target, ast.Subscript):
        wrapped = type(target.slice).__name__ == "Index"  # Python 3.8
        parts.insert(0, target.slice.value if wrapped else target.slice)
        target = target.value
    return parts[0] if len(parts) == 1 else ast.Tuple(parts, ast.Load())


def is_swap(statement):
    """Reports whether a statement writes to one container only, as a[i], a[j] = a[j], a[i] does."""
    return len({ast.dump(getattr(target, "value", target)) for target in assigned(statement)}) == 1
