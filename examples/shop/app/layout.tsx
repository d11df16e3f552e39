import { LiftgateProvider } from '@liftgate/sdk/react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { serverClient, url, visitor } from '../lib/liftgate';
import { ShippingBanner } from './shipping-banner';
import './style.css';

export const metadata = { title: 'Tea shop' };

export default async function Layout({ children }: { children: ReactNode }) {
  const context = await visitor();
  // This logs no exposure: a server cannot tell whether what it renders will ever be shown.
  const bootstrap = await (await serverClient()).bootstrap(context);

  return (
    <html lang="en">
      <body>
        <LiftgateProvider options={{ url, key: process.env.LIFTGATE_CLIENT_KEY ?? '', bootstrap }}>
          <ShippingBanner />
          <header>
            <Link href="/">Tea shop</Link>
          </header>
          <main>{children}</main>
        </LiftgateProvider>
      </body>
    </html>
  );
}
