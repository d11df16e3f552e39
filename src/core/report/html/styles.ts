import { markup } from './markup.js';

export const styles = markup`
  :root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --ink: #1a1d23; --soft: #596170;
    --line: #dde1e7; --better: #0b7a4b; --worse: #c0332b; --warning: #fff3d1; }
  @media (prefers-color-scheme: dark) {
    :root { --page: #14161a; --card: #1e2127; --ink: #e8eaee; --soft: #a0a8b6;
      --line: #353a44; --better: #4fd19a; --worse: #ff8a80; --warning: #453813; }
  }
  body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
  main { max-width: 980px; margin: auto; padding: 32px 16px; overflow-wrap: anywhere; }
  h1 { margin: 0; color: var(--soft); font-size: 15px; font-weight: 500; }
  h2 { margin: 0 0 8px; font-size: 17px; }
  h3 { margin: 20px 0 4px; font-size: 15px; }
  .summary { margin: 8px 0 24px; font-size: 21px; line-height: 1.4; font-weight: 600; }
  .warning, section { margin: 16px 0; padding: 16px 20px; border-radius: 8px; }
  .warning { background: var(--warning); }
  section { background: var(--card); border: 1px solid var(--line); break-inside: avoid; }
  section p, figcaption { margin: 6px 0; color: var(--soft); }
  figure { margin: 0 0 12px; }
  figcaption { text-align: center; font-size: 13px; }
  .table { overflow-x: auto; }
  table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
  th, td { padding: 6px 16px 6px 0; text-align: left; white-space: nowrap; }
  th { color: var(--soft); font-size: 13px; font-weight: 500; }
  td { border-top: 1px solid var(--line); }
  svg { font-size: 13px; }
  svg text { fill: currentColor; }
  svg .tick { fill: var(--soft); text-anchor: middle; }
  svg .grid { stroke: var(--line); }
  svg .zero { stroke: var(--ink); stroke-dasharray: 4 3; }
  g text { paint-order: stroke; stroke: var(--card); stroke-width: 4; }
  g line { stroke: currentColor; stroke-width: 4; stroke-linecap: round; }
  g circle { fill: currentColor; stroke: var(--card); stroke-width: 2; }
  .better { color: var(--better); }
  .worse { color: var(--worse); }
  .flat { color: var(--soft); }
`;
