/** An experiment that has a ramp has changed. */
export const RAMP_CHANGED = 'ramp-changed';
