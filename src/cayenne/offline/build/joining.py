"""The modules and style sheets of the home page and the table, joined into a few files.

Even from the cache, each file costs a browser some milliseconds, and a table has over a hundred. A
joined module is a function, which runs when it is first imported. Its own address re-exports it,
so the other screens, and every `import()`, are as they were.
"""

import posixpath
import re
from graphlib import TopologicalSorter

from cayenne.offline.build.files import Files, only, without
from cayenne.offline.build.page import FIRST_SCREEN, with_imports

_FOLDER = "web/static/"
#: What a table shares with screens that should not have to fetch the rest of it.
_COMMON = [
    "cards/layouts.js",
    "coach/lesson/intro.js",
    "evenings/purpose.js",
    "ladder/picker.js",
    "open/code.js",
    "ui/player.js",
    "ui/rows.js",
    "ui/saving.js",
]
#: Each has these modules and all that they import, but for what an earlier one has.
_BUNDLES = {
    f"{_FOLDER}first.js": FIRST_SCREEN,
    f"{_FOLDER}common.js": [_FOLDER + name for name in _COMMON],
    f"{_FOLDER}table.js": [f"{_FOLDER}tables/screen.js"],
}
_REGISTRY = """export const $modules = {};
const $ready = {};
export const $use = (name) => ($ready[name] ??= $modules[name]());
"""
_PASS_ON = "export { $modules, $use };"

_IMPORT = re.compile(r'(?m)^import (?:(\{[^}]*\}) from )?"(\.[^"]+)";')
_LATE_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')
_EXPORT = re.compile(r"(?m)^export (default )?((?:async )?(?:function\*?|class|const) (\w+))")
_OTHER_FORM = re.compile(r"(?m)^(?:import|export) .*")
_SHEET = re.compile(r'(?m)^.*"([^"]+\.css)".*\n')
_PICTURE = re.compile(r'url\("(\.[^"]+)"\)')


def join(files: Files) -> Files:
    """`files` are those of the version's folder."""
    files = _join_sheets(files, "web/static/index.html", "web/", "static/first.css")
    files = _join_sheets(files, "web/static/tables/styles.js", "web/static/tables/", "./all.css")
    return join_modules(files)


def _join_sheets(files: Files, lister: str, folder: str, address: str) -> Files:
    """`lister` names a sheet a line, as seen from `folder`. One at `address` replaces them."""
    text, whole = files[lister].decode(), _beside(folder, address)
    first, *_ = listed = _SHEET.findall(text)
    sheets = [_beside(folder, sheet) for sheet in listed]
    text = _SHEET.sub(lambda line: line[0].replace(first, address) * (line[1] == first), text)
    rules = "".join(_moved(files[name].decode(), name, whole) for name in sheets)
    files = files | {lister: text.encode(), whole: rules.encode()}
    scripts = b"".join(only(files, ["*.js"]).values())
    return without(files, [name for name in sheets if _ending(name) not in scripts])


def _ending(sheet: str) -> bytes:
    return f'/{posixpath.basename(sheet)}"'.encode()


def _moved(rules: str, old: str, new: str) -> str:
    def point(found: re.Match[str]) -> str:
        return f"url({_way(new, _beside(old, found[1]))})"

    return _PICTURE.sub(point, rules)


def join_modules(files: Files) -> Files:
    # A worker must not have to fetch the pages' code.
    in_workers = with_imports(files, list(only(files, ["offline/static/host/*-worker.js"])))
    joined, taken, head = dict(files), set[str](), _REGISTRY
    for bundle, entries in _BUNDLES.items():
        wanted = with_imports(files, [name for name in entries if name in files])
        modules = {name: files[name].decode() for name in wanted if name not in taken}
        # Functions cannot import one another in a circle, as modules can.
        TopologicalSorter({name: _imports(name, code) for name, code in modules.items()}).prepare()
        parts = [head]
        for number, (name, code) in enumerate(modules.items()):
            if name in in_workers:
                parts.append(f"import * as ${number} from {_way(_FOLDER, name)};")
                parts.append(f"$modules[{_key(name)}] = () => ${number};")
            else:
                parts.append(_as_function(name, code))
                joined[name] = _re_export(name, code, bundle).encode()
        joined[bundle] = "\n".join(parts).encode()
        taken |= modules.keys()
        head = f"import {{ $modules, $use }} from {_way(_FOLDER, bundle)};\n{_PASS_ON}"
    return joined


def _beside(name: str, target: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), target))


def _way(name: str, target: str) -> str:
    """From one file to another, in quotes."""
    return f'"./{posixpath.relpath(target, posixpath.dirname(name))}"'


def _key(name: str) -> str:
    return f'"{name.removeprefix(_FOLDER).removesuffix(".js")}"'


def _imports(name: str, code: str) -> list[str]:
    return [_beside(name, target) for _, target in _IMPORT.findall(code)]


def _as_function(name: str, code: str) -> str:
    def take(found: re.Match[str]) -> str:
        names = re.sub(r"\bas ", ": ", found[1] or "{}")
        return f"const {names} = $use({_key(_beside(name, found[2]))});"

    given = [f"default: {own}" if default else own for default, _, own in _EXPORT.findall(code)]
    code = _EXPORT.sub(r"\2", _IMPORT.sub(take, code))
    if other := _OTHER_FORM.search(code):
        raise ValueError(f"{name} cannot be joined, because of: {other[0]}")
    code = _LATE_IMPORT.sub(lambda found: f"import({_way(_FOLDER, _beside(name, found[1]))})", code)
    code = code.replace("import.meta.url", f"new URL({_way(_FOLDER, name)}, import.meta.url).href")
    return f"$modules[{_key(name)}] = () => {{{code}return {{ {', '.join(given)} }};\n}};"


def _re_export(name: str, code: str, bundle: str) -> str:
    exports = _EXPORT.findall(code)
    names = ", ".join(own for default, _, own in exports if not default)
    lines = [
        f"import {{ $use }} from {_way(name, bundle)};",
        f"export const {{ {names} }} = $use({_key(name)});",
        *(f"export default $use({_key(name)}).default;" for default, _, _ in exports if default),
    ]
    return "\n".join(lines)
