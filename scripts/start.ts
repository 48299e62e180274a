// `npm start`: builds the book, then serves it with the same options as the installed command.
await import('./build.ts');
await import('#cli/main.ts');

export {};
