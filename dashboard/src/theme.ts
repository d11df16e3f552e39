import { createTheme, type CSSVariablesResolver } from '@mantine/core';

const fontFamily = '"Inter Variable", system-ui, sans-serif';

export const theme = createTheme({
  fontFamily,
  primaryColor: 'indigo',
  primaryShade: 7,
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  headings: {
    fontFamily,
    fontWeight: '600',
    sizes: { h1: { fontSize: '1.6rem' }, h2: { fontSize: '1.05rem' }, h3: { fontSize: '0.95rem' } },
  },
  components: {
    Badge: { defaultProps: { variant: 'light', tt: 'none', fw: 600 } },
    Paper: { defaultProps: { radius: 'md' } },
    Modal: {
      defaultProps: { padding: 'lg', closeButtonProps: { 'aria-label': 'Close' } },
      styles: { title: { fontWeight: 600 } },
    },
    Table: { defaultProps: { verticalSpacing: 'sm' } },
  },
});

/** Mantine's own greys and reds are too faint for small text. */
export const readableColours: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--mantine-color-dimmed': '#5f6773',
    '--mantine-color-error': '#c92a2a',
    '--page': '#f7f8fa',
    '--line': '#e4e7eb',
    '--added': '#e3f9ee',
    '--removed': '#ffecec',
    '--keyword': '#3b5bdb',
    '--string': '#087f5b',
    '--number': '#b23c0a',
    '--mantine-color-yellow-light': '#fff6d6',
    '--mantine-color-yellow-light-color': '#8a5300',
    '--mantine-color-orange-light-color': '#b23c0a',
  },
  dark: {
    '--mantine-color-dimmed': '#a3a7ae',
    '--mantine-color-error': '#ff8787',
    '--mantine-color-text': '#e3e4e6',
    '--page': '#1a1a1b',
    '--line': '#393a3c',
    '--added': '#15352b',
    '--removed': '#402223',
    '--keyword': '#91a7ff',
    '--string': '#63e6be',
    '--number': '#ffc078',
    '--mantine-color-yellow-light': '#3a3218',
  },
});
