"""Rewrites a .glb from Blender in fewer bytes, without changing a vertex or a material."""
import json
import struct
from pathlib import Path
from typing import Any

U8, U16, F32 = 5121, 5123, 5126
FORMATS = {U8: "B", U16: "H", F32: "f"}
VERTICES, INDICES = 34962, 34963
VECTOR_BYTES = 12
HEADER_BYTES, CHUNK_HEADER_BYTES = 12, 8


def shortened(value: Any) -> Any:
    """JSON with each float in the fewest digits that give the same 32 bits."""
    if isinstance(value, dict):
        return {key: shortened(item) for key, item in value.items()}
    if isinstance(value, list):
        return [shortened(item) for item in value]
    if isinstance(value, float):
        rounded = (float(f"{value:.{digits}g}") for digits in range(1, 18))
        return next(number for number in rounded if struct.pack("<f", number) == struct.pack("<f", value))
    return value


def padded(data: bytes, fill: bytes = b"\0") -> bytes:
    return data + fill * (-len(data) % 4)


def repack(document: dict[str, Any], buffer: bytes) -> bytes:
    """Puts all vectors in one buffer view and all indices in another, as bytes where they fit."""
    vectors, indices = b"", b""
    for accessor in document["accessors"]:
        is_vector = accessor["type"] == "VEC3"
        count = accessor["count"] * (3 if is_vector else 1)
        start = document["bufferViews"][accessor["bufferView"]].get("byteOffset", 0) + accessor.pop("byteOffset", 0)
        values = struct.unpack_from(f"<{count}{FORMATS[accessor['componentType']]}", buffer, start)
        # An index of 255 would restart the primitive.
        if not is_vector and max(values) < 255:
            accessor["componentType"] = U8
        data = padded(struct.pack(f"<{count}{FORMATS[accessor['componentType']]}", *values))
        if is_vector:
            accessor.update(bufferView=0, byteOffset=len(vectors))
            vectors += data
        else:
            accessor.update(bufferView=1, byteOffset=len(indices))
            indices += data
    document["bufferViews"] = [
        {"buffer": 0, "byteLength": len(vectors), "byteStride": VECTOR_BYTES, "target": VERTICES},
        {"buffer": 0, "byteLength": len(indices), "byteOffset": len(vectors), "target": INDICES},
    ]
    document["buffers"] = [{"byteLength": len(vectors) + len(indices)}]
    return vectors + indices


def compact(path: Path) -> None:
    """The file must have only positions, normals and indices."""
    data = path.read_bytes()
    start = HEADER_BYTES + CHUNK_HEADER_BYTES
    end = start + struct.unpack_from("<I", data, HEADER_BYTES)[0]
    document = json.loads(data[start:end])
    buffer = repack(document, data[end + CHUNK_HEADER_BYTES:])
    text = padded(json.dumps(shortened(document), separators=(",", ":")).encode(), b" ")
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(buffer), b"BIN\0") + buffer
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, HEADER_BYTES + len(chunks)) + chunks)
