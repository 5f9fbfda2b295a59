// What an element says of the page that holds it.
export const en = {
  /** `cause` is the browser's own message. */
  notJson: (name: string, cause: string): string =>
    `${name} is not valid JSON. ${cause}. In an attribute, put single quotes around it and write an apostrophe as &#39;.`,
  setTooEarly: (name: string): string =>
    `${name} arrived as "[object Object]", because it was set before this element's script had loaded. Load the script first, pass JSON.stringify(${name}), or in Vue write :${name}.prop.`,
};

export type PageWords = typeof en;
