import { createElement as h, StrictMode, Suspense, use, useEffect, useState } from 'react';
import { LiftgateProvider, useDecision, useLiftgate, useReady } from '../../sdk/src/react/index.js';

const never = new Promise(() => {});

function Value({ name, expose = true }) {
  return h('p', { id: name }, useDecision(name, 'fallback', { expose }).value);
}

/** Reads an answer in a render that React throws away. */
function Abandoned() {
  useDecision('abandoned', 'fallback');
  return use(never) as null;
}

function Page({ extra, onMount }) {
  const [clicked, setClicked] = useState(false);
  const liftgate = useLiftgate();
  Object.assign(globalThis, { liftgate });
  useEffect(() => () => void ('unmounting' in globalThis && liftgate.track('last')), [liftgate]);
  useEffect(() => void onMount?.(liftgate), [liftgate]);
  return h(
    'main',
    { 'data-ready': useReady() },
    h(Value, { name: 'button' }),
    h(Value, { name: 'dialog', expose: clicked }),
    extra && h(Value, { name: extra }),
    h('button', { onClick: () => setClicked(true) }, 'Open'),
    clicked && h(Suspense, { fallback: 'Loading' }, h(Abandoned)),
  );
}

/** The same tree for the server and the browser. */
export function shop({ extra = undefined, onMount = undefined, ...props }) {
  return h(StrictMode, null, h(LiftgateProvider, props as never, h(Page, { extra, onMount })));
}
