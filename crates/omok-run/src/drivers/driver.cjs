// Runs a JavaScript solution once for each board, in one process. `warm.rs` states the protocol.

const { Console } = require("node:console");
const fs = require("node:fs");
const { createRequire } = require("node:module");
const path = require("node:path");
const { Writable } = require("node:stream");
const vm = require("node:vm");

const [name, marker] = process.argv.splice(2);
const file = path.resolve(name);
process.argv[1] = file;
// An ES module cannot be loaded into a new context without experimental flags.
if (file.endsWith(".mjs")) process.exit(1);

const source = fs.readFileSync(file, "utf8").replace(/^#!/, "//");
const script = new vm.Script(
  `(function (exports, require, module, __filename, __dirname) {${source}\n})`,
);
const standardNames = vm.runInNewContext("Object.getOwnPropertyNames(globalThis)");
const nodeNames = Object.getOwnPropertyNames(globalThis).filter(
  (name) => !standardNames.includes(name),
);

/** Thrown by `process.exit`, to leave the solution. */
const EXIT = Symbol("exit");
let hasExited = false;
let hasFailed = false;

/** A stream that hands what is written to `take`. */
function output(fd, take) {
  const write = (bytes, _, done) => {
    take(bytes);
    done();
  };
  return Object.assign(new Writable({ write }), { fd });
}

/** New globals: the language's own, and Node's, which load only when they are used. */
function newContext() {
  const globals = { console: new Console(process.stdout, process.stderr) };
  for (const name of nodeNames) {
    const set = (value) => Object.defineProperty(globals, name, { value, writable: true });
    Object.defineProperty(globals, name, { get: () => globalThis[name], set, configurable: true });
  }
  const context = vm.createContext(globals);
  globals.global = vm.runInContext("globalThis", context);
  return context;
}

/** Starts the solution. It has ended when the event loop has nothing left to do. */
function start() {
  hasExited = hasFailed = false;
  process.exitCode = undefined;
  process.removeAllListeners();
  process.on("uncaughtException", stop).on("unhandledRejection", stop).once("beforeExit", finish);
  const streams = {
    stdin: fs.createReadStream(null, { fd: 0, autoClose: false, fs: { ...fs, close: keepOpen } }),
    stdout: output(1, (bytes) => fs.writeFileSync(1, bytes)),
    stderr: output(2, () => {}),
  };
  for (const [name, value] of Object.entries(streams)) {
    Object.defineProperty(process, name, { value, configurable: true });
  }
  const module = { exports: {}, filename: file };
  const ownRequire = Object.assign(createRequire(file), { main: module });
  const solution = script.runInContext(newContext());
  solution.call(module.exports, module.exports, ownRequire, module, file, path.dirname(file));
}

function keepOpen(_, done) {
  done();
}

function stop(thrown) {
  hasFailed ||= thrown !== EXIT;
}

function exit(code) {
  if (hasExited) return;
  process.exitCode = code ?? process.exitCode;
  process.emit("exit", process.exitCode ?? 0);
  hasFailed ||= Boolean(process.exitCode);
  hasExited = true;
  fs.writeFileSync(1, `${marker}x`);
}

function finish() {
  // A listener of the solution's own would run after the end had been reported.
  hasFailed ||= process.listenerCount("beforeExit") > 0;
  exit();
  fs.writeFileSync(1, `${marker}${hasFailed ? 1 : 0}`);
  awaitRequest();
}

function awaitRequest() {
  if (fs.readSync(2, Buffer.alloc(1)) > 0) setImmediate(start);
}

process.exit = (code) => {
  exit(code);
  throw EXIT;
};
awaitRequest();
