import { isbot } from 'isbot';

const LONGEST = 500;
const REMEMBERED = 10_000;

const namesCrawler = /bot\b|crawl|spider|externalhit|externalagent|\+https?:/i;
const posesAsBrowser = /^Mozilla\//i;
const nativeClient = /CFNetwork\/|Dalvik\/|okhttp\/|Alamofire\//i;
/** An app appends its own name to these, and a name such as "DailyNews" would pass for a crawler's. */
const webView = /; wv\)|Electron\/|\bMobile\/(?!.*Safari\/)/;

const verdicts = new Map<string, boolean>();

/** isbot takes whatever is not a browser for a bot, but servers and apps speak for real people. */
function judge(userAgent: string): boolean {
  if (!isbot(userAgent) || nativeClient.test(userAgent)) return false;
  return namesCrawler.test(userAgent) || (posesAsBrowser.test(userAgent) && !webView.test(userAgent));
}

/** Whether a browser string is that of a crawler or an automated browser. */
export function isBot(userAgent: unknown): boolean {
  if (typeof userAgent !== 'string') return false;
  if (userAgent.length > LONGEST) return judge(userAgent.slice(0, LONGEST));
  let verdict = verdicts.get(userAgent);
  if (verdict === undefined) {
    if (verdicts.size === REMEMBERED) verdicts.clear();
    verdicts.set(userAgent, (verdict = judge(userAgent)));
  }
  return verdict;
}
