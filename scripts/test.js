import { existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { installFfmpeg } from './ffmpeg.js';
import { installDependencies } from './install.js';
import { fail, ROOT, run } from './run.js';

const REPORTS = path.join(ROOT, '.cache/reports');
const CHECKS = ['format:check', 'lint', 'types', 'imports', 'unused'];
const failures = [];

function step(script, args = '', env = {}) {
  console.log(`\n▸ npm run ${script}`);
  const passed = run(`npm run --silent ${script} -- ${args}`, env);
  if (!passed) failures.push(script);
  return passed;
}

/** A runner that never started leaves no report, and so prints no counts. */
function printCounts(runner, count) {
  const file = path.join(REPORTS, `${runner}.json`);
  if (!existsSync(file)) return;
  const [passed, failed, skipped] = count(JSON.parse(readFileSync(file, 'utf8')));
  console.log(`${runner}: ${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ''}`);
}

installDependencies();
// Imported only now, because it needs Playwright.
const { installBrowser } = await import('./browser.js');
try {
  installBrowser();
  installFfmpeg();
} catch (error) {
  fail(error.message);
}

rmSync(REPORTS, { recursive: true, force: true });
for (const check of CHECKS) step(check);
step('unit', '--reporter=default --reporter=json --outputFile=.cache/reports/vitest.json');
step('build:cli', '--logLevel warn');
if (step('build', '--logLevel warn')) {
  step('e2e', '--reporter=list,json', { PLAYWRIGHT_JSON_OUTPUT_FILE: path.join(REPORTS, 'playwright.json') });
}

console.log(failures.length ? `\nThese steps failed: ${failures.join(', ')}` : '\nEvery step passed.');
printCounts('vitest', (report) => [report.numPassedTests, report.numFailedTests, report.numPendingTests]);
printCounts('playwright', ({ stats }) => [stats.expected, stats.unexpected + stats.flaky, stats.skipped]);
process.exitCode = failures.length ? 1 : 0;
