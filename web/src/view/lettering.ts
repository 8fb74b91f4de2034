// Wraps and fits words, in any script.

const FONT = '"Iowan Old Style", "Palatino Linotype", Palatino, Georgia, "Liberation Serif", serif';
/** From one line to the next, in font sizes. */
const LEADING = 1.2;
/** The share of the shorter side that is left clear at each edge. */
const MARGIN = 0.1;
/** Pixels. Words that do not fit even so are squeezed. */
const SMALLEST = 6;
/** Text whose first letter is in one of these scripts runs from right to left. */
const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

/** Writes the text in the middle of the pen's canvas, as large as it will go. */
export function letter(pen: CanvasRenderingContext2D, text: string): void {
  const { width, height } = pen.canvas;
  const margin = MARGIN * Math.min(width, height);
  const room = { width: width - 2 * margin, height: height - 2 * margin };
  const paragraphs = text.split(/\r?\n/).map(wordsOf);
  const measure = (line: string) => pen.measureText(line.trimEnd()).width;
  const layOut = (size: number) => {
    pen.font = `600 ${size}px ${FONT}`;
    return paragraphs.flatMap((words) => wrap(words, (line) => measure(line) <= room.width));
  };

  let size = SMALLEST;
  for (let step = 512; step >= 1; step /= 2) {
    if ((size + step) * LEADING > room.height) continue;
    const lines = layOut(size + step);
    const fits = lines.length * (size + step) * LEADING <= room.height;
    if (fits && lines.every((line) => measure(line) <= room.width)) size += step;
  }

  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.direction = RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr";
  layOut(size).forEach((line, index, { length }) => {
    pen.fillText(line.trimEnd(), width / 2, height / 2 + (index - (length - 1) / 2) * size * LEADING, room.width);
  });
}

/** The pieces between which a line may break. Chinese and Thai have no spaces, so the browser is asked. */
export function wordsOf(paragraph: string): string[] {
  if (!Intl.Segmenter) return paragraph.split(/(?<=\s)/);
  const words: string[] = [];
  for (const { segment, isWordLike } of new Intl.Segmenter(undefined, { granularity: "word" }).segment(paragraph)) {
    // Spaces and closing marks stay with the word before them, and opening marks with the word after.
    const last = words.at(-1) ?? "";
    const opens = /[\p{Ps}\p{Pi}]$|(^|\s)["'¿¡]$/u.test(last);
    const starts = isWordLike || (/\s$/.test(last) && /\S/.test(segment));
    if (last && (opens || !starts)) words[words.length - 1] += segment;
    else words.push(segment);
  }
  return words;
}

export function wrap(words: readonly string[], fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  let line = "";
  for (const word of words) {
    if (line && !fits(line + word)) {
      lines.push(line);
      line = "";
    }
    line += word;
  }
  return [...lines, line];
}
