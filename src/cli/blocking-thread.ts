import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";

/**
 * Node's sockets cannot block, and a command cannot wait for a promise. So `task` runs on a thread
 * of its own while the caller sleeps. It gets there as text: it can use nothing from the scope
 * around it, and must name no inner function, since compilers wrap those in helpers. `kept` lasts
 * from call to call. A task that throws gives undefined.
 */
export function blockingCall<Request, Answer, Kept>(
  task: (request: Request, kept: Map<string, Kept>) => Promise<Answer>,
): (request: Request) => Answer | undefined {
  const { port1: ours, port2: port } = new MessageChannel();
  const done = new Int32Array(new SharedArrayBuffer(4));
  const program = `
    const { port, done } = process.getBuiltinModule("node:worker_threads").workerData;
    const task = ${task.toString()};
    const kept = new Map();
    port.on("message", async (request) => {
      port.postMessage(await task(request, kept).catch(() => undefined));
      Atomics.store(done, 0, 1);
      Atomics.notify(done, 0);
    });`;
  const workerData = { port, done };
  new Worker(program, { eval: true, execArgv: [], workerData, transferList: [port] }).unref();
  return (request) => {
    Atomics.store(done, 0, 0);
    ours.postMessage(request);
    // The previous call's notice can come late.
    while (Atomics.load(done, 0) === 0) Atomics.wait(done, 0, 0);
    return receiveMessageOnPort(ours)?.message as Answer | undefined;
  };
}
