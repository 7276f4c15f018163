// An answer is a change to a lesson's files. It gets them and the exercise's printed solution.

function replaced(text, from, to) {
  const result = text.replace(from, to);
  if (result === text) throw new Error(`This answer no longer fits its lesson: ${from} is gone.`);
  return result;
}

/** Writes at the end of main.ts. */
export const add = (code) => (files) => ({ ...files, 'main.ts': `${files['main.ts']}\n${code}\n` });

/** The printed solution with pieces replaced: `vary(from, to, from, to)`. */
export const vary =
  (...pairs) =>
  (files, solution) => {
    for (let i = 0; i < pairs.length; i += 2) solution = replaced(solution, pairs[i], pairs[i + 1]);
    return add(solution)(files);
  };

/** The printed solution, and then more. */
export const extend = (code) => both(vary(), add(code));

export const edit = (name, from, to) => (files) => ({
  ...files,
  [name]: replaced(files[name], from, to),
});

export const create = (name, code) => (files) => ({ ...files, [name]: code });

export const both =
  (...answers) =>
  (files, solution) =>
    answers.reduce((changed, answer) => answer(changed, solution), files);
