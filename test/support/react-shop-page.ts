import { createRoot, hydrateRoot } from 'react-dom/client';
import { createTestBrowserClient, variant } from '../../sdk/src/testing/index.js';
import { shop } from './react-shop.js';

Object.assign(globalThis, { createRoot, hydrateRoot, shop, createTestBrowserClient, variant });
