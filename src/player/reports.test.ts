import { expect, test } from 'vitest';
import { Reports } from './reports.ts';

test("an older program's loop is not marked in code that failed to compile", () => {
  const [loop, typo] = ['loop', 'typo'].map((message) => ({ severity: 'error', message }));
  let shown;
  const reports = new Reports(({ diagnostics }) => (shown = diagnostics));
  const afterBuild = (diagnostics) => {
    reports.built({ diagnostics });
    reports.afterFrame([loop]);
    return shown;
  };
  expect([afterBuild([]), afterBuild([typo]), afterBuild([])]).toEqual([[loop], [typo], [loop]]);
});
