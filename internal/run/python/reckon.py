# This file is reckon's own. `reckon upgrade` replaces it, so do not edit it.
"""Record what a book's text should print, for `reckon check` to judge.

    import reckon
    from reckon import given, rounded

    s = reckon.section("Growth")
    s.says("After {} years ... balance is {}", given(years), rounded(balance))

Nothing here reads the text or judges it. Outside a run of reckon, the calls only check their arguments.
"""

from __future__ import annotations

import atexit
import base64
import io
import json
import math
import numbers
import os
import random
import sys
from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path
from types import FrameType
from typing import Any

__all__ = [
    "Chapter", "Section", "Symbol", "Value", "chapter", "equation", "formula", "given",
    "let", "notes", "over", "rounded", "section", "up_to_sign", "within",
]  # fmt: skip

_FORMAT = 2
_STRATA = 12
_Json = dict[str, Any]


@dataclass(frozen=True)
class Value:
    """A computed value, with the way that the text is held to it."""

    _json: _Json
    _labels: tuple[list[str], list[str]] | None = None  # of a data frame


def given(value: object) -> Value:
    """Mark an input of the program. The text must print it exactly."""
    return _held(value, kind="input")


def rounded(value: object) -> Value:
    """Claim that the text prints the value correctly rounded, at the digits that it shows."""
    return _held(value, kind="rounded")


def within(value: object, tolerance: float, reason: str) -> Value:
    """Claim that no entry is further off than the tolerance. Reports show the reason."""
    if not 0 < tolerance < math.inf:
        raise ValueError(f"the tolerance is {tolerance}; it must be positive and finite")
    return _held(value, kind="within", tolerance=float(tolerance), reason=_text(reason, "a tolerance's reason"))


def up_to_sign(value: object) -> Value:
    """Also accept the negative, as for an eigenvector. Each column of a matrix has a sign of its own."""
    v = _value(value)
    if "value" not in v._json:
        raise TypeError(f"up_to_sign takes numbers, not {v._json['kind']}")
    return replace(v, _json={**v._json, "up_to_sign": True})


@dataclass(frozen=True)
class Symbol:
    """A name that a printed formula may use."""

    _name: str
    _range: tuple[float, float] | None = None
    _meaning: object = None


def over(name: str, start: float, stop: float) -> Symbol:
    """Declare a variable, spelled as in LaTeX, and its range. Equal ends fix it there."""
    return Symbol(_text(name, "a symbol's name"), _range=(float(start), float(stop)))


def let(name: str, meaning: object) -> Symbol:
    """Declare any other name. Its meaning is a value, or a function of the variables in their order."""
    return Symbol(_text(name, "a symbol's name"), _meaning=meaning)


def formula(meaning: object, *symbols: Symbol) -> Value:
    """Claim that a printed formula equals a value, or a function of the variables all over their ranges."""
    samples = [{"symbols": _bind(symbols, at), "want": _evaluate(meaning, at)} for at in _points(symbols)]
    return Value({"kind": "formula", "samples": samples})


def equation(*symbols: Symbol) -> Value:
    """Claim that the sides of a printed equation agree: at a root given with `let`, or all `over` a range."""
    return Value({"kind": "equation", "samples": [{"symbols": _bind(symbols, at)} for at in _points(symbols)]})


@dataclass(frozen=True)
class Section:
    """Takes the claims and checks that belong to one section of a text."""

    _place: _Json

    def says(self, locator: str, *values: object) -> None:
        """Claim that the section prints the values, one at each {} of the locator.

        A value is a number, a list or matrix of numbers, or a word. It must be printed exactly,
        unless it is wrapped in `given`, `rounded`, `within` or the like.
        """
        self._add("claims", locator=_locator(locator), values=[_value(v)._json for v in values])

    def table(self, cells: object, rows: Iterable[object] | None = None, columns: Iterable[object] | None = None) -> None:
        """Claim the cells of the table with these row labels and column headings. A data frame brings its own."""
        value = _value(cells)
        own_rows, own_columns = value._labels or (None, None)
        rows, columns = own_rows if rows is None else rows, own_columns if columns is None else columns
        if rows is None or columns is None:
            raise TypeError("table needs rows and columns, unless its cells are a data frame")
        self._add("claims", table={"rows": _labels(rows), "columns": _labels(columns)}, values=[value._json])

    def cites(self, locator: str, reason: str) -> None:
        """Account for numbers that cannot be recomputed. Reports show the reason."""
        self.says(locator, Value({"kind": "cited", "reason": _text(reason, "a citation's reason")}))

    def ignores(self, locator: str, reason: str) -> None:
        """Account for numerals that are not quantities. Reports show the reason."""
        self.says(locator, Value({"kind": "ignored", "reason": _text(reason, "the reason for ignoring")}))

    def holds(self, statement: str, truth: object) -> None:
        """Check a statement that the book makes without printing a number."""
        truth = _unwrap(truth)
        if not isinstance(truth, bool):  # a list of False would count as true
            raise TypeError(f"holds takes True or False, not a {type(truth).__name__}; for many, use all(...)")
        self._add("checks", name=_text(statement, "a statement"), holds=truth)

    def equal(self, statement: str, got: object, want: object) -> None:
        """Check that two computations agree but for float noise. `want` may be `within` or `up_to_sign`."""
        wanted = _value(want)._json
        if wanted["kind"] not in ("exact", "within"):
            raise TypeError(f"equal reads no text, so its value cannot be {wanted['kind']}")
        self._add("checks", name=_text(statement, "a statement"), got=_numbers(got), want=wanted)

    def figure(self, name: str, caption: str, picture: object) -> None:
        """Put a matplotlib figure or axes, or an SVG, PNG or JPEG file, in the section's report."""
        entry: _Json = {"name": _text(name, "a figure's name"), "caption": _text(caption, "a caption")}
        try:
            images = _read(Path(picture)) if isinstance(picture, (str, os.PathLike)) else _draw(picture)
            entry["images"] = {kind: base64.b64encode(data).decode() for kind, data in images.items() if _formats}
        except Exception as error:  # the numbers can still be judged
            if not _claims_file:
                raise
            entry["failure"] = f"{type(error).__name__}: {error}"
        self._add("figures", **entry)

    def _add(self, key: str, **entry: object) -> None:
        _recorded[key].append({**self._place, "source": _caller(), **entry})


@dataclass(frozen=True)
class Chapter:
    """One of the chapters that a program serves."""

    _name: str

    def section(self, name: str) -> Section:
        """Name a section of the manuscript by its number, anchor or title. It does not include its subsections."""
        return Section({"chapter": self._name, "section": _text(name, "a section's name")})

    def notes(self, name: str) -> Section:
        """Name a section of notes.md, the text for what the manuscript lacks."""
        return Section({**self.section(name)._place, "notes": True})


def chapter(name: str | int) -> Chapter:
    """Name a chapter by its folder or number. Only a program that serves several needs to."""
    return Chapter(str(name))


section = Chapter("").section
notes = Chapter("").notes


def _text(text: object, what: str) -> str:
    if not isinstance(text, str):
        raise TypeError(f"{what} must be a string, not {text!r}")
    if not text.strip():
        raise ValueError(f"{what} is empty")
    return text


def _locator(locator: str) -> str:
    if any(control in _text(locator, "a locator") for control in "\a\b\f\r\t\v"):
        raise ValueError(f'the locator {locator!r} has a control character; write LaTeX in a raw string: r"\\frac"')
    return locator


def _labels(labels: Iterable[object]) -> list[str]:
    return [str(label) for label in labels]


def _held(value: object, **how: object) -> Value:
    v = _value(value)
    if v._json["kind"] != "exact":
        raise TypeError(f"a value cannot be both {v._json['kind']} and {how['kind']}")
    return replace(v, _json={**v._json, **how})


def _value(value: Any) -> Value:
    """Copy a value, so that what the program does to it later changes no claim."""
    if isinstance(value, Value):
        return value
    labels = (_labels(value.index), _labels(value.columns)) if hasattr(value, "columns") and hasattr(value, "index") else None
    plain = _unwrap(value)
    entries = _flatten(plain)
    if entries and all(isinstance(entry, str) for entry in entries):
        _text("".join(entries), "a word")
        return Value({"kind": "words", "words": entries}, labels)
    return Value({"kind": "exact", "value": _numbers(plain)}, labels)


def _unwrap(value: Any) -> Any:
    """Turn numpy, pandas and other containers into lists, without importing their packages."""
    if hasattr(value, "to_numpy"):
        value = value.to_numpy()
    if str(getattr(value, "dtype", "")) in ("float16", "float32"):
        value = value.astype(str).astype(float)  # so that its 0.1 is not 0.10000000149
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, Iterable) and not isinstance(value, (str, bytes, Mapping, Set)):
        return [entry if type(entry) is float else _unwrap(entry) for entry in value]
    return value


def _flatten(plain: Any) -> list[Any]:
    return [entry for item in plain for entry in _flatten(item)] if isinstance(plain, list) else [plain]


def _numbers(value: object) -> Any:
    plain = _unwrap(value)
    if not isinstance(plain, list):
        return _number(plain)
    if not _flatten(plain):
        raise ValueError("the list is empty")
    if not isinstance(plain[0], list):
        return [_number(x) for x in plain]
    if any(not isinstance(row, list) or len(row) != len(plain[0]) for row in plain):
        raise ValueError("the rows are not lists of one length")
    return [[_number(x) for x in row] for row in plain]


def _number(x: Any) -> float | str:
    if isinstance(x, list):
        raise ValueError("a value is a number, a list or a matrix; this one nests further")
    if isinstance(x, complex) and x.imag == 0:
        x = x.real
    if isinstance(x, (bool, complex, str)) or not hasattr(x, "__float__"):
        raise TypeError(f"{x!r:.60} is not a real number")
    exact = isinstance(x, numbers.Rational) or isinstance(x, Decimal) and x.is_finite()
    if exact and x == (whole := int(x)):
        return whole if abs(whole) < 2**53 else f"{Decimal(whole):f}"  # str() refuses very long integers
    real = float(x)
    return real if math.isfinite(real) else json.dumps(real)


def _points(symbols: Iterable[Symbol]) -> list[list[float]]:
    """Return a seeded Latin hypercube. It is irregular on purpose: at 0, 1 or 2, many formulas agree."""
    ranges = [s._range for s in symbols if s._range]
    count = _STRATA + 3 if any(start != stop for start, stop in ranges) else 1
    uniform = random.Random(1).random  # the one method that every Python repeats
    points: list[list[float]] = [[] for _ in range(count)]
    for ends in ranges:
        for point, x in zip(points, sorted(_spread(min(ends), max(ends), uniform), key=lambda _: uniform())):
            point.append(x)
    return points


def _spread(low: float, high: float, uniform: Callable[[], float]) -> list[float]:
    """Return a value in each stratum of a range, one just inside each end, and one near 0 or else the middle."""

    def about(x: float) -> float:
        return x * (0.6 + 0.8 * uniform())

    width, small = high - low, about(0.5)
    insets = [about(min(width / 1000, max(abs(end), 1) / 50)) for end in (low, high)]
    central = next((x for x in (small, -small) if low < x < high), low + about(0.5) * width)
    return [low + (i + about(0.5)) / _STRATA * width for i in range(_STRATA)] + [low + insets[0], high - insets[1], central]


def _evaluate(meaning: object, at: list[float]) -> Any:
    return _numbers(meaning(*at) if callable(meaning) else meaning)


def _bind(symbols: Iterable[Symbol], at: list[float]) -> list[_Json]:
    variables = iter(at)
    return [{"name": s._name, "value": _evaluate(next(variables) if s._range else s._meaning, at)} for s in symbols]


def _read(file: Path) -> dict[str, bytes]:
    kind = {".svg": "svg", ".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg"}.get(file.suffix.lower())
    if kind is None:
        raise ValueError(f"{file.name} is not an SVG, PNG or JPEG file")
    return {kind: file.read_bytes()}


def _draw(picture: Any) -> dict[str, bytes]:
    figure = picture if hasattr(picture, "savefig") else getattr(picture, "figure", None)
    if figure is None:
        raise TypeError(f"a {type(picture).__name__} is neither a matplotlib figure nor a file's path")
    undated = {"svg": {"Date": None, "Creator": None}, "png": {"Software": None}, "pdf": {"CreationDate": None}}
    images = {}
    for kind in _formats:
        with sys.modules["matplotlib"].rc_context({"svg.hashsalt": "reckon"}):  # the same bytes on every run
            figure.savefig(out := io.BytesIO(), format=kind, metadata=undated[kind], bbox_inches="tight")
        data = out.getvalue()
        images[kind] = data[data.find(b"<svg") :] if kind == "svg" else data
    return images


def _line_of(frame: FrameType, line: int) -> _Json | None:
    """Return where a frame stands, unless it is not the author's code."""
    file = frame.f_code.co_filename
    return None if file == __file__ or file.startswith("<") else {"file": os.path.abspath(file), "line": line}


def _caller() -> _Json:
    frame: FrameType | None = sys._getframe(1)
    while frame:
        if source := _locate(frame, frame.f_lineno):
            return source
        frame = frame.f_back
    return {}


def _hand_over() -> None:
    Path(_claims_file).write_text(json.dumps({"format": _FORMAT, **_recorded}), encoding="utf-8")


_locate = _line_of  # reckon's host knows cells too
_recorded: dict[str, list[_Json]] = {"claims": [], "checks": [], "figures": []}

# The request is for this process, and not for its children.
_claims_file = os.environ.pop("RECKON_CLAIMS_FILE", "")
_formats = os.environ.pop("RECKON_FIGURES", "").split()
if _claims_file:
    atexit.register(_hand_over)
