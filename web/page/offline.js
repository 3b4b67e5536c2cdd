// Makes a served page installable, and able to load with no network.

/**
 * Browsers send a download past the service worker, so the link is pointed at a fetched copy.
 * @param {HTMLAnchorElement} link
 */
function downloadThroughWorker(link) {
  /** @param {Event} event */
  async function download(event) {
    event.preventDefault();
    try {
      link.href = URL.createObjectURL(await (await fetch(link.href)).blob());
    } finally {
      link.click();
    }
  }
  link.addEventListener('click', download, { once: true });
}

/** @param {HTMLAnchorElement} download The link to the page's own file. */
export function offerOffline(download) {
  // A page opened from a file is offline already, and has no other files beside it.
  if (!location.protocol.startsWith('http')) return;
  download.hidden = false;
  downloadThroughWorker(download);
  const links = { manifest: 'manifest.webmanifest', 'apple-touch-icon': 'icon-192.png' };
  for (const [rel, href] of Object.entries(links)) {
    document.head.append(Object.assign(document.createElement('link'), { rel, href }));
  }
  // The page is whole without a worker, which private windows and plain http do not allow.
  navigator.serviceWorker?.register('service-worker.js').catch(() => {});
}
