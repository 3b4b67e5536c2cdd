// The fixed words of the page around the element.

/** @type {typeof import('../../en/views/site.js').default} */
export default {
  'site.title': 'ナンプレソルバー',
  'site.description':
    '9×9や16進のナンプレ（数独）を入力するか貼り付けると、答え、ヒント、入力ミスがわかります。オフラインでも使えます。',
  'site.headingStart': 'ナンプレ',
  'site.headingEnd': 'ソルバー',
  'site.copyLink': 'リンクをコピー',
  'site.copyProgress': '途中経過付きリンクをコピー',
  'site.print': '印刷',
  'site.printClues': '問題だけを印刷',
  'site.private': '問題がこの端末の外に送られることはありません。',
  'site.download': 'このページをダウンロード',
  'site.earlier': '以前の盤面',
  'site.earlierNote':
    'このブラウザに直近の100件を保存します。Safariでは、このページを開かずに7日間使うと削除されます。リンクは消えません。',
  'site.language': '言語',
};
