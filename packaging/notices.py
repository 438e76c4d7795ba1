"""The third-party notices: the licence texts of everything that is compiled into the game."""

import json
import re
import subprocess
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
LICENCE_FILE = re.compile(r"(licen[sc]e|copying|copyright|notice|unlicense)(?!.*\.rs$)", re.IGNORECASE)

# Fonts, data and code that a crate embeds under terms of their own.
EMBEDDED = {
    "epaint_default_fonts": "fonts/*.txt",
    "gilrs": "SDL_GameControllerDB/LICENSE",
    "meshopt": "vendor/src/meshoptimizer.h",
    "regex-syntax": "src/unicode_tables/LICENSE-UNICODE",
    "tracing-core": "src/spin/LICENSE",
    "wayland-protocols": "protocols/COPYING",
    "wayland-protocols-plasma": "plasma-wayland-protocols/COPYING.LIB",
}

OPENING = """\
Ringbreaker contains the work of others. The first part of this file lists it, and the second holds the licences.
Each crate is used unchanged, and `cargo info NAME@VERSION` says where its source is.
"""


def cargo(*arguments):
    command = ["cargo", *arguments, "--locked"]
    return subprocess.run(command, cwd=PROJECT, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def read(path):
    return path.read_text(encoding="utf-8", errors="replace").strip("\n")


def read_embedded(path):
    """A C header has its licence in its last comment."""
    return read(path)[read(path).rindex("/*") :] if path.suffix == ".h" else read(path)


def shipped_crates(target):
    # The tree knows which features are on. The metadata alone would add crates that are never built.
    tree = cargo("tree", "--edges", "normal,no-proc-macro", "--prefix", "none", "--color", "never", "--target", target)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    crates = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))["packages"]
    return [crate for crate in crates if crate["source"] and (crate["name"], "v" + crate["version"]) in linked]


def standard_text(crate):
    """For a crate that was published without its licence file."""
    offered = re.split(r"[\s/()]+", crate["license"] or "")
    if "Apache-2.0" in offered:
        return read(PROJECT / "LICENSE-APACHE")
    if "MIT" in offered:
        authors = ", ".join(author.split(" <")[0] for author in crate["authors"]) or f"the authors of {crate['name']}"
        return read(PROJECT / "LICENSE-MIT").replace("the Ringbreaker developers", authors)
    if "BSL-1.0" in offered:
        return read(PROJECT / "packaging/BSL-1.0.txt")
    raise SystemExit(f"{crate['name']} has no licence file, and packaging/notices.py has no text for {crate['license']}")


def texts_of(crate):
    folder = Path(crate["manifest_path"]).parent
    named = [path for path in sorted(folder.iterdir()) if LICENCE_FILE.match(path.name)]
    files = [file for path in named for file in (sorted(path.iterdir()) if path.is_dir() else [path])]
    texts = [read(file) for file in files] or [standard_text(crate)]
    if pattern := EMBEDDED.get(crate["name"]):
        if not (embedded := sorted(folder.glob(pattern))):
            raise SystemExit(f"{crate['name']} no longer has {pattern}: see packaging/notices.py")
        texts += [f"{crate['name']}/{file.relative_to(folder).as_posix()}\n\n{read_embedded(file)}" for file in embedded]
    return texts


def notices(target):
    works = [
        ("The Play typeface", "OFL-1.1", [read(PROJECT / "src/ui/fonts/OFL.txt")]),
        ("The Rust standard library", "MIT OR Apache-2.0", [read(PROJECT / "LICENSE-APACHE")]),
    ]
    works += [(f"{crate['name']} {crate['version']}", crate["license"], texts_of(crate)) for crate in shipped_crates(target)]

    # Texts that differ only in their spacing are given once.
    numbered, index = {}, []
    for name, licence, texts in works:
        numbers = {numbered.setdefault(" ".join(text.split()), (len(numbered) + 1, text))[0] for text in texts}
        index.append(f"{name}: {licence}. See text {', '.join(map(str, sorted(numbers)))}.")
    bodies = [f"\n{f' Text {number} ':=^80}\n\n{text}" for number, text in numbered.values()]
    return "\n".join([OPENING, *index, *bodies, ""])
