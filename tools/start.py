"""Where the wrappers of every system come in: `start.py run|check ARGUMENTS`."""

import sys
from importlib import import_module
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
    from tools.common import Failure

    try:
        sys.exit(import_module(f"tools.{sys.argv[1]}").main(sys.argv[2:]))
    except (Failure, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
