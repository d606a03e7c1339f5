// What follows the '#' of the page's address. The player and the web page each keep their keys in it.

const queryInAddress = () => new URLSearchParams(location.hash.slice(1));

let addressQuery = queryInAddress();
let addressTimer = 0;

addEventListener('popstate', () => {
  clearTimeout(addressTimer);
  addressTimer = 0;
  addressQuery = queryInAddress();
});

/** The player's keys, each removed. */
export const noMoment = { battle: null, advantage: null, round: null, turn: null, follow: null };

/** @param {string} key */
export const inAddress = (key) => addressQuery.get(key);

export const currentLink = () => `${location.href.split('#')[0]}#${addressQuery}`;

/** Null removes a key. The address bar follows a little later, since browsers refuse a burst of changes. @param {Record<string, string | number | null>} values */
export function putInAddress(values) {
  for (const [key, value] of Object.entries(values)) {
    if (value === null) addressQuery.delete(key);
    else addressQuery.set(key, String(value));
  }
  addressTimer ||= setTimeout(() => {
    addressTimer = 0;
    history.replaceState(history.state, '', currentLink());
  }, 350);
}
