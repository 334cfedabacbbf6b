"""Runs a Python 2 validator of Google's archive under Python 3.

Arguments: validator input output answer. Exit status: 0 accepted, 1 wrong, 3 cannot run.
"""
import ast
import builtins
import functools
import inspect
import os
import re
import sys
import traceback

# Tried only on a line that Python 3 cannot parse.
REWRITES = [
    (r"\bprint\s*>>\s*([\w.]+)\s*,\s*(.*?),?\s*$", r"print(\2, file=\1)"),
    (r"\bprint\s+(.*?),?\s*$", r"print(\1)"),
    (r"\b(except\s+.+),\s*(\w+)\s*:", r"\1 as \2:"),
    (r"\braise\s+([\w.]+)\s*,\s*(.*)$", r"raise \1(\2)"),
    (r"\b(\d+)[lL]\b", r"\1"),
    (r"<>", "!="),
    (r"`([^`]*)`", r"repr(\1)"),
    (r"\bur(['\"])", r"r\1"),
]


def parse(source, path):
    lines = [re.sub(r"^\s+", lambda m: m.group().expandtabs(8), line) for line in source.split("\n")]
    while True:
        try:
            return ast.parse("\n".join(lines), path)
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines)) - 1
            before = lines[at]
            for pattern, replacement in REWRITES:
                lines[at] = re.sub(pattern, replacement, before)
                if lines[at] != before:
                    break
            else:
                raise


def divide(a, b):
    return a // b if isinstance(a, int) and isinstance(b, int) else a / b


def listed(function):
    return lambda *args: list(function(*args))


def old_sort(sort):
    def call(*args, cmp=None, **named):
        if args and callable(args[-1]):
            args, cmp = args[:-1], args[-1]
        if cmp:
            named["key"] = functools.cmp_to_key(cmp)
        return sort(*args, **named)

    return call


def old_method(owner, name):
    if isinstance(owner, dict):
        return owner.__contains__ if name == "has_key" else listed(getattr(owner, name.replace("iter", "")))
    return old_sort(owner.sort) if isinstance(owner, list) else getattr(owner, name)


class OldSemantics(ast.NodeTransformer):
    METHODS = {"has_key", "keys", "values", "items", "iterkeys", "itervalues", "iteritems", "sort"}

    def call(self, name, *args):
        return ast.Call(ast.Name(name, ast.Load()), list(args), [])

    def visit_BinOp(self, node):
        self.generic_visit(node)
        return self.call("__divide__", node.left, node.right) if isinstance(node.op, ast.Div) else node

    def visit_AugAssign(self, node):
        self.generic_visit(node)
        if not isinstance(node.op, ast.Div):
            return node
        current = type(node.target)(**dict(ast.iter_fields(node.target), ctx=ast.Load()))
        return ast.Assign([node.target], self.call("__divide__", current, node.value))

    def visit_Call(self, node):
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute) and node.func.attr in self.METHODS:
            node.func = self.call("__method__", node.func.value, ast.Constant(node.func.attr))
        return node


def load(path, name):
    with open(path, encoding="latin-1") as file:
        source = file.read()
    tree = ast.fix_missing_locations(OldSemantics().visit(parse(source, path)))
    true_division = re.search(r"^from __future__ import .*\bdivision\b", source, re.M)
    scope = {old: listed(getattr(builtins, old)) for old in ("range", "map", "filter", "zip")}
    scope.update(
        __name__=name, __file__=path, __method__=old_method,
        __divide__=(lambda a, b: a / b) if true_division else divide,
        xrange=range, long=int, unicode=str, basestring=str, unichr=chr, raw_input=input,
        cmp=lambda a, b: (a > b) - (a < b), reduce=functools.reduce, sorted=old_sort(sorted),
    )
    exec(compile(tree, path, "exec"), scope)
    return scope


def find_judge(scope):
    """Returns FindError as a function of (input, answer, attempt), or None."""
    function, owner = scope.get("FindError"), None
    for value in scope.values():
        if function is None and isinstance(value, type) and hasattr(value, "FindError"):
            function, owner = value.FindError, value.__new__(value)
            try:
                owner.__init__()
            except TypeError:
                pass
    if function is None or len(inspect.signature(function).parameters) == 3:
        return function
    return functools.partial(function, owner)


def read(path):
    with open(path, encoding="latin-1", newline="") as file:
        return file.read()


def main():
    sys.argv = sys.argv[1:]
    sys.maxint = sys.maxsize
    sys.path[0] = os.path.dirname(os.path.abspath(sys.argv[0]))
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    judge = find_judge(load(sys.argv[0], "validator"))
    if judge is None:
        load(sys.argv[0], "__main__")
        return 0
    given, attempt, answer = map(read, sys.argv[1:4])
    try:
        error = judge(given, answer, attempt)
    except Exception as crash:
        # A crash rejects, unless it may be this shim's fault: then the answer itself would crash it too.
        if isinstance(crash, (NameError, ImportError)):
            raise
        if isinstance(crash, (TypeError, AttributeError)):
            judge(given, answer, answer)
        traceback.print_exc(limit=-2)
        return 1
    if error:
        print(error, file=sys.stderr)
    return 1 if error else 0


try:
    sys.exit(main())
except Exception:
    traceback.print_exc(limit=-1)
    print("This Python 2 validator does not run under Python 3; install python2 and the modules that it imports.", file=sys.stderr)
    sys.exit(3)
