'use server';

import { redirect } from 'next/navigation';
import { after } from 'next/server';
import { serverClient, visitor } from '../../../lib/liftgate';
import { productOf } from '../../../lib/products';

export async function buy(slug: string): Promise<void> {
  const { price } = productOf(slug);
  const liftgate = await serverClient();
  liftgate.track('purchase', await visitor(), { product: slug, amount: price });
  // A serverless host may freeze the process once it has answered. The buyer does not wait for this.
  after(() => liftgate.flush());
  redirect('/thanks');
}
