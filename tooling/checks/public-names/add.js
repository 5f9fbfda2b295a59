// `npm run names` adds new names to the list. Nothing takes a name out of it.
import { writeFileSync } from 'node:fs';
import { LIST, listedNames } from './listed.js';
import { offeredNames } from './offered.js';

const listed = listedNames();
const added = (await offeredNames()).filter((name) => !listed.includes(name));
writeFileSync(LIST, `${[...listed, ...added].sort().join('\n')}\n`);
console.log(added.map((name) => `Added ${name}`).join('\n') || 'There are no new names.');
