import { PREFIX, unlessBlocked } from './storage.js';

const PARAMETER = 'liftgate-preview';
const KEPT = `${PREFIX}preview`;

/**
 * The token of the preview link that opened this tab, for the client's `preview` option. It lasts until the tab is
 * closed, or opens an address with `?liftgate-preview=off`.
 */
export function previewToken(): string | undefined {
  if (typeof document === 'undefined') return undefined;
  const given = new URLSearchParams(location.search).get(PARAMETER);
  if (given === null) return unlessBlocked(() => sessionStorage.getItem(KEPT)) ?? undefined;
  const token = given === 'off' ? '' : given;
  unlessBlocked(() => (token ? sessionStorage.setItem(KEPT, token) : sessionStorage.removeItem(KEPT)));
  return token || undefined;
}
