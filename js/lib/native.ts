/** The WebAssembly module, loaded and started. The build decides how its bytes are packed. */

import bytes from "omok-wasm";
import { initSync } from "../pkg/omok_js.js";

initSync({ module: bytes });

export * from "../pkg/omok_js.js";
