import { isBot } from './bots.js';

const iPhone =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)';
const linux = 'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko)';

test.each([
  'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)',
  `${iPhone} Version/17.4 Mobile/15E148 Safari/604.1 (Applebot/0.1)`,
  'Googlebot-Image/1.0',
  'Twitterbot/1.0',
  'Slackbot 1.0',
  'facebookexternalhit/1.1',
  'Sogou web spider/4.0',
  `${linux} HeadlessChrome/124.0.0.0 Safari/537.36`,
])('a crawler or an automated browser is a bot: %s', (userAgent) => {
  expect(isBot(userAgent)).toBe(true);
});

test.each([
  undefined,
  '',
  42,
  `${linux} Chrome/124.0.0.0 Safari/537.36`,
  `${iPhone} Version/17.4 Mobile/15E148 Safari/604.1`,
  `${iPhone} Mobile/15E148 DailyNews/3.2`,
  'Mozilla/5.0 (Linux; Android 14; Pixel 8; wv) AppleWebKit/537.36 Chrome/124.0.0.0 Mobile Safari/537.36 FeedMe/2',
  'Dalvik/2.1.0 (Linux; U; Android 11; CUBOT X30 Build/RP1A)',
  'Tweetbot/7 CFNetwork/1494.0.7 Darwin/23.4.0',
  'okhttp/4.12.0',
  'Dart/3.3 (dart:io)',
  'analytics-node/6.2.0',
  'python-requests/2.31.0',
  'Go-http-client/2.0',
  'axios/1.6.8',
  'curl/8.5.0',
  'node',
])("a browser, an app or a server's HTTP client is not: %s", (userAgent) => {
  expect(isBot(userAgent)).toBe(false);
});
