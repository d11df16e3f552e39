const pattern =
  /^[vV]?(\d{1,15})(?:\.(\d{1,15}))?(?:\.(\d{1,15}))?(?:-([\dA-Za-z.-]+))?(?:\+[\dA-Za-z.-]+)?$/;

const padded = (digits = '0'): string => digits.padStart(15, '0');

/** A semantic version. Keys sort as the versions do. */
export class Version {
  private constructor(readonly key: string) {}

  /** A missing minor or patch number is 0. */
  static parse(text: string): Version | null {
    const [, major, minor, patch, prerelease] = pattern.exec(text) ?? [];
    if (major === undefined) return null;
    const labels = prerelease
      ?.split('.')
      .map((label) => (/^\d{1,15}$/.test(label) ? `0${padded(label)}` : `1${label}`));
    return new Version(padded(major) + padded(minor) + padded(patch) + (labels?.join(' ') ?? '~'));
  }
}
