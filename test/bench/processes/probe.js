// Loaded with --import into each measured process, which then reports its own use on any system.
process.on('message', (question) => {
  const { user, system } = process.cpuUsage();
  const rss = process.memoryUsage.rss();
  if (question === 'collect') globalThis.gc();
  const heap = question === 'collect' ? process.memoryUsage().heapUsed : undefined;
  const busyMs = performance.eventLoopUtilization().active;
  process.send({ cpuMs: (user + system) / 1000, busyMs, rss, heap });
});
// A benchmark that is interrupted must leave no process behind.
process.on('disconnect', () => process.exit(1));
