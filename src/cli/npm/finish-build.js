// What tsc leaves undone. dist/ is pruned and never emptied, because a bot may be running from it.
import { chmodSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

for (const path of readdirSync('dist', { recursive: true })) {
  const source = path.replace(/\.js$/, '.ts');
  if (!existsSync(source)) rmSync(join('dist', path), { recursive: true, force: true });
}
chmodSync('dist/src/cli/main.js', 0o755);
