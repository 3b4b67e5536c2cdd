// Writes a .wasm file as an ES module, which every bundler and `file://` can load.

import { readFileSync, writeFileSync } from 'node:fs';

const [from, to] = process.argv.slice(2);
const base64 = readFileSync(from).toString('base64');
writeFileSync(to, `// Generated from c/ by build.sh.\nexport default '${base64}';\n`);
