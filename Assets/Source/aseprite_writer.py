"""Writes an RGBA .aseprite file: layers, tags, slices, and text on cels."""

import struct
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from pixels import Layer, Point, Size, moved, render

Rectangle = tuple[int, int, int, int]
HIDDEN: Rectangle = (0, 0, 0, 0)


class Frame(NamedTuple):
    milliseconds: int
    cels: tuple[Layer, ...]  # one a layer, from the bottom up
    text: str = ""  # the user data of the lowest cel


class Tag(NamedTuple):
    name: str
    first: int
    last: int
    repeat: int = 0


class Slice(NamedTuple):
    name: str
    keys: dict[int, Rectangle]  # by frame
    pivot: Point | None = None


def _text(text: str) -> bytes:
    return struct.pack("<H", len(text.encode())) + text.encode()


def _chunk(kind: int, body: bytes) -> bytes:
    return struct.pack("<IH", len(body) + 6, kind) + body


def _cel(index: int, layer: Layer) -> bytes:
    columns, rows = zip(*layer)
    left, top = min(columns), min(rows)
    size = (max(columns) - left + 1, max(rows) - top + 1)
    pixels = zlib.compress(render(moved(layer, -left, -top), size).tobytes())
    return _chunk(0x2005, struct.pack("<HhhBHh5xHH", index, left, top, 255, 2, 0, *size) + pixels)


def _slice(piece: Slice) -> bytes:
    pivot = struct.pack("<ii", *piece.pivot) if piece.pivot else b""
    keys = b"".join(struct.pack("<IiiII", frame, *rectangle) + pivot for frame, rectangle in piece.keys.items())
    return _chunk(0x2022, struct.pack("<II4x", len(piece.keys), 2 if pivot else 0) + _text(piece.name) + keys)


def _definitions(layers: Sequence[str], frames: Sequence[Frame], tags: Sequence[Tag]) -> list[bytes]:
    colours = [(0, 0, 0, 0), *sorted({colour for frame in frames for cel in frame.cels for colour in cel.values()})]
    chunks = [_chunk(0x2007, struct.pack("<HHI8x", 1, 0, 0)),
              _chunk(0x2019, struct.pack("<III8x", len(colours), 0, len(colours) - 1)
                     + b"".join(struct.pack("<H4B", 0, *colour) for colour in colours))]
    if tags:
        chunks.append(_chunk(0x2018, struct.pack("<H8x", len(tags)) + b"".join(
            struct.pack("<HHBH10x", tag.first, tag.last, 0, tag.repeat) + _text(tag.name) for tag in tags)))
    return chunks + [_chunk(0x2004, struct.pack("<6HB3x", 3, 0, 0, 0, 0, 0, 255) + _text(name)) for name in layers]


def encode(size: Size, layers: Sequence[str], frames: Sequence[Frame], tags: Sequence[Tag] = (),
           slices: Sequence[Slice] = ()) -> bytes:
    body = b""
    for number, frame in enumerate(frames):
        chunks = [] if number else _definitions(layers, frames, tags) + [_slice(piece) for piece in slices]
        for index, cel in enumerate(frame.cels):
            if cel:
                chunks.append(_cel(index, cel))
            if frame.text and index == 0:
                chunks.append(_chunk(0x2020, struct.pack("<I", 1) + _text(frame.text)))
        content = b"".join(chunks)
        body += struct.pack("<IHHH2xI", len(content) + 16, 0xF1FA, len(chunks), frame.milliseconds, len(chunks))
        body += content
    header = struct.pack("<I5HIH12xHBBhhHH84x", len(body) + 128, 0xA5E0, len(frames), *size, 32, 1, 100, 0, 1, 1,
                         0, 0, 16, 16)
    return header + body
