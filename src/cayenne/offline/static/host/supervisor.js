/** Keeps a worker for the page: started when first needed, and again after it has failed. */

import { Backoff } from "./backoff.js";
import { connect } from "./calls.js";

/** @import {Call, Handlers} from "./calls.js" */

/** Far longer than the pause between two steps of one piece of work. */
const IDLE_MS = 20_000;

/** The worker died after it had started. What it was doing may or may not have been done. */
export class Crash extends Error {}

export class Supervisor {
  /** @type {Promise<Call> | null} */
  #ready = null;
  #backoff = new Backoff();
  #callsUnderWay = 0;
  #endsWhenIdle = false;
  #idleTimer = 0;
  #end = () => {};

  /**
   * @param {URL} script
   * @param {Handlers} handlers What the worker may call.
   * @param {() => void} [onCrash]
   */
  constructor(script, handlers, onCrash) {
    this.script = script;
    this.handlers = handlers;
    this.onCrash = onCrash;
  }

  /** Rejects if the worker cannot be loaded, and then the next call tries again. */
  start() {
    this.#ready ??= this.#launch();
    return this.#ready;
  }

  /** @type {Call} */
  async call(name, ...values) {
    clearTimeout(this.#idleTimer);
    this.#callsUnderWay++;
    try {
      return await (await this.start())(name, ...values);
    } finally {
      if (--this.#callsUnderWay === 0 && this.#endsWhenIdle) {
        this.#idleTimer = setTimeout(this.#end, IDLE_MS);
      }
    }
  }

  /** WebAssembly's memory never shrinks, so ending its worker is the only way to give any back. */
  endWhenIdle() {
    this.#endsWhenIdle = true;
  }

  async #launch() {
    await this.#backoff.wait();
    const worker = new Worker(this.script, { type: "module" });
    let isAlive = true;
    let startedAt = 0;
    const end = () => {
      if (!isAlive) return;
      isAlive = this.#endsWhenIdle = false;
      this.#ready = null;
      worker.terminate();
    };
    this.#end = end;
    const die = () => {
      if (!isAlive) return;
      end();
      this.#backoff.fail(startedAt && performance.now() - startedAt);
      abandon(startedAt ? new Crash() : new Error(`${this.script} could not start`));
      if (startedAt) this.onCrash?.();
    };
    const { call, abandon } = connect(worker, {
      ...this.handlers,
      crashed: die,
      // A worker that the system kills says nothing, but its lock comes free.
      holding: (lock) => void navigator.locks.request(lock, die).catch(() => {}),
    });
    worker.onerror = die;
    try {
      await call("start");
    } catch (error) {
      die();
      throw error;
    }
    startedAt = performance.now();
    // Safari keeps a page that is left, for its Back button. A worker frozen there halfway through
    // a save would shut every other page out of the store.
    addEventListener("pagehide", ({ persisted }) => {
      if (!persisted) return;
      worker.terminate();
      addEventListener("pageshow", die, { once: true });
    });
    return call;
  }
}
