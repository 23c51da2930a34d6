"""Putting a store's file into a browser as the released site kept it."""

WRITE = """async address => {
    const content = new Uint8Array(await (await fetch(address)).arrayBuffer());
    const opening = indexedDB.open(`cayenne:${new URL(".", location).pathname}`, 1);
    opening.onupgradeneeded = () => {
        const file = opening.result.createObjectStore("file");
        for (let start = 0; start < content.length; start += 4096) {
            file.put(content.slice(start, start + 4096), start / 4096);
        }
        file.put(1, "revision");
    };
    await new Promise(done => { opening.onsuccess = done; });
    opening.result.close();
}"""


def store_as_released(page, files, path):
    files.others["/old/"] = path.parent
    page.goto(f"{files.url}version.txt")
    page.evaluate(WRITE, f"/old/{path.name}")
