// The fixed words of the page around the element.

/** @type {typeof import('../../en/views/site.js').default} */
export default {
  'site.title': 'Sudoku-Löser',
  'site.description':
    'Gib ein 9×9- oder Hex-Sudoku ein und erhalte die Lösung, einen Tipp oder den Tippfehler. Funktioniert offline.',
  'site.headingStart': 'Sudoku-',
  'site.headingEnd': 'Löser',
  'site.copyLink': 'Link kopieren',
  'site.copyProgress': 'Link mit Spielstand kopieren',
  'site.print': 'Drucken',
  'site.printClues': 'Ohne Spielstand drucken',
  'site.private': 'Deine Rätsel bleiben auf diesem Gerät.',
  'site.download': 'Diese Seite herunterladen',
  'site.earlier': 'Frühere Gitter',
  'site.earlierNote':
    'Dieser Browser behält die letzten 100. Safari löscht sie nach sieben Nutzungstagen ohne Besuch dieser Seite. Ein Link bleibt gültig.',
  'site.language': 'Sprache',
};
