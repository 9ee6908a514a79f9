/** A job that the page gave the data worker. Times are those of `performance.now()`. */
export interface JobRecord {
  name: string;
  sent: number;
  cancelled?: number;
  answered?: number;
  output?: unknown;
}

export interface Probe {
  jobs: JobRecord[];
  /** When the latest key press or change of a field began. */
  inputAt: number;
  /** When the header and the controls were first in the page. */
  shellAt: number;
  firstDotAt: number;
  /** The end of the latest frame that showed a new raster. */
  rasterAt: number;
  uploadedBytes: number;
  /** How many points each WebGL call drew. */
  pointDraws: number[];
  draws: number;
  until(holds: () => unknown): Promise<void>;
  /** When the next frame has been rendered. */
  frameEnd(): Promise<number>;
}

declare global {
  var probe: Probe;
}

/** Runs in the page before the app, and watches what it asks of the browser. */
export function installProbe(): void {
  const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
  globalThis.probe = {
    jobs: [],
    inputAt: 0,
    shellAt: 0,
    firstDotAt: 0,
    rasterAt: 0,
    uploadedBytes: 0,
    pointDraws: [],
    draws: 0,
    async until(holds) {
      const deadline = performance.now() + 100_000;
      while (!holds()) {
        if (performance.now() > deadline) throw new Error(`Gave up waiting for ${String(holds)}`);
        await new Promise((resolve) => setTimeout(resolve, 1));
      }
    },
    async frameEnd() {
      await nextFrame();
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now();
    },
  };
  for (const type of ['keydown', 'change']) {
    addEventListener(type, () => (probe.inputAt = performance.now()), true);
  }

  function watch<Args extends unknown[]>(
    owner: object,
    method: string,
    after: (args: Args) => void,
  ): void {
    const apply = (original: () => unknown, self: unknown, args: Args): unknown => {
      const result: unknown = Reflect.apply(original, self, args);
      after(args);
      return result;
    };
    Reflect.set(owner, method, new Proxy(Reflect.get(owner, method) as () => unknown, { apply }));
  }

  const canvas = CanvasRenderingContext2D.prototype;
  let rasterIsNew = false;
  watch(canvas, 'putImageData', () => (rasterIsNew = true));
  watch(canvas, 'drawImage', () => {
    // The plot copies its raster in an animation frame, and timers run once that is rendered.
    if (rasterIsNew) setTimeout(() => (probe.rasterAt = performance.now()));
    rasterIsNew = false;
  });
  const arrivals = new MutationObserver(() => {
    if (document.querySelector('header')) probe.shellAt ||= performance.now();
    if (!document.querySelector('[data-plot][data-ready]')) return;
    probe.firstDotAt = performance.now();
    arrivals.disconnect();
  });
  arrivals.observe(document, { subtree: true, childList: true, attributeFilter: ['data-ready'] });
  const gl = WebGL2RenderingContext.prototype;
  for (const method of ['bufferData', 'bufferSubData', 'texImage2D', 'texSubImage2D']) {
    watch(gl, method, (args) => {
      probe.uploadedBytes += args.find((arg) => ArrayBuffer.isView(arg))?.byteLength ?? 0;
    });
  }
  for (const [method, countAt] of [
    ['drawArrays', 2],
    ['drawElements', 1],
  ] as const) {
    watch<number[]>(gl, method, (args) => {
      probe.draws++;
      if (args[0] === gl.POINTS) probe.pointDraws.push(args[countAt]);
    });
  }

  // birpc's envelopes: a call has its id in `i`, method in `m` and arguments in `a`; a reply has `r`.
  type Call = { i: string; m: string; a: [{ id: number; group: string; name: string } | number] };
  type Reply = { i: string; r?: { output?: unknown } };
  const open = new Map<string | number, JobRecord>();
  watch<[Call]>(Worker.prototype, 'postMessage', ([{ i, m, a }]) => {
    const request = a?.[0];
    if (m === 'run' && typeof request === 'object') {
      const job = { name: `${request.group}.${request.name}`, sent: performance.now() };
      probe.jobs.push(job);
      open.set(i, job).set(request.id, job);
    } else if (m === 'cancel' && typeof request === 'number') {
      open.get(request)!.cancelled = performance.now();
    }
  });
  globalThis.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options);
      this.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
        const job = open.get(data.i);
        if (!job) return;
        job.answered = performance.now();
        // Keeping the others would count against the page's memory.
        if (job.name === 'explain.quality') job.output = data.r?.output;
      });
    }
  };
}
