import { createRoot, hydrateRoot } from 'react-dom/client';
import { shop } from './react-shop.js';

Object.assign(globalThis, { createRoot, hydrateRoot, shop });
