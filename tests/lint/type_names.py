"""Check that no two files define a type of the same name. The linker would silently mix their templates."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NAMESPACE = re.compile(r"^namespace ?([\w:]*) \{$")
TYPE = re.compile(r"^(?:struct|class|union|enum class) (\w+)(?: final)?(?: : .*)? \{")


def shared_types(path: Path) -> Iterator[str]:
    """Yield the qualified name of each type that the file defines outside an unnamed namespace.

    This relies on the project's formatting, which indents nested types but not the contents of namespaces.
    """
    namespaces: list[str] = []
    for line in path.read_text().splitlines():
        opened = NAMESPACE.match(line)
        defined = TYPE.match(line)
        if opened:
            namespaces.append(opened[1])
        elif line.startswith("} // namespace"):
            namespaces.pop()
        elif defined and all(namespaces):
            yield "::".join([*namespaces, defined[1]])


def main() -> int:
    files_by_type: defaultdict[str, list[str]] = defaultdict(list)
    for top in ("core", "ui", "app", "tests"):
        for path in sorted(file for file in (ROOT / top).rglob("*") if file.suffix in (".h", ".cpp")):
            for name in shared_types(path):
                files_by_type[name].append(path.relative_to(ROOT).as_posix())
    duplicates = {name: paths for name, paths in files_by_type.items() if len(paths) > 1}
    for name, paths in duplicates.items():
        print(f"{name} is defined in {' and '.join(paths)}")
    # If no types were found at all, the patterns no longer match the code.
    return 1 if duplicates or not files_by_type else 0


if __name__ == "__main__":
    sys.exit(main())
