"""Takes a file apart into its top-level statements, and works out from their text what each may do to its names."""

from __future__ import annotations

import _ast as ast
import builtins

from cuegrade_tap import notebook

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable, Iterator

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_IMPORTS = (ast.Import, ast.ImportFrom)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_MUTATORS = frozenset(
    """append appendleft extend insert add update setdefault pop popitem remove discard clear sort reverse
    seed""".split()
)
# Methods that show something or start a program, and so set nothing up.
_ACTIONS = frozenset("exit write flush sleep show done mainloop exitonclick main testmod run".split())


def _children(node: Any) -> Iterator[Any]:
    for field in node._fields:
        value = getattr(node, field, None)
        for each in value if isinstance(value, list) else (value,):
            if isinstance(each, ast.AST):
                yield each


def _root(node: Any) -> str:
    while isinstance(node, (ast.Attribute, ast.Subscript)):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


class _Names:
    """What some code does with the module's names."""

    def __init__(self, nodes: Iterable[Any]) -> None:
        self.used: set[str] = set()
        self.bound: set[str] = set()
        self.changed: set[str] = set()
        self.called: set[str] = set()
        self.shared: set[str] = set()
        self.reads_input = False
        self.does_work = False
        self.passed: set[str] = set()
        waiting = list(nodes)
        while waiting:
            node = waiting.pop()
            if isinstance(node, (*_FUNCTIONS, ast.ClassDef, *_COMPREHENSIONS)):
                self._add_scope(node)
            else:
                self._add(node)
                waiting.extend(_children(node))

    def _add_scope(self, node: Any) -> None:
        inner = _Names(_children(node))
        # A class's own names are not seen from its methods.
        own = set() if isinstance(node, ast.ClassDef) else inner.bound - inner.shared
        self.used |= inner.used - own
        self.called |= inner.called - own
        self.changed |= (inner.changed - own) | (inner.bound & inner.shared)
        self.reads_input |= inner.reads_input
        self.does_work |= inner.does_work and not isinstance(node, _FUNCTIONS)
        if isinstance(node, _DEFINITIONS):
            self.bound.add(node.name)

    def _add(self, node: Any) -> None:
        self.does_work |= isinstance(node, (ast.Call, ast.While, ast.For, ast.BinOp))
        if isinstance(node, ast.Name):
            (self.used if isinstance(node.ctx, ast.Load) else self.bound).add(node.id)
        elif isinstance(node, ast.arg):
            self.bound.add(node.arg)
        elif isinstance(node, ast.alias):
            self.bound.add((node.asname or node.name).partition(".")[0])
        elif isinstance(node, ast.Global):
            self.shared.update(node.names)
        elif isinstance(node, (ast.Attribute, ast.Subscript)) and not isinstance(node.ctx, ast.Load):
            self.changed.add(_root(node))
        elif isinstance(node, ast.For):
            self.reads_input |= "stdin" in (getattr(node.iter, "attr", ""), _root(node.iter))
        elif isinstance(node, ast.Call):
            name, owner = getattr(node.func, "attr", _root(node.func)), getattr(node.func, "value", None)
            self.called.add(_root(node.func))
            self.reads_input |= name in ("input", "getpass") or "stdin" in (getattr(owner, "attr", ""), _root(owner))
            if owner and name in _MUTATORS:
                self.changed.add(_root(owner))
            if name not in vars(builtins):
                self.passed.update(_root(each) for each in (*node.args, *(word.value for word in node.keywords)))


class Statement(_Names):
    def __init__(self, node: Any, filename: str, flags: int) -> None:
        super().__init__([node])
        self.line: int = node.lineno
        self.is_definition = isinstance(node, (*_DEFINITIONS, *_IMPORTS))
        self.is_function = isinstance(node, _DEFINITIONS)
        # Part of the file's own program, which no call depends on but for the definitions inside it.
        self.is_program = False
        self.inner: list[Statement] = []
        test = getattr(node, "test", None)
        asks_name = isinstance(test, ast.Compare) and isinstance(test.ops[0], ast.Eq) and _root(test.left) == "__name__"
        self.is_main_guard = isinstance(node, ast.If) and asks_name and not node.orelse
        value = getattr(node, "value", None)
        self.is_lambda = isinstance(value, ast.Lambda)
        # A function may change what it is given, unless it is there to work out a value.
        if not isinstance(node, (ast.Assign, ast.Assert)) and _root(getattr(value, "func", None)) != "print":
            self.changed |= self.passed
        if isinstance(node, ast.Expr) and isinstance(value, ast.Call) and isinstance(value.func, ast.Attribute):
            method = value.func
            if method.attr not in _ACTIONS:
                self.changed.add(_root(method))
            self.is_definition = method.attr == "setrecursionlimit" or getattr(method.value, "attr", "") == "path"
        self.code = compile(ast.Module([node], []), filename, "exec", flags, dont_inherit=True)


def _definitions_in(node: Any) -> Iterator[Any]:
    for child in _children(node):
        if isinstance(child, (*_DEFINITIONS, *_IMPORTS)):
            yield child
        elif not isinstance(child, ast.expr):
            yield from _definitions_in(child)


def names_needed(setup: str, expression: str) -> set[str]:
    """The names that a call takes from the file: those that it uses and does not give a value itself."""
    trees = [compile(setup, "", "exec", ast.PyCF_ONLY_AST), compile(expression, "", "eval", ast.PyCF_ONLY_AST)]
    names = _Names(trees)
    return names.used - names.bound


def _parsed(text: bytes | str, filename: str, flags: int) -> list[tuple[Any, Statement]]:
    # Compiling it whole finds the errors that no single statement has, and its `__future__` flags.
    flags |= compile(text, filename, "exec", flags, dont_inherit=True).co_flags & notebook.FUTURE_FLAGS
    tree: Any = compile(text, filename, "exec", flags | ast.PyCF_ONLY_AST, dont_inherit=True)
    every = [(node, Statement(node, filename, flags)) for node in tree.body]
    for node, each in every:
        if not each.is_definition:
            each.inner = [Statement(child, filename, flags) for child in _definitions_in(node)]
    return every


def _parsed_cell(cell: str, filename: str) -> list[tuple[Any, Statement]]:
    """A cell that does not compile becomes one statement, which raises that error in place of defining its names."""
    try:
        return _parsed(cell, filename, notebook.ALLOWS_AWAIT)
    except SyntaxError as error:
        line = min(error.lineno or 1, cell.count("\n") + 1)
        [(node, failing)] = _parsed("\n" * (line - 1) + f"raise SyntaxError({error.msg!r})", filename, 0)
        heads = [each.replace("(", " ").replace(":", " ").split() for each in cell.split("\n")]
        failing.bound = {words[1] for words in heads if len(words) > 1 and words[0] in ("def", "class")}
        failing.is_definition = True
        return [(node, failing)]


def _follow_calls(statement: Statement, functions: dict[str, Statement]) -> None:
    reached = list(statement.called & functions.keys())
    for name in reached:
        function = functions[name]
        statement.changed |= function.changed
        statement.reads_input |= function.reads_input
        reached.extend((function.used & functions.keys()).difference(reached))


def statements_of(text: bytes | str, filename: str) -> list[Statement]:
    if notebook.is_notebook(text):
        every = [pair for _, cell in notebook.cells_of(text) for pair in _parsed_cell(cell, filename)]
    else:
        every = _parsed(text, filename, 0)
    functions = {name: each for _, each in every if each.is_function for name in each.bound}
    statements = []
    for node, each in every:
        if not (each.is_definition or each.is_lambda):
            # `area = area(3)` would replace the function with its answer.
            if each.bound & each.called & functions.keys() and not each.inner:
                continue
            _follow_calls(each, functions)
            asks_name = isinstance(node, ast.If) and "__name__" in _Names([node.test]).used
            loops = isinstance(node, (ast.While, ast.For)) and bool(each.inner)
            each.is_program = each.reads_input or asks_name or loops
            each.is_definition = bool(each.inner) and not each.is_program
        each.inner = [child for child in each.inner if each.is_program and not child.bound & functions.keys()]
        statements.append(each)
    return statements
