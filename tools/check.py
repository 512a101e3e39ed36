"""Runs the linters and the type checkers, all of them even when one fails."""

import shutil
import subprocess
import sys
from pathlib import Path

CHECKS = ("ruff check", "ruff format --check", "mypy", "lint-imports")
# The phones' page. Each is an npm package, and the command to run from it.
PAGE_CHECKS = (
    ("@biomejs/biome@2.6.11", "biome ci --error-on-warnings --config-path=tools/page assets/phone"),
    ("typescript@7.1.2", "tsc --project tools/page"),
)


def main() -> int:
    failed = []
    for check in CHECKS:
        print(f"== {check}", flush=True)
        program, *arguments = check.split()
        if subprocess.call([Path(sys.executable).with_name(program), *arguments]):
            failed.append(check)
    npx = shutil.which("npx")
    for package, check in PAGE_CHECKS:
        print(f"== {check}" + ("" if npx else "\nSkipped: it needs Node.js."), flush=True)
        if npx and subprocess.call([npx, "--yes", f"--package={package}", *check.split()]):
            failed.append(check.split()[0])
    print(f"Failed: {', '.join(failed)}" if failed else "All checks passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
