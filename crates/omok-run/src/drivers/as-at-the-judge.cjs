// Loaded before a JavaScript solution. The judge ran Linux, so solutions read "/dev/stdin", or ask
// `process.platform` whether to. Elsewhere this makes both work.

if (process.platform !== "linux") {
  const fs = require("node:fs");
  const { createReadStream, openSync, readFileSync } = fs;
  const isStdin = (path) => path === "/dev/stdin";
  fs.readFileSync = (path, ...rest) => readFileSync(isStdin(path) ? 0 : path, ...rest);
  fs.openSync = (path, ...rest) => (isStdin(path) ? 0 : openSync(path, ...rest));
  fs.createReadStream = (path, ...rest) =>
    isStdin(path) ? process.stdin : createReadStream(path, ...rest);
  Object.defineProperty(process, "platform", { value: "linux" });
}
