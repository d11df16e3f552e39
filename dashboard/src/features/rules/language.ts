export * from '../../../../src/core/language/index';
