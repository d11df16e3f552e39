import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { BrowserContext, Page } from 'playwright-core';
import type { Dashboard } from './browser.js';
import { decisionsOf } from './decisions.js';
import { type FaultProxy, startProxy } from './fault-proxy.js';
import type { TestProject } from './server.js';

/** Headless Chromium's own name marks a crawler. */
export const userAgent =
  'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36';

/** Someone's web site on an origin of its own, with a project, a proxy on the way to Liftgate, and one visitor. */
export class Site {
  url = '';
  /** By path. Any other path is a page that has loaded the script. */
  files: Record<string, string> = {};
  project!: TestProject;
  proxy!: FaultProxy;
  owner!: ReturnType<typeof decisionsOf>;
  visitor!: BrowserContext;
  /** What pages have thrown. A test fails if there is any. */
  thrown: string[] = [];

  constructor(private readonly ui: Dashboard) {}

  get options() {
    return { url: this.proxy.url, key: this.project.clientKey };
  }

  /** Opens a new tab. With options, it has a client in `liftgate`, whose errors are in `errors`. */
  async tab(options?: object, path = '/'): Promise<Page> {
    const page = await this.visitor.newPage();
    await page.goto(this.url + path);
    if (options) await this.start(page, options);
    return page;
  }

  /** Resolves once the client is ready. */
  start(page: Page, options: object = {}): Promise<unknown> {
    return page.evaluate(`errors = [];
      liftgate = Liftgate.createClient({
        onError: (error) => errors.push(error.code + ' ' + error.message),
        preview: Liftgate.previewToken(),
        ...${JSON.stringify({ ...this.options, ...options })},
      });
      liftgate.ready`);
  }

  /** A running public experiment whose variants `a` and `b` have the values "A" and "B". */
  experiment(key: string, more: object = {}) {
    const variants = ['a', 'b'].map((name) => ({ key: name, value: name.toUpperCase() }));
    return this.owner.ok('POST', 'experiments', { key, status: 'running', public: true, variants, ...more });
  }

  /** The events that the server has stored, oldest first. */
  async events() {
    return (await this.owner.ok('GET', 'events/recent')).accepted.toReversed();
  }

  /** Each stored exposure as "experiment unit variant". */
  async exposures(): Promise<string[]> {
    return (await this.events())
      .filter(({ event }) => event === 'Experiment Viewed')
      .map(
        ({ properties }) => `${properties.experiment_id} ${properties.unit_id} ${properties.variation_id}`,
      );
  }
}

/** Waits until the assertions hold. */
export async function eventually(assert: () => unknown): Promise<void> {
  for (const deadline = Date.now() + 20_000; ; await new Promise((resolve) => setTimeout(resolve, 25))) {
    try {
      return void (await assert());
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Call it once at the top of a test file. The project, the proxy and the visitor are new for each test. */
export function useSite(ui: Dashboard): Site {
  const site = new Site(ui);
  const http = createServer(({ url = '' }, response) => {
    const path = url.replace(/\?.*/, '');
    const type = path.endsWith('.js') ? 'text/javascript' : 'text/html';
    response.setHeader('content-type', `${type}; charset=utf-8`);
    response.end(
      site.files[path] ?? `<title>Shop</title><script src="${ui.server.url}/sdk/liftgate.min.js"></script>`,
    );
  });

  beforeAll(async () => {
    await once(http.listen(0, '127.0.0.1'), 'listening');
    site.url = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
  });
  beforeEach(async () => {
    site.project = await ui.server.project();
    site.owner = decisionsOf(ui.server, site.project);
    site.proxy = await startProxy(ui.server.url);
    site.visitor = await ui.page.context().browser()!.newContext({ userAgent });
    site.visitor.setDefaultTimeout(20_000);
    site.visitor.on('weberror', (error) => site.thrown.push(String(error.error())));
  });
  afterEach(async () => {
    await site.visitor.close();
    await site.proxy.stop();
    expect(site.thrown.splice(0)).toEqual([]);
  });
  afterAll(() => http.close().closeAllConnections());
  return site;
}
