# The fork server for CPython and PyPy; forkserver.go has the protocol.
# It runs as `python -c THIS SCRIPT OUTPUT_LIMIT`, and makes each copy look like `python SCRIPT`.
import sys

SCRIPT_FOLDER_IS_SEARCHED = not sys.path[0]  # PYTHONSAFEPATH turns it off.
if SCRIPT_FOLDER_IS_SEARCHED:
    del sys.path[0]  # Files in the current folder are not to be imported.
USUAL_MODULES = set(sys.modules)
USUAL_GLOBALS = {name: value for name, value in globals().items() if name.startswith("__")}

import _ast
import _io
import _socket
import atexit
import gc
import os
import resource
import struct
from _frozen_importlib_external import ExtensionFileLoader, SourceFileLoader

CONTROL = 3
MAX_REQUEST = 8192
STREAMS = struct.Struct("3i")
CPYTHON = sys.implementation.name == "cpython"

# Importing these prints nothing and reads no stream, so the server may do it for all its copies.
PRELOADED = """
    array atcoder bisect cmath collections copy dataclasses datetime decimal enum fractions functools
    graphlib heapq io itertools math more_itertools networkx numbers numpy operator pprint queue random re
    scipy sortedcontainers statistics string sympy textwrap threading time typing
""".split()

# A script that uses none of these names, and imports only these modules, is unlikely to notice the hash seed.
HASH_NAMES = {"set", "frozenset", "keys", "hash", "__hash__", "id", "eval", "exec"}
ORDERLY_MODULES = {"os", "sys", *PRELOADED} - {"more_itertools", "networkx", "sympy"}

Function = type(lambda: None)
Generator = type(_ for _ in ())


def walk(root: _ast.AST) -> "list[_ast.AST]":
    """Lists a tree's nodes. Importing ast for this would slow every start."""
    nodes = [root]
    for node in nodes:
        for value in vars(node).values():
            if isinstance(value, _ast.AST):
                nodes.append(value)
            elif isinstance(value, list):
                nodes += [item for item in value if isinstance(item, _ast.AST)]
    return nodes


def imports(nodes: "list[_ast.AST]") -> "list[str]":
    modules = []
    for node in nodes:
        if isinstance(node, _ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, _ast.ImportFrom) and node.level == 0:
            modules.append(node.module)
    return modules


def preload(modules: "list[str]", own: "set[str]") -> None:
    for module in modules:
        package = module.partition(".")[0]
        if package in PRELOADED and package not in own:
            try:
                __import__(module)
            except Exception:
                pass  # The copy meets the same error, and shows it.
    if own & (set(sys.modules) - USUAL_MODULES):
        sys.exit("a file beside the script hides a module that is loaded already")


def uses_hashes(node: _ast.AST) -> bool:
    name = getattr(node, "id", None) or getattr(node, "attr", None)
    return name in HASH_NAMES or isinstance(node, (_ast.Set, _ast.SetComp))


def guards_a_yield(node: _ast.AST) -> bool:
    is_guard = isinstance(node, _ast.With) or hasattr(node, "finalbody")
    return is_guard and any(isinstance(inner, (_ast.Yield, _ast.YieldFrom)) for inner in walk(node))


class Script:
    """A compiled script, for which the server has imported what it can."""

    def __init__(self, name: str) -> None:
        self.path = os.path.join(os.getcwd(), name) if sys.version_info >= (3, 9) else name
        with open(name, "rb") as file:
            source = file.read()
        self.code = compile(source, self.path, "exec")

        nodes = walk(compile(source, self.path, "exec", _ast.PyCF_ONLY_AST))
        modules = imports(nodes)
        folder = os.path.dirname(os.path.realpath(name))
        own = {entry.partition(".")[0] for entry in os.listdir(folder)}
        preload(modules, own)
        if SCRIPT_FOLDER_IS_SEARCHED:
            sys.path.insert(0, folder)

        packages = {module.partition(".")[0] for module in modules}
        self.may_vary = not packages <= ORDERLY_MODULES - own or any(map(uses_hashes, nodes))
        self.generators_clean_up = any(map(guards_a_yield, nodes))


def take_request(control):
    """Moves to the next run's folder, takes on its streams, and returns its arguments."""
    text, attached, _, _ = control.recvmsg(MAX_REQUEST, _socket.CMSG_SPACE(STREAMS.size))
    if not text:
        os._exit(0)
    for target, stream in enumerate(STREAMS.unpack(attached[0][2])):
        os.dup2(stream, target)
        os.close(stream)
    folder, *arguments, _ = os.fsdecode(text).split("\0")
    os.chdir(folder)
    return arguments


def microseconds(used: resource.struct_rusage) -> int:
    return int((used.ru_utime + used.ru_stime) * 1e6)


def serve(script: Script) -> "list[str]":
    """Returns a run's arguments, in the copy that is to make the run."""
    control = _socket.socket(_socket.AF_UNIX, _socket.SOCK_STREAM, 0, CONTROL)
    control.sendall(b"ready %d %d\n" % (microseconds(resource.getrusage(resource.RUSAGE_SELF)), script.may_vary))
    if CPYTHON:
        gc.freeze()  # A collection would touch every object, and so copy every page.
    while True:
        arguments = take_request(control)
        copy = os.fork()
        if copy == 0:
            control.close()
            os.setsid()
            return arguments
        control.sendall(b"%d\n" % copy)
        _, status, used = os.wait4(copy, 0)
        control.sendall(b"%d %d %d\n" % (status, microseconds(used), used.ru_maxrss))


def replace_main(path: str) -> None:
    module = type(sys)("__main__")
    vars(module).update(USUAL_GLOBALS, __file__=path, __loader__=SourceFileLoader("__main__", path), __cached__=None)
    sys.modules["__main__"] = module


def room():
    """Returns how many more calls fit on the stack."""
    try:
        return room() + 1
    except RecursionError:
        return 0


def hide_frames(count):
    """Keeps our frames from counting against the recursion limit, so that the same input overflows it."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    sys.getrecursionlimit = lambda: get_limit() - count
    sys.setrecursionlimit = lambda limit: set_limit(limit + count if 0 < limit < 2**30 else limit)
    sys.setrecursionlimit(get_limit())


def exit_status(code):
    if code is None:
        return 0
    if isinstance(code, int):
        return code & 0xFF
    print(code, file=sys.stderr)
    return 1


def flush(stream):
    """Reports whether all that was written to the stream got out."""
    try:
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()
        return True
    except Exception:
        return False


def only_flushes(kind: type) -> bool:
    """Reports whether a type is a stream whose finalizer does no more than flush and close it."""
    return issubclass(kind, _io._IOBase) and Function not in (type(kind.__del__), type(kind.close))


def may_clean_up(generator: Generator, script: Script) -> bool:
    if generator.gi_frame is None or generator.gi_code.co_name == "<genexpr>":
        return False
    return script.generators_clean_up or generator.gi_code.co_filename != script.path


def needs_shutdown(script: Script, objects: "list[object]", modules: "list[object]") -> bool:
    """Reports whether any of a run's objects or modules could act while the interpreter shuts down."""
    kinds = {kind for kind in set(map(type, objects)) if hasattr(kind, "__del__") and not only_flushes(kind)}
    if Generator in kinds and not any(may_clean_up(item, script) for item in objects if type(item) is Generator):
        kinds.remove(Generator)
    loaders = [getattr(module, "__loader__", None) for module in modules]
    return bool(kinds) or ExtensionFileLoader in map(type, loaders)


def finish(script: Script, status: int, preloaded_count: int) -> None:
    """Exits at once, or returns if the run could notice CPython's own shutdown, which costs more than a short run."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    objects = gc.get_objects()  # The server's own are frozen, and so left out.
    imported = list(sys.modules.values())[preloaded_count:] if len(sys.modules) > preloaded_count else []
    if needs_shutdown(script, objects, imported):
        gc.unfreeze()
        return
    if not flush(sys.stdout):
        status = 120
    flush(sys.stderr)
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    for item in objects:
        if isinstance(item, _io._IOBase):
            flush(item)
    flush(sys.stdout)
    flush(sys.stderr)
    if "ctypes" in sys.modules:  # NumPy imports it too. C's streams may hold output.
        sys.modules["ctypes"].PyDLL(None).exit(status)
    os._exit(status)


def leave(status: int) -> None:
    """Starts the shutdown. Our globals go first, or they would keep the run's objects alive past its streams."""
    globals().clear()
    raise SystemExit(status)


name, output_limit = sys.argv[1], int(sys.argv[2])
if output_limit > 0:
    resource.setrlimit(resource.RLIMIT_FSIZE, (output_limit + 1, output_limit + 1))
script = Script(name)
if CPYTHON:
    hide_frames(room() - eval("room()"))
server = sys.modules["__main__"]  # This keeps our own globals alive.
replace_main(script.path)
preloaded_count = len(sys.modules)

sys.argv = [name] + serve(script)
if hasattr(sys, "orig_argv"):
    sys.orig_argv[-4:] = sys.argv
if "numpy.random" in sys.modules:
    sys.modules["numpy.random"].seed()  # The random module does this by itself.
status = 0
try:
    exec(script.code, vars(sys.modules["__main__"]))
except SystemExit as request:
    status = exit_status(request.code)
except BaseException as error:
    error.__traceback__ = error.__traceback__.tb_next  # The first frame is ours.
    sys.excepthook(type(error), error, error.__traceback__)
    status = 1
if CPYTHON:
    finish(script, status, preloaded_count)
leave(status)
