/**
 * JavaScript, in QuickJS with a small stand-in for Node.
 *
 * The browser's own engine is far faster. But it cannot wait for a promise while the checker waits
 * for the run, and a program that fills its memory takes the whole tab with it.
 */

import {
  EvalFlags,
  JSException,
  type JSValueHandle,
  MAX_STACK_SIZE,
  QuickJS,
  type QuickJSOptions,
} from "quickjs-wasi";
import { unpack } from "../../common/bytes";
import packedEncoding from "../../pkg/encoding.wasm.gz";
import standIn from "../../pkg/node.txt";
import packedEngine from "../../pkg/quickjs.wasm.gz";
import packedClone from "../../pkg/structured-clone.wasm.gz";
import type { Host } from "../node/host";
import {
  type Interpreter,
  inputPaths,
  MOST_MEMORY,
  type Program,
  type Refusal,
  type Run,
  runForCompiling,
  WORKING_FOLDER,
} from "./run";

const FILE_NAME = "main.js";
const PAGE_BYTES = 65_536;
/** How many bytes at the end of the stack are looked at. No usual call takes as many. */
const LAST_OF_STACK = 4096;
/** Node gives a script these names, as the parameters of a function around it. */
const SCRIPT_START = "(function (exports, require, module, __filename, __dirname) {";
/**
 * These work, but not as in Node: the engine knows no locales, words its errors otherwise, and leaves
 * a module's own address empty.
 */
const UNLIKE_NODE = /localeCompare|toLocale\w+|\.message(?=\.|\s*[=!]=)|import\.meta/;

export async function loadJavaScript(): Promise<Interpreter> {
  const compiled = async (packed: string) => WebAssembly.compile(await unpack(packed));
  const engine = {
    wasm: await compiled(packedEngine),
    extensions: [
      { name: "encoding", wasm: await compiled(packedEncoding) },
      { name: "structured-clone", wasm: await compiled(packedClone) },
    ],
  };
  return { compile: (source) => new Machine(source).compile(engine) };
}

/** An engine with one program in it. Every run starts from a copy of the engine's memory. */
class Machine {
  private vm!: QuickJS;
  private topOfStack = 0;
  private run = runForCompiling();
  /** The reason of each rejected promise that nothing has handled yet. */
  private readonly rejections = new Map<number, JSValueHandle>();

  constructor(private readonly source: string) {}

  async compile(engine: QuickJSOptions): Promise<Program | Refusal> {
    await this.startEngine(engine);
    const script = this.parse();
    if ("refusal" in script) return script;
    const restore = this.keepMemory();
    const run = (run: Run): void => {
      this.run = run;
      this.rejections.clear();
      restore();
      try {
        this.runToEnd(script);
        if (this.hasFilledStack()) run.doubt ??= { cause: "tooDeep" };
      } catch (thrown) {
        run.giveUpOn(thrown);
      }
    };
    const unlike = this.source.match(UNLIKE_NODE);
    if (unlike) this.run.suspect("lacks", unlike[0]);
    return { fileName: FILE_NAME, doubt: this.run.doubt, run };
  }

  private async startEngine(engine: QuickJSOptions): Promise<void> {
    const vm = await QuickJS.create({
      ...engine,
      memoryLimit: MOST_MEMORY,
      maxStackSize: MAX_STACK_SIZE,
      interruptHandler: () => this.run.isOver(),
      onUnhandledRejection: (promise, reason, isHandled) => {
        if (isHandled) this.rejections.delete(promise.identity);
        else this.rejections.set(promise.identity, reason.dup());
      },
      moduleLoader: {
        load: (name) =>
          name === FILE_NAME ? this.source : `${this.call("moduleText", vm.newString(name))}`,
      },
    });
    this.vm = vm;
    this.topOfStack = vm._getExports().__stack_pointer.value;
    const host: Host = {
      fileName: FILE_NAME,
      folder: WORKING_FOLDER,
      source: this.source,
      write: (descriptor, text) => this.run.write(descriptor, text),
      wait: (seconds) => this.run.wait(seconds),
      exit: (exited) => this.run.finish({ exited }),
      suspect: (cause, what) => this.run.suspect(cause, what),
      random: Math.random,
    };
    const inEngine = vm.newObject();
    for (const [name, value] of Object.entries(host)) {
      const call = (...values: JSValueHandle[]) => {
        const result = value(...values.map((it) => vm.dump(it)));
        return result === undefined ? vm.undefined : vm.newNumber(result);
      };
      const isFunction = typeof value === "function";
      vm.setProp(inEngine, name, isFunction ? vm.newFunction(name, call) : vm.newString(value));
    }
    vm.setProp(vm.global, "omokHost", inEngine);
    vm.evalCode(standIn, "node:stand-in");
  }

  /**
   * Reads the source as a script, which gives its function, or else as a module, which gives
   * `undefined`. Of two syntax errors, the one further down is from the kind that the source is.
   */
  private parse(): JSValueHandle | Refusal {
    const { vm, source } = this;
    const errors: JSException[] = [];
    const asScript = () =>
      vm.evalCode(`${SCRIPT_START}${source.replace(/^#!/, "//")}\n})`, FILE_NAME);
    const asModule = () => {
      vm.evalCode(source, FILE_NAME, EvalFlags.TYPE_MODULE | EvalFlags.COMPILE_ONLY);
      return vm.undefined;
    };
    for (const read of [asScript, asModule]) {
      try {
        return read();
      } catch (error) {
        if (!(error instanceof JSException && error.name === "SyntaxError")) throw error;
        errors.push(error);
      }
    }
    const lineOf = (error: JSException): number =>
      Number(error.stack?.match(/:(\d+):\d+/)?.[1] ?? 1);
    const error = errors.reduce((one, other) => (lineOf(other) > lineOf(one) ? other : one));
    const lines = source.trimEnd().split("\n");
    const line = Math.min(lineOf(error), lines.length);
    // An error after the last line is in the text that closes the script's function.
    const message = line < lineOf(error) ? "unexpected end of input" : error.message;
    const code = lines[line - 1] ?? "";
    // Node refuses to assign to a call only when it gets there.
    const isDoubtful = message.includes("left-hand side") && /\)\s*[-+*]?=[^=>]/.test(code);
    const refusal = `${FILE_NAME}:${line}\n${code}\nSyntaxError: ${message}`;
    return { refusal, doubt: isDoubtful ? { cause: "lacks", what: "f(x) = y" } : undefined };
  }

  /** Copies the engine's memory, and gives the function that puts it back. */
  private keepMemory(): () => void {
    const { memory, wasm_malloc, wasm_free } = this.vm._getExports();
    // Memory that the allocator takes after the copy is made would be lost at every restoring. So it
    // takes all that it may need now. Only its first words are written, and only those are copied.
    const used = memory.buffer.byteLength + PAGE_BYTES;
    wasm_free(wasm_malloc(MOST_MEMORY));
    const copy = new Uint8Array(memory.buffer).slice(0, used);
    return () => new Uint8Array(memory.buffer).set(copy);
  }

  /**
   * Whether the run has written near the end of the engine's stack, which grows downwards. That tells
   * of an overflow even if the program has caught it.
   */
  private hasFilledStack(): boolean {
    const end = this.topOfStack - MAX_STACK_SIZE;
    const { buffer } = this.vm._getExports().memory;
    return new Uint8Array(buffer, end, LAST_OF_STACK).some((byte) => byte !== 0);
  }

  /** Does what Node's event loop does: after each task it settles promises and reports a rejection. */
  private runToEnd(script: JSValueHandle): void {
    const { vm, run } = this;
    const paths = JSON.stringify(inputPaths(run.order));
    this.call("start", vm.newString(run.order.input), vm.newString(paths), script);
    while (!run.isOver()) {
      if (vm.executePendingJobs(1) > 0) continue;
      const [rejection] = this.rejections.values();
      this.rejections.clear();
      if (rejection) this.call("reject", rejection);
      else this.call("runNextTask");
    }
  }

  /** Calls a function that `node/main.ts` exports. */
  private call(name: string, ...values: JSValueHandle[]): JSValueHandle {
    const { vm } = this;
    return vm.callFunction(vm.global.getProp("omokNode").getProp(name), vm.undefined, ...values);
  }
}
