"""Runs a chapter's script, or watches its notebook from inside the kernel, for the reckon command.

The claims are handed over only if the program reaches its end. Until then a status file says
where it is and what went wrong, since it may hang or die at any moment.
"""

from __future__ import annotations

import ast
import atexit
import faulthandler
import json
import os
import runpy
import signal
import sys
import sysconfig
import traceback
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

import reckon

HERE = Path(__file__).parent
LIBRARIES = (sysconfig.get_path("stdlib") + os.sep, str(HERE) + os.sep)

status: dict[str, Any] = {}

# By the name that IPython compiles code under: its cell and the lines above it there, or None if %run brought it.
cell_of: dict[str, tuple[int, int] | None] = {}


def authored(file: str) -> bool:
    return not file.startswith(("<", *LIBRARIES)) and not {"site-packages", "dist-packages"} & set(file.split(os.sep))


def locate(frame: FrameType, line: int) -> dict[str, Any] | None:
    file = frame.f_code.co_filename
    if file in cell_of:
        place = cell_of[file]
        return {"cell": place[0], "line": place[1] + line} if place else None
    return reckon._line_of(frame, line) if authored(file) else None


def save_status(**news: object) -> None:
    status.update(news)
    (HERE / "status.new").write_text(json.dumps(status), encoding="utf-8")
    os.replace(HERE / "status.new", HERE / "status.json")


def save_error(error: BaseException) -> None:
    calls = [source for frame, line in traceback.walk_tb(error.__traceback__) if (source := locate(frame, line))]
    message = "".join(traceback.format_exception_only(type(error), error))
    if isinstance(error, SyntaxError) and error.lineno:
        message = f"{type(error).__name__}: {error.msg}"
        if not calls and "cell" in status:
            calls.append({"cell": status["cell"], "line": error.lineno})
        elif error.filename and authored(error.filename):
            calls.append({"file": os.path.abspath(error.filename), "line": error.lineno})
    save_status(error=message.strip(), calls=calls)


def prepare() -> None:
    atexit.unregister(reckon._hand_over)
    reckon._locate = locate
    sys.path[:] = [entry for entry in sys.path if entry != str(HERE)] + [str(HERE)]  # last, for worker processes

    stacks = open(HERE / "stacks.txt", "w")  # faulthandler keeps it open
    faulthandler.enable(stacks, all_threads=False)
    if sys.platform != "win32":
        faulthandler.register(signal.SIGQUIT, stacks, all_threads=False)

    loader: Any = SourceFileLoader
    cached: Callable[[SourceFileLoader, str], CodeType | None] = loader.get_code

    def get_code(self: SourceFileLoader, fullname: str) -> CodeType | None:
        # A .pyc is trusted while its source keeps its size and the second of its date.
        return self.source_to_code(self.get_data(self.path), self.path) if authored(self.path) else cached(self, fullname)

    loader.get_code = get_code


def watch_notebook(shell: Any, folder: str, cells: list[int], may_raise: list[int]) -> None:
    """Follow the notebook's cells, which have these numbers."""
    os.chdir(folder)
    prepare()
    if sys.platform != "win32" and str(os.getppid()) == os.environ.get("JPY_PARENT_PID"):
        status["group"] = os.getpgrp()  # Jupyter gives a kernel its own, which reckon must end too
    waiting = iter(cells)
    running: list[str] = []  # a cell's code, then any that its magics run

    def before(info: Any) -> None:
        if not running and "error" not in status:
            save_status(cell=next(waiting, 0))
        running.append(info.raw_cell)

    def after(result: Any) -> None:
        del running[-1:]
        error = result and (result.error_before_exec or result.error_in_exec)
        if isinstance(error, BaseException) and "error" not in status and status["cell"] not in may_raise:
            save_error(error)

    compile_name = shell.compile.cache

    def cache(*args: Any, **options: Any) -> str:
        name: str = compile_name(*args, **options)
        start = running[0].find(running[-1].strip()) if running else -1
        cell_of[name] = (status["cell"], running[0].count("\n", 0, start)) if start >= 0 else None
        return name

    shell.compile.cache = cache
    shell.events.register("pre_run_cell", before)
    shell.events.register("post_run_cell", after)
    save_status()


def finish() -> None:
    """Hand over, unless a cell raised: under %%capture, or by the user's settings, Jupyter goes on after that."""
    if "error" not in status:
        reckon._hand_over()


def ends_script(stop: SystemExit, script: str) -> bool:
    """Tell `sys.exit(main())` on the last line from an exit that skips some claims."""
    lines = [line for frame, line in traceback.walk_tb(stop.__traceback__) if locate(frame, line)]
    last = ast.parse(Path(script).read_bytes()).body[-1]
    while isinstance(last, ast.If) and not last.orelse:
        last = last.body[-1]
    return not stop.code and len(lines) == 1 and lines[0] >= last.lineno and isinstance(last, (ast.Expr, ast.Raise))


def run_script(script: str) -> None:
    prepare()
    sys.path.insert(0, os.path.dirname(script))
    sys.argv = [script]
    save_status()
    try:
        runpy.run_path(script, run_name="__main__")
    except BaseException as error:
        if not (isinstance(error, SystemExit) and ends_script(error, script)):
            save_error(error)
    finish()


if __name__ == "__main__":
    run_script(sys.argv[1])
