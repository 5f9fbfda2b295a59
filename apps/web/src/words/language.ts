/** The languages that every `words` folder has a file for. */
type Language = 'en';

/** The language of the elements and the site. */
export const LANGUAGE: Language = 'en';

/** Picks one folder's words. The compiler names each folder that lacks a language. */
export function inLanguage<Words>(files: Readonly<Record<Language, Words>>): Words {
  return files[LANGUAGE];
}
