import { fileURLToPath } from 'node:url';
import { serveFolder } from './static-server.js';

const site = fileURLToPath(new URL('../dist/site', import.meta.url));
const { url } = await serveFolder(site, Number(process.env.PORT ?? 4646)).catch((error) => {
  if (process.env.PORT) throw error;
  return serveFolder(site, 0);
});

console.log(`Noggin is at ${url}\nCtrl-C stops it. The same pages are static files in apps/web/dist/site.`);
