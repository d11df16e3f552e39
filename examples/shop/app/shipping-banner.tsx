'use client';

import { useDecision } from '@liftgate/sdk/react';

export function ShippingBanner() {
  return useDecision('free-shipping', false).value && <aside>Free shipping this week</aside>;
}
