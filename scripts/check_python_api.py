"""Lists the breaking changes between two folders that each hold the Python package."""

import sys

import griffe

# Only a grid makes these, so their constructors are private.
RESULTS = ("Chokepoints", "Field", "Flow", "Plan", "Regions", "Route", "Shortcuts", "Tradeoff")


def load(folder: str) -> griffe.Object | griffe.Alias:
    return griffe.load(
        "gridbreach", search_paths=[folder], try_relative_path=False, allow_inspection=False
    )


def is_promised(change: griffe.Breakage) -> bool:
    # griffe compares values and bases as source text, which names private things.
    if change.kind in (
        griffe.BreakageKind.ATTRIBUTE_CHANGED_VALUE,
        griffe.BreakageKind.CLASS_REMOVED_BASE,
    ):
        return False
    # Changed on purpose: None lets the reader refuse an image whose scale is in doubt.
    if change.kind == griffe.BreakageKind.PARAMETER_CHANGED_DEFAULT:
        return (change.obj.name, change.old_value.name) != ("from_file", "cell_size")
    return not change.obj.path.endswith(tuple(f".{name}.__init__" for name in RESULTS))


def main(old: str, new: str) -> int:
    changes = list(filter(is_promised, griffe.find_breaking_changes(load(old), load(new))))
    for change in changes:
        print(f"{change.obj.path}: {change.kind.value}", change.old_value or "", file=sys.stderr)
    return 1 if changes else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
