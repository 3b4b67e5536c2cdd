// The page's language: the one chosen here before, or else the browser's. The element follows
// `<html lang>` by itself.

import { cataloguesFor, languages, speakerFor } from '../element/language.js';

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
  return speakerFor(wanted.find((tag) => cataloguesFor(tag).length) ?? 'en').language;
}

/** @param {HTMLSelectElement} choice Gets an option for each language. */
export function offerLanguages(choice) {
  function apply() {
    const { say, tell } = speakerFor(choice.value);
    document.documentElement.lang = choice.value;
    for (const node of document.querySelectorAll('[data-words]')) {
      node.textContent = tell({ key: node.getAttribute('data-words') ?? '', params: {} });
    }
    const description = document.querySelector('meta[name=description]');
    description?.setAttribute('content', say('site.description'));
    choice.ariaLabel = say('site.language');
  }

  for (const lang of languages()) {
    const name = speakerFor(lang).say('site.languageName');
    choice.add(Object.assign(new Option(name, lang), { lang }));
  }
  choice.hidden = choice.length < 2;
  choice.value = preferredLanguage();
  choice.addEventListener('change', () => {
    remember(choice.value);
    apply();
    dispatchEvent(new Event('languagechange'));
  });
  apply();
}
