"""Rasterising SVG with ThorVG, on any thread.

This module calls ThorVG's C functions itself, and takes only the library from thorvg-python. That package's
classes redeclare a function's argument types at every call, which two threads cannot do at once, and they
leave a ctypes type behind for every size of picture that they have drawn.
"""

from ctypes import CFUNCTYPE, PYFUNCTYPE, byref, c_bool, c_char_p, c_float, c_int, c_uint32, c_void_p
from threading import current_thread, main_thread
from typing import Any

import pygame
from thorvg_python.base import Colorspace, EngineOption, Result
from thorvg_python.engine import Engine

from game.ui import jobs

_engine = Engine(threads=0)


def _declare(name: str, result: Any, *arguments: Any, aside: bool = False) -> Any:
    """Return a function of ThorVG's. Only one that works `aside` lets other threads run Python meanwhile.

    That suits a job. A frame would wait longer to get the interpreter back than its drawing takes.
    """
    prototype = CFUNCTYPE if aside else PYFUNCTYPE
    return prototype(result, *arguments)((f"tvg_{name}", _engine.thorvg_lib))


_new_canvas = _declare("swcanvas_create", c_void_p, c_int)
_set_target = _declare("swcanvas_set_target", c_int, c_void_p, c_void_p, c_uint32, c_uint32, c_uint32, c_int)
_new_picture = _declare("picture_new", c_void_p)
_load = _declare("picture_load_data", c_int, c_void_p, c_char_p, c_uint32, c_char_p, c_char_p, c_bool)
_get_size = _declare("picture_get_size", c_int, c_void_p, c_void_p, c_void_p)
_set_size = _declare("picture_set_size", c_int, c_void_p, c_float, c_float)
_add = _declare("canvas_add", c_int, c_void_p, c_void_p)
_draw = _declare("canvas_draw", c_int, c_void_p, c_bool)
_draw_aside = _declare("canvas_draw", c_int, c_void_p, c_bool, aside=True)
_sync = _declare("canvas_sync", c_int, c_void_p)
_destroy = _declare("canvas_destroy", c_int, c_void_p)


def rasterise(document: bytes, room: tuple[int, int], *, straight: bool = False) -> pygame.Surface:
    """Return an SVG document's picture, as large as fits in `room`, premultiplied unless `straight`.

    ThorVG is for the game's own pictures. A player's SVG file is read by sky/importing/svg.py.
    """
    if min(room) < 1:
        return pygame.Surface((0, 0), pygame.SRCALPHA)
    jobs.give_way()
    canvas, picture = _new_canvas(EngineOption.NONE), _new_picture()
    try:
        loaded = _load(picture, document, len(document), b"svg", None, True)
        _add(canvas, picture)  # The canvas now owns the picture, and frees it.
        if loaded != Result.SUCCESS:
            raise ValueError(f"ThorVG cannot read {document[:80]!r}")
        surface = pygame.Surface(_fit(picture, room), pygame.SRCALPHA)
        stride = surface.get_pitch() // surface.get_bytesize()
        colours = Colorspace.ARGB8888S if straight else Colorspace.ARGB8888
        _set_target(canvas, surface._pixels_address, stride, *surface.size, colours)
        (_draw if current_thread() is main_thread() else _draw_aside)(canvas, False)
        _sync(canvas)
    finally:
        _destroy(canvas)
    return surface


def _fit(picture: int, room: tuple[int, int]) -> tuple[int, int]:
    """Scale a picture to be as large as fits in `room`, and return its size in pixels."""
    width, height = c_float(), c_float()
    _get_size(picture, byref(width), byref(height))
    scale = min(room[0] / width.value, room[1] / height.value)
    _set_size(picture, width.value * scale, height.value * scale)
    return max(round(width.value * scale), 1), max(round(height.value * scale), 1)
