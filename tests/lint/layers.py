"""Check that each folder includes only those before it, and that core's headers include nothing of Qt."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CORE = """support io catalog design topology sizing layout routing cabling bom plan editing advice
    analysis simulation search discovery pricing report export api"""
UI = "support charts drawing report document forms dialogs views window"
ORDER = [*(f"core/{name}" for name in CORE.split()), *(f"ui/{name}" for name in UI.split()), "app/cli", "app/window"]
INCLUDE = re.compile(r'^#include ([<"])(.+)[>"]')


def layer_of(path: str) -> str:
    return "core/api" if path.startswith("fabricplan/") else "/".join(path.split("/")[:2])


def problem_with(layer: str, in_header: bool, own: bool, header: str) -> str | None:
    if layer not in ORDER:
        return f"{layer} has no place in the order of folders"
    if not own:
        # The build keeps core's source files to Qt Core and Concurrent, since it links no other module.
        in_core_header = in_header and layer.startswith("core/")
        return "core's headers have no Qt" if in_core_header and re.match(r"Q[A-Zt]", header) else None
    if layer_of(header) not in ORDER[: ORDER.index(layer) + 1]:
        return f"{layer} may not use {layer_of(header)}"
    return None


def main() -> int:
    problems = 0
    for top in ("core", "ui", "app"):
        for path in sorted(file for file in (ROOT / top).rglob("*") if file.suffix in (".h", ".cpp")):
            name = path.relative_to(ROOT).as_posix()
            for number, line in enumerate(path.read_text().splitlines(), 1):
                found = INCLUDE.match(line)
                if not found:
                    continue
                problem = problem_with(layer_of(name), path.suffix == ".h", found[1] == '"', found[2])
                if problem:
                    print(f"{name}:{number}: {problem}")
                    problems += 1
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
