/** A file for Python that is held as IndexedDB holds it, and knows which blocks were written. */

/** Part of the format in which browsers keep the store. */
const BLOCK_BYTES = 4096;

export class BlockFile {
  /** @type {Uint8Array[]} */
  blocks = [];
  /** @type {Set<number>} With any that were cut off the end. */
  written = new Set();

  clear() {
    this.blocks = [];
    this.written.clear();
  }

  /**
   * @param {number[]} numbers All that were written are among them.
   * @param {Uint8Array[]} blocks Undefined for each that is past the end.
   */
  patch(numbers, blocks) {
    for (const [place, number] of numbers.entries()) this.blocks[number] = blocks[place];
    this.blocks.length = this.blocks.findLastIndex(Boolean) + 1;
    this.written.clear();
  }

  /**
   * @param {any} fileSystem Emscripten's, whose files in memory this one is like.
   * @param {string} path
   */
  mount(fileSystem, path) {
    const node = fileSystem.create(path);
    Object.defineProperty(node, "usedBytes", { get: () => this.blocks.length * BLOCK_BYTES });
    node.node_ops = {
      getattr: node.node_ops.getattr,
      /** @type {(node: unknown, changes: {size?: number}) => unknown} */
      setattr: (_, { size }) => size !== undefined && this.#resize(size),
    };
    /** @typedef {(stream: unknown, heap: Int8Array, at: number, length: number, position: number) => number} Copying */
    node.stream_ops = {
      llseek: node.stream_ops.llseek,
      /** @type {Copying} */
      read: (_, heap, at, wanted, position) => {
        const length = Math.max(0, Math.min(wanted, node.usedBytes - position));
        for (const { part, done } of this.#parts(position, length)) heap.set(part, at + done);
        return length;
      },
      /** @type {Copying} */
      write: (_, heap, at, length, position) => {
        this.#resize(Math.max(node.usedBytes, position + length));
        for (const { number, part, done } of this.#parts(position, length)) {
          part.set(heap.subarray(at + done, at + done + part.length));
          this.written.add(number);
        }
        return length;
      },
    };
  }

  /** @param {number} bytes */
  #resize(bytes) {
    const count = Math.ceil(bytes / BLOCK_BYTES);
    while (this.blocks.length < count) {
      this.written.add(this.blocks.length);
      this.blocks.push(new Uint8Array(BLOCK_BYTES));
    }
    while (this.blocks.length > count) {
      this.blocks.pop();
      this.written.add(this.blocks.length);
    }
  }

  /**
   * What each block has of a stretch of the file, and how much of that comes before.
   * @param {number} position
   * @param {number} length
   */
  *#parts(position, length) {
    for (let done = 0; done < length; ) {
      const number = Math.floor((position + done) / BLOCK_BYTES);
      const start = (position + done) % BLOCK_BYTES;
      const part = this.blocks[number].subarray(start, start + length - done);
      yield { number, part, done };
      done += part.length;
    }
  }
}
