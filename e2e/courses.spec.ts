import type { Page } from '@playwright/test';
import { audit } from './support/access.ts';
import {
  expectPreviewColour,
  expectText,
  openApp,
  openCode,
  readText,
  replaceText,
  sizePreview,
  solidShader,
  waitForEditor,
} from './support/app.ts';
import { expectSaveState } from './support/library.ts';
import { buttonOf } from './support/locators.ts';
import { readCentre } from './support/picture.ts';
import { expect, test } from './support/test.ts';

test.use({ reducedMotion: 'reduce' });

const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];

const lessonOf = (page: Page) => page.getByRole('region', { name: 'Lesson' });

test('a course made in the app opens from its link in an empty browser, and keeps the learner’s work', async ({
  page,
  visitor,
}) => {
  await sizePreview(page, 64, 36);
  await openCode(page, solidShader(RED));
  await buttonOf(page, 'More ways to start').click();
  await page.getByRole('button', { name: 'Course Lessons' }).click();
  const editor = page.getByRole('dialog', { name: 'Edit the course' });
  await editor.getByLabel('Course title').fill('Colours');
  for (const title of ['Red', 'Last', 'Green']) {
    if (title !== 'Red') await buttonOf(page, 'Add a lesson').click();
    await editor.getByLabel('Lesson title').fill(title);
    await editor.getByLabel('Text').fill(`All about **${title}** <b>`);
  }
  await buttonOf(page, 'Move up').click();
  await editor.getByLabel('Exercise').fill('Make it blue.');
  await audit(page, 'dialog');
  await buttonOf(page, 'Edit the code').click();
  await expect(lessonOf(page)).toContainText('All about Green');
  await replaceText(page, solidShader(GREEN));
  await buttonOf(page, 'As the start').click();
  await expect(buttonOf(page, 'As the start')).toBeHidden();
  await replaceText(page, solidShader(BLUE));
  await buttonOf(page, 'As the solution').click();
  await expect(lessonOf(page)).toContainText('It matches');
  await buttonOf(page, '2 of 3').click();
  await buttonOf(page, 'Edit the course').click();
  await buttonOf(page, 'Share the course').click();
  const link = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
  await page.close();

  const lesson = lessonOf(visitor);
  await sizePreview(visitor, 320, 180);
  await visitor.goto(link);
  const cover = visitor.getByRole('region', { name: 'Course' });
  await expect(cover.getByRole('listitem')).toHaveText(['1 Red', '2 Green', '3 Last']);
  await waitForEditor(visitor);
  await audit(visitor, '.guide');
  await buttonOf(visitor, 'Start').click();
  await expect(lesson.locator('.markdown')).toHaveText('All about Red <b>');
  await expect(lesson.locator('.markdown strong')).toHaveText('Red');
  await buttonOf(visitor, 'Next').click();
  await expectPreviewColour(visitor, GREEN);

  await buttonOf(visitor, 'Exercise').click();
  await expect(lesson).toContainText('Make it blue.');
  await expect(lesson.getByRole('status')).toHaveText('Not yet: 100% of the picture differs.');
  await buttonOf(visitor, 'Compare').click();
  expect(await readCentre(visitor.getByLabel('Target picture'))).toEqual([...BLUE, 255]);
  await expect(visitor.getByRole('slider', { name: 'Wipe' })).toBeVisible();
  await audit(visitor, 'section[aria-label=Picture]');
  await buttonOf(visitor, 'Show the solution').click();
  await expect(visitor.getByRole('dialog').locator('ins')).toContainText('0, 0, 255');
  await audit(visitor, 'dialog');
  await visitor.keyboard.press('Escape');
  const own = solidShader([0, 0, 254]);
  await replaceText(visitor, own);
  await expect(lesson.getByRole('status')).toContainText('It matches');
  await expect(buttonOf(visitor, 'As the start'), 'a learner does not change the course').toBeHidden();
  await expectSaveState(visitor, 'Saved');

  await buttonOf(visitor, 'Next').click();
  await expect(lesson).toContainText('All about Last');
  await expect(visitor.getByRole('slider', { name: 'Wipe' })).toBeHidden();
  await visitor.reload();
  await buttonOf(visitor, 'Previous').click();
  await expect(lesson).toContainText('All about Green');
  await expectText(visitor, own);

  await visitor.goto('about:blank');
  await visitor.goto(link);
  await buttonOf(visitor, '2 Green').click();
  await expect(lesson).toContainText('All about Green');
  await expectText(visitor, own);
  await buttonOf(visitor, '2 of 3').click();
  await audit(visitor, '.guide');
  await buttonOf(visitor, 'Reset the code').click();
  await expectPreviewColour(visitor, GREEN);
});

test('a first visit leads into the course, whose text stands once and leaves with the code', async ({
  page,
}) => {
  const lesson = lessonOf(page);
  await sizePreview(page, 48, 27);
  await openApp(page);
  await expect(page).toHaveURL(/#preset=welcome$/);
  await expect(page.getByRole('slider', { name: 'STRANDS' })).toBeVisible();
  const ways = page.getByRole('region', { name: 'Welcome' }).getByRole('button');
  await expect(ways).toHaveText([/^Learn/, /^Browse/, /^Start your own/]);
  await audit(page, '.guide');

  await ways.first().click();
  await expect(page).toHaveURL(/#preset=pixel$/);
  await expect(page.getByText('runs once for every pixel')).toHaveCount(1);
  expect(await readText(page)).toMatch(/^const float BLUE/);
  const slider = page.getByRole('slider', { name: 'BLUE' });
  await slider.press('End');
  await buttonOf(page, 'Exercise').click();
  await buttonOf(page, 'Next').click();
  await expect(page).toHaveURL(/#preset=circle$/);
  await expect(buttonOf(page, 'Keep them')).toBeHidden();
  await buttonOf(page, 'Previous').click();
  await expect(slider).toHaveValue('1');
  await expect(lesson).toContainText('Not yet');

  // The moved slider is no part of the exercise.
  await replaceText(page, (await readText(page)).replace('vec4(red, green', 'vec4(green, red'));
  await expect(lesson).toContainText('It matches');

  await replaceText(page, solidShader(RED));
  await expect(lesson).toBeHidden();
  await expect(page.getByLabel('Title', { exact: true })).toHaveValue('Untitled');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(lesson).toContainText('runs once for every pixel');
  await expect(page.getByLabel('Title', { exact: true })).toHaveValue('A pixel has a place');
});

test('a learner’s edit outlasts a paste, and is offered at the lesson’s link', async ({ page }) => {
  await sizePreview(page, 48, 27);
  await openApp(page, '#preset=pixel');
  const own = `${await readText(page)}// mine`;
  await page.keyboard.insertText('// mine');
  await replaceText(page, solidShader(RED));
  await expect(lessonOf(page)).toBeHidden();
  await expectSaveState(page, 'Saved');

  await page.goto('about:blank');
  await openApp(page, '#preset=pixel');
  await buttonOf(page, 'Go on with your code').click();
  await expectText(page, own);
  await replaceText(page, solidShader(BLUE));
  await buttonOf(page, 'Stay in the lesson').click();
  await expect(lessonOf(page)).toContainText('runs once for every pixel');
  await expectPreviewColour(page, BLUE);
});

test('an author pastes into a lesson, is told what is unsaved, and loses no removed lesson', async ({
  page,
}) => {
  const other = 'void mainImage(out vec4 colour, vec2 at) {\n  colour = vec4(0, 1, 0, 1);\n}';
  const choose = async (name) => {
    await buttonOf(page, '2 of 2').click();
    await buttonOf(page, name).click();
  };
  await sizePreview(page, 48, 27);
  await openCode(page, solidShader(RED));
  await buttonOf(page, 'More ways to start').click();
  await page.getByRole('button', { name: 'Course Lessons' }).click();
  await buttonOf(page, 'Add a lesson').click();
  await page.getByRole('dialog').getByLabel('Text').fill('Hard won');
  await buttonOf(page, 'Edit the code').click();
  await expect(lessonOf(page)).toContainText('Hard won');
  await replaceText(page, other);
  await choose('Edit the course');
  await buttonOf(page, 'Share the course').click();
  await expect(page.getByRole('note')).toContainText('edit of “Lesson 2” is not in the course');
  await page.keyboard.press('Escape');

  await buttonOf(page, '2 Lesson 2').click();
  await buttonOf(page, 'As the start').click();
  await buttonOf(page, 'Make the old code the solution').click();
  await expect(lessonOf(page)).toContainText('Not yet: 100%');

  // The new lesson has the removed one's title, but must not open its edit.
  await choose('Edit the course');
  await buttonOf(page, 'Remove the lesson').click();
  await buttonOf(page, 'Add a lesson').click();
  await buttonOf(page, 'Edit the code').click();
  await expectPreviewColour(page, RED);

  await choose('Go to the cover');
  await buttonOf(page, 'Start').waitFor();
  await buttonOf(page, 'Earlier versions').click();
  await buttonOf(page, 'Restore').click();
  await buttonOf(page, '2 Lesson 2').click();
  await expect(lessonOf(page)).toContainText('Hard won');
  await expect(buttonOf(page, 'Exercise')).toBeVisible();
});
