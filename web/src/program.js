// Fetches the game's WebAssembly. It is stored gzipped, so that it is small on any host.

/** @param {(bytes: number) => void} onProgress */
export async function fetchProgram(onProgress) {
  const response = await fetch(new URL("game.bin", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`the host answered ${response.status}`);
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      bytes += chunk.length;
      onProgress(bytes);
      stream.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}
