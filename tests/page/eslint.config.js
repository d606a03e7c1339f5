import js from '@eslint/js';
import globals from 'globals';

const parsers = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'no-restricted-properties': ['error', ...parsers.map((property) => ({ property, message: 'Input must stay text.' }))],
    },
  },
  { files: ['tests/page/*.js'], languageOptions: { globals: globals.node } },
];
