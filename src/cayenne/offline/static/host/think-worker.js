/** The worker that has the kernels and the weights. It does one job at a time. */

import { addPart, startPython } from "../runtime.js";
import { serve } from "./worker/serve.js";

const GLUE = `
from pyodide.ffi import to_js
from cayenne.offline import jobs
lambda job: to_js(jobs.perform(job.to_bytes()))
`;

serve(async (page) => {
  const python = await startPython({
    parts: ["cayenne", "bots"],
    imports: ["cayenne.offline.preload_bots"],
    interpreter: await page("interpreter"),
    onProgress: (loaded, total) => page("progress", loaded, total),
  });
  const perform = python.runPython(GLUE);
  /** @type {(job: Uint8Array, kind: string) => Promise<Uint8Array>} */
  async function think(job, kind) {
    if (kind === "review") await addPart(python, "solver");
    try {
      return perform(job);
    } catch (error) {
      // It is out of memory, which only a new worker gets back.
      page("crashed");
      throw error;
    }
  }
  return { python, handlers: { think } };
});
