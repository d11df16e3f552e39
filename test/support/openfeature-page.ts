import { OpenFeature, ProviderEvents } from '@openfeature/web-sdk';
import { LiftgateWebProvider } from '../../sdk/dist/esm/openfeature/web.js';

const heard: string[] = [];
for (const [name, event] of Object.entries(ProviderEvents))
  OpenFeature.addHandler(event, () => heard.push(name));
Object.assign(globalThis, { OpenFeature, LiftgateWebProvider, heard, flags: OpenFeature.getClient() });
