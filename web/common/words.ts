export type Language = "en" | "ko";

/** Texts by their keys. `%` stands for a value. */
type Words = Record<string, [english: string, korean: string]>;

/** The texts that both pages have. */
const SHARED: Words = {
  otherLanguage: ["한국어", "English"],
  rule: ["Rule", "규칙"],
  size: ["Size", "크기"],
  standard: ["Standard (exactly five)", "표준 (정확히 5목)"],
  freestyle: ["Freestyle", "자유룰"],
  renju: ["Renju", "렌주룰"],
  omok: ["Omok (no 3-3)", "오목룰 (3-3 금지)"],
  caro: ["Caro", "카로"],
  "caro-exact": ["Caro, exactly five", "카로 (정확히 5목)"],
  copied: ["Copied.", "복사했습니다."],
  notCopied: ["The browser did not allow copying.", "브라우저가 복사를 허용하지 않았습니다."],
  notKept: [
    "This browser keeps nothing, so a reload would lose the text.",
    "브라우저가 저장을 허용하지 않아 새로 고치면 이 글이 사라집니다.",
  ],
};

export type Say = (key: string, ...values: (string | number)[]) => string;

export const browsersLanguage = (): Language => (/^ko\b/.test(navigator.language) ? "ko" : "en");
export const otherThan = (language: Language): Language => (language === "ko" ? "en" : "ko");

/** Gives a page its way of saying its own words and the shared ones, in either language. */
export function speakerOf(own: Words): (language: Language) => Say {
  const words = { ...SHARED, ...own };
  return (language) =>
    (key, ...values) =>
      (words[key]?.[language === "ko" ? 1 : 0] ?? key).replace(/%/g, () => `${values.shift()}`);
}

/** Writes the text or the label of every element that names one in `data-say` or `data-label`. */
export function sayAll(language: Language, say: Say): void {
  document.documentElement.lang = language;
  document.title = `omok: ${say("tagline")}`;
  for (const part of document.querySelectorAll<HTMLElement>("[data-say], [data-label]")) {
    const { say: text, label } = part.dataset;
    if (text && part.textContent !== say(text)) part.textContent = say(text);
    if (text === "otherLanguage") part.lang = otherThan(language);
    if (label) part.ariaLabel = say(label);
  }
}
