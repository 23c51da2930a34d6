"""`cayenne`, but serving its pages joined as the site's are, which halves the cost of a visit.

`start_server` and the WebKit tests still load every module apart.
"""

import sys
from pathlib import Path

from cayenne.cli import main
from cayenne.offline.build.files import read_folder, under, write_folder
from cayenne.offline.build.joining import join
from cayenne.server import asgi

if __name__ == "__main__":
    folder = Path(sys.argv[sys.argv.index("--data") + 1]).parent
    write_folder(folder, join(under("web/static", read_folder(asgi.STATIC))))
    asgi.STATIC = folder / "web" / "static"
    main()
