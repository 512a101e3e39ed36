"""Runs the linters and the type checker, all of them even when one fails."""

import subprocess
import sys
from pathlib import Path

CHECKS = ("ruff check", "ruff format --check", "mypy", "lint-imports")


def main() -> int:
    failed = []
    for check in CHECKS:
        print(f"== {check}", flush=True)
        program, *arguments = check.split()
        if subprocess.call([Path(sys.executable).with_name(program), *arguments]):
            failed.append(check)
    print(f"Failed: {', '.join(failed)}" if failed else "All checks passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
