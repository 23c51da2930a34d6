/** What we use of the package `xz-decompress`, which the build makes into this module. */

export class XzReadableStream extends ReadableStream<Uint8Array> {
  constructor(compressed: ReadableStream<Uint8Array>);
}
