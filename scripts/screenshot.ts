// Takes the pictures of the README and the docs from the built app: `npm run build && npm run screenshot`.
import { openApp, openCode } from '../e2e/support/app.ts';
import { buttonOf, tabOf } from '../e2e/support/locators.ts';
import { expect, test } from '../e2e/support/test.ts';

test.use({ viewport: { width: 1440, height: 800 }, colorScheme: 'dark' });

test("the README's picture", async ({ page }) => {
  await openApp(page, '#preset=terrain');
  await page.getByRole('button', { name: 'Pause' }).click();
  await expect(page.getByTitle('Size and scale')).toContainText('100%');
  await expect(page.getByText('SCALE', { exact: true }).last()).toBeVisible();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: 'docs/images/screenshot.png' });
});

/** The shader of docs/inspect.md, with both of its faults. */
const BUMPY = `float map(vec3 p) {
  vec3 s = sin(7. * p);
  float bumps = .3 * s.x * s.y * s.z;
  return length(p) - 1. + bumps;
}

void mainImage(out vec4 color, in vec2 at) {
  vec2 uv = (at - .5 * iResolution.xy) / iResolution.y;
  vec3 eye = vec3(0, 0, -3), ray = normalize(vec3(uv, .9));
  float t = 0.;
  for (int i = 0; i < 64; i++) {
    float d = map(eye + t * ray);
    if (d < .001 || t > 6.) break;
    t += d;
  }
  if (t > 6.) {
    color = vec4(.08, .1, .14, 1);
    return;
  }
  vec3 p = eye + t * ray, sun = vec3(.01, .01, -.01);
  float light = (map(p + sun) - map(p)) * 40.;
  color = vec4(vec3(1, .75, .5) * sqrt(light), 1);
}`;

/** Nothing on screen says that a view's picture has been sharpened. */
const SHARPENING_MS = 3000;

test("Inspect's pictures", async ({ page }) => {
  await page.setViewportSize({ width: 1100, height: 640 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openCode(page, BUMPY);
  await tabOf(page, 'Inspect').click();
  const panel = page.getByRole('tabpanel');
  async function take(name, findings) {
    await findings.waitFor();
    await page.mouse.move(0, 0);
    await page.waitForTimeout(SHARPENING_MS);
    const clip = { x: 0, y: 43, width: 1100, height: 597 };
    await page.screenshot({ path: `docs/images/inspect-${name}.webp`, quality: 85, clip });
  }

  await buttonOf(page, 'NaN').click();
  await page.getByRole('application').click({ position: { x: 290, y: 125 } });
  await take('nan', panel.getByTestId('culprit'));
  await buttonOf(page, 'Ray').click();
  await take('ray', panel.getByRole('table'));
  await buttonOf(page, 'Slice').click();
  await panel.getByLabel('Depth').fill('0.2');
  await take('slice', panel.getByText('Steepest'));
});
