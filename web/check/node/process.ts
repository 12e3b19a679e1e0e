/** `process` and `console`, and the ways in which a program ends. */

import { EventEmitter } from "events";
import { format } from "node-inspect-extracted";
import { Writable } from "readable-stream";
import { fs } from "./fs";
import { host } from "./host";
import { partOf } from "./lacking";
import { traceOf } from "./trace";

/** Thrown by `process.exit`, to leave the solution. */
const EXIT = Symbol("exit");
export const FILE_PATH = `${host.folder}/${host.fileName}`;

let isExiting = false;

function output(fd: number): Writable {
  const write = (data: unknown, _encoding: unknown, done: () => void): void => {
    host.write(fd, `${data}`);
    done();
  };
  return Object.assign(new Writable({ write, decodeStrings: false }), { fd });
}

export const process = partOf(
  "process",
  Object.assign(new EventEmitter(), {
    argv: ["node", FILE_PATH],
    cwd: (): string => host.folder,
    env: {},
    exitCode: undefined as number | undefined,
    // The judge ran Linux, and solutions ask about that to choose their input.
    platform: "linux",
    stdin: Object.assign(fs.createReadStream(0), { fd: 0 }),
    stdout: output(1),
    stderr: output(2),
    nextTick(call: (...values: unknown[]) => void, ...values: unknown[]): void {
      queueMicrotask(() => guarded(() => call(...values)));
    },
    exit(code?: number): never {
      exit(code);
      throw EXIT;
    },
  }),
);

/** Node's formatting is slow here, and most calls have no need of it. */
function formatted(value: unknown): string {
  if (typeof value === "string") return value;
  return typeof value === "number" && !Object.is(value, -0) ? `${value}` : format(value);
}

const printer =
  (fd: number) =>
  (...values: unknown[]): void => {
    const hasPlaceholders = typeof values[0] === "string" && values[0].includes("%");
    host.write(fd, `${hasPlaceholders ? format(...values) : values.map(formatted).join(" ")}\n`);
  };

export const console = partOf("console", {
  debug: printer(1),
  info: printer(1),
  log: printer(1),
  error: printer(2),
  warn: printer(2),
});

/** Ends the program, after its listeners have been told. */
export function exit(code?: number): void {
  process.exitCode = code ?? process.exitCode;
  if (!isExiting) {
    isExiting = true;
    guarded(() => process.emit("exit", process.exitCode ?? 0));
  }
  host.exit(Number(process.exitCode ?? 0) & 0xff);
}

/** Runs a task of the event loop, of which an uncaught exception is the program's end. */
export function guarded(task: () => void): void {
  try {
    task();
  } catch (thrown) {
    crash(thrown);
  }
}

export function crash(thrown: unknown): void {
  if (thrown === EXIT) return;
  const said = thrown instanceof Error ? `${thrown}` : format(thrown);
  const missingExport = said.match(/Could not find export '(.*)' in module '(.*)'/);
  if (missingExport) host.suspect("lacks", `${missingExport[2]}.${missingExport[1]}`);
  if (said.includes("too many arguments")) host.suspect("lacks", "f(...many)");
  if (said.includes("out of memory")) host.suspect("tooLarge", "");
  if (process.emit("uncaughtException", thrown)) return;
  host.write(2, thrown instanceof Error ? traceOf(thrown) : `${said}\n`);
  exit(1);
}
