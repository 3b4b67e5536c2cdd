// The page's language: the one chosen here before, or else the browser's. The element follows
// `<html lang>` by itself.

import { addCatalogue, speakerFor } from '../element/language.js';

/** @typedef {Parameters<typeof addCatalogue>[1]} Catalogue */

/**
 * Each language's own name, and its catalogue. Running all the catalogues would slow
 * every load. The built page holds them, so there an import is done before anything is painted.
 * @type {Record<string, { name: string, load?: () => Promise<{ default: Catalogue }> }>}
 */
const LANGUAGES = {
  en: { name: 'English' },
  de: { name: 'Deutsch', load: () => import('../messages/de/index.js') },
  es: { name: 'Español', load: () => import('../messages/es/index.js') },
  ja: { name: '日本語', load: () => import('../messages/ja/index.js') },
};

const STORAGE_KEY = 'sudoku-wasm:language';

function rememberedChoice() {
  try {
    return localStorage.getItem(STORAGE_KEY);
  } catch {
    return null;
  }
}

/** @param {string} language */
function remember(language) {
  try {
    localStorage.setItem(STORAGE_KEY, language);
  } catch {
    // With storage blocked, the choice lasts for this visit.
  }
}

function preferredLanguage() {
  const wanted = [rememberedChoice() ?? [], navigator.languages].flat();
  const languages = wanted.map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  return languages.find((language) => Object.hasOwn(LANGUAGES, language)) ?? 'en';
}

/** @param {HTMLSelectElement} choice Gets an option for each language. */
export function offerLanguages(choice) {
  async function apply() {
    const language = choice.value;
    const { load } = LANGUAGES[language];
    if (load) addCatalogue(language, (await load()).default);
    const { say, tell } = speakerFor(choice.value);
    document.documentElement.lang = choice.value;
    for (const node of document.querySelectorAll('[data-words]')) {
      node.textContent = tell({ key: node.getAttribute('data-words') ?? '', params: {} });
    }
    const description = document.querySelector('meta[name=description]');
    description?.setAttribute('content', say('site.description'));
    choice.ariaLabel = say('site.language');
  }

  for (const [lang, { name }] of Object.entries(LANGUAGES)) {
    choice.add(Object.assign(new Option(name, lang), { lang }));
  }
  choice.hidden = false;
  choice.value = preferredLanguage();
  choice.addEventListener('change', async () => {
    remember(choice.value);
    await apply();
    dispatchEvent(new Event('languagechange'));
  });
  apply();
}
