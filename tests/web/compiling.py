"""`cayenne`, but its bots count as being compiled until its folder has a file called `compiled`."""

import sys
from pathlib import Path

from cayenne.bots import levels, warm_up
from cayenne.cli import main
from tests.servers import wait_for

if __name__ == "__main__":
    compiled = Path(sys.argv[sys.argv.index("--data") + 1]).with_name("compiled")
    warm_up.start_compiling = lambda: None
    levels.warm_up = lambda: wait_for(compiled.exists)
    main()
