import { expect, test } from 'vitest';
import { undoTogether } from './undo-together.ts';

/** A history like Monaco's, of texts. */
function newModel() {
  const states = [{ id: 1, text: 'old' }];
  const listeners = [];
  let [at, lastId] = [0, 1];
  function move(by, event) {
    if (!states[at + by]) return;
    at += by;
    listeners.forEach((listener) => listener(event));
    // Each key is a task of its own.
    return new Promise((resolve) => setTimeout(resolve));
  }
  return {
    text: () => states[at].text,
    isDisposed: () => false,
    getAlternativeVersionId: () => states[at].id,
    onDidChangeContent: (listener) => listeners.push(listener),
    edit(text) {
      states.splice(at + 1, Infinity, { id: ++lastId, text });
      move(1, {});
    },
    undo: () => move(-1, { isUndoing: true }),
    redo: () => move(1, { isRedoing: true }),
  };
}

function renamed() {
  const models = [newModel(), newModel()];
  undoTogether(models);
  models.forEach((model) => model.edit('new'));
  return models;
}

test('an undo and a redo reach every tab', async () => {
  const [image, common] = renamed();
  await image.undo();
  expect([image.text(), common.text()]).toEqual(['old', 'old']);
  await common.redo();
  expect([image.text(), common.text()]).toEqual(['new', 'new']);
});

test('a redo does not bring back other typing that was undone in another tab', async () => {
  const [image, common] = renamed();
  await image.undo();
  common.edit('typed');
  await common.undo();
  await image.redo();
  expect([image.text(), common.text()]).toEqual(['new', 'old']);
});
