/** Measures a Playwright page of Chromium, in ways that other busy processes hardly disturb. */
export async function meterFor(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });

  async function cpuMs() {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  }

  return {
    /** The main thread's CPU time during `task`: script, style, layout and paint. */
    async cpuMsOf(task) {
      const before = await cpuMs();
      await task();
      return (await cpuMs()) - before;
    },
    /** What JavaScript and the DOM hold after a collection. */
    async heapBytes() {
      await devtools.send('HeapProfiler.collectGarbage');
      const usage = await devtools.send('Runtime.getHeapUsage');
      return usage.usedSize + usage.embedderHeapUsedSize + usage.backingStorageSize;
    },
  };
}

export const waitFrames = (page, count) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
