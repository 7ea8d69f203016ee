// Just enough of a page for a script that imports language.js to load under Node. Import the script after this.

const elements = { boot: { textContent: '{"languages": {"es": {"scripts": "es.json"}}}' }, screen: {} };

globalThis.document = {
  baseURI: "https://regnal.invalid/",
  documentElement: { lang: "en" },
  getElementById: (id) => elements[id],
};
Object.defineProperty(globalThis, "navigator", { value: { languages: ["en"] }, configurable: true });
