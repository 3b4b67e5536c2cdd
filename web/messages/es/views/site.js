// The fixed words of the page around the element.

/** @type {typeof import('../../en/views/site.js').default} */
export default {
  'site.title': 'Resolver sudokus',
  'site.description':
    'Escribe o pega un sudoku de 9×9 o hexadecimal y obtén la solución, una pista o la errata. Funciona sin conexión.',
  'site.headingStart': 'Resolver ',
  'site.headingEnd': 'sudokus',
  'site.copyLink': 'Copiar enlace',
  'site.copyProgress': 'Copiar enlace con mi progreso',
  'site.print': 'Imprimir',
  'site.printClues': 'Imprimir sin mi progreso',
  'site.private': 'Tus sudokus se quedan en este dispositivo.',
  'site.download': 'Descargar esta página',
  'site.earlier': 'Tableros anteriores',
  'site.earlierNote':
    'Este navegador guarda los últimos 100. Safari los borra tras siete días de uso sin visitar esta página. Un enlace no caduca.',
  'site.language': 'Idioma',
};
