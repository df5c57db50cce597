/** False in another's page, where a board may store nothing and change nothing but itself. */
export const isApp: boolean = document.documentElement.dataset.app === "zushiki";
