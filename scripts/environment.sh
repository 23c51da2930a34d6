# Shared by ./run, ./test and .ci/run, which set $root to the checkout.
# scripts/launch.py does the same for run.cmd.
# Everything is installed inside the checkout: uv in .tools, Cayenne and its libraries in .venv.

# tell ENGLISH JAPANESE
tell() {
    case "${LC_ALL:-${LC_MESSAGES:-${LANG:-}}}" in
        ja*) printf '%s\n' "$2" >&2 ;;
        *) printf '%s\n' "$1" >&2 ;;
    esac
}

# An old uv cannot install dependency groups.
uv_works() {
    "$1" pip install --help 2>/dev/null | grep -q -e --group
}

# Sets $uv.
find_uv() {
    for uv in uv "$root/.tools/bin/uv"; do
        if uv_works "$uv"; then return; fi
    done
    tell "Getting uv, into .tools ..." "uv を .tools にインストールしています..."
    for python in python3 python; do
        # Debian and Ubuntu package venv and pip apart from Python, so either may be missing.
        if "$python" -m venv "$root/.tools" >/dev/null 2>&1; then
            "$root/.tools/bin/python" -m pip install --quiet --upgrade uv || true
        elif "$python" -m pip --version >/dev/null 2>&1; then
            "$python" -m pip install --quiet --upgrade --target "$root/.tools" uv || true
        fi
        if uv_works "$uv"; then return; fi
    done
    tell "Could not get uv. It takes a network, and Python with venv or pip (on Debian and Ubuntu:
sudo apt install python3-venv). Or install uv yourself, and run this again." \
        "uv をインストールできませんでした。ネットワーク接続と、venv か pip の使える Python が必要です
（Debian や Ubuntu では sudo apt install python3-venv）。uv を直接インストールしてもかまいません。"
    exit 1
}

# prepare [GROUP [EXTRA]]: make .venv hold Cayenne, with a dependency group and an extra if named.
# Once that is done, it needs no network until pyproject.toml changes or the checkout moves.
prepare() {
    stamp="$root/.venv/prepared${1:+-$1}${2:+-with-$2}"
    wanted="$root $(cksum <"$root/pyproject.toml")"
    if [ -x "$root/.venv/bin/python" ] && [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ]; then
        return
    fi
    find_uv
    tell "Installing into .venv ..." "必要なものを .venv にインストールしています..."
    (
        cd "$root"
        pythons=
        # The last Numba for Intel Macs has no wheels for later Pythons.
        [ "$(uname -sm)" != "Darwin x86_64" ] || pythons=">=3.11,<3.14"
        [ -x .venv/bin/python ] ||
            "$uv" venv --quiet --allow-existing ${pythons:+--python "$pythons"} .venv
        "$uv" pip install --quiet --python .venv --editable ".${2:+[$2]}" ${1:+--group "$1"}
    )
    printf '%s\n' "$wanted" >"$stamp"
}

# extra_for ARGUMENTS: print the extra that this line of `cayenne` arguments needs, if any.
extra_for() {
    while [ $# -gt 1 ]; do
        case $1 in
            --lang | --data) shift 2 ;;
            -*) shift ;;
            *) break ;;
        esac
    done
    case ${1:-} in
        site) echo site ;;
        study) echo plot ;;
    esac
}

# The JavaScript checkers and axe-core. Playing needs none of them.
prepare_node_modules() {
    cmp -s "$root/package.json" "$root/node_modules/.prepared" && return
    (cd "$root" && npm install --no-package-lock --no-audit --no-fund --loglevel=error) &&
        cp "$root/package.json" "$root/node_modules/.prepared"
}
