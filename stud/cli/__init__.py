"""The `stud` command."""

import gc
import sys
from collections.abc import Sequence

_COULD_NOT_RUN = 2


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line `argv`, by default the process's own, and return the exit status."""
    # Imports and hands make many small objects and few cycles, so garbage is looked for seldom.
    gc.set_threshold(200_000)
    try:
        # Imported here, so that Ctrl-C is as quiet during start-up as it is later.
        from stud.cli.commands import run

        return run(list(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        return _COULD_NOT_RUN
    except Exception as error:
        # Python and compiled modules wrap an interrupt that comes while a class or module is made.
        if isinstance(error.__cause__ or error.__context__, KeyboardInterrupt):
            return _COULD_NOT_RUN
        raise
