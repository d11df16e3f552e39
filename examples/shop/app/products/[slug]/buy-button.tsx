'use client';

import { useDecision } from '@liftgate/sdk/react';

/** The hook logs the exposure once the button is on the page, which a prefetch never puts it. */
export function BuyButton() {
  return <button>{useDecision('buy-button', 'Buy').value}</button>;
}
