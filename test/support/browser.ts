import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { type Browser, chromium, type Locator, type Page } from 'playwright-core';
import { decisionsOf } from './decisions.js';
import { type ServerOptions, sharedServer, startServer, type TestServer } from './server.js';

export const owner = { name: 'Owner', email: 'owner@example.com', password: 'a long enough password' };

const SCREENSHOTS = join(__dirname, '../screenshots');
const desktop = { width: 1280, height: 900 };
const looks = {
  phone: { viewport: { width: 375, height: 800 }, colorScheme: 'light' },
  dark: { viewport: desktop, colorScheme: 'dark' },
  light: { viewport: desktop, colorScheme: 'light' },
} as const;

export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: process.env.CHROMIUM_PATH ?? execSync('command -v chromium', { encoding: 'utf8' }).trim(),
    args: ['--disable-gpu', '--disable-quic'],
  });
}

/** A server, and a page in Chromium that is new for each test. */
export class Dashboard {
  server!: TestServer;
  page!: Page;
  /** What the page has logged as an error or thrown. A test fails if any is left at its end. */
  errors: string[] = [];

  /** Opens a path of the dashboard. */
  async open(path: string): Promise<void> {
    await this.page.goto(this.server.url + path);
  }

  /** Signs in as the owner without the forms, creating the account if need be. */
  async signIn(): Promise<void> {
    const { url, setupUrl } = this.server;
    const { request } = this.page;
    const { hasOwner } = await (await request.get(`${url}/api/v1/session`)).json();
    const [route, data] = hasOwner
      ? ['session', { email: owner.email, password: owner.password }]
      : ['setup', { ...owner, token: new URL(setupUrl ?? '').hash.slice(1) }];
    await request.post(`${url}/api/v1/${route}`, { data, headers: { origin: url }, failOnStatusCode: true });
  }

  /** Signs in to a new project, with the ways in which its owner and its apps use decisions. */
  async project() {
    const project = await this.server.project();
    await this.signIn();
    const visit = (path: string) => this.open(`/projects/${project.key}/production/${path}`);
    return { project, visit, ...decisionsOf(this.server, project) };
  }

  /** Reviews and publishes what is in the editor. */
  async publish(version: number): Promise<void> {
    await this.press('Review changes');
    await this.press('Publish');
    await this.confirm(`Publish version ${version}`);
    await this.section(`Version ${version}`).waitFor();
  }

  /** Presses a button of the open dialog or, without one, of the page. */
  async press(name: string): Promise<void> {
    const dialog = this.page.getByRole('dialog');
    const within = (await dialog.count()) > 0 ? dialog : this.page;
    await within.getByRole('button', { name, exact: true }).click();
  }

  /** Presses the button that ends a dialog, and waits until it has closed. */
  async confirm(name: string): Promise<void> {
    const dialog = this.page.getByRole('dialog');
    await dialog.getByRole('button', { name, exact: true }).click();
    await dialog.waitFor({ state: 'detached' });
  }

  follow(name: string): Promise<void> {
    return this.page.getByRole('link', { name, exact: true }).click();
  }

  /** Types into the fields with these labels. */
  async fill(fields: Record<string, string>, within: Locator | Page = this.page): Promise<void> {
    for (const [label, text] of Object.entries(fields))
      await within.getByLabel(label, { exact: true }).and(this.page.locator('input, textarea')).fill(text);
  }

  /** The rule editor with this label. */
  editor(name: string): Locator {
    return this.page.getByRole('textbox', { name, exact: true });
  }

  /** Replaces an editor's text, as pasting would. */
  async write(name: string, text: string): Promise<void> {
    await this.editor(name).click();
    await this.page.keyboard.press('ControlOrMeta+A');
    await this.page.keyboard.insertText(text);
  }

  /** Opens a tab of the page. */
  tab(name: string): Promise<void> {
    return this.page
      .getByRole('main')
      .getByRole('navigation')
      .getByRole('link', { name, exact: true })
      .click();
  }

  /** Chooses a file in the open dialog or the page. */
  async choose(name: string, content: string | Buffer): Promise<void> {
    const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
    await this.page.locator('input[type=file]').setInputFiles(file);
  }

  /** Waits until the text is on screen. */
  sees(text: string | RegExp, within: Locator | Page = this.page): Promise<void> {
    return within.getByText(text).first().waitFor();
  }

  /** Waits until no part of the page is loading. */
  loaded(): Promise<void> {
    return this.page.getByRole('progressbar', { name: 'Loading' }).last().waitFor({ state: 'detached' });
  }

  section(name: string): Locator {
    return this.page.getByRole('region', { name, exact: true });
  }

  /** Chromium logs every refused request. This takes the one that a test has provoked off the errors. */
  expectRefusal(status: number): void {
    expect(this.errors.splice(0)).toEqual([expect.stringContaining(`status of ${status}`)]);
  }

  /** Saves the screen at phone width, in dark and in light, and fails if any of them scrolls sideways. */
  async photograph(name: string): Promise<void> {
    const { page } = this;
    await this.loaded();
    for (const [look, { viewport, colorScheme }] of Object.entries(looks)) {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
      await page.locator(`html[data-mantine-color-scheme=${colorScheme}]`).waitFor();
      const path = join(SCREENSHOTS, `${name}-${look}.png`);
      if (process.env.SCREENSHOTS) await page.screenshot({ path, fullPage: true, animations: 'disabled' });
      const width = await page.evaluate('document.documentElement.scrollWidth');
      expect({ name, look, width }).toEqual({ name, look, width: viewport.width });
    }
  }
}

/** Call it once at the top of a test file. With options, even empty ones, the file gets a server of its own. */
export function useDashboard(options?: ServerOptions): Dashboard {
  const dashboard = new Dashboard();
  let browser: Browser | undefined;

  beforeAll(async () => {
    browser = await launchChromium();
    dashboard.server = await (options ? startServer(options) : sharedServer());
  });
  beforeEach(async () => {
    const page = await browser!.newPage({ ...looks.light, reducedMotion: 'reduce', timezoneId: 'UTC' });
    page.setDefaultTimeout(20_000);
    page.on('console', (message) => message.type() === 'error' && dashboard.errors.push(message.text()));
    page.on('pageerror', (error) => dashboard.errors.push(String(error)));
    Object.assign(dashboard, { page, errors: [] });
  });
  afterEach(async () => {
    const { page, errors } = dashboard;
    const logged = [...errors];
    await page.context().close();
    expect(logged).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await dashboard.server?.remove();
  });
  return dashboard;
}
