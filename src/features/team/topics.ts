export const ENVIRONMENT_REMOVED = 'environment-removed';
export const KEYS_CHANGED = 'keys-changed';
