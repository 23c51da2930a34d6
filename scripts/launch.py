"""What `run.cmd` runs: as `./run`, it installs into the checkout, then starts Cayenne.

It needs only the standard library of Python 3.8 or later, since uv finds or fetches a newer one.
"""

import locale
import os
import shutil
import signal
import subprocess
import sys
import zlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PROGRAMS = "Scripts" if os.name == "nt" else "bin"
EXTRAS = {"site": "site", "study": "plot"}


def tell(english, japanese):
    # Windows calls the locale "Japanese_Japan".
    is_japanese = locale.setlocale(locale.LC_CTYPE, "").lower().startswith("ja")
    print(japanese if is_japanese else english, file=sys.stderr, flush=True)


def program(environment, name):
    return shutil.which(name, path=str(ROOT / environment / PROGRAMS))


def extra_for(arguments):
    remaining = iter(arguments)
    for argument in remaining:
        if argument in ("--lang", "--data"):
            next(remaining, None)
        elif not argument.startswith("-"):
            return EXTRAS.get(argument, "")
    return ""


def find_uv():
    uv = shutil.which("uv") or program(".tools", "uv")
    if uv is None:
        tell("Getting uv, into .tools ...", "uv を .tools にインストールしています...")
        subprocess.check_call([sys.executable, "-m", "venv", str(ROOT / ".tools")])
        install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "uv"]
        subprocess.check_call([program(".tools", "python"), *install])
    return uv or program(".tools", "uv")


def prepare(extra):
    """Once done, it needs no network until pyproject.toml changes or the checkout moves."""
    stamp = ROOT / ".venv" / (f"launched-with-{extra}" if extra else "launched")
    wanted = f"{ROOT} {zlib.crc32((ROOT / 'pyproject.toml').read_bytes())}".encode()
    if program(".venv", "python") and stamp.is_file() and stamp.read_bytes() == wanted:
        return
    uv = find_uv()
    tell("Installing into .venv ...", "必要なものを .venv にインストールしています...")
    if not program(".venv", "python"):
        subprocess.check_call([uv, "venv", "--quiet", "--allow-existing", ".venv"], cwd=ROOT)
    install = ["pip", "install", "--quiet", "--python", ".venv", "--editable"]
    subprocess.check_call([uv, *install, f".[{extra}]" if extra else "."], cwd=ROOT)
    stamp.write_bytes(wanted)


def main(arguments):
    try:
        prepare(extra_for(arguments))
    except (OSError, subprocess.CalledProcessError) as error:
        tell(
            f"Could not install Cayenne. The first run needs a network.\n{error}",
            f"インストールできませんでした。初回はネットワーク接続が必要です。\n{error}",
        )
        return 1
    except KeyboardInterrupt:
        return 130
    # Windows has no exec. Ctrl-C reaches both processes, and this one must outlast the other.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call([program(".venv", "python"), "-P", "-m", "cayenne", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
