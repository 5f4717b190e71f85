// Prints the name of the adapter that Dawn would use, and fails if there is none.

import { create } from "webgpu";

const gpu = create([]);
const adapter = await gpu.requestAdapter();
// With no driver at all, Dawn offers a backend that draws nothing.
const works = adapter && !/null/i.test(adapter.info.device);
if (works) console.log(adapter.info.device || adapter.info.description);
process.exit(works ? 0 : 1);
