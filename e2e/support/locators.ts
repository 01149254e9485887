import type { Page } from '@playwright/test';

export const buttonOf = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

export const tabOf = (page: Page, name: string) => page.getByRole('tab', { name, exact: true });

export const problemsOf = (page: Page) => page.getByRole('list', { name: 'Problems' });

/** Presses a button that opens the dialog of the same name. */
export async function openDialog(page: Page, name: string) {
  await buttonOf(page, name).click();
  const dialog = page.getByRole('dialog', { name });
  await dialog.waitFor();
  return dialog;
}
